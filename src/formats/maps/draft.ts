import type { Bitmap } from '../../raster/bitmap.js';
import type { Tilemap } from '../../raster/tilemap.js';
import type { PaletteClaim, SharedPalette } from '../fit-images.js';
import { assembleMap, type Tile } from './assemble.js';
import { TILE_BITS, type Layer, type MapShape } from './layer.js';
import { checkTilePixels } from './limits.js';
import { NO_EFFECTS, paintWith, type Brush } from './paint/brush.js';
import { coatOfTiles, PLAIN_LOOK, type Coat } from './paint/coats.js';
import { draftPainting } from './paint/painting.js';
import { findPiles } from './paint/piles.js';
import { cellStamp } from './paint/stamp.js';
import type { TileArt } from './tile-art.js';
import { describeTiles, type PlacedTileset } from './tileset.js';

/** Everything that a map is made of, read and still in true colour. */
export interface MapParts {
  readonly shape: MapShape;
  /** At least one, each of the map's size. */
  readonly layers: readonly Layer[];
  /** The tilesets of those layers, and by number the tiles that were cut from them. */
  readonly tilesets: readonly PlacedTileset[];
  readonly arts: ReadonlyMap<number, TileArt>;
  /** What is painted, bottom first. Default: the layers, as they are. */
  readonly coats?: readonly Coat[];
  /** Whether a coat may have plain tiles outside the map. */
  readonly spills?: boolean;
}

/** A map that waits for a palette. The colours that it shows come first, then its animations, then tiles that lie hidden. */
export interface MapDraft extends Required<PaletteClaim> {
  build(fitted: SharedPalette): Tilemap;
}

export function draftMap({ shape, layers, tilesets, arts, spills, ...parts }: MapParts): MapDraft {
  checkTilePixels(1, shape.tileWidth, shape.tileHeight);
  const coats = parts.coats ?? layers.map((layer) => coatOfTiles(layer, PLAIN_LOOK, arts, shape));
  const isPlain = !spills && coats.every(({ stamps }) => stamps.every((stamp) => stamp.isPlain));
  const piles = isPlain ? undefined : findPiles(coats, shape);
  const painting = piles && draftPainting(piles, shape);
  const loose = coats.filter(({ hasCells }) => !hasCells);
  const backdrop = loose.length > 0 && loose.length < coats.length && draftPainting(findPiles(loose, shape), shape);
  const shown = [...arts.values()].filter(({ image }) => piles?.plainImages.has(image) ?? true);

  function build(fitted: SharedPalette): Tilemap {
    const count = tilesets.reduce((most, { first, tileset }) => Math.max(most, first + tileset.count - 1), 0);
    const tileOf = createTileMaker(arts, shape, fitted);
    const { map, originals } = assembleMap(layers, { ...shape, count, numbers: [...arts.keys()], tileOf });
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
    spareImages: [...arts.values()]
      .filter(({ image }) => piles && !piles.plainImages.has(image))
      .map(({ image }) => image),
    build,
  };
}

/** A scene's `tiles` all have the size of a cell, so one that is not plain is what it shows within its own cell. */
function createTileMaker(
  arts: ReadonlyMap<number, TileArt>,
  shape: MapShape,
  { bitmapOf }: SharedPalette,
): (gid: number) => Tile | undefined {
  const { tileWidth: width, tileHeight: height } = shape;
  let made = 0;
  function cropped(brush: Brush): Bitmap {
    checkTilePixels(++made, width, height);
    const cell = { width, height, rgba: new Uint8Array(4 * width * height) };
    paintWith(brush, cell, 0, 0);
    return bitmapOf(cell);
  }
  return (gid) => {
    const art = arts.get(gid & TILE_BITS);
    if (!art) return undefined;
    const { still, frames, durations, isPlain } = cellStamp(art, gid, shape, PLAIN_LOOK.offset, NO_EFFECTS);
    if (!isPlain) return { bitmap: cropped(still), frames: frames.map(cropped), durations };
    return gid > TILE_BITS ? undefined : { bitmap: bitmapOf(art.image), frames: art.frames.map(bitmapOf), durations };
  };
}
