// The headers of Windows' bitmaps, from BITMAPCOREHEADER to BITMAPV5HEADER, and of OS/2's.
import { rgb, type Palette } from '../../raster/palette.js';
import { InputError } from '../../messages/errors.js';
import { checkSize } from '../../scene/values.js';

export interface BmpHeader {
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
const [CORE_BYTES, INFO_BYTES, OS2_BYTES, V5_BYTES] = [12, 40, 64, 124];
const [PLAIN, RLE8, RLE4, BITFIELDS, JPEG, PNG, ALPHA_BITFIELDS] = [0, 1, 2, 3, 4, 5, 6];
const DEPTHS: Partial<Record<number, number[]>> = {
  [PLAIN]: [1, 2, 4, 8, 16, 24, 32],
  [RLE8]: [8],
  [RLE4]: [4],
  [BITFIELDS]: [16, 32],
  [ALPHA_BITFIELDS]: [16, 32],
};

/** Reads all that comes before the pixels, and checks the size. */
export function readBmpHeader(bytes: Buffer): BmpHeader {
  if (bytes.length < FILE_HEADER_BYTES + CORE_BYTES) throw shortBmp();
  const size = bytes.readUInt32LE(FILE_HEADER_BYTES);
  if (size < CORE_BYTES || size > V5_BYTES) throw damagedBmp(`its header is said to have ${size} bytes`);
  const tableAt = FILE_HEADER_BYTES + size;
  if (bytes.length < tableAt) throw shortBmp();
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
    const kind = size === OS2_BYTES ? undefined : { [JPEG]: 'holds a JPEG', [PNG]: 'holds a PNG' }[compression];
    throw new InputError(
      `It is a BMP that ${kind ?? `has ${depth} bits a pixel and compression ${compression}`}, which cannot be read. Convert it to PNG.`,
    );
  }

  const entryBytes = isCore ? 3 : 4;
  const pixelsAt = bytes.readUInt32LE(10);
  if (pixelsAt < tableAt) throw damagedBmp('its pixels are said to start within its header');
  if (pixelsAt > bytes.length) throw shortBmp();
  const room = Math.floor((pixelsAt - tableAt) / entryBytes);
  const colors = depth > 8 ? 0 : Math.min(info.readUInt32LE(32) || Infinity, 1 << depth, room);
  if (depth <= 8 && colors === 0) throw damagedBmp('it has no palette');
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
  if (headers.length < at + 4 * count) throw damagedBmp('its colour masks are missing');
  return [0, 1, 2, 3].map((n) => (n < count ? headers.readUInt32LE(at + 4 * n) : 0));
}

/** The error for a BMP that lacks its end. */
export function shortBmp(): InputError {
  return new InputError('The BMP is cut short. Save or copy it again.');
}

function damagedBmp(reason: string): InputError {
  return new InputError(`The BMP is damaged (${reason}). Save or copy it again.`);
}
