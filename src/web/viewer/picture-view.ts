// A picture on a canvas of its own size, enlarged with crisp pixels.
import type { Vector } from '../../math/vector.js';
import { box, el } from './dom.js';
import { createLens, fitScale, place, type Lens, type Placement } from './lens.js';
import { createPainter, pixelOf, type Pixel, type Viewable } from './paint.js';

/** A place in the window, as a pointer's event has it. */
export type WindowPoint = Pick<MouseEvent, 'clientX' | 'clientY'>;

export interface PictureView {
  /** As wide as its parent and as high as the picture then is, unless a style gives it another height. */
  readonly element: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  /** Covers the picture exactly. In it, the CSS length `--pp-pixel` is the side of one pixel. */
  readonly overlay: HTMLElement;
  readonly lens: Lens;
  show(picture: Viewable): void;
  placement(): Placement;
  /** The place in the picture that a pointer is at. It may be outside. */
  placeOf(pointer: WindowPoint): Vector;
  pixelAt(at: Vector): Pixel | undefined;
  /** Calls `listener` when the picture, the view's size or the lens has changed. */
  watch(listener: () => void): void;
}

/** From this scale on, lines divide the pixels. */
const GRID_SCALE = 12;

/** `label` says what the picture is, to a screen reader. `makeZoomable` lets a person move the lens. */
export function createPictureView(label: string, lens: Lens = createLens(), mayStretch = false): PictureView {
  const canvas = el('canvas', { role: 'img', ariaLabel: label, width: 1, height: 1 });
  const overlay = box('pp-overlay');
  const sheet = box('pp-sheet', canvas, overlay);
  const element = box('pp-view', sheet);
  const paint = createPainter(canvas);
  const listeners: (() => void)[] = [];
  let shown: Viewable | undefined;
  let placed: Placement = { x: 0, y: 0, scale: 1, fit: 1 };

  function layOut(): void {
    if (!shown || element.clientWidth === 0) return;
    const { width } = element.getBoundingClientRect();
    const byWidth = fitScale(canvas, { width, height: Infinity }, devicePixelRatio, mayStretch);
    element.style.setProperty('--pp-height', `${byWidth * canvas.height}px`);
    placed = place(canvas, element.getBoundingClientRect(), lens.state, devicePixelRatio, mayStretch);
    const { x, y, scale, fit } = placed;
    sheet.style.cssText = `left:${x}px;top:${y}px;width:${scale * canvas.width}px;height:${scale * canvas.height}px;--pp-pixel:${scale}px`;
    element.classList.toggle('pp-zoomed', scale > fit);
    element.classList.toggle('pp-grid', scale > fit && scale >= GRID_SCALE);
    element.classList.toggle('pp-shrunk', scale * devicePixelRatio < 1);
    tell();
  }

  function tell(): void {
    for (const listener of listeners) listener();
  }

  // An observer may not resize what it observes, so that waits for the next frame.
  new ResizeObserver(() => requestAnimationFrame(layOut)).observe(element);
  lens.watch(layOut);
  return {
    element,
    canvas,
    overlay,
    lens,
    show(picture) {
      const isResized = picture.width !== shown?.width || picture.height !== shown.height;
      paint((shown = picture));
      if (isResized) layOut();
      tell();
    },
    placement: () => placed,
    placeOf({ clientX, clientY }) {
      const { left, top } = sheet.getBoundingClientRect();
      return { x: (clientX - left) / placed.scale, y: (clientY - top) / placed.scale };
    },
    pixelAt: (at) => shown && pixelOf(shown, at),
    watch: (listener) => void listeners.push(listener),
  };
}

/** Puts an element of a view's overlay on a pixel. */
export function pinTo(element: HTMLElement, { x, y }: Vector): void {
  element.style.left = `calc(${x} * var(--pp-pixel))`;
  element.style.top = `calc(${y} * var(--pp-pixel))`;
}
