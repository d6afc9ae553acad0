import { createBitmap, type Bitmap } from '../../raster/bitmap.js';
import type { TileAnimation } from '../../raster/tilemap-painting.js';
import type { Tilemap } from '../../raster/tilemap.js';
import { InputError } from '../../messages/errors.js';
import { FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN, TILE_BITS, type CellSize, type Layer } from './layer.js';
import { checkTilePixels, MAX_TILES } from './limits.js';

/** A tile in palette indices, with the frames of its animation and how many milliseconds each lasts. */
export interface Tile {
  readonly bitmap: Bitmap;
  readonly frames: readonly Bitmap[];
  readonly durations: readonly number[];
}

/** The tiles of a map, of which only those in use need a bitmap. */
export interface Tiles extends CellSize {
  /** The highest number that a tile has. */
  readonly count: number;
  /** Those that have a bitmap. */
  readonly numbers: readonly number[];
  /** For a flipped gid it may give nothing, and then the unflipped tile's pixels are flipped. */
  tileOf(gid: number): Tile | undefined;
}

/**
 * Makes a map of layers of one size. A tile keeps its number, so that a scene can tell it by `tileAt`. Tiles with no
 * bitmap share a blank one, and flipped copies come after them all. `originals` says which tile each copy is of.
 */
export function assembleMap(layers: readonly Layer[], source: Tiles): { map: Tilemap; originals: Map<number, number> } {
  const { tileWidth, tileHeight, count, numbers, tileOf } = source;
  const tooMany = `Its tilesets and flipped tiles come to over ${MAX_TILES} tiles, the limit. Use smaller tilesets.`;
  if (count > MAX_TILES) throw new InputError(tooMany);
  const blank: Tile = { bitmap: createBitmap(tileWidth, tileHeight), frames: [], durations: [] };
  const tiles = new Array<Tile>(count).fill(blank);
  for (const number of numbers) tiles[number - 1] = tileOf(number) ?? blank;
  const copies = new Map<number, number>();
  let bitmapCount = numbers.length;

  function addCopy({ gids, describe }: Layer, at: number): number {
    const gid = gids[at];
    const { bitmap, frames, durations } = tiles[(gid & TILE_BITS) - 1];
    if (tiles.length === MAX_TILES) throw new InputError(tooMany);
    checkTilePixels((bitmapCount += 1 + frames.length), tileWidth, tileHeight);
    const ready = tileOf(gid);
    if (!ready && gid & FLIP_DIAGONAL && tileWidth !== tileHeight) {
      throw new InputError(`${describe(at)} is given a quarter turn, but is not square. Give the map a tileset.`);
    }
    tiles.push(ready ?? { bitmap: flip(bitmap, gid), frames: frames.map((frame) => flip(frame, gid)), durations });
    copies.set(gid, tiles.length);
    return tiles.length;
  }

  const cellsOf = (layer: Layer): Uint16Array => {
    const cells = new Uint16Array(layer.gids.length);
    layer.gids.forEach((gid, at) => {
      const tile = gid & TILE_BITS;
      cells[at] = tile === 0 || gid < FLIP_DIAGONAL ? tile : (copies.get(gid) ?? addCopy(layer, at));
    });
    return cells;
  };
  const [{ columns, rows }] = layers;
  const cells = layers.map(cellsOf);
  const animations = tiles.flatMap(({ frames, durations }, index): TileAnimation<Bitmap>[] =>
    frames.length > 0 ? [{ index, rhythms: [durations], frames }] : [],
  );
  const map = { columns, rows, tileWidth, tileHeight, tiles: tiles.map(({ bitmap }) => bitmap), layers: cells };
  return {
    map: animations.length > 0 ? { ...map, animations } : map,
    originals: new Map([...copies].map(([gid, copy]) => [copy, gid & TILE_BITS])),
  };
}

/** Tiled swaps the axes first and mirrors afterwards, so finding a pixel's source takes those in reverse. */
function flip(tile: Bitmap, gid: number): Bitmap {
  const { width, height } = tile;
  const pixels = tile.pixels.map((_, at) => {
    const [column, row] = [at % width, Math.floor(at / width)];
    const x = gid & FLIP_ACROSS ? width - 1 - column : column;
    const y = gid & FLIP_DOWN ? height - 1 - row : row;
    return tile.pixels[gid & FLIP_DIAGONAL ? x * width + y : y * width + x];
  });
  return { ...tile, pixels };
}
