// Every format is read into Tiled's global tile ids: 0 is empty, tiles count from 1, and the top bits flip them.
import type { Vector } from '../../math/vector.js';
import { InputError } from '../../messages/errors.js';
import { MAX_PIXELS, MAX_SIDE } from '../../raster/bitmap.js';
import { limit } from '../fields.js';

/** The bits of a gid that number its tile. Of the four above them, the lowest is for hexagonal maps alone. */
export const TILE_BITS = 0x0fffffff;
export const [FLIP_ACROSS, FLIP_DOWN, FLIP_DIAGONAL] = [0x80000000, 0x40000000, 0x20000000];

/** In pixels. */
export interface CellSize {
  readonly tileWidth: number;
  readonly tileHeight: number;
}

export interface MapShape extends CellSize {
  readonly columns: number;
  readonly rows: number;
}

/** One layer of a map. */
export interface Layer {
  readonly columns: number;
  readonly rows: number;
  /** The map's cell on which its first cell lies. Default: the first. */
  readonly origin?: Vector;
  /** Row by row. */
  readonly gids: Uint32Array;
  /** Starts a sentence about a cell: where it is in the file, and what is written there. */
  readonly describe: (at: number) => string;
}

/** Visits each cell that is not empty, with its place on the map. */
export function forEachTile(
  { columns, origin, gids }: Layer,
  visit: (gid: number, x: number, y: number) => void,
): void {
  const { x = 0, y = 0 } = origin ?? {};
  for (let at = 0; at < gids.length; at++) {
    if (gids[at] & TILE_BITS) visit(gids[at], x + (at % columns), y + Math.floor(at / columns));
  }
}

/** The number of each tile that the layers use, in order. */
export function usedTiles(layers: readonly Layer[]): number[] {
  const used = new Set<number>();
  for (const { gids } of layers) for (let at = 0; at < gids.length; at++) used.add(gids[at] & TILE_BITS);
  used.delete(0);
  return [...used].sort((a, b) => a - b);
}

/** Refuses the first cell whose tile will not do. `advice` ends the sentence "… is not …". */
export function checkTiles(
  { gids, describe }: Layer,
  fits: (tile: number, gid: number) => boolean,
  advice: string,
): void {
  const at = gids.findIndex((gid) => (gid & TILE_BITS) !== 0 && !fits(gid & TILE_BITS, gid));
  if (at >= 0) throw new InputError(`${describe(at)} is not ${advice}`);
}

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
