import { checkColor, type Bitmap } from '../../raster/bitmap.js';
import type { Tilemap } from '../../raster/tilemap.js';
import { fitLens, type RaycastCamera, type RaycastView } from './view.js';
import { drawPlane } from './planes.js';
import { drawSprites } from './sprites.js';
import { castByKernel } from './strip-kernel.js';
import { castStrips } from './strips.js';
import { drawWalls } from './walls.js';

/** Draws a map from within. Every cell that is not empty is a cube, with its tile on each side. */
export function raycast(bitmap: Bitmap, map: Tilemap, camera: RaycastCamera, view: RaycastView = {}): void {
  const { wallColors } = view;
  if (wallColors && wallColors.length < map.tiles.length) {
    throw new RangeError(`wallColors needs a colour for each of ${map.tiles.length} tiles, not ${wallColors.length}.`);
  }
  wallColors?.forEach(checkColor);
  const lens = fitLens(camera, bitmap);
  if (!Number.isFinite(camera.x + camera.y + camera.angle)) return;

  drawPlane(bitmap, 'ceiling', lens, view);
  drawPlane(bitmap, 'floor', lens, view);
  const strips = castByKernel(bitmap, map, lens, view) ?? castStrips(bitmap, map, lens, view);
  drawWalls(bitmap, map, view, strips);
  drawSprites(bitmap, lens, view, strips.depth);
}
