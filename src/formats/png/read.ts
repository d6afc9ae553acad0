// pngjs decodes the pixels. It is given a clean file, since it minds harmless damage and inflates without limit or check.
import { createRequire } from 'node:module';
import { constants, deflateSync, inflateRawSync, inflateSync } from 'node:zlib';
import { InputError, messageOf } from '../../messages/errors.js';
import { checkSize } from '../../scene/values.js';
import { damagedImage, indexedImage, shortImage, tableColors, type Image } from '../image.js';
import { bufferOf, toLevel } from '../samples.js';
import { checkChunk, headerChunk, isPng, readChunks, writePngFile, type PlacedChunk } from './chunks.js';
import { animate, checkFrames, DEFAULT_MILLISECONDS, still, type Animation, type Patch } from '../animation.js';

/** What a PNG says before its pixels. */
interface PngFile {
  bytes: Buffer;
  /** The pixels are in the IDAT or fdAT chunks from this byte on, up to the next frame. */
  start: number;
  width: number;
  height: number;
  depth: number;
  colorType: number;
  isInterlaced: boolean;
  /** Xcode rewrites an app's PNGs: bare deflate, blue before red, and colours multiplied by alpha. */
  isApple: boolean;
  table?: Uint8Array;
  transparency?: Uint8Array;
  /** An APNG's acTL. */
  animation?: PlacedChunk;
}

/** The chunks that decide what the pixels are. Damage to any other does no harm. */
const NEEDED_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'acTL', 'CgBI'];

const [GREY, INDEXED] = [0, 3];
/** The samples in a pixel, by colour type. */
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** The first column and row of each of Adam7's passes, and its steps across and down. */
const INTERLACED_PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** Some writers leave a little data after the last row, and viewers accept it. */
const SPARE_BYTES = 1 << 16;

/** Decodes any valid PNG; of an APNG, the default image. Gamma and profiles are ignored, so that colours stay exact. */
export function decodePng(bytes: Uint8Array): Image {
  return decodePixels(readPngFile(bytes));
}

/** Reads a PNG as far as its pixels, and checks its size. */
function readPngFile(file: Uint8Array): PngFile {
  if (!isPng(file)) throw new InputError('It is not a PNG. Convert it to one.');
  const bytes = bufferOf(file);
  const found: Partial<Record<string, PlacedChunk>> = {};
  for (const chunk of readChunks(bytes)) {
    if (NEEDED_CHUNKS.includes(chunk.type) && !found[chunk.type]) checkChunk(bytes, (found[chunk.type] = chunk));
    if (chunk.type !== 'IDAT') continue;
    const { IHDR, PLTE, tRNS, acTL, CgBI } = found;
    const colors = { table: PLTE?.data, transparency: tRNS?.data, isApple: CgBI !== undefined };
    return { ...readHeader(Buffer.from(IHDR?.data ?? [])), ...colors, animation: acTL, bytes, start: chunk.start };
  }
  throw shortImage('PNG');
}

function readHeader(header: Buffer): Pick<PngFile, 'width' | 'height' | 'depth' | 'colorType' | 'isInterlaced'> {
  if (header.length !== 13) throw damagedImage('PNG', 'it has no header');
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  checkSize('The image', width, height);
  const [depth, colorType, compression, filter, interlace] = header.subarray(8);
  const depths = colorType === GREY ? [1, 2, 4, 8, 16] : colorType === INDEXED ? [1, 2, 4, 8] : [8, 16];
  if (!CHANNELS[colorType] || !depths.includes(depth) || compression > 0 || filter > 0 || interlace > 1) {
    throw damagedImage('PNG', 'its header names an unknown kind of PNG');
  }
  return { width, height, depth, colorType, isInterlaced: interlace === 1 };
}

/** Decodes the pixels at `start` at the size given, which for a frame of an APNG is not the header's. */
function decodePixels(file: PngFile): Image {
  const { width, height, table = new Uint8Array(), transparency } = file;
  const rgba = decodeRows(checkRows(file), file);
  if (file.colorType !== INDEXED) return { width, height, rgba: file.isApple ? undoAppleColors(rgba) : rgba };

  const pixels = new Uint8Array(width * height);
  for (let at = 0; at < pixels.length; at++) pixels[at] = rgba[4 * at];
  const palette = tableColors(table.subarray(0, 3 * 256));
  const image = indexedImage({ width, height, pixels, palette }, (rgb, n) => (rgb << 8) | (transparency?.[n] ?? 255));
  if (image.indexed) return image;
  throw damagedImage(
    'PNG',
    `it uses colour ${pixels.find((n) => n >= palette.length)} of a palette of ${palette.length}`,
  );
}

/** Four bytes a pixel. pngjs gives no indices, so it is told that they are levels of grey. */
function decodeRows(deflated: Uint8Array, file: PngFile): Uint8Array {
  const { depth, colorType, isInterlaced, transparency = new Uint8Array() } = file;
  const isIndexed = colorType === INDEXED;
  const hasColorKey = !isIndexed && transparency.length >= 2 * CHANNELS[colorType];
  const clean = writePngFile([
    headerChunk(file, depth, isIndexed ? GREY : colorType, Number(isInterlaced)),
    ...(hasColorKey ? [{ type: 'tRNS', data: transparency }] : []),
    { type: 'IDAT', data: deflated },
  ]);
  const { PNG } = createRequire(import.meta.url)('pngjs') as typeof import('pngjs');
  try {
    const { data } = PNG.sync.read(clean, { skipRescale: isIndexed, checkCRC: false });
    return new Uint8Array(data.buffer, data.byteOffset, data.length);
  } catch (error) {
    throw damagedImage('PNG', messageOf(error));
  }
}

