// Readers for values that arrive as text from a command line, or typed from a script or a config.
import type { Vector } from '../math/vector.js';
import { MAX_PIXELS, MAX_SIDE } from '../raster/bitmap.js';
import { InputError, show } from '../messages/errors.js';

/** Width and height in pixels. */
export type Size = readonly [width: number, height: number];

export interface NumberRange {
  min?: number;
  max?: number;
  /** Only whole numbers are allowed. */
  integer?: boolean;
}

export const MAX_FRAMES = 10_000_000;
export const FRAME_NUMBER: NumberRange = { min: 0, max: MAX_FRAMES - 1, integer: true };
export const FRAME_COUNT: NumberRange = { min: 1, max: MAX_FRAMES, integer: true };
export const FRAME_RATE = { min: 0.01, max: 1000 };

/** As in "a whole number from 1 to 8". */
export function describeRange({ min, max, integer }: NumberRange): string {
  const kind = integer ? 'a whole number' : 'a number';
  if (min !== undefined && max !== undefined) return `${kind} from ${min} to ${max}`;
  if (min !== undefined) return `${kind} of at least ${min}`;
  return max === undefined ? kind : `${kind} of at most ${max}`;
}

export function readNumber(what: string, value: unknown, range: NumberRange): number {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  const { min = -Infinity, max = Infinity, integer = false } = range;
  if (typeof number === 'number' && Number.isFinite(number) && number >= min && number <= max) {
    if (!integer || Number.isInteger(number)) return number;
  }
  throw new InputError(`${what} must be ${describeRange(range)}, not ${show(value)}.`);
}

export function readBoolean(what: string, value: unknown): boolean {
  const word = String(value).trim().toLowerCase();
  if (['true', 'yes', 'on', '1'].includes(word)) return true;
  if (['false', 'no', 'off', '0'].includes(word)) return false;
  throw new InputError(`${what} must be true or false, not ${show(value)}.`);
}

/** Reads `160,100`, `[160, 100]` or `{ x: 160, y: 100 }`. */
export function readPoint(what: string, value: unknown): Readonly<Vector> {
  const given = value as Vector | undefined;
  const parts = String(given?.x === undefined ? given : [given.x, given.y]).split(',');
  const [x, y] = parts.map((part) => (part.trim() === '' ? NaN : Number(part)));
  if (parts.length === 2 && Number.isFinite(x) && Number.isFinite(y)) return Object.freeze({ x, y });
  throw new InputError(`${what} must be an x and a y, such as 160,100, not ${show(value)}.`);
}

/** Reads `320x200` or `[320, 200]`. */
export function readSize(what: string, value: unknown): Size {
  const sides = typeof value === 'string' ? /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(value)?.slice(1).map(Number) : value;
  if (!Array.isArray(sides) || sides.length !== 2 || !sides.every(Number.isInteger)) {
    const example = typeof value === 'string' ? '320x200' : '[320, 200]';
    throw new InputError(`${what} must be a width and a height such as ${example}, not ${show(value)}.`);
  }
  const [width, height] = sides as number[];
  checkSize(what, width, height);
  return [width, height];
}

/** Refuses a picture past the limits, before any memory is taken for it. */
export function checkSize(what: string, width: number, height: number): void {
  if (width >= 1 && height >= 1 && width <= MAX_SIDE && height <= MAX_SIDE && width * height <= MAX_PIXELS) return;
  throw new InputError(
    `${what} is ${width}x${height}, but a side must be from 1 to ${MAX_SIDE} pixels and the area at most ${MAX_PIXELS} (8192x8192).`,
  );
}
