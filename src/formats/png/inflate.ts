import { constants, inflateRawSync, inflateSync } from 'node:zlib';
import { messageOf } from '../../messages/errors.js';
import { checkChunk, damagedPng, readChunks, shortPng, type PlacedChunk } from './chunks.js';
import { lengthOfRows, type Layout } from './rows.js';

/** Where an image's compressed pixels are. */
export interface PixelData {
  bytes: Buffer;
  /** They are in the IDAT or fdAT chunks from this byte on, up to the next frame. */
  start: number;
  /** Xcode rewrites an app's PNGs: bare deflate, blue before red, and colours multiplied by alpha. */
  isApple: boolean;
}

/** Some writers leave a little data after the last row, and viewers accept it. */
const SPARE_BYTES = 1 << 16;
const ZLIB_HEADER_BYTES = 2;

/** An image's filtered rows. Two checksums cover them, zlib's and the chunks', and either shows that they are whole. */
export function inflateRows(source: PixelData, layout: Layout): Uint8Array {
  const length = lengthOfRows(layout);
  const data = joinData(source);
  const options = { maxOutputLength: length + SPARE_BYTES, chunkSize: Math.max(length + 1, constants.Z_MIN_CHUNK) };
  let rows: Uint8Array;
  try {
    rows = inflateSync(data, options);
  } catch (error) {
    if (isTooLong(error)) throw blame(error, layout);
    for (const chunk of dataChunks(source)) checkChunk(source.bytes, chunk);
    try {
      const deflated = data.subarray(source.isApple ? 0 : ZLIB_HEADER_BYTES);
      rows = inflateRawSync(deflated, { ...options, finishFlush: constants.Z_SYNC_FLUSH });
    } catch (rawError) {
      throw blame(rawError, layout);
    }
  }
  if (rows.length < length) throw shortPng();
  return new Uint8Array(rows.buffer, rows.byteOffset, length);
}

function isTooLong(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
}

function blame(error: unknown, { width, height }: Layout): Error {
  return damagedPng(isTooLong(error) ? `it holds far more than ${width}x${height} pixels` : messageOf(error));
}

/** Measures, then copies, since a list of the chunks could take far more memory than their data. */
function joinData(source: PixelData): Uint8Array {
  let length = 0;
  for (const { data } of dataChunks(source)) length += data.length;
  const joined = new Uint8Array(length);
  length = 0;
  for (const { data } of dataChunks(source)) {
    joined.set(data, length);
    length += data.length;
  }
  return joined;
}

function* dataChunks({ bytes, start }: PixelData): Generator<PlacedChunk> {
  for (const chunk of readChunks(bytes, start)) {
    if (chunk.type === 'fcTL') return;
    if (chunk.type === 'IDAT') yield chunk;
    // A frame's data follows its sequence number.
    if (chunk.type === 'fdAT') yield { ...chunk, data: chunk.data.subarray(4) };
  }
}
