import { subtract, type Vector } from '../../../math/vector.js';
import { InputError, show } from '../../../messages/errors.js';
import { flagOf, listOf, textOf, wholeOf, wordOf, type Fields } from '../../fields.js';
import type { Image } from '../../image.js';
import { draftMap, type MapDraft } from '../assemble.js';
import { imageGraphic, tileGraphic } from '../graphic.js';
import {
  checkImageLayers,
  checkLayers,
  checkTiles,
  checkTileSize,
  TILE_BITS,
  usedTiles,
  type Layer,
  type MapShape,
} from '../layer.js';
import { drawnGraphics, drawnTiles, type DrawnLayer } from '../stacks.js';
import { cutTiles, tilesetOf, type Arts, type PlacedTileset } from '../tileset.js';
import { readGrids } from './cells.js';
import type { Links } from './file.js';
import { allLayers, checkDrawable, labelOf, type TiledLayer } from './layers.js';
import { readObjects, type TiledObject } from './objects.js';
import { readProperties } from './properties.js';
import { hasImage, readImage, readTileset, type ListedTileset } from './tileset.js';

/** An orthogonal map with its tiles, images and objects, for the parameter `name`. */
export async function readTiledMap(
  fields: Fields,
  links: Links,
  { name, objects: drawsObjects }: { name: string; objects?: boolean },
): Promise<MapDraft> {
  const { shape, corner, layers, grids } = readLayout(fields);
  const listed = listOf(fields, 'tilesets')
    .map((tileset) => ({ first: wholeOf(tileset, 'firstgid', 1), fields: tileset }))
    .sort((a, b) => a.first - b.first);
  const objects = await readObjects(layers, listed, corner, links);
  const shownObjects = tileObjectsIn(drawsObjects ? objects : new Map());
  const users = [...grids.values(), ...[...shownObjects].map(([layer, tiles]) => asLayer(layer, tiles))];
  const tilesets = await readUsedTilesets(listed, users, links);
  const arts = await cutTiles(usedTiles(users), tilesets);

  const drawn: DrawnLayer[] = [];
  let imagePixels = 0;
  for (const layer of layers) {
    const [grid, tiles] = [grids.get(layer), shownObjects.get(layer)];
    const look = { offset: rounded(layer.offset), effects: layer.effects, order: wordOf(fields, 'renderorder') };
    if (grid) drawn.push(drawnTiles(grid, arts, shape, look));
    if (tiles) drawn.push(drawnObjects(layer, tiles, arts));
    if (!isPictured(layer)) continue;
    const image = await readImage(layer.fields, links);
    checkImageLayers((imagePixels += image.width * image.height));
    drawn.push(drawnImage(layer, image, shape, corner));
  }
  if (drawn.length === 0 && tileObjectsIn(objects).size > 0) {
    links.warn(`It shows nothing but tile objects. To draw them, set ${name}.objects=true.`);
  }

  // A tile that only objects use is painted, and takes no place among the map's tiles.
  const numbers = new Set(usedTiles([...grids.values()]));
  const ownTilesets = new Set([...numbers].flatMap((number) => tilesetOf(number, tilesets) ?? []));
  const draft = draftMap(shape, drawn, [...ownTilesets], new Map([...arts].filter(([number]) => numbers.has(number))));
  const named = layers.map((layer) => [layer.name, readProperties(layer.fields.properties)] as const);
  const data = {
    objects: [...objects.values()].flat().map(({ data }) => data),
    properties: readProperties(fields.properties),
    layerNames: grids.size > 0 ? [...grids.keys()].map(({ name }) => name) : [''],
    layerProperties: Object.fromEntries(named.filter(([, properties]) => Object.keys(properties).length > 0)),
  };
  return { ...draft, build: (fitted) => ({ ...draft.build(fitted), ...data }) };
}

interface Layout {
  shape: MapShape;
  /** Where the top left corner of its first cell lies in Tiled, in pixels. Only an infinite map has it off (0, 0). */
  corner: Vector;
  /** Those of every kind, hidden or not. */
  layers: TiledLayer[];
  /** The cells of each tile layer that shows, bottom first. */
  grids: Map<TiledLayer, Layer>;
}

/** An infinite map is cropped to the cells that are painted. */
function readLayout(fields: Fields): Layout {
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
  return {
    shape: { columns: area.width, rows: area.height, tileWidth, tileHeight },
    corner: { x: area.x * tileWidth, y: area.y * tileHeight },
    layers,
    grids: new Map(tiled.map((layer, n) => [layer, grids[n]])),
  };
}

/** Whether it is an image layer that shows something. */
function isPictured({ type, isShown, fields }: TiledLayer): boolean {
  return isShown && type === 'imagelayer' && hasImage(fields);
}

/** The tile objects that show, for each layer that has any. */
function tileObjectsIn(objects: Map<TiledLayer, TiledObject[]>): Map<TiledLayer, TiledObject[]> {
  const shown = [...objects].map(
    ([layer, all]) => [layer, all.filter(({ data }) => data.visible && data.tile)] as const,
  );
  return new Map(shown.filter(([, tiles]) => tiles.length > 0));
}

/** Tile objects in a row, so that their tiles are found and checked as a layer's are. */
function asLayer(layer: TiledLayer, objects: readonly TiledObject[]): Layer {
  checkDrawable(layer);
  const describe = (at: number): string =>
    `${labelOf(layer)}, object ${objects[at].data.id}: tile ${objects[at].data.tile}`;
  return { columns: objects.length, rows: 1, gids: Uint32Array.from(objects, ({ gid }) => gid), describe };
}

/** A tileset that nothing drawn uses is not opened, so it need not be there. */
async function readUsedTilesets(listed: ListedTileset[], layers: Layer[], links: Links): Promise<PlacedTileset[]> {
  const numbers = usedTiles(layers);
  const tilesets: PlacedTileset[] = [];
  const known = new Set<number>();
  for (const [n, { first, fields }] of listed.entries()) {
    const own = numbers.filter((number) => number >= first && number < (listed.at(n + 1)?.first ?? Infinity));
    if (own.length === 0) continue;
    const source = textOf(fields, 'source');
    const tileset = await (source ? links.file('tileset', source, readTileset) : readTileset(fields, links));
    tilesets.push({ ...tileset, first });
    for (const number of own) if (tileset.has(number - first)) known.add(number);
  }
  const advice = 'in any of its tilesets. Erase it in Tiled, or restore the tileset.';
  for (const layer of known.size < numbers.length ? layers : []) checkTiles(layer, (tile) => known.has(tile), advice);
  return tilesets;
}

const rounded = ({ x, y }: Vector): Vector => ({ x: Math.round(x), y: Math.round(y) });

/** An image that repeats does so from one edge of the map to the other. */
function drawnImage(
  { fields, offset, effects }: TiledLayer,
  image: Image,
  shape: MapShape,
  corner: Vector,
): DrawnLayer {
  const { x, y } = rounded(subtract(offset, corner));
  const [left, right] = flagOf(fields, 'repeatx', false) ? [0, shape.columns * shape.tileWidth] : [x, x + image.width];
  const [top, bottom] = flagOf(fields, 'repeaty', false) ? [0, shape.rows * shape.tileHeight] : [y, y + image.height];
  return drawnGraphics([imageGraphic(image, { x, y }, { left, top, right, bottom }, effects)]);
}

/** Objects lower on the map are in front, unless the layer keeps an order of its own. */
function drawnObjects({ fields, effects }: TiledLayer, objects: TiledObject[], arts: Arts): DrawnLayer {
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
