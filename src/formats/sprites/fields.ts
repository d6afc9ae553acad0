// The fields of an atlas's JSON, each checked as it is read.
import { MAX_SIDE } from '../../raster/bitmap.js';
import { InputError, show } from '../../messages/errors.js';
import { readNumber } from '../../scene/values.js';

export type Fields = Partial<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function readFields(what: string, value: unknown): Fields {
  if (isFields(value)) return value;
  throw new InputError(`${what} must be an object, not ${show(value)}. Export the atlas again.`);
}

export function readList(what: string, value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  throw new InputError(`${what} must be a list, not ${show(value)}. Export the atlas again.`);
}

/** Some counts of pixels from one object, as `x` and `y` from `frame`. */
export function readPixels(what: string, value: unknown, names: string[]): number[] {
  const fields = readFields(what, value);
  return names.map((name) => readNumber(`${what}.${name}`, fields[name], { min: 0, max: MAX_SIDE, integer: true }));
}
