import type { Bitmap } from './bitmap.js';
import type { Palette } from './palette.js';

/** A bitmap with the colours that its indices stand for: one frame, as it is seen. */
export interface Picture extends Bitmap {
  readonly palette: Palette;
}

/** The colour of each of the 256 indices, those past the palette's end being black. */
export function colorTable(palette: Palette): Int32Array {
  const table = new Int32Array(256);
  table.set(palette);
  return table;
}

export function isSamePalette(a: Palette, b: Palette): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** A picture that outlives the next draw, which reuses a frame's memory. */
export function copyPicture({ width, height, pixels, palette }: Picture): Picture {
  return { width, height, pixels: new Uint8Array(pixels), palette: [...palette] };
}

/** Makes each pixel a square of `scale` by `scale`. */
export function enlarge<Source extends Bitmap>(source: Source, scale: number): Source {
  if (scale === 1) return source;
  const width = source.width * scale;
  const pixels = new Uint8Array(width * source.height * scale);
  for (let y = 0, from = 0, to = 0; y < source.height; y++) {
    for (let x = 0; x < source.width; x++) {
      const color = source.pixels[from++];
      for (let copy = 0; copy < scale; copy++) pixels[to++] = color;
    }
    for (let copy = 1; copy < scale; copy++, to += width) pixels.copyWithin(to, to - width, to);
  }
  return { ...source, width, height: source.height * scale, pixels };
}
