import { wrapAngle } from '../math/angle.js';
import { fixdiv, FIXED_MAX, FIXED_ONE, fixmul, fixtof, fixtoi, wideDiv, wideMul, type Fixed } from '../math/fixed.js';
import { wrap } from '../math/range.js';
import { clipOf, maskColor, type Bitmap } from '../raster/bitmap.js';
import { checkFixed } from '../raster/fixed-check.js';
import { sharesMemory } from '../raster/memory.js';
import { fillSpan } from '../raster/span.js';
import { drawSprite, stretchSprite } from '../raster/sprite.js';
import { drawMapped, scratchFor } from '../raster/stretch.js';
import type { Tilemap } from '../raster/tilemap.js';
import {
  checkMode7,
  eyeOf,
  project,
  shadeAt,
  type Mode7Camera,
  type Mode7Point,
  type Mode7Projection,
  type Mode7View,
} from './mode7-camera.js';
import type { Span } from './row.js';
import { drawSpans, isEmpty, pixelsWithin } from './span.js';

export const BELOW = 1;
export const ABOVE = -1;

/** Draws a floor of a repeating texture or tilemap of any size. Rows at or above the horizon are left untouched. */
export function mode7(bitmap: Bitmap, texture: Bitmap | Tilemap, camera: Mode7Camera, view: Mode7View): void {
  checkMode7(bitmap, camera, view);
  drawPlane(bitmap, texture, camera, view, BELOW);
}

/** Draws a ceiling `view.height` above the camera. Rows at or below the horizon are left untouched. */
export function mode7Ceiling(bitmap: Bitmap, texture: Bitmap | Tilemap, camera: Mode7Camera, view: Mode7View): void {
  checkMode7(bitmap, camera, view);
  drawPlane(bitmap, texture, camera, view, ABOVE);
}

/**
 * All of a row lies at one depth, so it is a straight line across the texture, square to the line of sight.
 * With a colour for `outside`, the texture does not repeat.
 */
export function drawPlane(
  bitmap: Bitmap,
  texture: Bitmap | Tilemap,
  camera: Mode7Camera,
  view: Mode7View,
  side: number,
  outside?: number,
): void {
  const eye = eyeOf(camera, view);
  if (!eye || isEmpty(texture)) return;
  const middle = bitmap.width >> 1;
  const spanOf = (y: number): Span | undefined => {
    const rowsFromHorizon = side * (y + eye.horizon);
    // The horizon's own row is infinitely far away.
    if (rowsFromHorizon <= 0) return undefined;
    const depth = Math.trunc(eye.depthByRows / rowsFromHorizon);
    const texelsPerPixel = fixdiv(depth, eye.scaleX);
    const du = fixmul(-eye.sin, texelsPerPixel);
    const dv = fixmul(eye.cos, texelsPerPixel);
    return {
      u: eye.x + wideMul(depth, eye.cos) - middle * du,
      v: eye.y + wideMul(depth, eye.sin) - middle * dv,
      du,
      dv,
    };
  };
  drawSpans(bitmap, texture, spanOf);
  if (!view.fog && outside === undefined) return;

  // These are a pass of their own, so that plain rows cost what they would without them.
  const { top, bottom } = clipOf(bitmap);
  for (let y = top; y < bottom; y++) {
    const span = outside !== undefined && spanOf(y);
    if (span) {
      const [first, end] = pixelsWithin(texture, span);
      fillSpan(bitmap, 0, y, first - 1, outside);
      fillSpan(bitmap, end, y, bitmap.width, outside);
    }
    const rowsFromHorizon = side * (y + eye.horizon);
    const shade = rowsFromHorizon > 0 && shadeAt(view.fog, eye.depthByRows / rowsFromHorizon);
    if (shade) fillSpan(bitmap, 0, y, bitmap.width, shade);
  }
}

/**
 * Stands a sprite on the floor, the middle of its bottom edge at `point`, scaled and fogged by its depth.
 * It is not drawn behind the camera, nor so near that a side would pass 32767 pixels.
 */
export function mode7Sprite(
  bitmap: Bitmap,
  sprite: Bitmap,
  point: Mode7Point,
  camera: Mode7Camera,
  view: Mode7View,
): void {
  checkMode7(bitmap, camera, view, point);
  standSprite(bitmap, sprite, project(bitmap.width, point, eyeOf(camera, view)), view);
}

export function standSprite(bitmap: Bitmap, sprite: Bitmap, foot: Mode7Projection | undefined, view: Mode7View): void {
  if (!foot) return;
  const { spriteScaleX = view.scaleX, spriteScaleY = view.scaleY } = view;
  const fixedWidth = sprite.width * wideDiv(Math.floor(spriteScaleX), foot.depth);
  const fixedHeight = sprite.height * wideDiv(Math.floor(spriteScaleY), foot.depth);
  if (!(fixedWidth <= FIXED_MAX && fixedHeight <= FIXED_MAX)) return;
  const width = fixtoi(fixedWidth);
  const height = fixtoi(fixedHeight);
  const shade = shadeAt(view.fog, foot.depth);
  stretchSprite(bitmap, sprite, foot.x - (width >> 1), foot.y - height, width, height, { shade });
}

/**
 * Stands a panorama on the horizon, `scale` times its own size, with index 0 transparent. One turn of the camera scrolls
 * it by its width, so a wider one passes faster and looks nearer: draw several, narrowest first, for parallax.
 */
export function mode7Sky(
  bitmap: Bitmap,
  panorama: Bitmap,
  camera: Pick<Mode7Camera, 'angle'>,
  view: Pick<Mode7View, 'horizon'>,
  scale: Fixed = FIXED_ONE,
): void {
  checkMode7(bitmap, camera, view);
  checkFixed(bitmap, "mode7Sky's scale", 'scale', scale, 'drawMode7');
  drawPanorama(bitmap, panorama, camera.angle, view.horizon, fixtof(scale));
}

export function drawPanorama(bitmap: Bitmap, panorama: Bitmap, angle: Fixed, horizon: number, zoom: number): void {
  const { width, height, pixels: texels } = panorama;
  if (!(zoom > 0 && Number.isFinite(angle + horizon + zoom)) || texels.length === 0) return;

  // Scrolling by whole screen pixels keeps every texel's width steady from frame to frame.
  const scroll = Math.floor((fixtof(wrapAngle(angle)) / 256) * width * zoom) - (bitmap.width >> 1);
  const clip = clipOf(bitmap);
  const { left, right } = clip;
  // The floor leaves the horizon's own row alone, so the panorama's last row lies there.
  const horizonRow = -Math.floor(horizon);
  if (zoom === 1 && width >= right && !sharesMemory(panorama, bitmap)) {
    for (const x of [0, width]) drawSprite(bitmap, panorama, x - wrap(scroll, width), horizonRow + 1 - height);
    return;
  }
  const { columns, rows } = scratchFor(bitmap);
  for (let x = left; x < right; x++) columns[x - left] = wrap(Math.floor((scroll + x) / zoom), width);
  const rowAt = (y: number): number => height - 1 - Math.floor((horizonRow - y) / zoom);
  const bottom = Math.min(horizonRow + 1, clip.bottom);
  let { top } = clip;
  while (top < bottom && rowAt(top) < 0) top++;
  for (let y = top; y < bottom; y++) rows[y - top] = rowAt(y);
  drawMapped(bitmap, panorama, { left, top, right, bottom }, maskColor(panorama), {});
}
