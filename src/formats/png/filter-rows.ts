// A picture as the filtered rows that a PNG deflates.
import type { Bitmap } from '../../raster/bitmap.js';
import type { Image } from '../image.js';
import { wordsOf } from '../true-color.js';

const SUB_FILTER = 1;

/** Rows packed leftmost pixel first, each after a filter byte of 0: differences between indices mean nothing. */
export function indexedRows({ width, height, pixels }: Bitmap, depth: number): Uint8Array {
  const pitch = 1 + Math.ceil((width * depth) / 8);
  const rows = new Uint8Array(pitch * height);
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * width, (y + 1) * width);
    if (depth === 8) rows.set(row, y * pitch + 1);
    else packRow(row, depth, rows.subarray(y * pitch + 1));
  }
  return rows;
}

function packRow(row: Uint8Array, depth: number, packed: Uint8Array): void {
  for (let x = 0, bit = 0; x < row.length; x++, bit += depth) packed[bit >> 3] |= row[x] << (8 - depth - (bit & 7));
}

/** Rows of red, green, blue and alpha. Shading is stored as differences from the left; drawn art repeats better as it is. */
export function trueColorRows(image: Image): Uint8Array {
  const { width, height, rgba } = image;
  const pitch = 4 * width;
  const rows = new Uint8Array((1 + pitch) * height);
  const isFiltered = isShaded(image);
  for (let y = 0; y < height; y++) {
    const [from, to] = [y * pitch, y * (1 + pitch) + 1];
    rows.set(rgba.subarray(from, from + pitch), to);
    if (!isFiltered) continue;
    rows[to - 1] = SUB_FILTER;
    for (let at = 4; at < pitch; at++) rows[to + at] -= rgba[from + at - 4];
  }
  return rows;
}

/** Whether about one in eight of a sample of its pixels brings a new colour. */
function isShaded(image: Image): boolean {
  const words = wordsOf(image);
  const stride = Math.ceil(words.length / 4096) | 1;
  const colors = new Set<number>();
  for (let at = 0; at < words.length; at += stride) colors.add(words[at]);
  return colors.size > 512;
}
