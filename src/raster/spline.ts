import { clamp } from '../math/range.js';
import { hypot } from '../math/trig.js';
import type { Vector } from '../math/vector.js';
import type { Bitmap } from './bitmap.js';
import { cornersOf, drawOnce } from './polygon.js';
import { inkOf, type ShapeOptions } from './ink.js';
import { drawSegment, floorFinite } from './line.js';

/** Enough for a curve across the largest bitmap, and a bound on the work for one that is larger still. */
const MAX_LINES = 512;

/** A cubic Bézier curve. It runs from the first point to the fourth, heading for the second and coming from the third. */
export function spline(bitmap: Bitmap, points: readonly Vector[], color: number, options?: ShapeOptions): void {
  const ink = inkOf(color, options);
  const controls = cornersOf(points, 'spline');
  if (points.length !== 4) throw new RangeError(`A spline has 4 points, not ${points.length}.`);
  if (controls.length === 0) return;
  const path = flatten(controls);
  drawOnce(bitmap, path, ink, (target, index) => {
    for (let at = 1; at < path.length; at++) {
      drawSegment(target, path[at - 1].x, path[at - 1].y, path[at].x, path[at].y, index);
    }
  });
}

/** The ends of lines that follow the curve. By Wang's formula, n of them stray at most 3/4 of the bend over n². */
function flatten([a, b, c, d]: readonly Vector[]): Vector[] {
  const lines = clamp(Math.ceil(Math.sqrt(3 * Math.max(bend(a, b, c), bend(b, c, d)))) || 1, 1, MAX_LINES);
  return Array.from({ length: lines + 1 }, (_, step) => ({
    x: bezier(a.x, b.x, c.x, d.x, step / lines),
    y: bezier(a.y, b.y, c.y, d.y, step / lines),
  }));
}

function bend(a: Vector, b: Vector, c: Vector): number {
  return hypot(a.x - 2 * b.x + c.x, a.y - 2 * b.y + c.y);
}

/** The nearest whole coordinate. It is measured from the start, so that a curve has the same pixels wherever it lies. */
function bezier(a: number, b: number, c: number, d: number, t: number): number {
  const s = 1 - t;
  return floorFinite(a + Math.round(3 * s * s * t * (b - a) + 3 * s * t * t * (c - a) + t * t * t * (d - a)));
}
