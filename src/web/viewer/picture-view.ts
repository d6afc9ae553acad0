// A picture on a canvas of its own size, enlarged with crisp pixels.
import type { Image } from '../../formats/image.js';
import type { Vector } from '../../math/vector.js';
import { box, el } from './dom.js';
import { fitScale, Lens, place, type Placement } from './lens.js';

/** A place in the window, as a pointer's event has it. */
export type WindowPoint = Pick<MouseEvent, 'clientX' | 'clientY'>;

/** From this scale on, lines divide the pixels. */
const GRID_SCALE = 12;

/** `makeZoomable` lets a person move its lens. */
export class PictureView {
  readonly canvas = el('canvas', { role: 'img', width: 1, height: 1 });
  /** Covers the picture exactly. In it, the CSS length `--pp-pixel` is the side of one pixel. */
  readonly overlay = box('pp-overlay');
  private readonly sheet = box('pp-sheet', this.canvas, this.overlay);
  /** As wide as its parent and as high as the picture then is, unless a style gives it another height. */
  readonly element = box('pp-view', this.sheet);
  placement: Placement = { x: 0, y: 0, scale: 1, fit: 1 };
  onLayOut?: () => void;
  private isBlank = true;

  /** `label` says what the picture is, to a screen reader. */
  constructor(
    label: string,
    readonly lens = new Lens(),
    private readonly mayStretch = false,
  ) {
    this.canvas.ariaLabel = label;
    // An observer may not resize what it observes, so that waits for the next frame.
    new ResizeObserver(() => requestAnimationFrame(() => this.layOut())).observe(this.element);
    lens.watch(() => this.layOut());
  }

  show({ width, height, rgba }: Image): void {
    const { canvas } = this;
    if (this.isBlank || canvas.width !== width || canvas.height !== height) {
      this.isBlank = false;
      Object.assign(canvas, { width, height });
      this.layOut();
    }
    const bytes = new Uint8ClampedArray(rgba.buffer as ArrayBuffer, rgba.byteOffset, rgba.length);
    canvas.getContext('2d')?.putImageData(new ImageData(bytes, width), 0, 0);
  }

  /** The place in the picture that a pointer is at. It may be outside. */
  placeOf({ clientX, clientY }: WindowPoint): Vector {
    const { left, top } = this.sheet.getBoundingClientRect();
    return { x: (clientX - left) / this.placement.scale, y: (clientY - top) / this.placement.scale };
  }

  private layOut(): void {
    const { element, canvas, mayStretch } = this;
    if (this.isBlank || element.clientWidth === 0) return;
    const { width } = element.getBoundingClientRect();
    const byWidth = fitScale(canvas, { width, height: Infinity }, devicePixelRatio, mayStretch);
    element.style.setProperty('--pp-height', `${byWidth * canvas.height}px`);
    this.placement = place(canvas, element.getBoundingClientRect(), this.lens, devicePixelRatio, mayStretch);
    const { x, y, scale, fit } = this.placement;
    this.sheet.style.cssText = `left:${x}px;top:${y}px;width:${scale * canvas.width}px;height:${scale * canvas.height}px;--pp-pixel:${scale}px`;
    element.classList.toggle('pp-zoomed', scale > fit);
    element.classList.toggle('pp-grid', scale > fit && scale >= GRID_SCALE);
    element.classList.toggle('pp-shrunk', scale * devicePixelRatio < 1);
    this.onLayOut?.();
  }
}

/** Puts an element of a view's overlay on a pixel. */
export function pinTo(element: HTMLElement, { x, y }: Vector): void {
  element.style.left = `calc(${x} * var(--pp-pixel))`;
  element.style.top = `calc(${y} * var(--pp-pixel))`;
}
