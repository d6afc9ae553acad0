// Play, pause, step, and a timeline to scrub. It keeps no time itself: it shows a position, and asks for another.
import { clamp } from '../../math/range.js';
import type { FrameRange } from '../../playback/session.js';
import { box, el, fill, setText, shape } from './dom.js';
import { iconButton, setIcon } from './icons.js';

/** A frame among those that there are. */
export interface Position extends FrameRange {
  frame: number;
  isPaused: boolean;
}

export interface TransportOptions {
  /** Go to this frame, and pause. */
  seek(frame: number): void;
  setPaused(isPaused: boolean): void;
  /** The number by which a frame is known, if that is not its place on the timeline. */
  label?(frame: number): number;
}

export interface Transport {
  readonly element: HTMLElement;
  show(position: Position): void;
  /** Tints stretches under the timeline, in the CSS colour `--pp-mark`. */
  mark(stretches: readonly FrameRange[]): void;
  /** Space or Q plays and pauses; `,` `.` and the arrows step; Home and End go there. Gives whether it acted. */
  onKey(event: KeyboardEvent): boolean;
}

export function createTransport({ seek, setPaused, label = (frame) => frame }: TransportOptions): Transport {
  let at: Position = { frame: 0, first: 0, last: 0, isPaused: true };
  const step = (by: number): void => seek(clamp(at.frame + by, at.first, at.last));
  const toggle = (): void => setPaused(!at.isPaused);

  const play = iconButton('play', 'Play', toggle);
  play.classList.add('pp-primary');
  const slider = el('input', { type: 'range', ariaLabel: 'Frame', oninput: () => seek(slider.valueAsNumber) });
  // The frame must stay under the pointer that holds it.
  slider.onpointerdown = () => setPaused(true);
  const marks = box('pp-marks');
  const counter = el('span', { className: 'pp-figure' });
  const fitMarks = (): void =>
    marks.firstElementChild?.setAttribute('viewBox', `${at.first} 0 ${at.last - at.first || 1} 1`);

  const commands: Record<string, () => void> = {
    ' ': toggle,
    q: toggle,
    ',': () => step(-1),
    '.': () => step(1),
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    Home: () => seek(at.first),
    End: () => seek(at.last),
  };

  return {
    element: box(
      'pp-row pp-transport',
      play,
      iconButton('back', 'Previous frame', commands[',']),
      iconButton('forward', 'Next frame', commands['.']),
      box('pp-timeline', marks, slider),
      counter,
    ),
    show(position) {
      const { frame, first, last, isPaused } = (at = position);
      setIcon(play, isPaused ? 'play' : 'pause', isPaused ? 'Play' : 'Pause');
      setSlider(slider, frame, first, last);
      const [now, end] = [frame, last].map((each) => String(label(each)));
      slider.ariaValueText = now;
      setText(counter, `${now.padStart(end.length)} / ${end}`);
      fitMarks();
    },
    mark(stretches) {
      const bars = stretches.map(({ first, last }) => `M${first - 0.5} 0H${last + 0.5}V1H${first - 0.5}z`);
      fill(marks, shape('0 0 1 1', bars.join('')));
      fitMarks();
    },
    onKey({ key, shiftKey }) {
      const command = shiftKey && key.startsWith('Arrow') ? undefined : commands[key];
      command?.();
      return command !== undefined;
    },
  };
}

/** Sets a range input, and fills its track up to the value. */
export function setSlider(slider: HTMLInputElement, value: number, min: number, max: number): void {
  Object.assign(slider, { min, max, value });
  slider.style.setProperty('--pp-filled', String((value - min) / (max - min || 1)));
}
