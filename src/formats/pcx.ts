// ZSoft's PCX: each row holds its planes one after another, and runs of equal bytes are packed.
import { namedPalette } from '../raster/named-palettes.js';
import { rgb, type Palette } from '../raster/palette.js';
import { InputError } from '../messages/errors.js';
import { still, type Animation } from './animation.js';
import { damagedImage, shortImage, indexedImage, tableColors, type Image } from './image.js';
import { packedSample } from './samples.js';

interface Layout {
  width: number;
  height: number;
  /** Bits of a pixel in each plane. */
  depth: number;
  planes: number;
  /** Bytes in one plane of a row, with its padding. */
  stride: number;
}

const HEADER_BYTES = 128;
const [VERSION_AT, ENCODING_AT, DEPTH_AT, WINDOW_AT, TABLE_AT, PLANES_AT, STRIDE_AT] = [1, 2, 3, 4, 16, 65, 66];
const VERSIONS_WITHOUT_PALETTE = [0, 3];
/** A palette of 256 colours follows the pixels, after this mark. */
const [TABLE_MARK, TABLE_BYTES] = [12, 768];
/** A byte from here up counts how often the next is repeated. */
const RUN = 0xc0;

/** Reads a PCX of up to 256 colours, or of 24 or 32 bits a pixel. */
export function decodePcx(bytes: Buffer): Animation {
  if (bytes.length < HEADER_BYTES) throw shortImage('PCX');
  const [left, top, right, bottom] = [0, 2, 4, 6].map((offset) => bytes.readInt16LE(WINDOW_AT + offset));
  const [width, height] = [right - left + 1, bottom - top + 1];
  const [depth, planes, stride] = [bytes[DEPTH_AT], bytes[PLANES_AT], bytes.readUInt16LE(STRIDE_AT)];
  const layout = { width, height, depth, planes, stride };
  const isIndexed = planes === 1 || (depth === 1 && planes >= 2 && planes <= 4);
  if (!isIndexed && !(depth === 8 && (planes === 3 || planes === 4))) {
    throw new InputError(`It is a PCX of ${planes} planes of ${depth} bits, which cannot be read. Convert it to PNG.`);
  }
  return still('pcx', width, height, () => {
    if (8 * stride < width * depth) throw damagedImage('PCX', `${width} pixels do not fit rows of ${stride} bytes`);
    return (isIndexed ? readIndexed : readColors)(bytes, layout);
  });
}

/** Hands each plane of each row to `use`, and gives the bytes after the last. Some writers let a run cross rows. */
function readRows(
  bytes: Buffer,
  { height, planes, stride }: Layout,
  use: (row: Uint8Array, y: number, plane: number) => void,
): Buffer {
  const hasRuns = bytes[ENCODING_AT] === 1;
  const row = new Uint8Array(stride);
  let [at, count, value] = [HEADER_BYTES, 0, 0];
  for (let n = 0; n < height * planes; n++) {
    for (let to = 0; to < stride; count--) {
      while (count === 0) {
        count = hasRuns && bytes[at] >= RUN ? bytes[at++] - RUN : 1;
        if (at >= bytes.length) throw shortImage('PCX');
        value = bytes[at++];
      }
      row[to++] = value;
    }
    use(row, Math.floor(n / planes), n % planes);
  }
  return bytes.subarray(at);
}

function readIndexed(bytes: Buffer, layout: Layout): Image {
  const { width, height, depth, planes } = layout;
  const pixels = new Uint8Array(width * height);
  const rest = readRows(bytes, layout, (row, y, plane) => {
    for (let x = 0; x < width; x++) pixels[y * width + x] |= packedSample(row, 0, x, depth) << plane;
  });
  const palette = depth === 8 ? closingPalette(rest) : headerPalette(bytes, 1 << (depth * planes));
  return indexedImage({ width, height, pixels, palette });
}

/** A file that ends with its pixels is grey. Padding may come before the palette, or after it. */
function closingPalette(rest: Buffer): Palette {
  if (rest.length === 0) return Array.from({ length: 256 }, (_, level) => rgb(level, level, level));
  const mark = rest[0] === TABLE_MARK ? 0 : rest.length - TABLE_BYTES - 1;
  if (rest.length <= TABLE_BYTES) throw shortImage('PCX');
  if (rest[mark] === TABLE_MARK) return tableColors(rest.subarray(mark + 1, mark + 1 + TABLE_BYTES));
  throw damagedImage('PCX', 'no palette follows its pixels');
}

/** A file that leaves its palette blank means the screen's own colours. */
function headerPalette(bytes: Buffer, count: number): Palette {
  const palette = tableColors(bytes.subarray(TABLE_AT, TABLE_AT + 3 * count));
  if (!VERSIONS_WITHOUT_PALETTE.includes(bytes[VERSION_AT]) && new Set(palette).size > 1) return palette;
  return count === 2 ? [0, 0xffffff] : (namedPalette(count === 4 ? 'cga' : 'vga') ?? palette).slice(0, count);
}

function readColors(bytes: Buffer, layout: Layout): Image {
  const { width, height } = layout;
  const rgba = new Uint8Array(4 * width * height).fill(255);
  readRows(bytes, layout, (row, y, plane) => {
    for (let x = 0; x < width; x++) rgba[4 * (y * width + x) + plane] = row[x];
  });
  return { width, height, rgba };
}
