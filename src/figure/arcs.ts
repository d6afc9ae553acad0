import { clamp, lerp } from '../math/range.js';
import { add, multiply, toCartesian, toPolar, type Vector } from '../math/vector.js';
import { polygon } from '../raster/polygon.js';
import { checkNumber } from './checks.js';
import { drawLabel } from './labels.js';
import type { PenText } from './rich-text.js';
import { nearestPixel, strokePath, type Stroke } from './stroke.js';
import type { View } from './view.js';

/** How an angle is marked. */
export interface AngleOptions extends Stroke {
  /** In page pixels. Default: 16, or 6 for a square. */
  radius?: number;
  /** The colour of the wedge. */
  fill?: number;
  /** Stands outside the middle of the arc. */
  label?: PenText;
  /** Draws the corner that stands for a right angle, in place of the arc. */
  square?: boolean;
}

/** Points along a circle from one angle to another, in radians, to draw as a path or to fill. */
export function arcPoints(center: Vector, radius: number, from: number, to: number, segments = 32): Vector[] {
  for (const angle of [from, to]) checkNumber(angle, 'An angle in radians');
  return Array.from({ length: segments + 1 }, (_, n) =>
    add(center, toCartesian({ angle: lerp(from, to, n / segments), length: radius })),
  );
}

/** Enough segments that an arc of a radius in screen pixels strays less than a tenth of a pixel from its circle. */
export function segmentsFor(radius: number, radians: number): number {
  return clamp(Math.ceil(Math.abs(radians) * Math.sqrt(1.25 * Math.abs(radius))), 1, 4096);
}

/** Marks the angle between two directions of the world. The mark is round on the screen, whatever the units. */
export function drawAngle(
  view: View,
  vertex: Vector,
  [from, to]: readonly number[],
  color: number,
  { square = false, radius = square ? 6 : 16, fill, label, ...stroke }: AngleOptions,
): void {
  if (fill !== undefined) checkNumber(fill, "An angle's fill, which is its colour,");
  const center = view.toScreen(vertex);
  const reach = radius * view.zoom;
  const arm = ({ x, y }: Vector): Vector =>
    toCartesian({ angle: toPolar({ x: x * view.unit.x, y: y * view.unit.y }).angle, length: reach });
  const [first, middle, last] = arcPoints({ x: 0, y: 0 }, 1, from, to, 2).map(arm);
  const arms = square
    ? [first, add(first, last), last]
    : arcPoints({ x: 0, y: 0 }, 1, from, to, segmentsFor(reach, to - from)).map(arm);
  const rim = arms.map((offset) => add(center, offset));
  if (fill !== undefined) polygon(view.screen, [center, ...rim].map(nearestPixel), fill);
  strokePath(view, rim, color, stroke);
  if (label === undefined) return;
  drawLabel(view, label, add(center, multiply(middle, square ? Math.SQRT2 : 1)), middle, color, { gap: 3 });
}
