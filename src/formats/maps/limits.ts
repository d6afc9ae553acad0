import { MAX_SIDE } from '../../raster/bitmap.js';
import { InputError } from '../../messages/errors.js';

/** In cells. */
export const MAX_MAP_SIDE = 4096;
const MAX_CELLS = MAX_MAP_SIDE * MAX_MAP_SIDE;

/** How deep groups of layers may lie in one another, and how many layers a map may show. */
export const MAX_LAYERS = 256;

/** A cell has 16 bits, and 0 is empty. */
export const MAX_TILES = 65_535;

/** The pixels of all the tiles that one map uses, flipped copies included. */
const MAX_TILE_PIXELS = 4096 * 4096;

/** The tags and attributes of an XML file, or the values of a JSON file, apart from its cells. */
export const MAX_MARKUP = 1_000_000;

/** The layers and chunks of a file, hidden or not. The most cells make 65,536 of Tiled's chunks. */
export const MAX_BLOCKS = 70_000;

/** The characters of an XML file, apart from its cells and images. */
export const MAX_XML_LENGTH = 16_000_000;

/** The different cells that are painted, counting each frame: how many, their pixels, and those of all that lies in them. */
const MAX_PILES = 500_000;
const MAX_PAINTED_PIXELS = 8192 * 8192;
const MAX_BRUSHED_PIXELS = 8 * MAX_PAINTED_PIXELS;

/** How many cells the tiles, images and objects of a painted map cover, added up. */
const MAX_OVERLAPS = 4 * MAX_CELLS;

/** Refuses a map that is too large. Call it before making room for the cells. */
export function checkMapSize(columns: number, rows: number, layers = 1): void {
  if (columns > MAX_MAP_SIDE || rows > MAX_MAP_SIDE) {
    throw new InputError(`It is ${columns}x${rows} cells, and the limit is ${MAX_MAP_SIDE} a side. Crop or split it.`);
  }
  if (layers > MAX_LAYERS) throw new InputError(`It has ${layers} layers, and the limit is ${MAX_LAYERS}. Merge some.`);
  checkCellCount(columns * rows * layers);
}

/** Refuses too many cells, counted over all layers. */
export function checkCellCount(cells: number): void {
  if (cells <= MAX_CELLS) return;
  throw new InputError(`Its layers hold ${cells} cells, and the limit is ${MAX_CELLS}. Crop it, or merge layers.`);
}

/** Refuses tiles that would take too much memory. */
export function checkTilePixels(count: number, width: number, height: number): void {
  if (Math.max(width, height) > MAX_SIDE) {
    throw new InputError(`Its tiles are ${width}x${height}, and the limit is ${MAX_SIDE} a side. Use smaller tiles.`);
  }
  if (count * width * height <= MAX_TILE_PIXELS) return;
  throw new InputError(
    `It needs ${count} tiles of ${width}x${height}, and the limit is ${MAX_TILE_PIXELS} pixels in all. Use smaller tiles.`,
  );
}

/** Refuses tiles of several sizes that would take too much memory. */
export function checkCutPixels(pixels: number): void {
  if (pixels <= MAX_TILE_PIXELS) return;
  throw new InputError(`The tiles that it uses have over ${MAX_TILE_PIXELS} pixels, the limit. Use smaller tiles.`);
}

function checkPainted(amount: number, limit: number, what: string): void {
  if (amount <= limit) return;
  throw new InputError(
    `Its large, moved or translucent tiles, images and objects ${what.replace('#', `over ${limit}`)}, the limit. ` +
      'Crop the map, or hide some layers.',
  );
}

export const checkOverlaps = (cells: number): void => checkPainted(cells, MAX_OVERLAPS, 'cover # cells');

export const checkPiles = (count: number): void => checkPainted(count, MAX_PILES, 'overlap in # ways');

/** Refuses to paint so many `tiles` of so many pixels each, with `coats` parts on them in all. */
export function checkPainting(tiles: number, coats: number, pixels: number): void {
  checkPiles(tiles);
  checkPainted(tiles * pixels, MAX_PAINTED_PIXELS, 'make different cells of # pixels');
  // Painting a part of a few pixels costs as much as painting 64.
  checkPainted(coats * Math.max(pixels, 64), MAX_BRUSHED_PIXELS, 'take # pixels to paint');
}

/** Refuses image layers that together have more pixels than one picture may. */
export function checkImageLayers(pixels: number): void {
  if (pixels <= MAX_PAINTED_PIXELS) return;
  throw new InputError(`Its image layers have over ${MAX_PAINTED_PIXELS} pixels, the limit. Hide some in Tiled.`);
}
