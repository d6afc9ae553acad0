import { clipOf, type Bitmap } from './bitmap.js';
import type { Ink } from './ink.js';
import { memoryOf } from './memory.js';

/** A run shorter than one store is set a pixel at a time, and needs no view of the bitmap's memory. */
export const SHORT_RUN = 8;

/** From this length, the call into `fill` repays its cost. */
const LONG_RUN = 192;

/** Each index eight times over, as a double: the widest value that JavaScript stores without allocating. */
const EIGHTS = new Float64Array(Uint8Array.from({ length: 256 * 8 }, (_, at) => at >> 3).buffer);

/** Fills row `y` from `left` to `right`, both included and clipped. The coordinates are whole, infinite or NaN. */
export function fillSpan(bitmap: Bitmap, left: number, y: number, right: number, ink: Ink): void {
  const clip = clipOf(bitmap);
  const first = Math.max(left, clip.left);
  const end = Math.min(right + 1, clip.right);
  if (!(y >= clip.top && y < clip.bottom && first < end)) return;
  const row = y * bitmap.width;
  const memory = end - first < SHORT_RUN ? undefined : memoryOf(bitmap);
  fillRun(bitmap.pixels, memory, (row + first) | 0, (row + end) | 0, ink);
}

/** Fills the pixels from offset `at` up to `end`, unclipped. Every filled shape is made of these. */
export function fillRun(pixels: Uint8Array, memory: DataView | undefined, at: number, end: number, ink: Ink): void {
  if (typeof ink !== 'number') for (; at < end; at++) pixels[at] = ink[pixels[at]];
  else if (memory === undefined || end - at < SHORT_RUN) for (; at < end; at++) pixels[at] = ink;
  else if (Number.isNaN(eightOf(ink, end - at))) pixels.fill(ink, at, end);
  else fillByEights(memory, at, end, EIGHTS[ink]);
}

/**
 * What `fillByEights` stores for runs up to `length`, or NaN where it does not suit. That rules out index 255 too,
 * whose eight bytes are a NaN, the bits of which an engine may change.
 */
export function eightOf(ink: Ink, length: number): number {
  return typeof ink === 'number' && length < LONG_RUN ? EIGHTS[ink] : NaN;
}

/**
 * `fillRun` for at least eight pixels. V8 checks a view anew on each turn of a loop, which costs more than a store does,
 * so this makes four stores a turn. The last overlaps the one before it, so no odd pixels are left over.
 */
export function fillByEights(memory: DataView, at: number, end: number, eight: number): void {
  const last = (end - 8) | 0;
  for (; at + 24 < last; at = (at + 32) | 0) {
    memory.setFloat64(at, eight, true);
    memory.setFloat64((at + 8) | 0, eight, true);
    memory.setFloat64((at + 16) | 0, eight, true);
    memory.setFloat64((at + 24) | 0, eight, true);
  }
  if (at < last) memory.setFloat64(at, eight, true);
  if (at + 8 < last) memory.setFloat64((at + 8) | 0, eight, true);
  if (at + 16 < last) memory.setFloat64((at + 16) | 0, eight, true);
  memory.setFloat64(last, eight, true);
}
