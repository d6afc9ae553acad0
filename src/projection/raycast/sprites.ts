import { cross, dot, subtract } from '../../math/vector.js';
import { clipOf, maskColor, type Bitmap } from '../../raster/bitmap.js';
import { shadeAt, UNSHADED, type Lens, type RaycastView } from './view.js';

/** A sprite nearer than this, in cells, would be a few texels across the whole screen. */
const NEAR = 0.1;

/** Draws the view's sprites from far to near, each only in the columns where it is nearer than the wall. */
export function drawSprites(screen: Bitmap, lens: Lens, view: RaycastView, depths: Float64Array): void {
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
