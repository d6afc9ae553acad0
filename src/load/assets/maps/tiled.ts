import { usingFile } from '../../../files/read-input.js';
import { fieldsOf, listOf, textOf, wholeOf, type Fields } from '../../../formats/fields.js';
import { draftMap } from '../../../formats/maps/assemble.js';
import { checkImageLayers, checkTiles, TILE_BITS, usedTiles, type Layer } from '../../../formats/maps/layer.js';
import type { DrawnLayer } from '../../../formats/maps/stacks.js';
import { parseTiledFile } from '../../../formats/maps/tiled/file.js';
import { checkDrawable, labelOf, type TiledLayer } from '../../../formats/maps/tiled/layers.js';
import {
  drawnGrid,
  drawnImage,
  drawnObjects,
  isPictured,
  readTiledMap,
  type TiledMap,
} from '../../../formats/maps/tiled/map.js';
import { readObject, readProperties, type TiledObject } from '../../../formats/maps/tiled/objects.js';
import { readImage, readNotes, readTileset } from '../../../formats/maps/tiled/tileset.js';
import { cutTiles, tilesetOf, type PlacedTileset, type TileNotes } from '../../../formats/maps/tileset.js';
import { InputError, show } from '../../../messages/errors.js';
import type { MapData } from '../../../raster/tilemap.js';
import { linkedPath, once } from '../image.js';
import { linksFrom, loadTiledFile, type LoadedTilemap, type Reading, type TilemapSource } from './files.js';

type ObjectLayers = ReadonlyMap<TiledLayer, readonly TiledObject[]>;

/** A Tiled map with its tiles, images and objects. */
export async function loadTiled(source: TilemapSource, path: string, text: string): Promise<LoadedTilemap> {
  const map = readTiledMap(await parseTiledFile(text, 'map'));
  const { shape } = map;
  const reading: Reading = { files: [path], warnings: [] };
  const links = linksFrom(path, reading);
  const objects = await loadObjects(map, path, reading);
  const shownObjects = source.objects ? tileObjectsIn(objects) : new Map<TiledLayer, TiledObject[]>();

  const grids = [...map.grids.values()];
  const wholes = grids.map(({ whole }) => whole);
  const users = [...wholes, ...[...shownObjects].map(([layer, tiles]) => asLayer(layer, tiles))];
  const tilesets = await loadUsedTilesets(map, users, path, reading);
  const arts = await cutTiles(usedTiles(users), tilesets);

  const drawn: DrawnLayer[] = [];
  let imagePixels = 0;
  for (const layer of map.layers) {
    const [grid, tiles] = [map.grids.get(layer), shownObjects.get(layer)];
    if (grid) drawn.push(drawnGrid(map, layer, grid, arts));
    if (tiles) drawn.push(drawnObjects(layer, tiles, arts));
    if (!isPictured(layer)) continue;
    const image = await readImage(layer.fields, links);
    checkImageLayers((imagePixels += image.width * image.height));
    drawn.push(drawnImage(map, layer, image));
  }
  if (drawn.length === 0 && tileObjectsIn(objects).size > 0) {
    links.warn(`It shows nothing but tile objects. To draw them, set ${source.name}.objects=true.`);
  }

  // A tile that only objects use is painted, and takes no place among the map's tiles.
  const numbers = new Set(usedTiles(wholes));
  const inLayers = new Set([...numbers].map((number) => tilesetOf(number, tilesets)));
  const emptyLayer = (): Layer => ({ ...shape, gids: new Uint32Array(shape.columns * shape.rows), describe: String });
  const { build, ...images } = draftMap({
    shape,
    layers: grids.length > 0 ? grids.map(({ inMap }) => inMap) : [emptyLayer()],
    tilesets: tilesets.filter((tileset) => inLayers.has(tileset)),
    arts: new Map([...arts].filter(([number]) => numbers.has(number))),
    drawn,
  });
  return {
    files: [...new Set(reading.files)],
    warnings: reading.warnings,
    ...images,
    build: (fitted) => ({
      ...usingFile(`the map for "${source.name}"`, path, () => build(fitted)),
      ...dataOf(map, objects),
    }),
  };
}

