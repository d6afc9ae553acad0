import { constants, deflateSync } from 'node:zlib';
import type { Bitmap } from '../../raster/bitmap.js';
import { channels, type Palette } from '../../raster/palette.js';
import { colorTable, type Picture } from '../../raster/picture.js';
import { frameByFrame, smallest } from '../codec.js';
import { CLEAR, enlargeAny, isIndexed, wordsOf, type AnyPicture, type Image } from '../image.js';
import { usedIndices } from '../../raster/indices.js';
import { compact } from '../used-colors.js';
import { headerChunk, writePngFile, type Chunk } from './chunks.js';

export const INDEXED_COLOR = 3;
export const TRUE_COLOR_WITH_ALPHA = 6;

export const pngCodec = frameByFrame((picture, { scale, optimize }) => encodePng(enlargeAny(picture, scale), optimize));

/**
 * An indexed PNG that keeps the picture's own indices, at the least bit depth that holds them.
 * To `optimize`, it may drop unused colours and renumber the rest. A picture with no palette stays in true colour.
 */
export function encodePng(picture: AnyPicture, optimize = false): Uint8Array {
  if (!isIndexed(picture)) {
    const data = deflateRows(trueColorRows(picture), optimize);
    return writePngFile([headerChunk(picture, 8, TRUE_COLOR_WITH_ALPHA), { type: 'IDAT', data }]);
  }
  const palette = [...colorTable(picture.palette).subarray(0, usedIndices(picture.pixels).lastIndexOf(1) + 1)];
  const plain = encodeIndexed({ ...picture, palette }, leastDepth(palette), false);
  if (!optimize) return plain;
  const compacted = compact(picture);
  // Deflate matches whole bytes, so packed pixels repeat less often, and can take more room than they save.
  const depths = [...new Set([leastDepth(compacted.palette), 8])];
  return smallest([plain, ...depths.map((depth) => encodeIndexed(compacted, depth, true))]);
}

function encodeIndexed(picture: Picture, depth: number, optimize: boolean): Uint8Array {
  return writePngFile([
    headerChunk(picture, depth, INDEXED_COLOR),
    ...paletteChunks(picture.palette),
    { type: 'IDAT', data: deflateRows(indexedRows(picture, depth), optimize) },
  ]);
}

function leastDepth({ length }: Palette): number {
  return [1, 2, 4].find((bits) => length <= 1 << bits) ?? 8;
}

const STRATEGIES = [constants.Z_DEFAULT_STRATEGY, constants.Z_FILTERED, constants.Z_RLE];

/** To `optimize`, it tries each of zlib's strategies that can suit a picture, at full effort. */
function deflateRows(rows: Uint8Array, optimize: boolean): Uint8Array {
  const harder = optimize ? STRATEGIES.map((strategy) => deflateSync(rows, { level: 9, strategy })) : [];
  return smallest([deflateSync(rows), ...harder]);
}

/** The colours, and which of them are transparent. */
export function paletteChunks(colors: Palette): Chunk[] {
  const table = { type: 'PLTE', data: Uint8Array.from(colors.flatMap((color) => channels(Math.max(0, color)))) };
  const alphas = colors.slice(0, colors.lastIndexOf(CLEAR) + 1).map((color) => (color === CLEAR ? 0 : 255));
  return alphas.length === 0 ? [table] : [table, { type: 'tRNS', data: Uint8Array.from(alphas) }];
}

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
