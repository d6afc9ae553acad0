import { clipOf, type Bitmap } from './bitmap.js';
import { inkOf, type ShapeOptions } from './ink.js';
import { fillSpan } from './span.js';

/** The outline of an ellipse with radii `rx` and `ry`. A negative radius draws nothing. */
export function ellipse(
  bitmap: Bitmap,
  x: number,
  y: number,
  rx: number,
  ry: number,
  color: number,
  options?: ShapeOptions,
): void {
  const ink = inkOf(color, options);
  scanEllipse(bitmap, ellipseOf(x, y, rx, ry), false, (left, row, right) => fillSpan(bitmap, left, row, right, ink));
}

/** A filled ellipse: each row of the outline, from end to end. A negative radius draws nothing. */
export function ellipsefill(
  bitmap: Bitmap,
  x: number,
  y: number,
  rx: number,
  ry: number,
  color: number,
  options?: ShapeOptions,
): void {
  const ink = inkOf(color, options);
  scanEllipse(bitmap, ellipseOf(x, y, rx, ry), true, (left, row, right) => fillSpan(bitmap, left, row, right, ink));
}

interface Ellipse {
  x: number;
  y: number;
  rx: number;
  ry: number;
}

/** The ellipse with its centre and radii floored. */
export function ellipseOf(x: number, y: number, rx: number, ry: number): Ellipse {
  return { x: Math.floor(x), y: Math.floor(y), rx: Math.floor(rx), ry: Math.floor(ry) };
}

/** Visits the spans of an ellipse in the rows that may be drawn on. They include both ends, and none overlap. */
export function scanEllipse(
  bitmap: Bitmap,
  shape: Ellipse,
  filled: boolean,
  visit: (left: number, row: number, right: number) => void,
): void {
  const { x, y, rx, ry } = shape;
  const clip = clipOf(bitmap);
  if (!(rx >= 0 && ry >= 0 && x + rx >= clip.left && x - rx < clip.right)) return;
  const bottom = Math.min(y + ry, clip.bottom - 1);
  for (let row = Math.max(y - ry, clip.top); row <= bottom; row++) {
    const distance = Math.abs(row - y);
    const outer = lastColumn(shape, distance);
    // The outline is what the next row outwards leaves uncovered, and at least the two ends.
    const inner = filled ? 0 : Math.min(lastColumn(shape, distance + 1) + 1, outer);
    if (inner === 0) {
      visit(x - outer, row, x + outer);
    } else {
      visit(x - outer, row, x - inner);
      visit(x + inner, row, x + outer);
    }
  }
}

/**
 * How far the row at this distance from the centre reaches to either side; -1 past the last row.
 * It is the midpoint algorithm in closed form, so that only visible rows cost anything: a pixel belongs to the shape
 * when the midpoint between it and its inner neighbour, across or down, lies inside the true curve.
 */
function lastColumn(shape: Ellipse, distance: number): number {
  if (distance > shape.ry) return -1;
  if (distance === 0 || shape.ry === Infinity || shape.rx === Infinity) return shape.rx;
  const across = halfChord(shape, distance) + 0.5;
  const down = halfChord(shape, distance - 0.5);
  return Math.ceil(Math.max(across, down)) - 1;
}

function halfChord({ rx, ry }: Ellipse, distance: number): number {
  // Two roots, because the square of a huge radius would overflow.
  return (rx / ry) * Math.sqrt(ry - distance) * Math.sqrt(ry + distance);
}
