// The two sides and their difference, each in a view of its own, and the ways to lay them out.
import type { Pair } from '../../../compare/animations.js';
import { drawDifference } from '../../../compare/diff-picture.js';
import { paint } from '../../../formats/animation.js';
import { wholeArea } from '../../../formats/changed-area.js';
import type { Image } from '../../../formats/image.js';
import { box, el, fill, setText } from '../../viewer/dom.js';
import type { Extent, Lens } from '../../viewer/lens.js';
import type { Viewable } from '../../viewer/paint.js';
import { createPictureView, type PictureView } from '../../viewer/picture-view.js';
import { makeZoomable, type Zoom } from '../../viewer/zoom.js';
import type { Footage, Shot } from '../model.js';
import type { Sight } from './sight.js';

export type Layout = 'sides' | 'a' | 'b' | 'diff' | 'blink' | 'swipe';

type PaneName = 'a' | 'b' | 'diff';

export interface Pane {
  element: HTMLElement;
  view: PictureView;
  zoom: Zoom;
  /** Takes a picture, or the reason why there is none. */
  show(picture: Viewable | Image | string, caption?: string): void;
}

export interface Panes {
  element: HTMLElement;
  /** Holds the zoom buttons of the pane in front. */
  zoomButtons: HTMLElement;
  show(sight: Sight): void;
  setLayout(layout: Layout): void;
  /** A pane that is on screen. All show the same part of the picture. */
  front(): Pane;
}

const SHOWN: Record<Layout, PaneName[]> = {
  sides: ['a', 'b', 'diff'],
  a: ['a'],
  b: ['b'],
  diff: ['diff'],
  blink: ['b', 'a'],
  swipe: ['b', 'a'],
};

export function createPanes({ films }: Footage, names: Pair<string>, lens: Lens): Panes {
  // Sides of unequal size share their top left corner, so that a place means the same in both.
  const [width, height] = (['width', 'height'] as const).map((side) =>
    Math.max(films.a?.[side] ?? 1, films.b?.[side] ?? 1),
  );
  const [a, b, diff] = [names.a, names.b, 'Difference'].map((label) => createPane(label, { width, height }, lens));
  const panes = { a, b, diff };
  for (const [name, pane] of Object.entries(panes)) pane.element.classList.add(`pane-${name}`);
  const element = box('panes', a.element, b.element, diff.element);
  element.style.setProperty('--width', `${width}px`);
  const zoomButtons = box('zoom');
  let [shown, sight]: [PaneName[], Sight?] = [SHOWN.sides];

  function refresh(): void {
    if (!sight) return;
    for (const name of shown) {
      if (name === 'diff') diff.show(pictureOfDifference(sight));
      else {
        const [image, shot] = [sight[name], sight.step.shots[name]];
        panes[name].show(image ?? whyAbsent(shot), image && `${image.width}×${image.height}`);
      }
    }
  }

  return {
    element,
    zoomButtons,
    show(next) {
      sight = next;
      refresh();
    },
    setLayout(layout) {
      [element.dataset.layout, shown] = [layout, SHOWN[layout]];
      for (const [name, pane] of Object.entries(panes)) pane.element.hidden = !shown.includes(name as PaneName);
      fill(zoomButtons, panes[shown[0]].zoom.buttons);
      refresh();
    },
    front: () => panes[shown[0]],
  };
}

function createPane(label: string, { width, height }: Extent, lens: Lens): Pane {
  const view = createPictureView(label, lens);
  const [facts, absent] = [el('span', { className: 'pp-quiet' }), el('p', { className: 'absent' })];
  const imageData = (rgba: Uint8Array): ImageData =>
    new ImageData(new Uint8ClampedArray(rgba.buffer as ArrayBuffer), width, height);

  function padded(image?: Image): ImageData {
    if (image?.width === width && image.height === height) return imageData(image.rgba);
    const rgba = new Uint8Array(4 * width * height);
    if (image) paint({ width, height, rgba }, image, wholeArea(image), false);
    return imageData(rgba);
  }

  Object.assign(view.element, { role: 'group', ariaLabel: `${label}: Shift and an arrow key chooses a pixel` });
  view.element.append(absent);
  return {
    element: el('figure', { className: 'pane' }, el('figcaption', {}, el('span', {}, label, ' ', facts)), view.element),
    view,
    zoom: makeZoomable(view),
    show(picture, caption = '') {
      const isAbsent = typeof picture === 'string';
      absent.hidden = !isAbsent;
      setText(absent, isAbsent ? picture : '');
      setText(facts, caption);
      view.show(isAbsent ? padded() : 'rgba' in picture ? padded(picture) : picture);
    },
  };
}

function pictureOfDifference({ a, b, difference }: Sight): Viewable | string {
  if (b && difference) return drawDifference(b, difference.mask);
  return a && b ? 'The sizes differ.' : 'There is only one side to see.';
}

function whyAbsent(shot: Shot): string {
  return shot === 'none' ? 'There is no such frame on this side.' : 'The pixels of this frame were not kept.';
}
