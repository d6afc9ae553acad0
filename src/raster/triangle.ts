import type { Vector } from '../math/vector.js';
import { clipOf, MAX_SIDE, type Bitmap } from './bitmap.js';
import { inkOf, type ShapeOptions } from './ink.js';
import { memoryOf } from './memory.js';
import { polygon } from './polygon.js';
import { isShort, stepsToClimb } from './line.js';
import { fillRun } from './span.js';

/** Scratch space: the first and last column that an edge touches in each row. */
const firsts = new Int32Array(MAX_SIDE);
const lasts = new Int32Array(MAX_SIDE);

/**
 * A filled triangle, its edges included. These are the pixels of `polygon`, found sooner: a triangle is convex, so each
 * row is one run between its edges' extremes.
 */
export function triangle(
  bitmap: Bitmap,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  x3: number,
  y3: number,
  color: number,
  options?: ShapeOptions,
): void {
  const ink = inkOf(color, options);
  if (!(isShort(x1, y1, x2, y2) && isShort(x2, y2, x3, y3) && bitmap.height <= MAX_SIDE)) {
    return polygon(bitmap, [corner(x1, y1), corner(x2, y2), corner(x3, y3)], color, options);
  }
  const clip = clipOf(bitmap);
  const top = Math.max(whole(Math.min(y1, y2, y3)), clip.top);
  const bottom = Math.min(whole(Math.max(y1, y2, y3)), clip.bottom - 1);
  for (let y = top; y <= bottom; y++) {
    firsts[y] = clip.right;
    lasts[y] = clip.left - 1;
  }
  widenRows(whole(x1), whole(y1), whole(x2), whole(y2), top, bottom);
  widenRows(whole(x2), whole(y2), whole(x3), whole(y3), top, bottom);
  widenRows(whole(x3), whole(y3), whole(x1), whole(y1), top, bottom);

  const { width, pixels } = bitmap;
  const memory = memoryOf(bitmap);
  for (let y = top; y <= bottom; y++) {
    const row = Math.imul(y, width);
    fillRun(pixels, memory, row + Math.max(firsts[y], clip.left), row + Math.min(lasts[y] + 1, clip.right), ink);
  }
}

const corner = (x: number, y: number): Vector => ({ x, y });
const whole = (coordinate: number): number => Math.floor(coordinate) | 0;

/** Widens the rows from `top` to `bottom` to hold the pixels of a `line`. */
function widenRows(x1: number, y1: number, x2: number, y2: number, top: number, bottom: number): void {
  const across = Math.abs(x2 - x1);
  const down = Math.abs(y2 - y1);
  const last = Math.min(Math.max(y1, y2), bottom);
  for (let y = Math.max(Math.min(y1, y2), top); y <= last; y++) {
    // The columns that it touches in this row, counted from its start.
    const rows = Math.abs(y - y1);
    let near = 0;
    let far = across;
    if (across < down) {
      near = far = ((2 * rows * across + down) / (2 * down)) | 0;
    } else {
      if (rows > 0) near = stepsToClimb(rows, across, down) | 0;
      if (rows < down) far = (stepsToClimb(rows + 1, across, down) - 1) | 0;
    }
    firsts[y] = Math.min(firsts[y], x2 < x1 ? x1 - far : x1 + near);
    lasts[y] = Math.max(lasts[y], x2 < x1 ? x1 - near : x1 + far);
  }
}
