// What shapes given as a list of points have in common.
import type { Vector } from '../math/vector.js';
import { clipOf, type Bitmap } from './bitmap.js';
import { inkPixel, type Ink } from './ink.js';
import { memoryOf } from './memory.js';
import { floorFinite } from './segment.js';

/** The points as whole pixels, or none if any is NaN. */
export function cornersOf(points: readonly Vector[], shape: string): Vector[] {
  // Pairs, or a flat list of coordinates, would be taken for points at NaN, and draw nothing.
  const stray = points.findIndex((point) => point?.x === undefined || point.y === undefined);
  if (stray >= 0) {
    const shown = JSON.stringify(points[stray]);
    throw new TypeError(`A ${shape}'s points are objects such as { x: 10, y: 20 }, not ${shown}.`);
  }
  const corners = points.map(({ x, y }) => ({ x: floorFinite(x), y: floorFinite(y) }));
  return corners.some(({ x, y }) => Number.isNaN(x) || Number.isNaN(y)) ? [] : corners;
}

/**
 * Draws a shape that lies between `corners` and whose parts overlap. Where a second write would show, in a blend or to
 * a watcher, the shape goes on a stencil first, and each of its pixels then gets the ink once.
 */
export function drawOnce(
  bitmap: Bitmap,
  corners: readonly Vector[],
  ink: Ink,
  draw: (target: Bitmap, color: number) => void,
): void {
  if (typeof ink === 'number' && memoryOf(bitmap)) return draw(bitmap, ink);
  const { width, pixels } = bitmap;
  const clip = clipOf(bitmap);
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const { x, y } of corners) {
    left = Math.min(left, Math.max(x, clip.left));
    top = Math.min(top, Math.max(y, clip.top));
    right = Math.max(right, Math.min(x + 1, clip.right));
    bottom = Math.max(bottom, Math.min(y + 1, clip.bottom));
  }
  if (!(left < right && top < bottom)) return;

  const stencil = new Uint8Array(right * bottom);
  draw({ width: right, height: bottom, pixels: stencil }, 1);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) if (stencil[y * right + x]) inkPixel(pixels, y * width + x, ink);
  }
}
