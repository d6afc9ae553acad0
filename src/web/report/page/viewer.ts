// One entry's pictures with their controls.
import { box, el } from '../../viewer/dom.js';
import { createLens } from '../../viewer/lens.js';
import { createTransport } from '../../viewer/transport.js';
import type { Footage, Report, Side } from '../model.js';
import { changesOf, worstOf } from '../steps.js';
import { drawChart } from './chart.js';
import { createPanes, type Layout } from './panes.js';
import { createPlayhead } from './playhead.js';
import { createReadout } from './readout.js';
import { openFootage, type Sight } from './sight.js';
import { addSwipe } from './swipe.js';

export interface Viewer {
  element: HTMLElement;
  /** Gives whether it acted. */
  onKey(event: KeyboardEvent): boolean;
  /** Pauses, and lets go of the images that it has decoded. */
  rest(): void;
}

const SPEEDS = [0.1, 0.25, 0.5, 1, 2];
/** In CSS pixels. */
const PAN_STEP = 64;
/** The scale at which a small change is shown. */
const CLOSE_UP = 24;

export function createViewer(footage: Footage, { sides, tolerance }: Report): Viewer {
  const { steps } = footage;
  const lacks = (side: Side): boolean => steps.every(({ shots }) => shots[side] === 'none');
  const alone = lacks('a') ? 'b' : lacks('b') ? 'a' : undefined;
  const lens = createLens();
  const panes = createPanes(footage, sides, lens);
  const moveSwipe = addSwipe(panes.element);
  const readout = createReadout(footage, sides, lens);
  const [worst, changes] = [worstOf(steps), changesOf(steps)];
  const playhead = createPlayhead(steps, worst, () => void catchUp());
  const transport = createTransport({ ...playhead, label: (at) => steps[at].frame });
  let see = openFootage(footage, tolerance);
  let sight: Sight | undefined;

  /** Decodes one step at a time, and skips those that the playhead has passed meanwhile. */
  async function catchUp(): Promise<void> {
    transport.show({ frame: playhead.at, first: 0, last: steps.length - 1, isPaused: playhead.isPaused });
    if (element.ariaBusy === 'true') return;
    element.ariaBusy = 'true';
    while (sight?.step !== steps[playhead.at]) {
      sight = await see(steps[playhead.at]);
      panes.show(sight);
      readout.show(sight);
      closeUp.disabled = !sight.difference?.area;
    }
    element.ariaBusy = 'false';
  }

  function showChange(): void {
    const { area, mask } = sight?.difference ?? {};
    if (!area || !mask) return;
    const { clientWidth, clientHeight } = panes.front().view.element;
    const scale = Math.min(CLOSE_UP, 0.9 * Math.min(clientWidth / area.width, clientHeight / area.height));
    const [first, width] = [mask.indexOf(1), mask.length / (sight?.b?.height ?? 1)];
    const chosen = { x: first % width, y: Math.floor(first / width) };
    lens.change({
      scale: Math.floor(scale),
      center: { x: area.x + area.width / 2, y: area.y + area.height / 2 },
      chosen,
    });
  }

  function pan(across: number, down: number): void {
    const { view } = panes.front();
    const { left, top, width, height } = view.element.getBoundingClientRect();
    const [clientX, clientY] = [left + width / 2 + across * PAN_STEP, top + height / 2 + down * PAN_STEP];
    lens.change({ center: view.placeOf({ clientX, clientY }) });
  }

  function skip(by: 1 | -1): void {
    const starts = changes.map(({ first }) => first);
    const next = by > 0 ? starts.find((at) => at > playhead.at) : starts.findLast((at) => at < playhead.at);
    playhead.seek(next ?? starts.at(Math.min(by, 0)) ?? playhead.at);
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
    panes.setLayout(chosen as Layout);
  }

  const commands: Record<string, () => void> = {
    ...Object.fromEntries(layouts.map(([layout], n) => [n + 1, () => choose(alone ?? layout)])),
    n: () => skip(1),
    p: () => skip(-1),
    m: () => playhead.seek(worst),
    c: showChange,
    f: () => lens.change({ scale: undefined }),
    w: () => pan(0, -1),
    a: () => pan(-1, 0),
    s: () => pan(0, 1),
    d: () => pan(1, 0),
    '[': () => moveSwipe(-2),
    ']': () => moveSwipe(2),
  };

  const closeUp = button('Changed area', 'C', showChange);
  const speed = el(
    'select',
    { ariaLabel: 'Speed', title: 'Speed', onchange: () => (playhead.speed = Number(speed.value)) },
    ...SPEEDS.map((factor) => el('option', { value: `${factor}`, selected: factor === 1 }, `${factor}×`)),
  );
  const isMoving = steps.length > 1;
  transport.element.append(speed);
  transport.element.querySelector('.pp-timeline')?.prepend(drawChart(steps));
  const choice = el('div', { className: 'choice', role: 'group', ariaLabel: 'View' }, ...layoutButtons);
  const jumps = isMoving ? [button('Next change', 'N', commands.n), button('Worst', 'M', commands.m)] : [];
  const element = box(
    'viewer',
    box('tools', !alone && choice, !alone && box('pp-row', ...jumps, closeUp), panes.zoomButtons),
    panes.element,
    box('deck', isMoving && transport.element, readout.element),
    footage.note && el('p', { className: 'note' }, footage.note),
  );
  choose(alone ?? 'sides');
  void catchUp();

  return {
    element,
    onKey(event) {
      const command = commands[event.key.toLowerCase()];
      command?.();
      return command !== undefined || panes.front().zoom.onKey(event) || transport.onKey(event);
    },
    rest() {
      playhead.setPaused(true);
      see = openFootage(footage, tolerance);
    },
  };
}

function button(label: string, key: string, onclick: () => void): HTMLButtonElement {
  return el('button', { type: 'button', title: `Key: ${key}`, ariaKeyShortcuts: key, onclick }, label);
}
