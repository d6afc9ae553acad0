// Checked access to what a tool exported. XML and plain text give every value as text, so numbers and flags may be that.
import { InputError, prefixed, show } from '../messages/errors.js';
import { readNumber, type NumberRange } from '../scene/values.js';

/** An object of JSON, or the attributes of a tag. */
export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** For a file that its tool cannot have written. */
export const damaged = (problem: string): InputError => new InputError(`${problem} Save or export it again.`);

export function wrongField(key: string, value: unknown, wanted: string): InputError {
  return damaged(`"${key}" must be ${wanted}, not ${show(value)}.`);
}

/** Makes a check that refuses more than `most` of something. Call it before making room for them. */
export function limit(most: number, what: string, fix: string): (amount: number) => void {
  return (amount) => {
    if (amount > most) throw new InputError(`It has more ${what} than the limit of ${most}. ${fix}`);
  };
}

/** A function that does its work once for each key, as for a file that many fields name. */
export function once<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as Value);
}

/** Reads one part of a file, and names the `place` if that is wrong. */
export function within<Value>(place: string | (() => string), read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw prefixed(`${typeof place === 'string' ? place : place()}:`, error);
  }
}

export function numberOf(fields: Fields, key: string, fallback?: number, range: NumberRange = {}): number {
  const value = fields[key] ?? fallback;
  if (value === undefined) throw damaged(`"${key}" is missing.`);
  return readNumber(`"${key}"`, value, range);
}

export function wholeOf(fields: Fields, key: string, min: number | undefined, fallback?: number): number {
  return numberOf(fields, key, fallback, { min, integer: true });
}

/** Text, which is empty if the field is missing. */
export function textOf(fields: Fields, key: string): string {
  const value = fields[key] ?? '';
  if (typeof value !== 'string') throw wrongField(key, value, 'text');
  return value.trim();
}

/** One of the format's own words, in lower case. */
export const wordOf = (fields: Fields, key: string): string => textOf(fields, key).toLowerCase();

export function flagOf(fields: Fields, key: string, fallback: boolean): boolean {
  const opposites: unknown[] = fallback ? [false, 'false', 0, '0'] : [true, 'true', 1, '1'];
  return opposites.includes(fields[key]) ? !fallback : fallback;
}

/** A list of objects, which is empty if the field is missing. */
export function listOf(fields: Fields, key: string): Fields[] {
  const value = fields[key] ?? [];
  if (!Array.isArray(value) || !value.every(isFields)) throw wrongField(key, value, 'a list of objects');
  return value;
}

/** An object, which is empty if the field is anything else. */
export function fieldsOf(fields: Fields, key: string): Fields {
  const value = fields[key];
  return isFields(value) ? value : {};
}
