import { clipOf, type Bitmap, type Box } from './bitmap.js';
import type { BlendTable } from './color-tables.js';
import { copyRows, maskRows, MIN_COLUMNS } from './copy-rows.js';
import { noteLacking } from './font/font.js';
import { copyOfRows, memoryOf, sharesMemory } from './memory.js';

/** How a sprite's pixels are changed on their way. */
export interface SpriteOptions {
  /** Swaps left and right. */
  mirror?: boolean;
  /** Swaps top and bottom. */
  flip?: boolean;
  /** What each index is drawn as, such as one level of a shade table. The holes stay where they were. */
  shade?: Uint8Array;
  /** Makes it translucent, after any shade. */
  blend?: BlendTable;
}

/** Along one axis, `length` pixels of the source from `from` on, spread over `size` pixels from `to` on. */
export interface AxisScale {
  from: number;
  length: number;
  to: number;
  size: number;
}

/** Scratch space, kept between calls because a scene may stretch hundreds of sprites a frame. */
let scratch = { columns: new Int32Array(0), rows: new Int32Array(0), lineMemory: new DataView(new ArrayBuffer(0)) };

/** Floors the numbers. */
export function axisScale(from: number, length: number, to: number, size: number): AxisScale {
  return { from: Math.floor(from), length: Math.floor(length), to: Math.floor(to), size: Math.floor(size) };
}

/** Draws all but the pixels of index `mask`. */
export function drawStretched(
  dest: Bitmap,
  source: Bitmap,
  across: AxisScale,
  down: AxisScale,
  mask: number,
  options: SpriteOptions,
): void {
  const { columns, rows } = scratchFor(dest);
  const clip = clipOf(dest);
  const [left, length] = mapAxis(columns, across, source.width, clip.left, clip.right, options.mirror);
  if (length === 0) return;
  const [top, count] = mapAxis(rows, down, source.height, clip.top, clip.bottom, options.flip);
  drawMapped(dest, source, { left, top, right: left + length, bottom: top + count }, mask, options);
}

/**
 * Fills a box, unclipped, from the columns and rows of the source that the scratch space lists. Each source row is
 * stretched once, however many rows it covers.
 */
export function drawMapped(dest: Bitmap, source: Bitmap, box: Box, mask: number, options: SpriteOptions): void {
  const { width, pixels } = dest;
  const { columns, rows, lineMemory } = scratch;
  const { left, top } = box;
  const [length, count] = [(box.right - left) | 0, (box.bottom - top) | 0];
  if (length <= 0 || count <= 0) return;
  noteLacking(dest, source.lacking);

  const texels = (sharesMemory(source, dest) ? copyOfRows(source, 0, source.height) : source).pixels;
  const memory = length < MIN_COLUMNS || options.shade || options.blend ? undefined : memoryOf(dest);
  if (!memory) {
    for (let row = 0; row < count; row++) {
      const [read, write] = [Math.imul(rows[row], source.width), ((top + row) * width + left) | 0];
      drawPlainly(texels, read, pixels, write, length, mask, options);
    }
    return;
  }
  for (let row = 0; row < count;) {
    let alike = 1;
    while (row + alike < count && rows[row + alike] === rows[row]) alike++;
    gather(texels, Math.imul(rows[row], source.width), columns, lineMemory, length);
    const write = ((top + row) * width + left) | 0;
    const area = { read: 0, readStep: 0, write, writeStep: width | 0, columns: length, rows: alike };
    if (mask === 0) maskRows(lineMemory, memory, area);
    else copyRows(lineMemory, memory, area);
    row += alike;
  }
}

/** Fills `line` with the texels that `columns` picks from a row, four at a time. */
function gather(texels: Uint8Array, row: number, columns: Int32Array, line: DataView, length: number): void {
  let at = 0;
  for (; at + 4 <= length; at += 4) {
    const low = texels[(row + columns[at]) | 0] | (texels[(row + columns[at + 1]) | 0] << 8);
    const high = texels[(row + columns[at + 2]) | 0] | (texels[(row + columns[at + 3]) | 0] << 8);
    line.setInt32(at, low | (high << 16), true);
  }
  for (; at < length; at++) line.setUint8(at, texels[(row + columns[at]) | 0]);
}

export function scratchFor({ width, height }: Bitmap): typeof scratch {
  const side = Math.max(width, height);
  if (scratch.columns.length >= side) return scratch;
  const lineMemory = new DataView(new ArrayBuffer(side));
  return (scratch = { columns: new Int32Array(side), rows: new Int32Array(side), lineMemory });
}

/** Lists in `table` the place in the source of each pixel that is drawn from `low` up to `high`. */
function mapAxis(
  table: Int32Array,
  { from, length, to, size }: AxisScale,
  sourceSize: number,
  low: number,
  high: number,
  reversed = false,
): [first: number, count: number] {
  const end = length > 0 ? Math.min(to + size, high) : low;
  let first = 0;
  let count = 0;
  for (let at = Math.max(to, low); at < end; at++) {
    const offset = reversed ? size - 1 - (at - to) : at - to;
    // Only at astronomical sizes is the quotient NaN, or rounded past the last pixel.
    const place = from + Math.min(Math.floor((offset * length) / size) || 0, length - 1);
    if (!(place >= 0 && place < sourceSize)) continue;
    if (count === 0) first = at | 0;
    table[count++] = place;
  }
  return [first, count];
}

/** Each texel is read just before it is written, which is how `why` finds the source of a pixel. */
function drawPlainly(
  texels: Uint8Array,
  read: number,
  pixels: Uint8Array,
  write: number,
  length: number,
  mask: number,
  { shade, blend }: SpriteOptions,
): void {
  const { columns } = scratch;
  for (let at = 0; at < length; at++, write++) {
    const texel = texels[(read + columns[at]) | 0];
    if (texel === mask) continue;
    const color = shade ? shade[texel] : texel;
    pixels[write] = blend ? blend[color][pixels[write]] : color;
  }
}

/** Copies a rectangle to one of another size, without smoothing. Any part outside the source is left out. */
export function stretchBlit(
  source: Bitmap,
  dest: Bitmap,
  sourceX: number,
  sourceY: number,
  sourceWidth: number,
  sourceHeight: number,
  destX: number,
  destY: number,
  destWidth: number,
  destHeight: number,
): void {
  const across = axisScale(sourceX, sourceWidth, destX, destWidth);
  drawStretched(dest, source, across, axisScale(sourceY, sourceHeight, destY, destHeight), -1, {});
}
