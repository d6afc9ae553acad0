import { clipOf, type Bitmap, type Box } from './bitmap.js';
import { ellipse, ellipsefill } from './ellipse.js';
import { inkOf, inkPixel, type Ink, type ShapeOptions } from './ink.js';
import { memoryOf } from './memory.js';
import { eightOf, fillByEights, fillRun, fillSpan } from './span.js';

/** Up to this radius it is quickest to step round the whole circle. Past it, the ellipse's rule finds only what shows. */
const MAX_STEPPED = 512;

/** The outline of a circle, by the midpoint algorithm. As in Allegro, a negative radius leaves only four points. */
export function circle(
  bitmap: Bitmap,
  x: number,
  y: number,
  radius: number,
  color: number,
  options?: ShapeOptions,
): void {
  const ink = inkOf(color, options);
  if (radius < 0) drawFirstStep(bitmap, Math.floor(x), Math.floor(y), -Math.floor(radius), ink, false);
  else if (canStep(bitmap, x, y, radius)) stepOutline(bitmap, Math.floor(x) | 0, Math.floor(y) | 0, radius | 0, ink);
  else ellipse(bitmap, x, y, radius, radius, color, options);
}

/** A filled circle: each row of the outline, from end to end. */
export function circlefill(
  bitmap: Bitmap,
  x: number,
  y: number,
  radius: number,
  color: number,
  options?: ShapeOptions,
): void {
  const ink = inkOf(color, options);
  if (radius < 0) drawFirstStep(bitmap, Math.floor(x), Math.floor(y), -Math.floor(radius), ink, true);
  else if (canStep(bitmap, x, y, radius)) stepRows(bitmap, Math.floor(x) | 0, Math.floor(y) | 0, radius | 0, ink);
  else ellipsefill(bitmap, x, y, radius, radius, color, options);
}

function canStep({ width, height }: Bitmap, x: number, y: number, radius: number): boolean {
  const isNear = x >= -radius && y >= -radius && x < width + radius && y < height + radius;
  return isNear && radius >= 1 && radius <= MAX_STEPPED;
}

/** The midpoint rule in integers, for a pixel `across` and `down` from the centre. */
function isInside(across: number, down: number, radius: number): boolean {
  return across * across + down * down - (across > down ? across : down) < radius * radius;
}

/** Steps through an eighth of the outline, and mirrors each pixel. Those on an axis or a diagonal are drawn once. */
function stepOutline(bitmap: Bitmap, x: number, y: number, radius: number, ink: Ink): void {
  const { width, pixels } = bitmap;
  const clip = clipOf(bitmap);
  for (let near = 0, far = radius; near <= far; near++, far -= isInside(far, near, radius) ? 0 : 1) {
    plotPair(pixels, width, clip, x, y + near, far, ink);
    if (near > 0) plotPair(pixels, width, clip, x, y - near, far, ink);
    if (near === far) break;
    plotPair(pixels, width, clip, x, y + far, near, ink);
    plotPair(pixels, width, clip, x, y - far, near, ink);
  }
}

/** The pixels `reach` to either side of (x, y). */
function plotPair(pixels: Uint8Array, width: number, clip: Box, x: number, y: number, reach: number, ink: Ink): void {
  if (y < clip.top || y >= clip.bottom) return;
  const row = Math.imul(y, width);
  if (x - reach >= clip.left && x - reach < clip.right) inkPixel(pixels, row + x - reach, ink);
  if (x + reach >= clip.left && x + reach < clip.right && reach > 0) inkPixel(pixels, row + x + reach, ink);
}

/** Fills rows in pairs, from the middle outwards. */
function stepRows(bitmap: Bitmap, x: number, y: number, radius: number, ink: Ink): void {
  const { width, pixels } = bitmap;
  const { left, top, right, bottom } = clipOf(bitmap);
  const memory = memoryOf(bitmap);
  const eight = eightOf(ink, 2 * radius + 1);
  const isWide = memory !== undefined && !Number.isNaN(eight);
  for (let down = 0, reach = radius; down <= radius; down++) {
    while (!isInside(reach, down, radius)) reach--;
    const first = Math.max(x - reach, left);
    const length = Math.min(x + reach + 1, right) - first;
    const below = y + down >= top && y + down < bottom ? (Math.imul(y + down, width) + first) | 0 : -1;
    const above = y - down >= top && y - down < bottom && down > 0 ? (Math.imul(y - down, width) + first) | 0 : -1;
    if (isWide && length >= 8) {
      if (below >= 0) fillByEights(memory, below, (below + length) | 0, eight);
      if (above >= 0) fillByEights(memory, above, (above + length) | 0, eight);
    } else {
      if (below >= 0) fillRun(pixels, memory, below, below + length, ink);
      if (above >= 0) fillRun(pixels, memory, above, above + length, ink);
    }
  }
}

/** The midpoint algorithm plots the four points on the axes before it first asks whether it has finished. */
function drawFirstStep(bitmap: Bitmap, x: number, y: number, reach: number, ink: Ink, filled: boolean): void {
  fillSpan(bitmap, x, y - reach, x, ink);
  fillSpan(bitmap, x, y + reach, x, ink);
  fillSpan(bitmap, x - reach, y, filled ? x + reach : x - reach, ink);
  if (!filled) fillSpan(bitmap, x + reach, y, x + reach, ink);
}
