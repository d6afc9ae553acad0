import { renumber, usedIndices } from '../raster/indices.js';
import type { Palette } from '../raster/palette.js';
import type { Picture } from '../raster/picture.js';
import { bufferOf } from './samples.js';

/** The same picture with only the colours that it shows, once each, numbered in order of first appearance. */
export function compact({ width, height, pixels, palette }: Picture, { isBorrowed = false } = {}): Picture {
  const bytes = bufferOf(pixels);
  const firsts: number[] = [];
  const isUsed = usedIndices(pixels);
  for (let index = 0; index < 256; index++) if (isUsed[index]) firsts.push(bytes.indexOf(index));
  const used: Palette = [];
  const numbers = new Uint8Array(256);
  for (const at of firsts.sort((a, b) => a - b)) {
    const color = palette[pixels[at]] ?? 0;
    const twin = used.indexOf(color);
    numbers[pixels[at]] = twin < 0 ? used.push(color) - 1 : twin;
  }
  return { width, height, pixels: renumber(pixels, numbers, { isBorrowed }), palette: used };
}

/** The one colour table of a file, which grows as its frames first need colours. */
export class SharedColors {
  /** A map keeps its keys in the order in which they came. */
  private readonly places = new Map<number, number>();

  /** Each wanted colour's place, where those that were lacking are added; undefined if they do not fit. */
  place(wanted: Readonly<Palette>): number[] | undefined {
    const { places } = this;
    const missing = wanted.filter((color) => !places.has(color));
    if (places.size + missing.length > 256) return undefined;
    for (const color of missing) places.set(color, places.size);
    return wanted.map((color) => places.get(color) as number);
  }

  get palette(): Palette {
    return [...this.places.keys()];
  }
}

/** From the encoder of a format with one palette for all frames, when they have more than 256 colours between them. */
export class TooManyColors extends Error {}
