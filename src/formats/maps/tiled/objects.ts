import { degreesToRadians } from '../../../math/angle.js';
import type { Vector } from '../../../math/vector.js';
import { InputError, show } from '../../../messages/errors.js';
import type { MapObject } from '../../../raster/tilemap.js';
import { fieldsOf, flagOf, listOf, numberOf, once, textOf, wholeOf, type Fields } from '../../fields.js';
import { TILE_BITS } from '../layer.js';
import { tilesetOf, type TileNotes } from '../tileset.js';
import type { Links } from './file.js';
import { labelOf, type TiledLayer } from './layers.js';
import { classOf, readProperties } from './properties.js';
import { readNotes, type ListedTileset } from './tileset.js';

const SHAPES = ['polygon', 'polyline', 'text', 'ellipse', 'capsule', 'point'] as const;

/** An object, and the gid that flips its tile. That is 0 if it is not a tile. */
export interface TiledObject {
  readonly data: MapObject;
  readonly gid: number;
}

/**
 * The objects of each layer that is for them. `corner` is where the map starts, in Tiled's pixels. Objects take from their
 * templates and tiles, but a map is still of use without some, so a fault here is a warning.
 */
export async function readObjects(
  layers: readonly TiledLayer[],
  tilesets: readonly ListedTileset[],
  corner: Vector,
  links: Links,
): Promise<Map<TiledLayer, TiledObject[]>> {
  const losses = new Set<string>();
  async function orWarn<Value>(loss: string, read: () => Value | Promise<Value>): Promise<Value | undefined> {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!losses.has(loss)) links.warn(`${loss} ${error.message}`);
      losses.add(loss);
      return undefined;
    }
  }
  const lacking = (kind: string): string => `Its objects lack what their ${kind} gives them.`;

  /** A template's object, with its tile numbered as the map numbers it. */
  function renumbered(template: Fields, { pathOf }: Links): Fields {
    const [object, tileset] = [fieldsOf(template, 'object'), fieldsOf(template, 'tileset')];
    const gid = wholeOf(object, 'gid', 0, 0);
    if (gid === 0) return object;
    const source = textOf(tileset, 'source');
    const same = tilesets.find(({ fields }) => links.pathOf(textOf(fields, 'source')) === pathOf(source));
    if (!same) throw new InputError(`Its tileset ${show(source)} is not among the map's. Add it to the map in Tiled.`);
    return { ...object, gid: gid - wholeOf(tileset, 'firstgid', 1, 1) + same.first };
  }
  const templateOf = once((source: string) =>
    orWarn(lacking('template'), () => links.file('template', source, renumbered)),
  );
  const notesOf = once(async (tileset: Fields): Promise<Map<number, TileNotes> | undefined> => {
    const source = textOf(tileset, 'source');
    return source ? orWarn(lacking('tileset'), () => links.file('tileset', source, readNotes)) : readNotes(tileset);
  });
  async function objectOf(fields: Fields, layer: TiledLayer): Promise<TiledObject> {
    const source = textOf(fields, 'template');
    const { data, gid } = readObject(fields, (source && (await templateOf(source))) || {}, layer, corner);
    const listed = tilesetOf(gid & TILE_BITS, tilesets);
    const notes = listed && (await notesOf(listed.fields))?.get((gid & TILE_BITS) - listed.first);
    const properties = { ...notes?.properties, ...data.properties };
    return { data: { ...data, type: data.type || (notes?.type ?? ''), properties }, gid };
  }

  const found = new Map<TiledLayer, TiledObject[]>();
  for (const layer of layers.filter(({ type }) => type === 'objectgroup')) {
    const objects: TiledObject[] = [];
    found.set(layer, objects);
    const loss = `${labelOf(layer)} has an object that is left out.`;
    for (const fields of (await orWarn(loss, () => listOf(layer.fields, 'objects'))) ?? []) {
      const object = await orWarn(loss, () => objectOf(fields, layer));
      if (object) objects.push(object);
    }
  }
  return found;
}

/** What an object leaves unsaid comes from its template. */
function readObject(own: Fields, template: Fields, layer: TiledLayer, corner: Vector): TiledObject {
  const fields = { ...template, ...own };
  const gid = wholeOf(fields, 'gid', 0, 0) >>> 0;
  const tile = gid & TILE_BITS;
  const shapeIn = (source: Fields): (typeof SHAPES)[number] | undefined => SHAPES.find((name) => source[name]);
  const shape = tile ? 'tile' : (shapeIn(own) ?? shapeIn(template) ?? 'rectangle');
  const pointOf = (point: Fields): Vector => ({ x: numberOf(point, 'x', 0), y: numberOf(point, 'y', 0) });
  const { x, y } = pointOf(fields);
  const { text } = fieldsOf(fields, 'text');
  const data: MapObject = {
    id: wholeOf(fields, 'id', 0, 0),
    name: textOf(fields, 'name'),
    type: classOf(own) || classOf(template),
    layer: layer.name,
    shape,
    x: x + layer.offset.x - corner.x,
    y: y + layer.offset.y - corner.y,
    width: numberOf(fields, 'width', 0),
    height: numberOf(fields, 'height', 0),
    radians: degreesToRadians(numberOf(fields, 'rotation', 0)),
    visible: layer.isShown && flagOf(fields, 'visible', true),
    ...((shape === 'polygon' || shape === 'polyline') && { points: listOf(fields, shape).map(pointOf) }),
    ...(shape === 'text' && { text: typeof text === 'string' ? text : '' }),
    ...(tile && { tile }),
    properties: { ...readProperties(template.properties), ...readProperties(own.properties) },
  };
  return { data, gid };
}
