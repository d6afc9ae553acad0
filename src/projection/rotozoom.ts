import { fixedAngle } from '../math/angle.js';
import { FIXED_ONE, fixmul, itofix, type Fixed } from '../math/fixed.js';
import { fixcos, fixsin } from '../math/fixed-trig.js';
import { checkOptions } from '../messages/suggest.js';
import type { Bitmap } from '../raster/bitmap.js';
import { checkFixed } from '../raster/fixed-check.js';
import type { SpritePose } from '../raster/pivot-sprite.js';
import type { Tilemap } from '../raster/tilemap.js';
import { drawSpans, sizeOf } from './span.js';

/** The point that a rotozoom turns about: the pixel (x, y) always shows the texel (u, v). */
export interface RotozoomPivot {
  readonly x: number;
  readonly y: number;
  readonly u: Fixed;
  readonly v: Fixed;
}

const CORNER: RotozoomPivot = { x: 0, y: 0, u: 0, v: 0 };

/** Covers the bitmap with a texture or tilemap that repeats. One copy lies where `placeSprite` would put it. */
export function tileTexture(
  bitmap: Bitmap,
  texture: Bitmap | Tilemap,
  x: number,
  y: number,
  pose: Pick<SpritePose, 'radians' | 'scale' | 'pivot'> = {},
): void {
  const { width, height } = sizeOf(texture);
  checkOptions('tileTexture', pose, ['radians', 'scale', 'pivot']);
  const { radians = 0, scale = 1, pivot = { x: width >> 1, y: height >> 1 } } = pose;
  if (!(scale > 0)) return;
  const angle = fixedAngle(-radians);
  // The pivot is on the corner of a pixel and of a texel, and rotozoom goes by their middles.
  const u = itofix(pivot.x) + ((fixcos(angle) - fixsin(angle)) / scale - FIXED_ONE) / 2;
  const v = itofix(pivot.y) + ((fixcos(angle) + fixsin(angle)) / scale - FIXED_ONE) / 2;
  drawTurned(bitmap, texture, angle, itofix(1 / scale), { x, y, u, v });
}

/**
 * Covers the bitmap with a repeating texture or tilemap of any size, turned about `pivot`, or else the top left corner.
 * `scale` is the number of texels to a pixel, so a larger one zooms out. With a NaN argument nothing is drawn.
 */
export function rotozoom(
  bitmap: Bitmap,
  texture: Bitmap | Tilemap,
  angle: Fixed,
  scale: Fixed,
  pivot: RotozoomPivot = CORNER,
): void {
  checkFixed(bitmap, "rotozoom's angle", 'angle', angle, 'tileTexture');
  checkFixed(bitmap, "rotozoom's scale", 'scale', scale, 'tileTexture');
  // Far zoomed in, a sliver of a texel is a good part of a pixel, and may well be meant.
  const offset = Math.max(Math.abs(pivot.u), Math.abs(pivot.v));
  if (offset < scale / 16 || offset > FIXED_ONE)
    checkFixed(bitmap, "rotozoom's pivot", 'length', offset, 'tileTexture');
  drawTurned(bitmap, texture, angle, scale, pivot);
}

function drawTurned(bitmap: Bitmap, texture: Bitmap | Tilemap, angle: Fixed, scale: Fixed, pivot: RotozoomPivot): void {
  if (!Number.isFinite(angle + scale)) return;
  const du = fixmul(fixcos(angle), Math.floor(scale));
  const dv = fixmul(fixsin(angle), Math.floor(scale));
  const [pivotX, pivotY] = [Math.floor(pivot.x), Math.floor(pivot.y)];
  const u = Math.floor(pivot.u) - pivotX * du + pivotY * dv;
  const v = Math.floor(pivot.v) - pivotX * dv - pivotY * du;
  // A step down the screen is a step along the row, turned by a quarter.
  drawSpans(bitmap, texture, (y) => ({ u: u - y * dv, v: v + y * du, du, dv }));
}
