import type { Vector } from '../../../math/vector.js';
import { InputError, show } from '../../../messages/errors.js';
import type { MapShape } from '../layer.js';
import { checkMapSize, checkTilePixels } from '../limits.js';
import { readFiniteGrids, readInfiniteGrids, type TileGrid } from './grids.js';
import { flagOf, listOf, wholeOf, wordOf, type Fields } from './fields.js';
import { hasImage } from './image.js';
import { allLayers, checkDrawable, type TiledLayer } from './layers.js';

/** A Tiled map, whose tilesets and images are still to be read. */
export interface TiledMap {
  readonly fields: Fields;
  readonly shape: MapShape;
  /** Where the top left corner of its first cell lies in Tiled, in pixels. Only an infinite map has it off (0, 0). */
  readonly corner: Vector;
  /** Those of every kind, hidden or not. */
  readonly layers: readonly TiledLayer[];
  /** The cells of each tile layer that shows, bottom first. */
  readonly grids: ReadonlyMap<TiledLayer, TileGrid>;
  /** In order of `first`, the number of each one's first tile. */
  readonly tilesets: readonly { first: number; fields: Fields }[];
}

/** Reads an orthogonal map. An infinite one is cropped to the cells that are painted. */
export function readTiledMap(fields: Fields): TiledMap {
  const orientation = wordOf(fields, 'orientation') || 'orthogonal';
  if (orientation !== 'orthogonal') {
    throw new InputError(
      `${show(orientation)} maps are not supported. In Map Properties, set Orientation to Orthogonal.`,
    );
  }
  const [tileWidth, tileHeight] = [wholeOf(fields, 'tilewidth', 1), wholeOf(fields, 'tileheight', 1)];
  checkTilePixels(1, tileWidth, tileHeight);
  const layers = allLayers(fields);
  const tiled = layers.filter(({ type, isShown }) => isShown && type === 'tilelayer');
  const pictured = layers.filter(isPictured);
  if (tiled.length + pictured.length === 0 && !layers.some(({ type }) => type === 'objectgroup')) {
    throw new InputError('It has no visible tile layer. Add or show one in Tiled.');
  }
  [...tiled, ...pictured].forEach(checkDrawable);
  checkMapSize(0, 0, tiled.length + pictured.length);

  const { area, grids } = flagOf(fields, 'infinite', false) ? readInfiniteGrids(tiled) : readFiniteGrids(tiled, fields);
  const tilesets = listOf(fields, 'tilesets').map((tileset) => ({
    first: wholeOf(tileset, 'firstgid', 1),
    fields: tileset,
  }));
  return {
    fields,
    shape: { columns: area.width, rows: area.height, tileWidth, tileHeight },
    corner: { x: area.x * tileWidth, y: area.y * tileHeight },
    layers,
    grids: new Map(tiled.map((layer, n) => [layer, grids[n]])),
    tilesets: tilesets.sort((a, b) => a.first - b.first),
  };
}

/** Whether it is an image layer that shows something. */
export function isPictured({ type, isShown, fields }: TiledLayer): boolean {
  return isShown && type === 'imagelayer' && hasImage(fields);
}
