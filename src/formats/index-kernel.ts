import { COLORS, kernelWith, PIXELS, SPARE_BYTES } from '../raster/indices.js';
import { isSamePalette, type Picture } from '../raster/picture.js';

/** The pixels of a picture whose colour is not what it was. */
export interface Changes {
  /** For each of the 256 indices, 1 if such a pixel has it. */
  used: Uint8Array;
  /** Renumbers the picture, but makes each unchanged run `clear` unless it is of one index and at most `longest`. */
  draw(numbers: Uint8Array, clear: number, longest: number): Uint8Array;
}

/** `findChanges` in WebAssembly, where the engine can run it and it pays. */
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
