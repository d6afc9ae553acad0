import type { MapProperties } from '../../../raster/tilemap.js';
import { isFields, type Fields } from '../../fields.js';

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
