// Checked access to a Tiled file. XML gives every value as text, so numbers and flags are taken in either form.
import { InputError, show } from '../../../messages/errors.js';

/** An object of Tiled's JSON format, or an element of its XML in the same shape. */
export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** For a file that Tiled cannot have written. */
export const damaged = (problem: string): InputError => new InputError(`${problem} Save it again from Tiled.`);

function wrongField(key: string, value: unknown, wanted: string): InputError {
  return damaged(`"${key}" is ${value === undefined ? 'missing' : `${show(value)}, not ${wanted}`}.`);
}

/** Any number. */
export function numberOf(fields: Fields, key: string, fallback?: number): number {
  const value = fields[key] ?? fallback;
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  if (typeof number !== 'number' || !Number.isFinite(number)) throw wrongField(key, value, 'a number');
  return number;
}

/** A whole number of at least `least`. */
export function wholeOf(fields: Fields, key: string, least: number, fallback?: number): number {
  const number = numberOf(fields, key, fallback);
  if (!Number.isSafeInteger(number)) throw wrongField(key, number, 'a whole number');
  if (number < least) throw wrongField(key, number, `${least} or more`);
  return number;
}

/** Text, which is empty if the field is missing. */
export function textOf(fields: Fields, key: string): string {
  const value = fields[key] ?? '';
  if (typeof value !== 'string') throw wrongField(key, value, 'text');
  return value.trim();
}

/** One of the format's own words, in lower case. */
export const wordOf = (fields: Fields, key: string): string => textOf(fields, key).toLowerCase();

/** A list of objects, which is empty if the field is missing. */
export function listOf(fields: Fields, key: string): Fields[] {
  const value = fields[key] ?? [];
  if (!Array.isArray(value) || !value.every(isFields)) throw wrongField(key, value, 'a list of objects');
  return value;
}

/** A flag, in any of the ways that Tiled has written one. */
export function flagOf(fields: Fields, key: string, fallback: boolean): boolean {
  const opposites: unknown[] = fallback ? [false, 'false', 0, '0'] : [true, 'true', 1, '1'];
  return opposites.includes(fields[key]) ? !fallback : fallback;
}

/** An object, which is empty if the field is anything else. */
export function fieldsOf(fields: Fields, key: string): Fields {
  const value = fields[key];
  return isFields(value) ? value : {};
}

/** A colour as its red, green, blue and alpha, from 0 to 255. Tiled writes the alpha first, or leaves it out. */
export function colorOf(fields: Fields, key: string): number[] | undefined {
  const text = textOf(fields, key);
  if (text === '') return undefined;
  if (!/^#?([\da-f]{2}){3,4}$/i.test(text)) throw wrongField(key, text, 'a colour like ff00ff');
  const [alpha, ...color] = Buffer.from(text.replace('#', '').padStart(8, 'f'), 'hex');
  return [...color, alpha];
}
