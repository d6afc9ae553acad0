// One entry's pictures with their controls.
import type { Pair } from '../../../compare/pixels.js';
import { createClock } from '../../../playback/clock.js';
import { box, el, shape, type Shortcuts } from '../../viewer/dom.js';
import { Lens } from '../../viewer/lens.js';
import { createTransport } from '../../viewer/transport.js';
import { worstOf, type Pictures, type Step } from '../model.js';
import { openFrames, sizeOf, type Frames } from './frames.js';
import { createPanes, type Layout } from './panes.js';
import { createReadout, listColors } from './readout.js';

export interface Viewer {
  element: HTMLElement;
  shortcuts(): Shortcuts;
  /** Pauses, and lets go of the images that it has decoded. */
  rest(): void;
}

const SPEEDS = [0.1, 0.25, 0.5, 1, 2];
/** The scale at which a small change is shown. */
const CLOSE_UP = 24;
/** A bar of the chart is at least this part of its height, so that one changed pixel shows beside thousands. */
const LOWEST_BAR = 0.2;

export function createViewer(pictures: Pictures, sides: Pair<string>): Viewer {
  const { steps, apngs } = pictures;
  const lacks = (side: 'a' | 'b'): boolean => steps.every(({ images }) => images[side] === 'none');
  const alone = lacks('a') ? 'b' : lacks('b') ? 'a' : undefined;
  const lens = new Lens();
  const panes = createPanes(sizeOf(apngs), sides, lens);
  const readout = createReadout(pictures, sides, lens);
  const transport = createTransport({ seek, setPaused, label: (at) => steps[at].frame });
  const worst = worstOf(steps);
  let [at, shownMs, isPaused, request] = [worst, 0, true, 0];
  let [read, frames]: [ReturnType<typeof openFrames>?, Frames?] = [];
  let layout: Layout = 'sides';

  function seek(to: number): void {
    [at, shownMs] = [to, 0];
    setPaused(true);
  }

  function setPaused(wanted: boolean): void {
    isPaused = wanted || !steps.some(({ milliseconds }) => milliseconds > 0);
    cancelAnimationFrame(request);
    // Steps may last unequally long, so the clock counts their milliseconds.
    const clock = createClock(1000 * Number(speed.value), performance.now());
    function play(): void {
      for (shownMs += clock.take(performance.now()); shownMs >= steps[at].milliseconds; at = (at + 1) % steps.length) {
        shownMs -= steps[at].milliseconds;
      }
      request = requestAnimationFrame(play);
      void catchUp();
    }
    if (isPaused) void catchUp();
    else play();
  }

  /** Decodes one step at a time, and skips those that have passed meanwhile. */
  async function catchUp(): Promise<void> {
    transport.show({ frame: at, first: 0, last: steps.length - 1, isPaused });
    if (element.ariaBusy === 'true') return;
    element.ariaBusy = 'true';
    while (frames?.step !== steps[at]) {
      frames = await (read ??= openFrames(pictures))(steps[at]);
      panes.show(layout, frames);
      readout.show(frames);
      closeUp.disabled = !frames.difference?.area;
    }
    element.ariaBusy = 'false';
  }

  function showChange(): void {
    if (!frames?.difference?.area) return;
    const { area, mask, width, largest } = frames.difference;
    const { clientWidth, clientHeight } = panes.front().view.element;
    const scale = Math.min(CLOSE_UP, 0.9 * Math.min(clientWidth / area.width, clientHeight / area.height));
    const first = mask.indexOf(largest);
    const chosen = { x: first % width, y: Math.floor(first / width) };
    lens.change({
      scale: Math.floor(scale),
      center: { x: area.x + area.width / 2, y: area.y + area.height / 2 },
      chosen,
    });
  }

  function skip(by: 1 | -1): void {
    const starts = [...steps.keys()].filter((place) => steps[place].differs && !steps[place - 1]?.differs);
    const next = by > 0 ? starts.find((place) => place > at) : starts.findLast((place) => place < at);
    seek(next ?? starts.at(Math.min(by, 0)) ?? at);
  }

  const layouts = Object.entries({
    sides: 'Side by side',
    ...sides,
    diff: 'Difference',
    blink: 'Blink',
    swipe: 'Swipe',
  });
  const layoutButtons = layouts.map(([layout, label], n) => button(label, `${n + 1}`, () => choose(layout)));
  function choose(chosen: string): void {
    layouts.forEach(([layout], n) => (layoutButtons[n].ariaPressed = String(layout === chosen)));
    panes.show((layout = chosen as Layout), frames);
  }

  const shortcuts: Shortcuts = {
    ...Object.fromEntries(layouts.map(([layout], n) => [n + 1, () => choose(alone ?? layout)])),
    n: () => skip(1),
    p: () => skip(-1),
    m: () => seek(worst),
    c: showChange,
    f: () => lens.change({ scale: undefined }),
    w: () => panes.front().zoom.pan(0, -1),
    a: () => panes.front().zoom.pan(-1, 0),
    s: () => panes.front().zoom.pan(0, 1),
    d: () => panes.front().zoom.pan(1, 0),
    '[': () => panes.moveSwipe(-2),
    ']': () => panes.moveSwipe(2),
  };

  const closeUp = button('Changed area', 'C', showChange);
  const speed = el(
    'select',
    { ariaLabel: 'Speed', title: 'Speed', onchange: () => setPaused(isPaused) },
    ...SPEEDS.map((factor) => el('option', { value: `${factor}`, selected: factor === 1 }, `${factor}×`)),
  );
  const isMoving = steps.length > 1;
  transport.element.append(speed);
  transport.element.querySelector('.pp-timeline')?.prepend(drawChart(steps));
  const choice = el('div', { className: 'choice', role: 'group', ariaLabel: 'View' }, ...layoutButtons);
  const jumps = isMoving ? [button('Next change', 'N', shortcuts.n), button('Worst', 'M', shortcuts.m)] : [];
  const element = box(
    'viewer',
    box('tools', !alone && choice, !alone && box('pp-row', ...jumps, closeUp), panes.zoomButtons),
    panes.element,
    box('pp-stack deck', isMoving && transport.element, readout.element),
    pictures.recolored && listColors(pictures.recolored),
    pictures.note && el('p', { className: 'note' }, pictures.note),
  );
  choose(alone ?? 'sides');
  void catchUp();

  return {
    element,
    shortcuts: () => ({ ...transport.shortcuts, ...panes.front().zoom.shortcuts, ...shortcuts }),
    rest() {
      setPaused(true);
      read = undefined;
    },
  };
}

function button(label: string, key: string, onclick: () => void): HTMLButtonElement {
  return el('button', { type: 'button', title: `Key: ${key}`, ariaKeyShortcuts: key, onclick }, label);
}

/** A bar for each step that differs, as high as its severity's fourth root, which goes by distance. A unit across is a step. */
function drawChart(steps: readonly Step[]): SVGSVGElement {
  const most = steps.reduce((most, { change }) => Math.max(most, change?.severity ?? 0), 0);
  const last = steps.length - 1;
  const bars = steps.map(({ differs, change }, at) => {
    if (!differs) return '';
    const top = (1 - LOWEST_BAR) * (1 - (change?.severity ? (change.severity / most) ** 0.25 : 0));
    return `M${Math.max(0, at - 0.5)} 1V${top.toFixed(2)}H${Math.min(last, at + 0.5)}V1z`;
  });
  const chart = shape(`0 0 ${last} 1`, bars.join(''));
  chart.classList.add('chart');
  return chart;
}
