import { FIXED_ONE, fixtoi } from '../math/fixed.js';
import { wrap } from '../math/range.js';
import { clipOf, type Bitmap } from '../raster/bitmap.js';
import { copyOfRows, memoryOf, sharesMemory } from '../raster/memory.js';
import type { Tilemap } from '../raster/tilemap.js';
import { skipPixels, type RowDrawer, type Span } from './row.js';
import { DU, DV, fillMasked, fillPacked, fillWrapped, HEIGHT, U, V, WIDTH } from './span-fill.js';
import { kernelRowDrawer } from './span-kernel.js';
import { drawTileRow } from './tile-span.js';

/** Added once to a row's start, it makes every later shift round to the nearest texel, as `fixtoi` does. */
const HALF_TEXEL = FIXED_ONE / 2;

/** The longest side whose length in fixed point fits a signed 32-bit integer. */
const MAX_INT32_SIDE = 0x7fff;

/** The most texels whose index fits the 16 whole bits of a fixed-point value. */
const MAX_PACKED_TEXELS = 0x10000;

const walk = new Int32Array(6);

/**
 * Fills each row from a texture or tilemap that repeats without end. A projection only says where each row starts and how it
 * steps, in whole fixed-point values of any size; a row for which it has no span is left as it is.
 */
export function drawSpans(bitmap: Bitmap, texture: Bitmap | Tilemap, spanOfRow: (y: number) => Span | undefined): void {
  const { left, top, right, bottom } = clipOf(bitmap);
  if (isEmpty(texture) || left >= right) return;
  const spans = new Array<Span | undefined>(bottom);
  let rows = 0;
  for (let y = top; y < bottom; y++) {
    const span = spanOfRow(y);
    if (!span || !Number.isFinite(span.u + span.v + span.du + span.dv)) continue;
    spans[y] = left > 0 ? skipPixels(span, left) : span;
    rows++;
  }
  const drawRow = rowDrawer(bitmap, texture, right - left, rows);
  for (let y = top; y < bottom; y++) {
    const span = spans[y];
    if (span) drawRow((y * bitmap.width + left) | 0, span);
  }
}

/** Whether it has no texels, and so draws nothing. */
export function isEmpty(texture: Bitmap | Tilemap): boolean {
  if ('tiles' in texture) return texture.columns * texture.tileWidth * texture.rows * texture.tileHeight === 0;
  return texture.width === 0 || texture.height === 0;
}

/** The fastest way to draw so many rows of a length. All give the same pixels. */
function rowDrawer(bitmap: Bitmap, texture: Bitmap | Tilemap, length: number, rows: number): RowDrawer {
  const { pixels } = bitmap;
  if ('tiles' in texture) return (at, span) => drawTileRow(pixels, at, length, texture, span);
  // The kernel reads a copy, so a bitmap drawn onto itself shows as it was before. That must hold without it too.
  const source = sharesMemory(texture, bitmap) ? copyOfRows(texture, 0, texture.height) : texture;
  const [screen, texels] = [memoryOf(bitmap), memoryOf(source)];
  if (!screen || !texels || length < 4 || Math.max(source.width, source.height) > MAX_INT32_SIDE) {
    return (at, span) => drawRowPlainly(pixels, at, length, source, span);
  }
  const canMask = isPowerOfTwo(source.width) && isPowerOfTwo(source.height);
  return (canMask && kernelRowDrawer(pixels, source, length, rows)) || fillRowDrawer(screen, texels, source, length);
}

function fillRowDrawer(screen: DataView, texels: DataView, { width, height }: Bitmap, length: number): RowDrawer {
  const canMask = isPowerOfTwo(width) && isPowerOfTwo(height);
  const fill = !canMask ? fillWrapped : width * height <= MAX_PACKED_TEXELS ? fillPacked : fillMasked;

  function drawRun(at: number, count: number, { u, v, du, dv }: Span): void {
    // Storing a value wraps it to 32 bits, which is a whole number of repeats only for a power of two.
    walk[U] = canMask ? u + HALF_TEXEL : wrap(u + HALF_TEXEL, width * FIXED_ONE);
    walk[V] = canMask ? v + HALF_TEXEL : wrap(v + HALF_TEXEL, height * FIXED_ONE);
    walk[DU] = canMask ? du : wrap(du, width * FIXED_ONE);
    walk[DV] = canMask ? dv : wrap(dv, height * FIXED_ONE);
    walk[WIDTH] = width;
    walk[HEIGHT] = height;
    fill(screen, at | 0, (at + count) | 0, texels, walk);
  }

  return (at, span) => {
    drawRun(at, length & ~3, span);
    // The last few pixels are one more group of four, which overlaps the group before it.
    if (length & 3) drawRun(at + length - 4, 4, skipPixels(span, length - 4));
  };
}

/** What every fill computes, a pixel at a time. */
function drawRowPlainly(pixels: Uint8Array, at: number, length: number, texture: Bitmap, span: Span): void {
  for (let x = 0; x < length; x++) {
    const column = wrap(fixtoi(span.u + x * span.du), texture.width);
    const row = wrap(fixtoi(span.v + x * span.dv), texture.height);
    pixels[at + x] = texture.pixels[row * texture.width + column];
  }
}

function isPowerOfTwo(side: number): boolean {
  return (side & (side - 1)) === 0;
}
