import { fixedAngle, radiansFrom256ths, wrapAngle } from '../math/angle.js';
import { FIXED_TURN } from '../math/fixed-trig.js';
import { fixtof, type Fixed } from '../math/fixed.js';
import { cross, dot, toCartesian, type Vector } from '../math/vector.js';
import { clipOf, type Bitmap } from './bitmap.js';
import { ellipseOf, scanEllipse } from './ellipse.js';
import { checkFixed } from './fixed-check.js';
import { inkOf, inkPixel, type Ink, type ShapeOptions } from './ink.js';

/** The part of `circle` from one angle clockwise to another, in radians, with 0 to the right. */
export function circleArc(
  bitmap: Bitmap,
  x: number,
  y: number,
  radius: number,
  from: number,
  to: number,
  color: number,
  options?: ShapeOptions,
): void {
  drawArc(bitmap, x, y, fixedAngle(-to), fixedAngle(-from), radius, inkOf(color, options));
}

/**
 * The part of `circle` from one angle anticlockwise to another. As in Allegro, the angles are fixed point, with 0 to the
 * right and 64 straight up. Angles a whole turn or more apart give the whole circle.
 */
export function arc(
  bitmap: Bitmap,
  x: number,
  y: number,
  from: Fixed,
  to: Fixed,
  radius: number,
  color: number,
  options?: ShapeOptions,
): void {
  checkFixed(bitmap, "arc's angle", 'angle', Math.abs(from) > Math.abs(to) ? from : to, 'circleArc');
  drawArc(bitmap, x, y, from, to, radius, inkOf(color, options));
}

function drawArc(bitmap: Bitmap, x: number, y: number, from: Fixed, to: Fixed, radius: number, ink: Ink): void {
  if (!Number.isFinite(to - from)) return;
  const covers = Math.abs(to - from) >= FIXED_TURN ? () => true : sector(wrapAngle(from), wrapAngle(to - from));
  const shape = ellipseOf(x, y, radius, radius);
  const clip = clipOf(bitmap);
  scanEllipse(bitmap, shape, false, (left, row, right) => {
    for (let column = Math.max(left, clip.left); column <= right && column < clip.right; column++) {
      if (covers({ x: column - shape.x, y: shape.y - row })) inkPixel(bitmap.pixels, row * bitmap.width + column, ink);
    }
  });
}

/** Whether a sector touches the pixel at an offset from its centre, with y up. */
function sector(from: Fixed, sweep: Fixed): (offset: Vector) => boolean {
  const [start, middle, end] = [from, from + sweep / 2, from + sweep].map((angle) =>
    toCartesian({ angle: radiansFrom256ths(fixtof(angle)), length: 1 }),
  );
  return (offset) => {
    const afterStart = cross(start, offset) >= -halfPixel(start);
    const beforeEnd = cross(offset, end) >= -halfPixel(end);
    // The two sides of a thin sector meet again behind its centre.
    return sweep > FIXED_TURN / 2 ? afterStart || beforeEnd : afterStart && beforeEnd && dot(middle, offset) >= 0;
  };
}

/** How far a pixel's square reaches to either side of a ray through its middle. */
function halfPixel({ x, y }: Vector): number {
  return (Math.abs(x) + Math.abs(y)) / 2;
}
