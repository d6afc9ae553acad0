// An image whose pixels and colours are settled, and its bytes. Section numbers are those of the GIF89a specification.
import type { Palette } from '../../raster/palette.js';
import { enlarge } from '../../raster/picture.js';
import type { Area } from '../changed-area.js';
import { smallest, type CodecOptions } from '../codec.js';
import { compressLzw, streamBits } from './lzw.js';
import { CLEAR } from '../image.js';

/** One way to draw an image, before scaling. Any pixel may be taken from `others` instead. */
export interface Raster {
  table: ColorTable;
  pixels: Uint8Array;
  others?: Uint8Array;
}

export interface GifImage {
  /** Before scaling. */
  area: Area;
  /** The one that compresses best is written. */
  rasters: Raster[];
  /** In hundredths of a second. */
  delay: number;
  /** Its area turns transparent afterwards. */
  isCleared: boolean;
}

const MAX_DELAY = 0xffff;
const [LEAVE_IN_PLACE, CLEAR_AREA] = [1, 2];
const CONTROL_BYTES = 8;

/** A graphic control extension (section 23) and the image. A delay too long for 16 bits repeats both. */
export function compressImage({ area, rasters, delay, isCleared }: GifImage, options: CodecOptions): Uint8Array {
  const candidates = rasters.map((raster) => writeRaster(raster, area, options));
  const bytes = smallest(candidates);
  const { clear } = rasters[candidates.indexOf(bytes)].table;
  const count = Math.ceil(delay / MAX_DELAY);
  const copies = Array.from({ length: count }, (_, n) => {
    const share = Math.floor(((n + 1) * delay) / count) - Math.floor((n * delay) / count);
    const disposal = isCleared && n === count - 1 ? CLEAR_AREA : LEAVE_IN_PLACE;
    const copy = n === 0 ? bytes : Buffer.from(bytes);
    copy.set([0x21, 0xf9, 4, (disposal << 2) | Number(clear !== undefined), ...uint16(share), clear ?? 0, 0]);
    return copy;
  });
  return count === 1 ? bytes : Buffer.concat(copies);
}

/** Room for the control extension, then a descriptor (section 20), any local table, and the data. */
function writeRaster({ table, pixels, others }: Raster, area: Area, { scale, optimize }: CodecOptions): Uint8Array {
  const scaled = (pixels: Uint8Array): Uint8Array => enlarge({ pixels, ...area }, scale).pixels;
  const { local, bits, codeSize } = table;
  const data = compressLzw(scaled(pixels), codeSize, { tight: optimize, others: others && scaled(others) });
  const place = [area.x, area.y, area.width, area.height].flatMap((value) => uint16(value * scale));
  const descriptor = Uint8Array.of(0x2c, ...place, local ? 0x80 | (bits - 1) : 0);
  return Buffer.concat([new Uint8Array(CONTROL_BYTES), descriptor, ...(local ? [tableBytes(local, bits)] : []), data]);
}

/** A colour table of 2 to the power of `bits` entries (sections 19 and 21). */
export function tableBytes(colors: Palette, bits: number): Uint8Array {
  return new Uint8Array(3 << bits).map((_, at) => colors[(at / 3) | 0] >> (16 - 8 * (at % 3)));
}

/** Low byte first, as all of a GIF's numbers are. */
export function uint16(value: number): number[] {
  return [value & 255, value >> 8];
}

/** What an image needs of a colour table. */
export interface Inks {
  /** Each opaque colour, once. */
  colors: Palette;
  /** The indices in the picture's palette that have those colours, each with its colour's place among them. */
  indices: [index: number, place: number][];
  hasClear: boolean;
}

export interface ColorTable {
  /** The colours of a local table. Without them, the numbers are places in the global one. */
  local?: Palette;
  /** The table must have 2 to the power of this many entries. */
  bits: number;
  /** The least code size that LZW may start from. */
  codeSize: number;
  /** The number of each index in the picture's palette. One that the image does not need is transparent. */
  numbers: Uint8Array;
  /** The number that stands for transparency, if one does. */
  clear?: number;
}

/** The inks for the indices marked in `used`. */
export function findInks(used: Uint8Array, palette: Palette, hasClear: boolean): Inks {
  const inks: Inks = { colors: [], indices: [], hasClear };
  for (let index = used.indexOf(1); index >= 0; index = used.indexOf(1, index + 1)) {
    const color = palette[index] ?? 0;
    if (color === CLEAR) continue;
    const twin = inks.colors.indexOf(color);
    inks.indices.push([index, twin < 0 ? inks.colors.push(color) - 1 : twin]);
  }
  return inks;
}

/** A table that holds just the inks. */
export function localTable(inks: Inks): ColorTable {
  const places = inks.colors.map((_, place) => place);
  return tableAt(places, inks, inks.colors);
}

/** A local table, or the global one if the colours have `places` there and it is cheaper for so many LZW codes. */
export function cheaperTable(inks: Inks, places: number[] | undefined, codeCount: number): ColorTable {
  const local = localTable(inks);
  if (places === undefined) return local;
  const global = tableAt(places, inks);
  const localBits = (24 << local.bits) + streamBits(codeCount, local.codeSize);
  return localBits < streamBits(codeCount, global.codeSize) ? local : global;
}

function tableAt(places: number[], { indices, hasClear }: Inks, local?: Palette): ColorTable {
  // Each image names its own transparent number, so any that it does not use will do, and none is set aside.
  let spare = 0;
  while (hasClear && places.includes(spare)) spare++;
  const numbers = new Uint8Array(256).fill(spare);
  for (const [index, place] of indices) numbers[index] = places[place];
  const bits = bitsFor(Math.max(spare, ...places) + 1);
  return { local, bits, codeSize: Math.max(2, bits), numbers, clear: hasClear ? spare : undefined };
}

/** How many bits it takes to number `count` things; at least 1. */
function bitsFor(count: number): number {
  return Math.max(1, 32 - Math.clz32(count - 1));
}
