import { fromSixBits } from '../raster/named-palettes.js';
import { parseHexColor, rgb, type Palette, type Rgb } from '../raster/palette.js';
import { InputError, show } from '../messages/errors.js';
import { decodeImage, isImageFile } from './decode.js';
import { newColors, pixelColors, tableColors, type Image } from './image.js';
import { quantize } from './quantize.js';
import { decodeText } from './text.js';
import { bufferOf } from './samples.js';

/** Adobe's .act: 256 colours, then perhaps how many of them count and which is transparent. */
const TABLE_BYTES = 768;
const COUNTED_TABLE_BYTES = 772;

/** Raw palettes for NES emulators may hold the console's 64 colours eight times: plain first, then with each emphasis. */
const [NES_BYTES, EMPHASISED_NES_BYTES] = [192, 1536];

/** 256 colours with their names and comments take under a hundredth of this. */
const MAX_PALETTE_BYTES = 2_000_000;

/** Reads a palette file, or the colours of an image. `extension`, such as `.pal`, settles only what content cannot. */
export async function decodePalette(bytes: Uint8Array, extension = ''): Promise<Palette> {
  const palette = await readColors(bufferOf(bytes), extension.toLowerCase());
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
  return colors.length <= 256 ? colors : quantize([image], [], 256);
}

interface Line {
  /** Counts from 1. */
  number: number;
  text: string;
}

/** GIMP's .gpl, Paint Shop Pro's .pal, Paint.NET's .txt or a list of hex colours. Any alpha is dropped. */
function parsePaletteText(text: string, extension: string): Palette {
  const lines = text
    .split('\n')
    .map((line, n) => ({ number: n + 1, text: line.replace(/(?<![\s,;])[\s,;]+$/, '').trim() }))
    .filter((line) => !/^(?:$|;|\/\/|#(?:$|[\s#]))/.test(line.text));
  const header = lines[0]?.text ?? '';
  if (/^GIMP\s+Palette$/i.test(header)) return parseGimp(lines.slice(1));
  if (/^JASC-PAL$/i.test(header)) return parseJasc(lines);
  return lines.flatMap((line) => readHexColors(line, extension));
}

function parseGimp(lines: Line[]): Palette {
  return lines.filter(({ text }) => !/^(?:#|(?:Name|Columns|Channels)\s*:)/i.test(text)).map(readChannels);
}

function parseJasc([header, version, count, ...rows]: Line[]): Palette {
  if (count === undefined) throw lineError(version ?? header, 'The file ends before its colours. Save it again.');
  if (!/^0?100$/.test(version.text)) throw lineError(version, `The version must be 0100, not ${show(version.text)}.`);
  if (!/^\d+$/.test(count.text)) throw lineError(count, `The number of colours belongs here, not ${show(count.text)}.`);
  const palette = rows.map(readChannels);
  if (palette.length === Number(count.text)) return palette;
  throw lineError(count, `It promises ${count.text} colours, but the file has ${palette.length}. Correct the number.`);
}

function readChannels(line: Line): Rgb {
  const levels = /^(\d+)[\s,;]+(\d+)[\s,;]+(\d+)(?:$|[\s,;#])/.exec(line.text)?.slice(1).map(Number);
  if (levels?.every((level) => level <= 255)) return rgb(levels[0], levels[1], levels[2]);
  throw lineError(
    line,
    `${show(line.text)} is not a colour. Write red, green and blue from 0 to 255, as in 255 136 0.`,
  );
}

function readHexColors(line: Line, extension: string): Palette {
  // After a semicolon comes a comment, unless all that follows is colours.
  const isList = line.text.split(/[\s,;]+/).every((word) => /^(?:#|0x)?[\da-f]{6}(?:[\da-f]{2})?$/i.test(word));
  const words = (isList ? line.text : line.text.replace(/(?:;|\/\/|\s#\s).*/, '')).split(/[\s,;]+/);
  return words.filter(Boolean).map((word) => {
    const digits = word.replace(/^(?:#|0x)/i, '');
    if (/^[\da-f]{8}$/i.test(digits)) {
      if (extension !== '.hex' && !word.startsWith('#')) return parseInt(digits.slice(2), 16);
      throw lineError(line, `${show(word)} may have its alpha first or last. Leave the alpha out, as in ff8800.`);
    }
    // Three bare digits are more likely a channel in decimal than a short colour.
    const color = digits.length === 6 || word.startsWith('#') ? parseHexColor(digits) : undefined;
    if (color !== undefined) return color;
    const advice = /^\d+\W+\d+\W+\d+/.test(line.text) ? ', or start the file with the line "GIMP Palette"' : '';
    throw lineError(line, `${show(word)} is not a colour. Write six hex digits, as in ff8800${advice}.`);
  });
}

function lineError({ number }: Line, problem: string): InputError {
  return new InputError(`Line ${number}: ${problem}`);
}
