// Passes over all of a picture's indices, in WebAssembly where the engine can run it and it pays.
import { MAX_PIXELS } from './bitmap.js';
import bytes from './indices.wat';
import { lazyKernel } from './kernel.js';

interface Loops {
  mark(at: number, end: number): void;
  exceeds(at: number, end: number, highest: number): number;
  renumber(at: number, end: number): void;
  compare(at: number, end: number, toOld: number, suspects: number, to: number): number;
  draw(at: number, end: number, apart: number, edges: number, clear: number, longest: number): void;
}

// The memory holds a table, a set, two palettes and then the pixels.
export const COLORS = 512;
export const PIXELS = COLORS + 2 * 4 * 256;
/** The loops read and write a little past their ends. */
export const SPARE_BYTES = 32;
/** For fewer pixels, the copying costs about as much as the kernel saves. */
const MIN_PIXELS = 256;

const loadKernel = /* @__PURE__ */ lazyKernel<Loops>(bytes, PIXELS + SPARE_BYTES);

export function kernelWith(pixels: Uint8Array, room = pixels.length): ReturnType<typeof loadKernel> {
  const kernel = pixels.length >= MIN_PIXELS && room <= MAX_PIXELS ? loadKernel(room) : undefined;
  kernel?.memory.fill(0, 0, COLORS).set(pixels, PIXELS);
  kernel?.memory.fill(pixels[0], PIXELS + pixels.length, PIXELS + pixels.length + SPARE_BYTES);
  return kernel;
}

/** For each of the 256 indices, 1 if a pixel has it. */
export function usedIndices(pixels: Uint8Array): Uint8Array {
  const kernel = kernelWith(pixels);
  if (kernel) {
    kernel.mark(PIXELS, PIXELS + pixels.length);
    return kernel.memory.slice(0, 256);
  }
  const used = new Uint8Array(256);
  for (let at = 0; at < pixels.length; at++) used[pixels[at]] = 1;
  return used;
}

/** The place of the first pixel whose index is above `highest`, or -1. */
export function findAbove(pixels: Uint8Array, highest: number): number {
  if (kernelWith(pixels)?.exceeds(PIXELS, PIXELS + pixels.length, highest) === 0) return -1;
  return pixels.findIndex((index) => index > highest);
}

/** A copy of the pixels with each index replaced by its entry in `numbers`. A borrowed one is valid only until the next call here. */
export function renumber(pixels: Uint8Array, numbers: Uint8Array, { isBorrowed = false } = {}): Uint8Array {
  const kernel = kernelWith(pixels);
  if (kernel) {
    kernel.memory.set(numbers);
    kernel.renumber(PIXELS, PIXELS + pixels.length);
    const borrowed = kernel.memory.subarray(PIXELS, PIXELS + pixels.length);
    return isBorrowed ? borrowed : new Uint8Array(borrowed);
  }
  const renumbered = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) renumbered[at] = numbers[pixels[at]];
  return renumbered;
}
