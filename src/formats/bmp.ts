// A reader of our own, because the BMP libraries that read every depth give only colours, not indices.
import { InputError } from '../messages/errors.js';
import { rgb, type Palette } from '../raster/palette.js';
import { checkSize } from '../scene/values.js';
import { still, type Animation } from './animation.js';
import { damagedImage, shortImage, indexedImage, type Image } from './image.js';
import { packedSample, toLevel } from './samples.js';

interface BmpHeader {
  width: number;
  height: number;
  isTopDown: boolean;
  /** Bits in a pixel. Up to 8, pixels are indices. */
  depth: number;
  hasRuns: boolean;
  palette: Palette;
  /** Which bits of a pixel are red, green, blue and alpha. */
  masks: number[];
  pixelsAt: number;
}

const FILE_HEADER_BYTES = 14;
const [CORE_BYTES, INFO_BYTES, V5_BYTES] = [12, 40, 124];
const [PLAIN, RLE8, RLE4, BITFIELDS, ALPHA_BITFIELDS] = [0, 1, 2, 3, 6];
const DEPTHS: Partial<Record<number, number[]>> = {
  [PLAIN]: [1, 2, 4, 8, 16, 24, 32],
  [RLE8]: [8],
  [RLE4]: [4],
  [BITFIELDS]: [16, 32],
  [ALPHA_BITFIELDS]: [16, 32],
};

/** After a count of 0, these stand in place of a number of literal pixels. */
const [END_OF_ROW, END_OF_IMAGE, SKIP] = [0, 1, 2];

/** Reads a Windows or OS/2 bitmap. */
export function decodeBmp(bytes: Buffer): Animation {
  const header = readBmpHeader(bytes);
  const { width, height, depth, palette } = header;
  const data = bytes.subarray(header.pixelsAt);
  return still('bmp', width, height, () => {
    if (depth > 8) return readColors(data, header);
    return indexedImage({ width, height, palette, pixels: (header.hasRuns ? readRuns : readIndices)(data, header) });
  });
}

/** Reads Windows' headers, from BITMAPCOREHEADER to BITMAPV5HEADER, or OS/2's, and checks the size. */
function readBmpHeader(bytes: Buffer): BmpHeader {
  if (bytes.length < FILE_HEADER_BYTES + CORE_BYTES) throw shortImage('BMP');
  const size = bytes.readUInt32LE(FILE_HEADER_BYTES);
  if (size < CORE_BYTES || size > V5_BYTES) throw damagedImage('BMP', `its header is said to have ${size} bytes`);
  const tableAt = FILE_HEADER_BYTES + size;
  if (bytes.length < tableAt) throw shortImage('BMP');
  // Fields that a short header lacks are 0.
  const info = Buffer.concat([bytes.subarray(FILE_HEADER_BYTES, tableAt)], V5_BYTES);
  const isCore = size === CORE_BYTES;
  const [width, signedHeight, depth] = isCore
    ? [info.readUInt16LE(4), info.readUInt16LE(6), info.readUInt16LE(10)]
    : [info.readInt32LE(4), info.readInt32LE(8), info.readUInt16LE(14)];
  const height = Math.abs(signedHeight);
  checkSize('The image', width, height);
  const compression = info.readUInt32LE(16);
  if (!DEPTHS[compression]?.includes(depth)) {
    throw new InputError(
      `It is a BMP of ${depth} bits a pixel and compression ${compression}, which cannot be read. Convert it to PNG.`,
    );
  }

  const entryBytes = isCore ? 3 : 4;
  const pixelsAt = bytes.readUInt32LE(10);
  if (pixelsAt < tableAt) throw damagedImage('BMP', 'its pixels are said to start within its header');
  if (pixelsAt > bytes.length) throw shortImage('BMP');
  const room = Math.floor((pixelsAt - tableAt) / entryBytes);
  const colors = depth > 8 ? 0 : Math.min(info.readUInt32LE(32) || Infinity, 1 << depth, room);
  if (depth <= 8 && colors === 0) throw damagedImage('BMP', 'it has no palette');
  const palette = Array.from({ length: colors }, (_, n) => {
    const [blue, green, red] = bytes.subarray(tableAt + n * entryBytes);
    return rgb(red, green, blue);
  });
  const hasRuns = compression === RLE8 || compression === RLE4;
  const masks =
    compression >= BITFIELDS ? readMasks(bytes.subarray(0, pixelsAt), size, compression) : plainMasks(depth);
  return { width, height, isTopDown: signedHeight < 0, depth, hasRuns, palette, masks, pixelsAt };
}

