import { FIXED_ONE, fixtoi, type Fixed } from '../math/fixed.js';
import { wrap } from '../math/range.js';
import { clipOf, MAX_SIDE, type Bitmap } from '../raster/bitmap.js';
import { lazyKernel } from '../raster/kernel.js';
import { copyOfRows, memoryOf, sharesMemory } from '../raster/memory.js';
import type { Tilemap } from '../raster/tilemap.js';
import { skipPixels, type Span } from './row.js';
import bytes from './span-kernel.wat';
import { drawTileRow } from './tile-span.js';

/** Added once to a row's start, it makes every later shift round to the nearest texel, as `fixtoi` does. */
const HALF_TEXEL = FIXED_ONE / 2;

/** The longest side whose length in fixed point fits a signed 32-bit integer. */
const MAX_INT32_SIDE = 0x7fff;

/** Fills one row, from an offset into the pixels that it was made for. */
type RowDrawer = (at: number, span: Span) => void;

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

/** In texels. */
export function sizeOf(texture: Bitmap | Tilemap): { width: number; height: number } {
  if (!('tiles' in texture)) return texture;
  return { width: texture.columns * texture.tileWidth, height: texture.rows * texture.tileHeight };
}

/** Whether it has no texels, and so draws nothing. */
export function isEmpty(texture: Bitmap | Tilemap): boolean {
  const { width, height } = sizeOf(texture);
  return width * height === 0;
}

/** The first pixel of a row that shows the texture's own copy, and the first after those. Either may be infinite. */
export function pixelsWithin(texture: Bitmap | Tilemap, { u, v, du, dv }: Span): [first: number, end: number] {
  const { width, height } = sizeOf(texture);
  const [across, down] = [stepsWithin(u, du, width), stepsWithin(v, dv, height)];
  return [Math.max(across[0], down[0]), Math.min(across[1], down[1])];
}

function stepsWithin(start: Fixed, step: Fixed, texels: number): [first: number, end: number] {
  const [low, high] = [-HALF_TEXEL - start, texels * FIXED_ONE - HALF_TEXEL - 1 - start];
  if (step === 0) return low <= 0 && high >= 0 ? [-Infinity, Infinity] : [Infinity, -Infinity];
  return [Math.ceil(Math.min(low / step, high / step)), Math.floor(Math.max(low / step, high / step)) + 1];
}

/** The fastest way to draw so many rows of a length. All give the same pixels. */
function rowDrawer(bitmap: Bitmap, texture: Bitmap | Tilemap, length: number, rows: number): RowDrawer {
  const { pixels } = bitmap;
  if ('tiles' in texture) return (at, span) => drawTileRow(pixels, at, length, texture, span);
  // The kernel reads a copy, so a bitmap drawn onto itself shows as it was before. That must hold without it too.
  const source = sharesMemory(texture, bitmap) ? copyOfRows(texture, 0, texture.height) : texture;
  const [screen, texels] = [memoryOf(bitmap), memoryOf(source)];
  if (!screen || !texels || Math.max(source.width, source.height) > MAX_INT32_SIDE) {
    return (at, span) => drawRowPlainly(pixels, at, length, source, span);
  }
  const canMask = isPowerOfTwo(source.width) && isPowerOfTwo(source.height);
  return (canMask && kernelRowDrawer(pixels, source, length, rows)) || fillRowDrawer(screen, texels, source, length);
}

/** The row that `fillWrapped` draws: u, v, du and dv within one repeat, and the size of the texture. */
const walk = new Int32Array(6);
const [U, V, DU, DV, WIDTH, HEIGHT] = [0, 1, 2, 3, 4, 5];

function fillRowDrawer(screen: DataView, texels: DataView, { width, height }: Bitmap, length: number): RowDrawer {
  return (at, { u, v, du, dv }) => {
    walk[U] = wrap(u + HALF_TEXEL, width * FIXED_ONE);
    walk[V] = wrap(v + HALF_TEXEL, height * FIXED_ONE);
    walk[DU] = wrap(du, width * FIXED_ONE);
    walk[DV] = wrap(dv, height * FIXED_ONE);
    walk[WIDTH] = width;
    walk[HEIGHT] = height;
    fillWrapped(screen, at | 0, (at + length) | 0, texels, walk);
  };
}

/**
 * Each step is made a backward one, so a coordinate that leaves the texture turns negative, and its sign bit adds the
 * repeat back. It takes no record and has no rare branch, because a change in a record's hidden class, or a branch newly
 * taken, makes V8 discard its compiled code. Node 20 can then leave such a loop five times slower for good.
 */
function fillWrapped(screen: DataView, at: number, end: number, texels: DataView, walk: Int32Array): void {
  const width = walk[WIDTH];
  const uRepeat = width << 16;
  const vRepeat = walk[HEIGHT] << 16;
  const du = (walk[DU] - uRepeat) | 0;
  const dv = (walk[DV] - vRepeat) | 0;
  let u = walk[U];
  let v = walk[V];
  for (; at < end; at++) {
    screen.setUint8(at, texels.getUint8(Math.imul(v >> 16, width) + (u >> 16)));
    u = (u + du) | 0;
    v = (v + dv) | 0;
    u = (u + ((u >> 31) & uRepeat)) | 0;
    v = (v + ((v >> 31) & vRepeat)) | 0;
  }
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

type Fill = (at: number, end: number, u: Fixed, v: Fixed, du: Fixed, dv: Fixed, width: number, height: number) => void;

// The memory holds a texture, then one row.
const MAX_TEXELS = 2048 * 2048;
const ROW = MAX_TEXELS;

// Short of these, the copying costs about as much as the kernel saves.
const MIN_WIDTH = 32;
const MIN_PIXELS = 4096;
const MAX_TEXELS_PER_PIXEL = 4;

const loadKernel = lazyKernel<{ fill: Fill }>(bytes, ROW + MAX_SIDE);

/**
 * Draws rows of `width` from a texture whose sides are powers of two, and at most 16384 long. There is no drawer where the engine
 * cannot run the kernel, or where a draw of so few `rows` is quicker without it. A drawer is good until the next is made.
 */
function kernelRowDrawer(pixels: Uint8Array, texture: Bitmap, width: number, rows: number): RowDrawer | undefined {
  const texels = texture.pixels.length;
  const fits = width <= MAX_SIDE && texels <= MAX_TEXELS;
  const pays = width >= MIN_WIDTH && width * rows >= Math.max(MIN_PIXELS, texels / MAX_TEXELS_PER_PIXEL);
  const kernel = fits && pays && loadKernel();
  if (!kernel) return undefined;

  const { memory, fill } = kernel;
  // Anew for every draw, because nothing tells when a texture has changed.
  memory.set(texture.pixels);
  const row = memory.subarray(ROW, ROW + width);
  return (at, { u, v, du, dv }) => {
    // Half a texel makes the kernel's shifts round. Arguments wrap to 32 bits, which is a whole number of repeats.
    fill(ROW, ROW + width, u + HALF_TEXEL, v + HALF_TEXEL, du, dv, texture.width, texture.height);
    pixels.set(row, at);
  };
}
