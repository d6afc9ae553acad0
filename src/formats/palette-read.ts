import { fromSixBits } from '../raster/named-palettes.js';
import type { Palette } from '../raster/palette.js';
import { InputError } from '../messages/errors.js';
import { decodeImage, isImageFile } from './decode.js';
import { newColors, pixelColors } from './image-colors.js';
import { tableColors, type Image } from './image.js';
import { parsePaletteText } from './palette-text.js';
import { quantize } from './quantize.js';
import { decodeText } from './text.js';

/** Adobe's .act: 256 colours, then perhaps how many of them count and which is transparent. */
const TABLE_BYTES = 768;
const COUNTED_TABLE_BYTES = 772;

/** Raw palettes for NES emulators may hold the console's 64 colours eight times: plain first, then with each emphasis. */
const [NES_BYTES, EMPHASISED_NES_BYTES] = [192, 1536];

/** 256 colours with their names and comments take under a hundredth of this. */
const MAX_PALETTE_BYTES = 2_000_000;

/** Reads a palette file, or the colours of an image. `extension`, such as `.pal`, settles only what content cannot. */
export async function decodePalette(bytes: Uint8Array, extension = ''): Promise<Palette> {
  const palette = await readColors(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), extension.toLowerCase());
  if (palette.length >= 1 && palette.length <= 256) return palette;
  throw new InputError(
    palette.length === 0
      ? 'It has no colours. A palette needs from 1 to 256.'
      : `It has ${palette.length} colours, and a palette holds 256. Remove ${palette.length - 256}.`,
  );
}

async function readColors(bytes: Buffer, extension: string): Promise<Palette> {
  if (isImageFile(bytes)) {
    try {
      return paletteOf(await decodeImage(bytes));
    } catch (error) {
      // The marks of JPEG and PCX are so short that a table of colours may start with one by chance.
      const isSmallBinary = bytes.length <= EMPHASISED_NES_BYTES && !isText(bytes.toString('latin1'));
      if (!isSmallBinary || !['.act', '.pal'].includes(extension)) throw error;
    }
  }
  if (bytes.length > MAX_PALETTE_BYTES) {
    throw new InputError(
      `It has ${bytes.length} bytes, and the limit for a palette that is not an image is ${MAX_PALETTE_BYTES}. A palette holds 256 colours.`,
    );
  }
  if (/^RIFF.{4}PAL /s.test(bytes.toString('latin1', 0, 12))) return readRiff(bytes);

  const isTable = bytes.length === TABLE_BYTES || bytes.length === COUNTED_TABLE_BYTES;
  if (isTable && extension === '.act') return readTable(bytes);
  const text = decodeText(bytes).replace(/\p{Cc}$/u, '');
  if (isText(text)) return parsePaletteText(text, extension);
  if (extension === '.pal' && bytes.length % 3 === 0) return readRaw(bytes);
  if (isTable) return readTable(bytes);
  throw new InputError(
    extension === '.act'
      ? `It has ${bytes.length} bytes, but an .act file has ${TABLE_BYTES} or ${COUNTED_TABLE_BYTES}. Save or copy it again.`
      : 'It is not a .gpl, .pal, .hex, Paint.NET .txt or .act palette, nor an image. Convert it to one.',
  );
}

function readRaw(bytes: Buffer): Palette {
  if (bytes.length === EMPHASISED_NES_BYTES) return tableColors(bytes.subarray(0, NES_BYTES));
  // A raw dump of a VGA card's registers has 6 bits a channel.
  return tableColors(bytes.every((level) => level < 64) ? bytes.map(fromSixBits) : bytes);
}

/** Any bytes decode to something, but a palette's text starts in ASCII and has no control characters. */
function isText(text: string): boolean {
  return /^\s*(?:[ -~]|$)/.test(text) && !/[^\P{Cc}\t\n]/u.test(text);
}

function readTable(bytes: Buffer): Palette {
  const count = bytes.length === COUNTED_TABLE_BYTES ? bytes.readUInt16BE(TABLE_BYTES) : 0;
  return tableColors(bytes.subarray(0, count >= 1 && count <= 256 ? 3 * count : TABLE_BYTES));
}

/** Windows' .pal: a `data` chunk with a version, a count, and red, green, blue and flags for each entry. */
function readRiff(bytes: Buffer): Palette {
  for (let at = 12; at + 12 <= bytes.length;) {
    if (bytes.toString('latin1', at, at + 4) === 'data') {
      const count = bytes.readUInt16LE(at + 10);
      if (at + 12 + 4 * count > bytes.length) break;
      return tableColors(bytes.subarray(at + 12, at + 12 + 4 * count), 4);
    }
    const size = bytes.readUInt32LE(at + 4);
    at += 8 + size + (size % 2);
  }
  throw new InputError('It is a RIFF palette that ends too soon. Save or copy it again.');
}

/** An indexed image's own table; or else its colours in reading order, or the 256 that best stand in for more. */
function paletteOf(image: Image): Palette {
  if (image.indexed) return [...image.indexed.palette];
  const pixels = pixelColors(image);
  const colors = newColors([pixels]);
  return colors.length <= 256 ? colors : quantize([pixels], [], 256);
}
