import { subtract, type Vector } from '../../../math/vector.js';
import { InputError, show } from '../../../messages/errors.js';
import { flagOf, listOf, wholeOf, wordOf, type Fields } from '../../fields.js';
import type { Image } from '../../image.js';
import { imageGraphic, tileGraphic } from '../graphic.js';
import { checkLayers, checkTileSize, TILE_BITS, type MapShape } from '../layer.js';
import { drawnGraphics, drawnTiles, type DrawnLayer } from '../stacks.js';
import type { TileArt } from '../tileset.js';
import { readGrids, type TileGrid } from './cells.js';
import { allLayers, checkDrawable, type TiledLayer } from './layers.js';
import type { TiledObject } from './objects.js';
import { hasImage } from './tileset.js';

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
  checkTileSize(tileWidth, tileHeight);
  const layers = allLayers(fields);
  const tiled = layers.filter(({ type, isShown }) => isShown && type === 'tilelayer');
  const pictured = layers.filter(isPictured);
  if (tiled.length + pictured.length === 0 && !layers.some(({ type }) => type === 'objectgroup')) {
    throw new InputError('It has no visible tile layer. Add or show one in Tiled.');
  }
  [...tiled, ...pictured].forEach(checkDrawable);
  checkLayers(tiled.length + pictured.length);

  const { area, grids } = readGrids(tiled, fields);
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

type Arts = ReadonlyMap<number, TileArt>;

const rounded = ({ x, y }: Vector): Vector => ({ x: Math.round(x), y: Math.round(y) });

export function drawnGrid(map: TiledMap, layer: TiledLayer, { whole, origin }: TileGrid, arts: Arts): DrawnLayer {
  const order = wordOf(map.fields, 'renderorder');
  return drawnTiles(whole, arts, map.shape, { origin, offset: rounded(layer.offset), effects: layer.effects, order });
}

/** An image that repeats does so from one edge of the map to the other. */
export function drawnImage({ shape, corner }: TiledMap, layer: TiledLayer, image: Image): DrawnLayer {
  const { fields, offset, effects } = layer;
  const { x, y } = rounded(subtract(offset, corner));
  const [left, right] = flagOf(fields, 'repeatx', false) ? [0, shape.columns * shape.tileWidth] : [x, x + image.width];
  const [top, bottom] = flagOf(fields, 'repeaty', false) ? [0, shape.rows * shape.tileHeight] : [y, y + image.height];
  return drawnGraphics([imageGraphic(image, { x, y }, { left, top, right, bottom }, effects)]);
}

/** Objects lower on the map are in front, unless the layer keeps an order of its own. */
export function drawnObjects({ fields, effects }: TiledLayer, objects: TiledObject[], arts: Arts): DrawnLayer {
  const inOrder = wordOf(fields, 'draworder') === 'index' ? objects : objects.toSorted((a, b) => a.data.y - b.data.y);
  const graphics = inOrder.flatMap(({ data, gid }) => {
    const art = arts.get(gid & TILE_BITS);
    if (!art) return [];
    const [width, height] = [data.width || art.image.width, data.height || art.image.height];
    const corner = { x: -art.style.anchor.x * width, y: -art.style.anchor.y * height };
    return [tileGraphic(art, gid, { pivot: data, corner, width, height, radians: data.radians }, effects)];
  });
  return drawnGraphics(graphics);
}
