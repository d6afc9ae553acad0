// The two sides and their difference, each in a view of its own, and the ways to lay them out.
import { drawDifference } from '../../../compare/diff-picture.js';
import type { Pair } from '../../../compare/pixels.js';
import { paint } from '../../../formats/animation.js';
import { wholeArea } from '../../../formats/changed-area.js';
import { imageOf, type Image } from '../../../formats/image.js';
import { clamp } from '../../../math/range.js';
import { arrowOf, box, el, fill, quiet, setText } from '../../viewer/dom.js';
import type { Lens } from '../../viewer/lens.js';
import { PictureView } from '../../viewer/picture-view.js';
import { makeZoomable, type Zoom } from '../../viewer/zoom.js';
import type { Frames } from './frames.js';

/** The panes of each layout, from the front. */
const LAYOUTS = {
  sides: ['a', 'b', 'diff'],
  a: ['a'],
  b: ['b'],
  diff: ['diff'],
  blink: ['b', 'a'],
  swipe: ['b', 'a'],
} as const;

export type Layout = keyof typeof LAYOUTS;

interface Pane {
  element: HTMLElement;
  view: PictureView;
  zoom: Zoom;
  /** Takes a picture, or the reason why there is none. */
  show(image: Image | string, caption?: string): void;
}

export interface Panes {
  element: HTMLElement;
  /** Holds the zoom buttons of the pane in front. */
  zoomButtons: HTMLElement;
  show(layout: Layout, frames?: Frames): void;
  /** A pane that is on screen. All show the same part of the picture. */
  front(): Pane;
  moveSwipe(percent: number): void;
}

/** Sides of unequal size share their top left corner in `size`, so that a place means the same in both. */
export function createPanes(size: Pick<Image, 'width' | 'height'>, names: Pair<string>, lens: Lens): Panes {
  const [a, b, diff] = [names.a, names.b, 'Difference'].map((label) => createPane(label, size, lens));
  const panes = { a, b, diff };
  for (const [name, pane] of Object.entries(panes)) pane.element.classList.add(`pane-${name}`);
  const element = box('panes', a.element, b.element, diff.element);
  element.style.setProperty('--width', `${size.width}px`);
  const zoomButtons = box('zoom');
  let front = a;

  return {
    element,
    zoomButtons,
    show(layout, frames) {
      const shown = LAYOUTS[layout].map((name) => panes[name]);
      for (const pane of [a, b, diff]) pane.element.hidden = !shown.includes(pane);
      if (element.dataset.layout !== layout) fill(zoomButtons, (front = shown[0]).zoom.buttons);
      element.dataset.layout = layout;
      if (frames) for (const name of LAYOUTS[layout]) panes[name].show(...contentOf(name, frames));
    },
    front: () => front,
    moveSwipe: addSwipe(element),
  };
}

function contentOf(name: 'a' | 'b' | 'diff', { step, difference, ...images }: Frames): Parameters<Pane['show']> {
  if (name === 'diff') {
    if (!images.b || !difference) return ['There is only one side to see.'];
    return [
      imageOf(drawDifference(images.b, difference)),
      difference.count > 0 ? `up to ${difference.largest} of 255` : '',
    ];
  }
  const image = images[name];
  if (image) return [image, `${image.width}×${image.height}`];
  return [
    step.images[name] === 'none' ? 'There is no such frame on this side.' : 'The pixels of this frame were not kept.',
  ];
}

function createPane(label: string, { width, height }: Pick<Image, 'width' | 'height'>, lens: Lens): Pane {
  const view = new PictureView(label, lens);
  const [facts, absent] = [quiet(), el('p', { className: 'absent' })];
  const screen = { width, height, rgba: new Uint8Array(4 * width * height) };
  Object.assign(view.element, { role: 'group', ariaLabel: `${label}: Shift and an arrow key chooses a pixel` });
  view.element.append(absent);
  return {
    element: el('figure', { className: 'pane' }, el('figcaption', {}, el('b', {}, label), ' ', facts), view.element),
    view,
    zoom: makeZoomable(view),
    show(image, caption = '') {
      absent.hidden = typeof image !== 'string';
      screen.rgba.fill(0);
      if (typeof image === 'string') setText(absent, image);
      else paint(screen, image, wholeArea(image), false);
      setText(facts, caption);
      view.show(screen);
    },
  };
}

/** A bar to drag across `panes`, whose CSS gets its place as `--swipe`. The function moves it by some percent. */
function addSwipe(panes: HTMLElement): (percent: number) => void {
  const bar = el('div', { className: 'swipe', role: 'slider', tabIndex: 0, ariaLabel: 'Swipe' });
  function place(percent: number): void {
    bar.ariaValueNow = clamp(percent, 0, 100).toFixed(1);
    panes.style.setProperty('--swipe', `${bar.ariaValueNow}%`);
  }
  const move = (percent: number): void => place(Number(bar.ariaValueNow) + percent);

  bar.onpointerdown = ({ pointerId }) => bar.setPointerCapture(pointerId);
  bar.onpointermove = ({ pointerId, clientX }) => {
    const { left, width } = panes.getBoundingClientRect();
    if (bar.hasPointerCapture(pointerId)) place((100 * (clientX - left)) / width);
  };
  bar.onkeydown = (event) => {
    const step = arrowOf(event)?.x;
    if (!step) return;
    event.preventDefault();
    move(2 * step);
  };
  place(50);
  panes.append(bar);
  return move;
}
