// A row of floor or ceiling is all at one depth, so it is a straight walk through the texture, as in Mode 7.
import { FIXED_ONE, type Fixed } from '../../math/fixed.js';
import { wrap } from '../../math/range.js';
import { checkColor, clipOf, type Bitmap } from '../../raster/bitmap.js';
import type { BlendTable } from '../../raster/color-tables.js';
import { fillSpan } from '../../raster/span.js';
import { skipPixels, type Span } from '../row.js';
import { drawSpans } from '../span.js';
import { shadeAt, UNSHADED, type Lens, type RaycastView } from './view.js';

/** Fills the bitmap's lower half with the view's floor, or its upper half with the ceiling. */
export function drawPlane(bitmap: Bitmap, plane: 'floor' | 'ceiling', lens: Lens, view: RaycastView): void {
  const { width, height } = bitmap;
  const surface = view[plane];
  if (surface === undefined) return;
  if (typeof surface !== 'object') checkColor(surface);
  else if (surface.pixels.length === 0) return;

  const { top, bottom } = clipOf(bitmap);
  const [first, end] = plane === 'floor' ? [Math.max(height >> 1, top), bottom] : [top, Math.min(height >> 1, bottom)];
  // The middle row of an odd height lies on the horizon itself, which is infinitely far.
  const depthOf = (y: number): number => lens.focal / 2 / Math.max(Math.abs(y + 0.5 - height / 2), 0.25);
  const spanOf = (texture: Bitmap, y: number, offset: number): Span =>
    rowSpan(texture, lens, width, depthOf(y), offset);

  if (typeof surface === 'number') {
    for (let y = first; y < end; y++) fillSpan(bitmap, 0, y, width, shadeAt(view, depthOf(y))[surface] | 0);
    return;
  }
  if (view.smooth) {
    const mixes = quarterMixes(view.smooth);
    for (let y = first; y < end; y++) drawSmoothRow(bitmap, y, surface, spanOf(surface, y, SMOOTH_OFFSET), mixes);
  } else {
    // drawSpans rounds, and half a texel less turns that into the texel that holds the point.
    drawSpans(bitmap, surface, (y) => (y >= first && y < end ? spanOf(surface, y, FIXED_ONE / 2) : undefined));
  }
  for (let y = first; y < end; y++) {
    const shade = shadeAt(view, depthOf(y));
    if (shade !== UNSHADED) fillSpan(bitmap, 0, y, width, shade);
  }
}

function rowSpan(texture: Bitmap, { x, y, ahead, focal }: Lens, width: number, depth: number, offset: number): Span {
  const across = (0.5 - width / 2) / focal;
  const [cellU, cellV] = [texture.width * FIXED_ONE, texture.height * FIXED_ONE];
  return {
    u: Math.round((x + depth * (ahead.x - across * ahead.y)) * cellU) - offset,
    v: Math.round((y + depth * (ahead.y + across * ahead.x)) * cellV) - offset,
    du: Math.round(((-depth * ahead.y) / focal) * cellU),
    dv: Math.round(((depth * ahead.x) / focal) * cellV),
  };
}

function drawSmoothRow(bitmap: Bitmap, y: number, texture: Bitmap, row: Span, mixes: Uint8Array): void {
  const { width, pixels } = bitmap;
  const { left, right } = clipOf(bitmap);
  const span = skipPixels(row, left);
  const uRepeat = texture.width << 16;
  const vRepeat = texture.height << 16;
  const du = wrap(span.du, uRepeat) | 0;
  const dv = wrap(span.dv, vRepeat) | 0;
  let u = wrap(span.u, uRepeat) | 0;
  let v = wrap(span.v, vRepeat) | 0;
  for (let at = y * width + left, end = y * width + right; at < end; at++) {
    pixels[at] = sampleSmoothly(texture, u, v, mixes);
    if ((u += du) >= uRepeat) u -= uRepeat;
    if ((v += dv) >= vRepeat) v -= vRepeat;
  }
}

// Linear sampling that stays inside the palette: weights are rounded to quarters, and each mix is looked up.

/** Subtracted from a place in a texture: half a texel finds the centres, less an eighth to round to a quarter. */
export const SMOOTH_OFFSET: Fixed = 0x8000 - 0x2000;

const made = new WeakMap<BlendTable, Uint8Array>();

/** The index `quarters` (0 to 3) of the way from a to b, at `quarters << 16 | a << 8 | b`. */
export function quarterMixes(blend: BlendTable): Uint8Array {
  let mixes = made.get(blend);
  if (mixes) return mixes;
  mixes = new Uint8Array(4 << 16);
  for (let pair = 0; pair < 1 << 16; pair++) {
    const a = pair >> 8;
    const b = pair & 255;
    const half = blend[a][b];
    mixes[pair] = a;
    mixes[(1 << 16) | pair] = blend[a][half];
    mixes[(2 << 16) | pair] = half;
    mixes[(3 << 16) | pair] = blend[b][half];
  }
  made.set(blend, mixes);
  return mixes;
}

/** Mixes the texel at (u, v), which is inside the texture, with those right of it and below, wrapping at the edges. */
export function sampleSmoothly({ width, height, pixels }: Bitmap, u: Fixed, v: Fixed, mixes: Uint8Array): number {
  const left = u >> 16;
  const right = left + 1 < width ? left + 1 : 0;
  const upper = (v >> 16) * width;
  const lower = (v >> 16) + 1 < height ? upper + width : 0;
  const across = (u & 0xc000) << 2;
  const above = mixes[across | (pixels[upper + left] << 8) | pixels[upper + right]];
  const below = mixes[across | (pixels[lower + left] << 8) | pixels[lower + right]];
  return mixes[((v & 0xc000) << 2) | (above << 8) | below];
}