function plainMasks(depth: number): number[] {
  return depth === 16 ? [0x7c00, 0x3e0, 0x1f, 0] : [0xff0000, 0xff00, 0xff, depth === 32 ? 0xff000000 : 0];
}

/** They follow the first 40 bytes of the header, whether or not they are part of it. */
function readMasks(headers: Buffer, size: number, compression: number): number[] {
  const at = FILE_HEADER_BYTES + INFO_BYTES;
  const count = size >= INFO_BYTES + 16 || compression === ALPHA_BITFIELDS ? 4 : 3;
  if (headers.length < at + 4 * count) throw damagedImage('BMP', 'its colour masks are missing');
  return [0, 1, 2, 3].map((n) => (n < count ? headers.readUInt32LE(at + 4 * n) : 0));
}

/** The byte at which each row starts, top row first. Rows are padded to four bytes, which the last may do without. */
function rowStarts(data: Buffer, { width, height, depth, isTopDown }: BmpHeader): number[] {
  const stride = 4 * Math.ceil((width * depth) / 32);
  if (data.length < stride * (height - 1) + (width * depth) / 8) throw shortImage('BMP');
  return Array.from({ length: height }, (_, y) => stride * (isTopDown ? y : height - 1 - y));
}

function readIndices(data: Buffer, header: BmpHeader): Uint8Array {
  const { width, height, depth } = header;
  const starts = rowStarts(data, header);
  const pixels = new Uint8Array(width * height);
  starts.forEach((start, y) => {
    for (let x = 0; x < width; x++) pixels[y * width + x] = packedSample(data, start, x, depth);
  });
  return pixels;
}

/** RLE8 and RLE4. Pixels that are skipped keep index 0, and those past a row's end are padding. */
function readRuns(data: Buffer, { width, height, depth, isTopDown }: BmpHeader): Uint8Array {
  const pixels = new Uint8Array(width * height);
  let [at, x, row] = [0, 0, 0];
  function take(length: number): number {
    if (at + length > data.length) throw shortImage('BMP');
    return (at += length) - length;
  }
  /** Writes `count` samples from a byte on, and starts again from that byte after each `period`. */
  function put(count: number, from: number, period: number): void {
    const to = (isTopDown ? row : height - 1 - row) * width + x;
    for (let n = Math.min(count, width - x) - 1; n >= 0; n--)
      pixels[to + n] = packedSample(data, from, n % period, depth);
    x += count;
  }

  while (row < height - 1 || (row < height && x < width)) {
    const [count, code] = [data[take(1)], data[take(1)]];
    if (count > 0) put(count, at - 1, 8 / depth);
    else if (code === END_OF_IMAGE) break;
    else if (code === END_OF_ROW) [x, row] = [0, row + 1];
    else if (code === SKIP) [x, row] = [x + data[take(1)], row + data[take(1)]];
    else put(code, take(2 * Math.ceil((code * depth) / 16)), code);
  }
  return pixels;
}

function readColors(data: Buffer, header: BmpHeader): Image {
  const { width, height, depth, masks } = header;
  const starts = rowStarts(data, header);
  const pixelBytes = depth / 8;
  const rgba = new Uint8Array(4 * width * height);
  masks.forEach((mask, channel) => {
    const shift = 31 - Math.clz32(mask & -mask);
    let usedBits = 0;
    for (let y = 0, to = channel; y < height && mask !== 0; y++) {
      for (let x = 0; x < width; x++, to += 4) {
        const bits = data.readUIntLE(starts[y] + x * pixelBytes, pixelBytes) & mask;
        usedBits |= bits;
        rgba[to] = toLevel(bits >>> shift, mask >>> shift);
      }
    }
    // Most writers leave the fourth byte at 0, and mean no transparency by it.
    if (channel === 3 && usedBits === 0) for (let to = 3; to < rgba.length; to += 4) rgba[to] = 255;
  });
  return { width, height, rgba };
}
