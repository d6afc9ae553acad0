// From a map's layers and tiles to a `Tilemap`.
import { createBitmap, type Bitmap } from '../../raster/bitmap.js';
import type { Tilemap } from '../../raster/tilemap.js';
import type { TileAnimation } from '../../raster/tilemap-painting.js';
import type { PaletteClaim, SharedPalette } from '../fit-images.js';
import type { Image } from '../image.js';
import { cellGraphic, paintImage, type PlacedImage } from './graphic.js';
import {
  checkTileCount,
  checkTilePixels,
  checkTiles,
  checkTileSize,
  FLIP_ACROSS,
  FLIP_DIAGONAL,
  FLIP_DOWN,
  forEachTile,
  TILE_BITS,
  type Layer,
  type MapShape,
} from './layer.js';
import { draftPainting } from './painting.js';
import type { DrawnLayer } from './stacks.js';
import { describeTiles, type Arts, type PlacedTileset, type TileArt } from './tileset.js';

/** A map that waits for a palette. The colours that it shows come first, then its animations, then tiles that lie hidden. */
export interface MapDraft extends PaletteClaim {
  build(fitted: SharedPalette): Tilemap;
}

/** `drawn` is bottom first. The tilesets are those of its layers of tiles, and `arts` the tiles that were cut from them. */
export function draftMap(shape: MapShape, drawn: DrawnLayer[], tilesets: PlacedTileset[], arts: Arts): MapDraft {
  const { tileWidth: width, tileHeight: height } = shape;
  checkTileSize(width, height);
  const painting = drawn.every(({ isPlain }) => isPlain) ? undefined : draftPainting(drawn, shape);
  const layers = drawn.flatMap(({ layer }) => layer ?? []);
  const loose = drawn.filter(({ layer }) => !layer);
  const backdrop = loose.length > 0 && layers.length > 0 && draftPainting(loose, shape);
  const isShown = ({ image }: TileArt): boolean => painting?.plainImages.has(image) ?? true;
  const shown = [...arts.values()].filter(isShown);

  function build(fitted: SharedPalette): Tilemap {
    /** A scene's `tiles` all have the size of a cell, so one that is not plain is what it shows within its own. */
    function crop(placed: PlacedImage): Bitmap {
      const cell: Image = { width, height, rgba: new Uint8Array(4 * width * height) };
      paintImage(placed, cell, 0, 0);
      return fitted.bitmapOf(cell);
    }
    const count = tilesets.reduce((most, { first, count }) => Math.max(most, first + count - 1), 0);
    const { gids, cells } = numberTiles(layers, shape, count);
    const blank = createBitmap(width, height);
    const animations: TileAnimation<Bitmap>[] = [];
    let bitmapCount = 0;
    const tiles = gids.map((gid, index) => {
      const art = arts.get(gid & TILE_BITS);
      if (!art) return blank;
      const { still, frames, durations, isPlain } = cellGraphic(art, gid, shape);
      // The frames of a plain tile that is not flipped take no new room.
      bitmapCount += isPlain && index < count ? 1 : 1 + frames.length;
      checkTilePixels(bitmapCount * width * height);
      const bitmapOf = isPlain ? ({ image }: PlacedImage) => flip(fitted.bitmapOf(image), gid) : crop;
      if (frames.length > 0) animations.push({ index, rhythms: [durations], frames: frames.map(bitmapOf) });
      return bitmapOf(still);
    });
    return {
      ...shape,
      tiles,
      layers: cells,
      ...(animations.length > 0 && { animations }),
      ...describeTiles(gids, tilesets),
      ...(painting && { painting: painting.finish(fitted, cells) }),
      ...(backdrop && { backdrop: backdrop.finish(fitted, []) }),
    };
  }
  return {
    images: [...shown.map(({ image }) => image), ...(painting ? [painting.stills] : [])],
    laterImages: [
      ...new Set(shown.flatMap(({ frames }) => frames)),
      ...(painting?.frames.height ? [painting.frames] : []),
    ],
    spareImages: [...arts.values()].filter((art) => !isShown(art)).map(({ image }) => image),
    build,
  };
}

/** A map of these layers in the tiles of another. */
export function withTilesOf({ tiles, tileWidth, tileHeight }: Tilemap, layers: readonly Layer[]): Tilemap {
  const shape = { columns: layers[0].columns, rows: layers[0].rows, tileWidth, tileHeight };
  const advice = 'square, so it cannot be given a quarter turn. Give the map a tileset.';
  for (const layer of layers) checkTiles(layer, (_, gid) => tileWidth === tileHeight || !(gid & FLIP_DIAGONAL), advice);
  const { gids, cells } = numberTiles(layers, shape, tiles.length);
  if (gids.length > tiles.length) checkTilePixels(gids.length * tileWidth * tileHeight);
  return { ...shape, tiles: gids.map((gid) => flip(tiles[(gid & TILE_BITS) - 1], gid)), layers: cells };
}

/**
 * The gid of each of a map's `tiles`, and its layers in their numbers, cut or widened to its size. A tile keeps its number,
 * so that a scene can tell it by `tileAt`. Flipped copies come after all `count`.
 */
function numberTiles(
  layers: readonly Layer[],
  { columns, rows }: MapShape,
  count: number,
): { gids: number[]; cells: Uint16Array[] } {
  checkTileCount(count);
  const gids = Array.from({ length: count }, (_, n) => n + 1);
  const copies = new Map<number, number>();
  function numberOf(gid: number): number {
    if (gid < FLIP_DIAGONAL) return gid & TILE_BITS;
    if (!copies.has(gid)) copies.set(gid, gids.push(gid));
    checkTileCount(gids.length);
    return copies.get(gid) as number;
  }

  // A map of images or objects alone has one empty layer.
  const cells = Array.from({ length: layers.length || 1 }, () => new Uint16Array(columns * rows));
  layers.forEach((layer, n) =>
    forEachTile(layer, (gid, x, y) => {
      if (x >= 0 && y >= 0 && x < columns && y < rows) cells[n][y * columns + x] = numberOf(gid);
    }),
  );
  return { gids, cells };
}

/** Tiled swaps the axes first and mirrors afterwards, so finding a pixel's source takes those in reverse. */
function flip(tile: Bitmap, gid: number): Bitmap {
  if (gid < FLIP_DIAGONAL) return tile;
  const { width, height } = tile;
  const pixels = tile.pixels.map((_, at) => {
    const [column, row] = [at % width, Math.floor(at / width)];
    const x = gid & FLIP_ACROSS ? width - 1 - column : column;
    const y = gid & FLIP_DOWN ? height - 1 - row : row;
    return tile.pixels[gid & FLIP_DIAGONAL ? x * width + y : y * width + x];
  });
  return { ...tile, pixels };
}
