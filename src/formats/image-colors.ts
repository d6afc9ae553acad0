import type { Rgb } from '../raster/palette.js';
import { CLEAR, type Image } from './image.js';

/** The colour of each pixel, or `CLEAR` if it is more than half transparent. */
export function pixelColors({ rgba }: Image): Int32Array {
  const colors = new Int32Array(rgba.length / 4);
  for (let to = 0, at = 0; to < colors.length; to++, at += 4) {
    colors[to] = rgba[at + 3] < 128 ? CLEAR : (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2];
  }
  return colors;
}

/** The colours of some lists that are not among `known`, once each, in order of first appearance. */
export function newColors(lists: readonly ArrayLike<Rgb>[], known: readonly Rgb[] = []): Rgb[] {
  // A bit for every colour: a Set is far slower on a photograph.
  const seen = new Uint8Array(1 << 21);
  for (const color of known) seen[color >> 3] |= 1 << (color & 7);
  const found: Rgb[] = [];
  for (const list of lists) {
    for (let at = 0; at < list.length; at++) {
      const color = list[at];
      if (color === CLEAR || seen[color >> 3] & (1 << (color & 7))) continue;
      seen[color >> 3] |= 1 << (color & 7);
      found.push(color);
    }
  }
  return found;
}
