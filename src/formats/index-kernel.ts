import { MAX_PIXELS } from '../raster/bitmap.js';
import { lazyKernel } from '../raster/kernel.js';
import { isSamePalette, type Picture } from '../raster/picture.js';
import bytes from './index-kernel.wat';

interface Loops {
  mark(at: number, end: number): void;
  renumber(at: number, end: number): void;
  compare(at: number, end: number, toOld: number, suspects: number, to: number): number;
  draw(at: number, end: number, apart: number, edges: number, clear: number, longest: number): void;
}

/** The pixels of a picture whose colour is not what it was. */
export interface Changes {
  /** For each of the 256 indices, 1 if such a pixel has it. */
  used: Uint8Array;
  /** Renumbers the picture, but makes each unchanged run `clear` unless it is of one index and at most `longest`. */
  draw(numbers: Uint8Array, clear: number, longest: number): Uint8Array;
}

// The memory holds a table, a set, two palettes and then the pixels.
const COLORS = 512;
const PIXELS = COLORS + 2 * 4 * 256;
/** The loops read and write a little past their ends. */
const SPARE_BYTES = 32;
/** For fewer pixels, the copying costs about as much as the kernel saves. */
const MIN_PIXELS = 256;

const loadKernel = lazyKernel<Loops>(bytes, PIXELS + SPARE_BYTES);

function kernelWith(pixels: Uint8Array, room = pixels.length): ReturnType<typeof loadKernel> {
  const kernel = pixels.length >= MIN_PIXELS && room <= MAX_PIXELS ? loadKernel(room) : undefined;
  kernel?.memory.fill(0, 0, COLORS).set(pixels, PIXELS);
  return kernel;
}

/** `usedIndices` in WebAssembly, where the engine can run it and it pays. */
export function usedIndicesByKernel(pixels: Uint8Array): Uint8Array | undefined {
  const kernel = kernelWith(pixels);
  const end = PIXELS + pixels.length;
  kernel?.memory.fill(pixels[0], end, end + 16);
  kernel?.mark(PIXELS, end);
  return kernel?.memory.slice(0, 256);
}

/** The same for `renumber`. */
export function renumberByKernel(pixels: Uint8Array, numbers: Uint8Array, isBorrowed: boolean): Uint8Array | undefined {
  const kernel = kernelWith(pixels);
  kernel?.memory.set(numbers);
  kernel?.renumber(PIXELS, PIXELS + pixels.length);
  return kernel?.memory[isBorrowed ? 'subarray' : 'slice'](PIXELS, PIXELS + pixels.length);
}

/** The same for `findChanges`. */
export function changesByKernel(before: Picture, { pixels, palette }: Picture): Changes | undefined {
  // There must be room for three pictures, and for an edge of four bytes at every pixel.
  const apart = pixels.length + SPARE_BYTES;
  const kernel = kernelWith(pixels, 7 * apart);
  if (kernel === undefined) return undefined;
  const { memory } = kernel;
  const [end, second, third, list] = [PIXELS + pixels.length, PIXELS + apart, PIXELS + 2 * apart, PIXELS + 3 * apart];
  const colors = new Int32Array(memory.buffer, COLORS, 2 * 256).fill(0);
  colors.set(palette);
  colors.set(before.palette, 256);
  memory.set(before.pixels, second);
  const suspects = isSamePalette(before.palette, palette) ? 0 : -1;
  const edges = memory.slice(list, kernel.compare(PIXELS, end, apart, suspects, list));
  return {
    used: memory.slice(0, 256),
    draw(numbers, clear, longest) {
      memory.set(numbers);
      memory.set(pixels, PIXELS);
      memory.set(pixels, second);
      memory.set(edges, list);
      kernel.renumber(second, end + apart);
      kernel.draw(PIXELS, end, apart, list, clear, longest);
      return memory.slice(third, third + pixels.length);
    },
  };
}
