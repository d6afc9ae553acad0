import { constants, deflateSync } from 'node:zlib';
import type { Bitmap } from '../../raster/bitmap.js';
import { channels, type Palette } from '../../raster/palette.js';
import { colorTable, type Picture } from '../../raster/picture.js';
import { frameByFrame, smallest } from '../codec.js';
import { CLEAR, isIndexed, type AnyPicture } from '../image.js';
import { enlargeAny } from '../true-color.js';
import { usedIndices } from '../../raster/indices.js';
import { compact } from '../used-colors.js';
import { writePngFile, type Chunk } from './chunks.js';
import { indexedRows, trueColorRows } from './filter-rows.js';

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

export function headerChunk(
  { width, height }: Pick<Bitmap, 'width' | 'height'>,
  depth: number,
  colorType: number,
): Chunk {
  const data = Buffer.alloc(13);
  data.writeUInt32BE(width, 0);
  data.writeUInt32BE(height, 4);
  data.set([depth, colorType], 8);
  return { type: 'IHDR', data };
}

/** The colours, and which of them are transparent. */
export function paletteChunks(colors: Palette): Chunk[] {
  const table = { type: 'PLTE', data: Uint8Array.from(colors.flatMap((color) => channels(Math.max(0, color)))) };
  const alphas = colors.slice(0, colors.lastIndexOf(CLEAR) + 1).map((color) => (color === CLEAR ? 0 : 255));
  return alphas.length === 0 ? [table] : [table, { type: 'tRNS', data: Uint8Array.from(alphas) }];
}
