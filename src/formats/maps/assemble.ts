// From a map's layers and tiles to a `Tilemap`.
import { createBitmap, type Bitmap } from '../../raster/bitmap.js';
import type { Tilemap } from '../../raster/tilemap.js';
import { InputError } from '../../messages/errors.js';
import type { PaletteClaim, SharedPalette } from '../fit-images.js';
import type { Image } from '../image.js';
import { cellGraphic, paintImage, type PlacedImage } from './graphic.js';
import {
  checkTileCount,
  checkTilePixels,
  checkTileSize,
  FLIP_ACROSS,
  FLIP_DIAGONAL,
  FLIP_DOWN,
  TILE_BITS,
  type CellSize,
  type Layer,
  type MapShape,
} from './layer.js';
import { draftPainting } from './painting.js';
import { drawnTiles, type DrawnLayer } from './stacks.js';
import { describeTiles, type PlacedTileset, type TileArt } from './tileset.js';

/** Everything that a map is made of, read and still in true colour. */
interface MapParts {
  readonly shape: MapShape;
  /** At least one, each of the map's size. */
  readonly layers: readonly Layer[];
  /** The tilesets of those layers, and by number the tiles that were cut from them. */
  readonly tilesets: readonly PlacedTileset[];
  readonly arts: ReadonlyMap<number, TileArt>;
  /** What is drawn, bottom first. Default: the layers, as they are. */
  readonly drawn?: readonly DrawnLayer[];
}

/** A map that waits for a palette. The colours that it shows come first, then its animations, then tiles that lie hidden. */
export interface MapDraft extends PaletteClaim {
  build(fitted: SharedPalette): Tilemap;
}

/** A tile in palette indices, with the frames of its animation and how many milliseconds each lasts. */
interface Tile {
  readonly bitmap: Bitmap;
  readonly frames: readonly Bitmap[];
  readonly durations: readonly number[];
}

const stillTile = (bitmap: Bitmap): Tile => ({ bitmap, frames: [], durations: [] });

export function draftMap({ shape, layers, tilesets, arts, ...parts }: MapParts): MapDraft {
  const { tileWidth: width, tileHeight: height } = shape;
  checkTileSize(width, height);
  const drawn = parts.drawn ?? layers.map((layer) => drawnTiles(layer, arts, shape));
  const painting = drawn.every(({ isPlain }) => isPlain) ? undefined : draftPainting(drawn, shape);
  const loose = drawn.filter(({ hasCells }) => !hasCells);
  const backdrop = loose.length > 0 && loose.length < drawn.length && draftPainting(loose, shape);
  const isShown = ({ image }: TileArt): boolean => painting?.plainImages.has(image) ?? true;
  const shown = [...arts.values()].filter(isShown);

  function build(fitted: SharedPalette): Tilemap {
    const { bitmapOf } = fitted;
    let cropped = 0;
    /** A scene's `tiles` all have the size of a cell, so one that is not plain is what it shows within its own. */
    function crop(placed: PlacedImage): Bitmap {
      checkTilePixels(++cropped * width * height);
      const cell: Image = { width, height, rgba: new Uint8Array(4 * width * height) };
      paintImage(placed, cell, 0, 0);
      return bitmapOf(cell);
    }
    function tileOf(gid: number): Tile | undefined {
      const art = arts.get(gid & TILE_BITS);
      if (!art) return undefined;
      const { still, frames, durations, isPlain } = cellGraphic(art, gid, shape);
      if (!isPlain) return { bitmap: crop(still), frames: frames.map(crop), durations };
      return gid > TILE_BITS ? undefined : { bitmap: bitmapOf(art.image), frames: art.frames.map(bitmapOf), durations };
    }
    const count = tilesets.reduce((most, { first, tileset }) => Math.max(most, first + tileset.count - 1), 0);
    const { map, originals } = numberTiles(layers, shape, count, tileOf);
    return {
      ...map,
      ...describeTiles(tilesets, originals),
      ...(painting && { painting: painting.finish(fitted, map.layers) }),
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
export function withTilesOf(own: Tilemap, layers: readonly Layer[]): Tilemap {
  return numberTiles(layers, own, own.tiles.length, (gid) => own.tiles[gid - 1] && stillTile(own.tiles[gid - 1])).map;
}

/**
 * A tile keeps its number, so that a scene can tell it by `tileAt`. Those for which `tileOf` gives nothing share a blank
 * bitmap. Flipped copies come after all `count`: from `tileOf`, or else by flipping the pixels of their `originals`.
 */
function numberTiles(
  layers: readonly Layer[],
  { tileWidth, tileHeight }: CellSize,
  count: number,
  tileOf: (gid: number) => Tile | undefined,
): { map: Tilemap; originals: Map<number, number> } {
  checkTileCount(count);
  const blank = stillTile(createBitmap(tileWidth, tileHeight));
  const tiles = Array.from({ length: count }, (_, n) => tileOf(n + 1) ?? blank);
  const copies = new Map<number, number>();
  let bitmapCount = tiles.filter((tile) => tile !== blank).length;

  function addCopy({ gids, describe }: Layer, at: number): number {
    const gid = gids[at];
    const { bitmap, frames, durations } = tiles[(gid & TILE_BITS) - 1];
    checkTileCount(tiles.length + 1);
    checkTilePixels((bitmapCount += 1 + frames.length) * tileWidth * tileHeight);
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
  const animations = tiles.flatMap(({ frames, durations }, index) =>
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
