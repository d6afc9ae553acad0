import { clipOf, maskColor, type Bitmap } from './bitmap.js';
import { copyRows, maskRows, MIN_COLUMNS, type Rows } from './copy-rows.js';
import { noteLacking } from './font/font.js';
import { copyOfRows, memoryOf } from './memory.js';

/** From this length, the calls into `subarray` and `set` repay their cost. */
const LONG_COPY = 256;

/** Copies a rectangle, clipped to both bitmaps. They may be the same one, and the two areas may overlap. */
export function blit(
  source: Bitmap,
  dest: Bitmap,
  sourceX: number,
  sourceY: number,
  destX: number,
  destY: number,
  width: number,
  height: number,
): void {
  copyArea(source, dest, clipCopy(source, dest, sourceX, sourceY, destX, destY, width, height), -1);
}

/** Like `blit`, but leaves the destination alone where the source is transparent (index 0). */
export function maskedBlit(
  source: Bitmap,
  dest: Bitmap,
  sourceX: number,
  sourceY: number,
  destX: number,
  destY: number,
  width: number,
  height: number,
): void {
  copyArea(source, dest, clipCopy(source, dest, sourceX, sourceY, destX, destY, width, height), maskColor(source));
}

function clipCopy(
  source: Bitmap,
  dest: Bitmap,
  sourceX: number,
  sourceY: number,
  destX: number,
  destY: number,
  width: number,
  height: number,
): Rows | undefined {
  const clip = clipOf(dest);
  const x = Math.floor(sourceX);
  const y = Math.floor(sourceY);
  const shiftX = Math.floor(destX) - x;
  const shiftY = Math.floor(destY) - y;
  const left = Math.max(x, 0, clip.left - shiftX);
  const top = Math.max(y, 0, clip.top - shiftY);
  const columns = Math.min(x + Math.floor(width), source.width, clip.right - shiftX) - left;
  const rows = Math.min(y + Math.floor(height), source.height, clip.bottom - shiftY) - top;
  if (!(columns > 0 && rows > 0)) return undefined;
  return {
    read: (top * source.width + left) | 0,
    readStep: source.width | 0,
    write: ((top + shiftY) * dest.width + left + shiftX) | 0,
    writeStep: dest.width | 0,
    columns: columns | 0,
    rows: rows | 0,
  };
}

function copyArea(source: Bitmap, dest: Bitmap, area: Rows | undefined, mask: number): void {
  if (!area) return;
  noteLacking(dest, source.lacking);
  const from = memoryOf(source);
  const to = memoryOf(dest);
  if (source.pixels === dest.pixels || (from && from.buffer === to?.buffer)) copyFromSpare(source, dest, area, mask);
  else if (!from || !to || area.columns < MIN_COLUMNS) copyPlainly(source.pixels, dest.pixels, area, mask);
  else if (mask === 0) maskRows(from, to, area);
  else if (area.columns < LONG_COPY) copyRows(from, to, area);
  else copyLongRows(source.pixels, dest.pixels, area);
}

/** Within one bitmap, reading from a copy keeps early writes from spoiling later reads. */
function copyFromSpare(source: Bitmap, dest: Bitmap, area: Rows, mask: number): void {
  const spare = copyOfRows(source, Math.floor(area.read / source.width), area.rows);
  copyArea(spare, dest, { ...area, read: area.read % source.width }, mask);
}

function copyPlainly(texels: Uint8Array, pixels: Uint8Array, area: Rows, mask: number): void {
  const { readStep, writeStep, columns, rows } = area;
  for (let row = 0, { read, write } = area; row < rows; row++, read += readStep, write += writeStep) {
    for (let at = 0; at < columns; at++) {
      const color = texels[read + at];
      if (color !== mask) pixels[write + at] = color;
    }
  }
}

function copyLongRows(texels: Uint8Array, pixels: Uint8Array, area: Rows): void {
  const { read, readStep, write, writeStep, columns, rows } = area;
  if (columns === readStep && columns === writeStep)
    return pixels.set(texels.subarray(read, read + rows * columns), write);
  for (let row = 0; row < rows; row++) {
    pixels.set(texels.subarray(read + row * readStep, read + row * readStep + columns), write + row * writeStep);
  }
}
