import { InputError } from '../../messages/errors.js';
import { checkSize } from '../../scene/values.js';
import { indexedImage, tableColors, type Image } from '../image.js';
import { toLevel, withAlpha } from '../samples.js';
import { checkChunk, damagedPng, isPng, readChunks, shortPng, type PlacedChunk } from './chunks.js';
import { inflateRows, type PixelData } from './inflate.js';
import { readSamples, type Layout } from './rows.js';

/** What a PNG says before its pixels. */
export interface PngFile extends Layout, PixelData {
  isIndexed: boolean;
  table?: Uint8Array;
  transparency?: Uint8Array;
  /** An APNG's acTL. */
  animation?: PlacedChunk;
}

/** The chunks that decide what the pixels are. Damage to any other does no harm. */
const NEEDED_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'acTL', 'CgBI'];

const [DEPTH_AT, COLOR_TYPE_AT, COMPRESSION_AT, FILTER_AT, INTERLACE_AT] = [8, 9, 10, 11, 12];
const INDEXED_COLOR = 3;
const COLOR_TYPES: Partial<Record<number, { channels: number; depths: number[] }>> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  3: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

/** Decodes any valid PNG; of an APNG, the default image. Gamma and profiles are ignored, so that colours stay exact. */
export function decodePng(bytes: Uint8Array): Image {
  return decodePixels(readPngFile(bytes));
}

/** Reads a PNG as far as its pixels, and checks its size. */
export function readPngFile(file: Uint8Array): PngFile {
  if (!isPng(file)) throw new InputError('It is not a PNG. Convert it to one.');
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const found: Partial<Record<string, PlacedChunk>> = {};
  let header: ReturnType<typeof readHeader> | undefined;
  for (const chunk of readChunks(bytes)) {
    if (chunk.type === 'IDAT') {
      if (!header) throw damagedPng('it has no header');
      const { PLTE, tRNS, acTL, CgBI } = found;
      const colors = { table: PLTE?.data, transparency: tRNS?.data };
      return { ...header, ...colors, animation: acTL, bytes, start: chunk.start, isApple: CgBI !== undefined };
    }
    if (!NEEDED_CHUNKS.includes(chunk.type) || found[chunk.type]) continue;
    checkChunk(bytes, (found[chunk.type] = chunk));
    if (chunk.type === 'IHDR') header = readHeader(chunk.data);
  }
  throw shortPng();
}

function readHeader(header: Uint8Array): Layout & Pick<PngFile, 'isIndexed'> {
  if (header.length !== 13) throw damagedPng('it has no header');
  const view = new DataView(header.buffer, header.byteOffset);
  const [width, height] = [view.getUint32(0), view.getUint32(4)];
  checkSize('The image', width, height);
  const [depth, colorType] = [header[DEPTH_AT], COLOR_TYPES[header[COLOR_TYPE_AT]]];
  if (!colorType?.depths.includes(depth)) throw damagedPng('its colour type or bit depth is unknown');
  if (header[COMPRESSION_AT] > 0 || header[FILTER_AT] > 0 || header[INTERLACE_AT] > 1) {
    throw damagedPng('its method of compression, filtering or interlacing is unknown');
  }
  const [isInterlaced, isIndexed] = [header[INTERLACE_AT] === 1, header[COLOR_TYPE_AT] === INDEXED_COLOR];
  return { width, height, channels: colorType.channels, depth, isInterlaced, isIndexed };
}

/** Decodes the pixels at `start` at the size given, which for a frame of an APNG is not the header's. */
export function decodePixels(file: PngFile): Image {
  const { width, height, table = new Uint8Array(), transparency } = file;
  const samples = readSamples(inflateRows(file, file), file);
  if (!file.isIndexed) {
    const rgba = toRgba(samples, file);
    if (file.isApple) undoAppleColors(rgba);
    return { width, height, rgba };
  }

  const picture = { width, height, pixels: samples as Uint8Array, palette: tableColors(table.subarray(0, 3 * 256)) };
  const image = indexedImage(picture, (color, index) => (color << 8) | (transparency?.[index] ?? 255));
  if (image.indexed) return image;
  const { length } = picture.palette;
  throw damagedPng(`it uses colour ${samples.find((index) => index >= length)} of a palette of ${length}`);
}

function toRgba(
  samples: Uint8Array | Uint16Array,
  { channels, depth, transparency = new Uint8Array() }: PngFile,
): Uint8Array {
  if (channels === 4 && samples instanceof Uint8Array) return samples;
  if (channels === 3 && samples instanceof Uint8Array && transparency.length === 0) return withAlpha(samples);
  const levels = new Uint8Array(1 << depth).map((_, sample) => toLevel(sample, (1 << depth) - 1));
  const [green, blue] = channels < 3 ? [0, 0] : [1, 2];
  const hasAlpha = channels % 2 === 0;
  // Without alpha, one colour may be named as transparent.
  const [keyRed, keyGreen, keyBlue] = [0, green, blue].map((n) =>
    hasAlpha || transparency.length < 2 * channels ? -1 : (transparency[2 * n] << 8) | transparency[2 * n + 1],
  );
  const rgba = new Uint8Array((4 * samples.length) / channels);
  for (let at = 0, to = 0; at < samples.length; at += channels, to += 4) {
    if (samples[at] === keyRed && samples[at + green] === keyGreen && samples[at + blue] === keyBlue) continue;
    rgba[to] = levels[samples[at]];
    rgba[to + 1] = levels[samples[at + green]];
    rgba[to + 2] = levels[samples[at + blue]];
    rgba[to + 3] = hasAlpha ? levels[samples[at + channels - 1]] : 255;
  }
  return rgba;
}

function undoAppleColors(rgba: Uint8Array): void {
  for (let at = 0; at < rgba.length; at += 4) {
    const [blue, green, red, alpha] = [rgba[at], rgba[at + 1], rgba[at + 2], rgba[at + 3] || 255];
    rgba[at] = Math.min(255, toLevel(red, alpha));
    rgba[at + 1] = Math.min(255, toLevel(green, alpha));
    rgba[at + 2] = Math.min(255, toLevel(blue, alpha));
  }
}
