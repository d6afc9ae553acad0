import { MAX_PIXELS, MAX_SIDE } from '../../raster/bitmap.js';
import { InputError } from '../../messages/errors.js';
import { limit } from '../fields.js';

/** In cells. */
export const MAX_MAP_SIDE = 4096;
const MAX_CELLS = MAX_MAP_SIDE * MAX_MAP_SIDE;

/** It also bounds how deep groups of layers lie in one another. */
export const checkLayers = limit(256, 'layers', 'Merge some.');
export const checkCells = limit(MAX_CELLS, 'cells in its layers', 'Crop it, or merge layers.');

/** A cell has 16 bits, and 0 is empty. */
export const checkTileCount = limit(65_535, 'tiles', 'Use smaller tilesets, or check the size of a tile.');
export const checkTilePixels = limit(4096 * 4096, 'pixels in the tiles that it uses', 'Use smaller tiles.');
const checkTileSide = limit(MAX_SIDE, 'pixels along a tile', 'Use smaller tiles.');

const PAINT_LESS = 'Crop the map, or hide layers that have large, moved or translucent tiles, images or objects.';
export const checkImageLayers = limit(MAX_PIXELS, 'pixels in its image layers', 'Hide some in Tiled.');
export const checkCovered = limit(4 * MAX_CELLS, 'cells covered by what is drawn', PAINT_LESS);
export const checkStacks = limit(500_000, 'different stacks of tiles', PAINT_LESS);
export const checkPaintedPixels = limit(MAX_PIXELS, 'pixels in its painted cells', PAINT_LESS);
export const checkPaintingWork = limit(8 * MAX_PIXELS, 'pixels to paint', PAINT_LESS);

export function checkTileSize(width: number, height: number): void {
  checkTileSide(Math.max(width, height));
  checkTilePixels(width * height);
}

export function checkMapSize(columns: number, rows: number, layers = 1): void {
  if (columns > MAX_MAP_SIDE || rows > MAX_MAP_SIDE) {
    throw new InputError(`It is ${columns}x${rows} cells, and the limit is ${MAX_MAP_SIDE} a side. Crop or split it.`);
  }
  checkLayers(layers);
  checkCells(columns * rows * layers);
}
