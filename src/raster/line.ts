import { clipOf, type Bitmap } from './bitmap.js';
import { inkOf, inkPixel, type Ink, type ShapeOptions } from './ink.js';

/** A line with both ends drawn: one pixel for each step along its longer axis. Clipping moves no pixel. */
export function line(
  bitmap: Bitmap,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color: number,
  options?: ShapeOptions,
): void {
  drawSegment(bitmap, floorFinite(x1), floorFinite(y1), floorFinite(x2), floorFinite(y2), inkOf(color, options));
}

/** `line` for coordinates that have been through `floorFinite`. */
export function drawSegment(bitmap: Bitmap, x1: number, y1: number, x2: number, y2: number, ink: Ink): void {
  const clip = clipOf(bitmap);
  const left = Math.max(Math.min(x1, x2), clip.left);
  const right = Math.min(Math.max(x1, x2), clip.right - 1);
  const top = Math.max(Math.min(y1, y2), clip.top);
  const bottom = Math.min(Math.max(y1, y2), clip.bottom - 1);
  if (!(left <= right && top <= bottom)) return;

  const x = { from: x1, to: x2, low: left, high: right, stride: 1 };
  const y = { from: y1, to: y2, low: top, high: bottom, stride: bitmap.width };
  // Halved so that the lengths cannot overflow.
  const isFlat = Math.abs(x2 / 2 - x1 / 2) >= Math.abs(y2 / 2 - y1 / 2);
  const draw = typeof ink === 'number' && isShort(x1, y1, x2, y2) ? stepAlong : traceAlong;
  draw(bitmap.pixels, isFlat ? x : y, isFlat ? y : x, ink);
}

/** A line on one axis: its ends, the part of it that may be drawn, and how far apart neighbours lie in memory. */
interface Axis {
  from: number;
  to: number;
  low: number;
  high: number;
  stride: number;
}

/** Works out each pixel by itself, which holds for a line of any length. */
function traceAlong(pixels: Uint8Array, long: Axis, short: Axis, ink: Ink): void {
  const across = traceSegment(long.from, short.from, long.to, short.to);
  for (let u = long.low; u <= long.high; u++) {
    const v = across(u);
    if (v >= short.low && v <= short.high) inkPixel(pixels, u * long.stride + v * short.stride, ink);
  }
}

/** Bresenham's loop over the same pixels, entered at the first that shows and left at the last. */
function stepAlong(pixels: Uint8Array, long: Axis, short: Axis, ink: Ink): void {
  const run = Math.abs(long.to - long.from) || 1;
  const rise = Math.abs(short.to - short.from);
  let first = stepsToEnter(long);
  let last = first + long.high - long.low;
  if (rise > 0) {
    const climbed = stepsToEnter(short);
    first = Math.max(first, stepsToClimb(climbed, run, rise));
    last = Math.min(last, stepsToClimb(climbed + short.high - short.low + 1, run, rise) - 1);
  }

  const forwards = (long.to < long.from ? -long.stride : long.stride) | 0;
  const sideways = (short.to < short.from ? -short.stride : short.stride) | 0;
  const climbed = Math.floor((2 * first * rise + run) / (2 * run));
  const [gain, loss, color] = [(2 * rise) | 0, (2 * run) | 0, (ink as number) | 0];
  let error = (2 * first * rise + run - (climbed + 1) * loss) | 0;
  let at = (long.from * long.stride + short.from * short.stride + first * forwards + climbed * sideways) | 0;
  for (let count = (last - first) | 0; count >= 0; count = (count - 1) | 0) {
    pixels[at] = color;
    at = (at + forwards) | 0;
    error = (error + gain) | 0;
    if (error >= 0) {
      at = (at + sideways) | 0;
      error = (error - loss) | 0;
    }
  }
}

/** How far the line's start lies from the part that may be drawn. */
function stepsToEnter({ from, to, low, high }: Axis): number {
  return to < from ? from - high : low - from;
}

/** Within this, every product below is exact in floating point. */
const EXACT_LIMIT = 0x100_0000;

/** Floors a segment's coordinate. An infinite one becomes the largest number, which keeps the direction. */
export function floorFinite(coordinate: number): number {
  return Math.max(-Number.MAX_VALUE, Math.min(Math.floor(coordinate), Number.MAX_VALUE));
}

/** Whether doubles are exact for a segment, and its lengths fit 32 bits. */
export function isShort(x1: number, y1: number, x2: number, y2: number): boolean {
  return Math.max(Math.abs(x1), Math.abs(y1), Math.abs(x2), Math.abs(y2)) <= EXACT_LIMIT;
}

/** The first step at which a short segment that rises by `rise` in `run` steps has risen by `height`. */
export function stepsToClimb(height: number, run: number, rise: number): number {
  return Math.ceil(((2 * height - 1) * run) / (2 * rise));
}

/**
 * For the segment between whole points (u1, v1) and (u2, v2), the function from a whole u to the nearest whole v.
 * A tie rounds away from the first point. This is Bresenham's line in closed form, so a clipped line can start anywhere.
 */
export function traceSegment(u1: number, v1: number, u2: number, v2: number): (u: number) => number {
  if (u1 === u2 || v1 === v2) return () => v1;
  if (!isShort(u1, v1, u2, v2)) return traceLongSegment(BigInt(u1), BigInt(v1), BigInt(u2), BigInt(v2));
  const run = u2 - u1;
  const rise = Math.abs(v2 - v1);
  const direction = Math.sign(v2 - v1);
  return (u) => v1 + direction * Math.floor((2 * (u - u1) * rise + run) / (2 * run));
}

function traceLongSegment(u1: bigint, v1: bigint, u2: bigint, v2: bigint): (u: number) => number {
  const run = u2 - u1;
  const direction = v2 < v1 ? -1n : 1n;
  const rise = direction * (v2 - v1);
  return (u) => Number(v1 + direction * ((2n * (BigInt(u) - u1) * rise + run) / (2n * run)));
}
