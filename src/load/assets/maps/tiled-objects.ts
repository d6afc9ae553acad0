// A map's objects, with what they take from templates and tiles. A map is still of use without some of them, so a fault
// here is a warning.
import { TILE_BITS } from '../../../formats/maps/layer.js';
import { fieldsOf, listOf, textOf, wholeOf, type Fields } from '../../../formats/maps/tiled/fields.js';
import { labelOf, type TiledLayer } from '../../../formats/maps/tiled/layers.js';
import type { TiledMap } from '../../../formats/maps/tiled/map.js';
import { inheritFromTile, readObject, type TiledObject } from '../../../formats/maps/tiled/objects.js';
import { readNotes } from '../../../formats/maps/tiled/tileset.js';
import { tilesetOf, type TileNotes } from '../../../formats/maps/tileset.js';
import { InputError, show } from '../../../messages/errors.js';
import { linkedPath, linksFrom, loadTiledFile, type Reading } from './files.js';

/** The objects of each object layer of the map in the file `path`. */
export async function loadObjects(
  map: TiledMap,
  path: string,
  reading: Reading,
): Promise<Map<TiledLayer, TiledObject[]>> {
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
    reading.files.push(file);
    return orWarn(`Its objects lack what their ${kind} gives them.`, () =>
      loadTiledFile(`its ${kind}`, file, kind, use),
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
    const object = readObject(fields, (source && (await templateOf(source))) || {}, layer, map.corner);
    const tile = object.gid & TILE_BITS;
    const placed = tilesetOf(tile, map.tilesets);
    return inheritFromTile(object, placed && (await notesOf(placed.fields))?.get(tile - placed.first));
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

/** A function that does its work once for each key. */
function once<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as Value);
}
