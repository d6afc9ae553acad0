import { degreesToRadians } from '../../../math/angle.js';
import type { Vector } from '../../../math/vector.js';
import type { MapObject, MapProperties } from '../../../raster/tilemap.js';
import { fieldsOf, flagOf, isFields, listOf, numberOf, textOf, wholeOf, type Fields } from '../../fields.js';
import { TILE_BITS } from '../layer.js';
import type { TiledLayer } from './layers.js';

const SHAPES = ['polygon', 'polyline', 'text', 'ellipse', 'capsule', 'point'] as const;

/** An object, and the gid that flips its tile. That is 0 if it is not a tile. */
export interface TiledObject {
  readonly data: MapObject;
  readonly gid: number;
}

/** What an object leaves unsaid comes from its template. `corner` is where the map starts, in Tiled's pixels. */
export function readObject(own: Fields, template: Fields, layer: TiledLayer, corner: Vector): TiledObject {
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

/** Deeper members are left out, so that no file can exhaust the stack. */
const MAX_DEPTH = 32;

/**
 * Custom properties: a list of names, types and values, or before Tiled 1.2 an object. Nothing that is drawn depends on
 * them, so one that makes no sense is left out and refuses no map.
 */
export function readProperties(properties: unknown, depth = 0): MapProperties {
  if (depth > MAX_DEPTH) return {};
  const list: Fields[] = Array.isArray(properties)
    ? properties.map((item, n) => (isFields(item) ? { name: `${n}`, ...item } : {}))
    : Object.entries(isFields(properties) ? properties : {}).map(([name, value]) => ({ name, value }));
  const entries = list.map(({ name, type, value }) => [name, valueOf(type, value, depth)]);
  return Object.fromEntries(entries.filter(([name, value]) => typeof name === 'string' && value !== undefined));
}

function valueOf(type: unknown, value: unknown, depth: number): MapProperties[string] {
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  if (typeof value !== 'string') return value ? readProperties(value, depth + 1) : undefined;
  if (type === 'bool') return value === 'true' || value === '1';
  return ['int', 'float', 'object'].includes(type as string) && Number.isFinite(Number(value)) ? Number(value) : value;
}

/** The class of a tile or an object, which Tiled 1.9 alone did not call its type. */
export function classOf(fields: Fields): string {
  return [fields.type, fields.class].find((name): name is string => typeof name === 'string' && name !== '') ?? '';
}
