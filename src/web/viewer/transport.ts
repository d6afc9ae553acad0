// Play, pause, step, and a timeline to scrub. It keeps no time itself: it shows a position, and asks for another.
import { clamp } from '../../math/range.js';
import type { FrameRange } from '../../playback/session.js';
import { box, el, setText, type Part, type Shortcuts } from './dom.js';
import { iconButton, setIcon } from './icons.js';
import { createSlider, setSlider } from './slider.js';

/** A frame among those that there are. */
export interface Position extends FrameRange {
  frame: number;
  isPaused: boolean;
}

export interface TransportOptions {
  /** Go to this frame, and pause. */
  seek(frame: number): void;
  setPaused(isPaused: boolean): void;
  /** The number by which a frame is known, if that is not its place on the timeline. It cannot then be typed. */
  label?(frame: number): number;
}

export function createTransport({
  seek,
  setPaused,
  label,
}: TransportOptions): Part<[Position]> & { shortcuts: Shortcuts } {
  let at: Position = { frame: 0, first: 0, last: 0, isPaused: true };
  const step = (by: number): void => seek(clamp(at.frame + by, at.first, at.last));
  const toggle = (): void => setPaused(!at.isPaused);

  const play = iconButton('play', 'Play', toggle);
  play.classList.add('pp-primary');
  play.ariaKeyShortcuts = 'q';
  const slider = createSlider('Frame', seek);
  // The frame must stay under the mouse that holds it.
  slider.onmousedown = () => setPaused(true);
  const field = el('input', { type: 'number', ariaLabel: 'Go to frame', onfocus: () => setPaused(true) });
  field.onchange = () => {
    step(Math.round(field.valueAsNumber - at.frame) || 0);
    field.valueAsNumber = at.frame;
  };
  const total = el('span');
  const counter = el('span', { className: 'pp-figure' }, !label && field, total);

  const shortcuts: Shortcuts = {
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
      iconButton('back', 'Previous frame', shortcuts[',']),
      iconButton('forward', 'Next frame', shortcuts['.']),
      box('pp-timeline', slider),
      counter,
    ),
    show(position) {
      if (position.frame !== at.frame || !field.matches(':focus')) field.valueAsNumber = position.frame;
      const { frame, first, last, isPaused } = (at = position);
      setIcon(play, isPaused ? 'play' : 'pause', isPaused ? 'Play' : 'Pause');
      setSlider(slider, frame, first, last);
      const [now, end] = [frame, last].map((each) => String(label?.(each) ?? each));
      slider.ariaValueText = now;
      field.style.width = `calc(${end.length}ch + 10px)`;
      setText(total, `${label ? now.padStart(end.length) : ''} / ${end}`);
    },
    shortcuts,
  };
}
