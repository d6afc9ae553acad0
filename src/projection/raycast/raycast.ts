import { clamp } from '../../math/range.js';
import { cross, dot, subtract } from '../../math/vector.js';
import { checkOptions } from '../../messages/suggest.js';
import { checkColor, clipOf, maskColor, type Bitmap } from '../../raster/bitmap.js';
import type { Tilemap } from '../../raster/tilemap.js';
import { drawPlane, quarterMixes, sampleSmoothly, SMOOTH_OFFSET } from './planes.js';
import { castStrips, type Strips } from './strips.js';
import { fitLens, shadeAt, UNSHADED, type Lens, type RaycastCamera, type RaycastView } from './view.js';
import { drawWallsByKernel } from './wall-kernel.js';

const VIEW_OPTIONS = ['floor', 'ceiling', 'wallColors', 'smooth', 'shades', 'range', 'sprites'];

/** Draws a map from within. Every cell that is not empty is a cube, with its tile on each side. */
export function raycast(bitmap: Bitmap, map: Tilemap, camera: RaycastCamera, view: RaycastView = {}): void {
  const { wallColors } = checkOptions('raycast', view, VIEW_OPTIONS);
  if (wallColors && wallColors.length < map.tiles.length) {
    throw new RangeError(`wallColors needs a colour for each of ${map.tiles.length} tiles, not ${wallColors.length}.`);
  }
  wallColors?.forEach(checkColor);
  const lens = fitLens(camera, bitmap);
  if (!Number.isFinite(camera.x + camera.y + camera.angle)) return;

  drawPlane(bitmap, 'ceiling', lens, view);
  drawPlane(bitmap, 'floor', lens, view);
  const strips = castStrips(bitmap, map, lens, view);
  drawWalls(bitmap, map, view, strips);
  drawSprites(bitmap, lens, view, strips.depth);
}

/** Draws the wall of each strip. */
function drawWalls(bitmap: Bitmap, { tiles }: Tilemap, view: RaycastView, strips: Strips): void {
  const { wallColors } = view;
  const mixes = view.smooth && quarterMixes(view.smooth);
  const shades = view.shades?.length ? view.shades : [UNSHADED];
  if (!wallColors && !mixes && drawWallsByKernel(bitmap, strips, tiles, shades)) return;

  for (let x = 0; x < bitmap.width; x++) {
    if (strips.first[x] >= strips.end[x]) continue;
    const tile = strips.tile[x] - 1;
    const shade = shades[strips.level[x]];
    if (wallColors) fillPlain(bitmap, strips, x, shade[wallColors[tile]]);
    else if (mixes) fillSmooth(bitmap, strips, x, tiles[tile], shade, mixes);
    else fillTextured(bitmap, strips, x, tiles[tile], shade);
  }
}

function fillPlain({ width, pixels }: Bitmap, strips: Strips, x: number, color: number): void {
  const end = Math.imul(strips.end[x], width);
  for (let at = (strips.first[x] * width + x) | 0; at < end; at = (at + width) | 0) pixels[at] = color;
}

function fillTextured({ width, pixels }: Bitmap, strips: Strips, x: number, texture: Bitmap, shade: Uint8Array): void {
  const { width: textureWidth, pixels: texels } = texture;
  const column = strips.u[x] >> 16;
  const dv = strips.dv[x];
  const end = Math.imul(strips.end[x], width);
  for (let at = (strips.first[x] * width + x) | 0, v = strips.v[x]; at < end; at = (at + width) | 0) {
    pixels[at] = shade[texels[(Math.imul(v >> 16, textureWidth) + column) | 0]];
    v = (v + dv) | 0;
  }
}

/** Holds its place between the outermost texels' centres, so that a wall's foot does not bleed into its top. */
function fillSmooth(
  { width, pixels }: Bitmap,
  strips: Strips,
  x: number,
  texture: Bitmap,
  shade: Uint8Array,
  mixes: Uint8Array,
): void {
  const u = clamp(strips.u[x] - SMOOTH_OFFSET, 0, (texture.width - 1) << 16) | 0;
  const lowest = (texture.height - 1) << 16;
  const dv = strips.dv[x];
  const end = Math.imul(strips.end[x], width);
  for (let at = (strips.first[x] * width + x) | 0, v = strips.v[x] - SMOOTH_OFFSET; at < end; at = (at + width) | 0) {
    pixels[at] = shade[sampleSmoothly(texture, u, v < 0 ? 0 : v > lowest ? lowest : v, mixes)];
    v = (v + dv) | 0;
  }
}

/** A sprite nearer than this, in cells, would be a few texels across the whole screen. */
const NEAR = 0.1;

/** Draws the view's sprites from far to near, each only in the columns where it is nearer than the wall. */
function drawSprites(screen: Bitmap, lens: Lens, view: RaycastView, depths: Float64Array): void {
  const { width, height, pixels } = screen;
  const clip = clipOf(screen);
  const inFront = (view.sprites ?? [])
    .map((sprite) => ({ sprite, depth: dot(lens.ahead, subtract(sprite, lens)) }))
    .filter(({ depth }) => depth >= NEAR)
    .sort((a, b) => b.depth - a.depth);

  for (const { sprite, depth } of inFront) {
    const { bitmap, height: size = 1, lift = 0 } = sprite;
    const { width: columns, height: rows, pixels: texels } = bitmap;
    const perCell = lens.focal / depth;
    const perTexel = (size * perCell) / rows;
    const left = width / 2 + cross(lens.ahead, subtract(sprite, lens)) * perCell - (columns * perTexel) / 2;
    const top = height / 2 + (0.5 - lift - size) * perCell;
    const firstRow = Math.max(Math.ceil(top - 0.5), 0);
    const end = Math.min(Math.ceil(top + rows * perTexel - 0.5), clip.bottom) * width;
    const right = Math.min(Math.ceil(left + columns * perTexel - 0.5), clip.right);
    const hidden = Math.max(clip.top - firstRow, 0);
    if (!((firstRow + hidden) * width < end)) continue;

    const step = (rows * 0x10000 - 1) / (rows * perTexel);
    const dv = step | 0;
    const start = ((((firstRow + 0.5 - top) * step) | 0) + hidden * dv) | 0;
    const shade = sprite.glows ? UNSHADED : shadeAt(view, depth);
    const mask = maskColor(bitmap);
    for (let x = Math.max(Math.ceil(left - 0.5), clip.left); x < right; x++) {
      if (depths[x] <= depth) continue;
      const column = Math.min((x + 0.5 - left) / perTexel, columns - 1) | 0;
      for (let at = ((firstRow + hidden) * width + x) | 0, v = start; at < end; at += width, v = (v + dv) | 0) {
        const color = texels[(v >> 16) * columns + column];
        if (color !== mask) pixels[at] = shade[color];
      }
    }
  }
}