/** The tile objects that show, for each layer that has any. */
function tileObjectsIn(objects: ObjectLayers): Map<TiledLayer, TiledObject[]> {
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
async function loadUsedTilesets(
  map: TiledMap,
  layers: readonly Layer[],
  path: string,
  reading: Reading,
): Promise<PlacedTileset[]> {
  const numbers = usedTiles(layers);
  const tilesets: PlacedTileset[] = [];
  const known = new Set<number>();
  for (const [n, { first, fields }] of map.tilesets.entries()) {
    const own = numbers.filter((number) => number >= first && number < (map.tilesets.at(n + 1)?.first ?? Infinity));
    if (own.length === 0) continue;
    const source = textOf(fields, 'source');
    const tileset = source
      ? await loadTiledFile('its tileset', linkedPath(path, source), 'tileset', reading, readTileset)
      : await readTileset(fields, linksFrom(path, reading));
    tilesets.push({ first, tileset });
    for (const number of own) if (tileset.has(number - first)) known.add(number);
  }
  const advice = 'in any of its tilesets. Erase it in Tiled, or restore the tileset.';
  for (const layer of known.size < numbers.length ? layers : []) checkTiles(layer, (tile) => known.has(tile), advice);
  return tilesets;
}

function dataOf({ fields, layers, grids }: TiledMap, objects: ObjectLayers): Omit<MapData, `tile${string}`> {
  const named = layers.map((layer) => [layer.name, readProperties(layer.fields.properties)] as const);
  return {
    objects: [...objects.values()].flat().map(({ data }) => data),
    properties: readProperties(fields.properties),
    layerNames: grids.size > 0 ? [...grids.keys()].map(({ name }) => name) : [''],
    layerProperties: Object.fromEntries(named.filter(([, properties]) => Object.keys(properties).length > 0)),
  };
}

/** Objects take from their templates and tiles. A map is still of use without some, so a fault here is a warning. */
async function loadObjects(map: TiledMap, path: string, reading: Reading): Promise<ObjectLayers> {
  const { warn } = linksFrom(path, reading);
  const losses = new Set<string>();
  async function orWarn<Value>(loss: string, read: () => Value | Promise<Value>): Promise<Value | undefined> {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!losses.has(loss)) warn(`${loss} ${error.message}`);
      losses.add(loss);
      return undefined;
    }
  }
  function load<Value>(
    kind: 'tileset' | 'template',
    file: string,
    use: (fields: Fields) => Value,
  ): Promise<Value | undefined> {
    return orWarn(`Its objects lack what their ${kind} gives them.`, () =>
      loadTiledFile(`its ${kind}`, file, kind, reading, use),
    );
  }

  const templateOf = once((source: string) => {
    const file = linkedPath(path, source);
    return load('template', file, (template) => renumbered(template, file, map, path));
  });
  const notesOf = once((tileset: Fields): Promise<Map<number, TileNotes> | undefined> => {
    const source = textOf(tileset, 'source');
    return source ? load('tileset', linkedPath(path, source), readNotes) : Promise.resolve(readNotes(tileset));
  });
  async function objectOf(fields: Fields, layer: TiledLayer): Promise<TiledObject> {
    const source = textOf(fields, 'template');
    const { data, gid } = readObject(fields, (source && (await templateOf(source))) || {}, layer, map.corner);
    const tile = gid & TILE_BITS;
    const placed = tilesetOf(tile, map.tilesets);
    const notes = placed && (await notesOf(placed.fields))?.get(tile - placed.first);
    const properties = { ...notes?.properties, ...data.properties };
    return { data: { ...data, type: data.type || (notes?.type ?? ''), properties }, gid };
  }

  const layers = new Map<TiledLayer, TiledObject[]>();
  for (const layer of map.layers.filter(({ type }) => type === 'objectgroup')) {
    const objects: TiledObject[] = [];
    layers.set(layer, objects);
    const loss = `${labelOf(layer)} has an object that is left out.`;
    for (const fields of (await orWarn(loss, () => listOf(layer.fields, 'objects'))) ?? []) {
      const object = await orWarn(loss, () => objectOf(fields, layer));
      if (object) objects.push(object);
    }
  }
  return layers;
}

/** A template's object, with its tile numbered as the map numbers it. */
function renumbered(template: Fields, file: string, map: TiledMap, path: string): Fields {
  const [object, tileset] = [fieldsOf(template, 'object'), fieldsOf(template, 'tileset')];
  const gid = wholeOf(object, 'gid', 0, 0);
  if (gid === 0) return object;
  const source = textOf(tileset, 'source');
  const same = map.tilesets.find(
    ({ fields }) => linkedPath(path, textOf(fields, 'source')) === linkedPath(file, source),
  );
  if (!same) throw new InputError(`Its tileset ${show(source)} is not among the map's. Add it to the map in Tiled.`);
  return { ...object, gid: gid - wholeOf(tileset, 'firstgid', 1, 1) + same.first };
}