/** A sound zlib stream of just the rows. Two checksums cover them, zlib's and the chunks', and either will do. */
function checkRows(file: PngFile): Uint8Array {
  const length = lengthOfRows(file);
  const options = { maxOutputLength: length + SPARE_BYTES, chunkSize: Math.max(length + 1, constants.Z_MIN_CHUNK) };
  const data = joinData(file);
  let rows: Uint8Array;
  try {
    rows = inflateSync(data, options);
    if (rows.length === length) return data;
  } catch {
    for (const chunk of dataChunks(file)) checkChunk(file.bytes, chunk);
    try {
      const afterZlibHeader = data.subarray(file.isApple ? 0 : 2);
      rows = inflateRawSync(afterZlibHeader, { ...options, finishFlush: constants.Z_SYNC_FLUSH });
    } catch (error) {
      const isTooLong = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
      throw damagedImage(
        'PNG',
        isTooLong ? `it holds far more than ${file.width}x${file.height} pixels` : messageOf(error),
      );
    }
  }
  if (rows.length < length) throw shortImage('PNG');
  return deflateSync(rows.subarray(0, length), { level: 0 });
}

/** How many bytes the rows take, each with its filter's number. */
function lengthOfRows({ width, height, depth, colorType, isInterlaced }: PngFile): number {
  let length = 0;
  for (const [left, top, across, down] of isInterlaced ? INTERLACED_PASSES : [[0, 0, 1, 1]]) {
    const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
    if (columns > 0) length += rows * (1 + Math.ceil((columns * CHANNELS[colorType] * depth) / 8));
  }
  return length;
}

/** Measures, then copies, since a list of the chunks could take far more memory than their data. */
function joinData(file: PngFile): Uint8Array {
  let length = 0;
  for (const { data } of dataChunks(file)) length += data.length;
  const joined = new Uint8Array(length);
  length = 0;
  for (const { data } of dataChunks(file)) {
    joined.set(data, length);
    length += data.length;
  }
  return joined;
}

function* dataChunks({ bytes, start }: PngFile): Generator<PlacedChunk> {
  for (const chunk of readChunks(bytes, start)) {
    if (chunk.type === 'fcTL') return;
    if (chunk.type === 'IDAT') yield chunk;
    // A frame's data follows its sequence number.
    if (chunk.type === 'fdAT') yield { ...chunk, data: chunk.data.subarray(4) };
  }
}

function undoAppleColors(rgba: Uint8Array): Uint8Array {
  for (let at = 0; at < rgba.length; at += 4) {
    const [blue, green, red, alpha] = [rgba[at], rgba[at + 1], rgba[at + 2], rgba[at + 3] || 255];
    rgba[at] = Math.min(255, toLevel(red, alpha));
    rgba[at + 1] = Math.min(255, toLevel(green, alpha));
    rgba[at + 2] = Math.min(255, toLevel(blue, alpha));
  }
  return rgba;
}

const DISPOSALS = ['keep', 'clear', 'restore'] as const;

/** Reads a PNG, animated or not. An APNG has the chunks acTL, fcTL and fdAT, of PNG's third edition. */
export function decodeApng(bytes: Uint8Array): Animation {
  const file = readPngFile(bytes);
  const { width, height, animation: control } = file;
  if (!control) return still('png', width, height, () => decodePixels(file));

  const [promised, plays] = [0, 4].map((at) => fieldsIn(control, 8).readUInt32BE(at));
  checkFrames(promised, promised * width * height);
  const animation = animate({ format: 'apng', width, height, plays: plays || 'forever' }, () => readPatches(file));
  if (animation.frameCount === promised && promised > 0) return animation;
  throw damagedImage('PNG', `it promises ${promised} frames and has ${animation.frameCount}`);
}

/** Pixels before the first fcTL are the default image, which is not a frame. */
function* readPatches(file: PngFile): Generator<Patch> {
  let sequence = 0;
  for (const chunk of readChunks(file.bytes)) {
    if (chunk.type !== 'fcTL' && chunk.type !== 'fdAT') continue;
    if (fieldsIn(chunk, 4).readUInt32BE(0) !== sequence++) throw damagedImage('PNG', 'its frames are out of order');
    if (chunk.type === 'fcTL') yield readPatch(file, chunk);
  }
}

function readPatch(file: PngFile, chunk: PlacedChunk): Patch {
  const fields = fieldsIn(chunk, 26);
  checkChunk(file.bytes, chunk);
  const [width, height, x, y] = [4, 8, 12, 16].map((at) => fields.readUInt32BE(at));
  if (width === 0 || height === 0 || x + width > file.width || y + height > file.height) {
    throw damagedImage('PNG', `a ${width}x${height} frame at ${x},${y} is not within the picture`);
  }
  const [disposal, blend] = [DISPOSALS[fields[24]], fields[25]];
  if (disposal === undefined || blend > 1)
    throw damagedImage('PNG', 'a frame has an unknown dispose or blend operation');
  return {
    area: { x, y, width, height },
    milliseconds: (1000 * fields.readUInt16BE(20)) / (fields.readUInt16BE(22) || 100) || DEFAULT_MILLISECONDS,
    blends: blend === 1,
    disposal,
    decode: () => decodePixels({ ...file, width, height, start: chunk.end }),
  };
}

function fieldsIn({ type, data }: PlacedChunk, length: number): Buffer {
  if (data.length < length) throw damagedImage('PNG', `its ${type} chunk is too short`);
  return Buffer.from(data.buffer, data.byteOffset, length);
}
