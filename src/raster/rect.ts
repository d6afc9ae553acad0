import { clipOf, type Bitmap } from './bitmap.js';
import { inkOf, type Ink, type ShapeOptions } from './ink.js';
import { memoryOf } from './memory.js';
import { eightOf, fillByEights, fillRun, SHORT_RUN } from './span.js';

/** A horizontal line with both ends drawn, given in either order. */
export function hline(bitmap: Bitmap, x1: number, y: number, x2: number, color: number, options?: ShapeOptions): void {
  fillBox(bitmap, x1, y, x2, y, inkOf(color, options));
}

/** A vertical line with both ends drawn, given in either order. */
export function vline(bitmap: Bitmap, x: number, y1: number, y2: number, color: number, options?: ShapeOptions): void {
  fillBox(bitmap, x, y1, x, y2, inkOf(color, options));
}

/** The outline of a rectangle, through any two opposite corners. */
export function rect(
  bitmap: Bitmap,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color: number,
  options?: ShapeOptions,
): void {
  const ink = inkOf(color, options);
  const left = Math.floor(Math.min(x1, x2));
  const right = Math.floor(Math.max(x1, x2));
  const top = Math.floor(Math.min(y1, y2));
  const bottom = Math.floor(Math.max(y1, y2));
  if (!(right - left > 1 && bottom - top > 1)) return fillBox(bitmap, left, top, right, bottom, ink);
  fillBox(bitmap, left, top, right, top, ink);
  fillBox(bitmap, left, bottom, right, bottom, ink);
  fillBox(bitmap, left, top + 1, left, bottom - 1, ink);
  fillBox(bitmap, right, top + 1, right, bottom - 1, ink);
}

/** A filled rectangle that includes both of the given opposite corners. */
export function rectfill(
  bitmap: Bitmap,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color: number,
  options?: ShapeOptions,
): void {
  fillBox(bitmap, x1, y1, x2, y2, inkOf(color, options));
}

/** Fills the whole bitmap, or its clip rectangle. */
export function clearToColor(bitmap: Bitmap, color: number): void {
  rectfill(bitmap, 0, 0, bitmap.width, bitmap.height, color);
}

function fillBox(bitmap: Bitmap, x1: number, y1: number, x2: number, y2: number, ink: Ink): void {
  const clip = clipOf(bitmap);
  const left = Math.max(Math.floor(Math.min(x1, x2)), clip.left);
  const right = Math.min(Math.floor(Math.max(x1, x2)) + 1, clip.right);
  const top = Math.max(Math.floor(Math.min(y1, y2)), clip.top);
  const bottom = Math.min(Math.floor(Math.max(y1, y2)) + 1, clip.bottom);
  if (!(left < right && top < bottom)) return;

  const { width, pixels } = bitmap;
  const length = (right - left) | 0;
  const memory = length < SHORT_RUN ? undefined : memoryOf(bitmap);
  const start = (top * width + left) | 0;
  const end = (bottom * width) | 0;
  const eight = eightOf(ink, length);
  if (length === width) {
    fillRun(pixels, memory, start, end, ink);
  } else if (memory && !Number.isNaN(eight)) {
    for (let at = start; at < end; at = (at + width) | 0) fillByEights(memory, at, (at + length) | 0, eight);
  } else {
    for (let at = start; at < end; at = (at + width) | 0) fillRun(pixels, memory, at, (at + length) | 0, ink);
  }
}
