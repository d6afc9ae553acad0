import { checkOptions } from '../messages/suggest.js';
import { checkColor } from './bitmap.js';
import type { BlendTable } from './color-tables.js';

/** The last argument of every shape. */
export interface ShapeOptions {
  /** Makes it translucent. Each of its pixels is blended once, even where the shape crosses itself. */
  blend?: BlendTable;
}

const SHAPE_OPTIONS = ['blend'];

/** What a shape leaves on a pixel: an index, or a table of what each index under it becomes. */
export type Ink = number | Uint8Array;

/** The ink for a colour, which it checks. */
export function inkOf(color: number, options?: ShapeOptions): Ink {
  checkColor(color);
  const blend = options && checkOptions('shape', options, SHAPE_OPTIONS).blend;
  if (!blend) return color | 0;
  checkBlend(blend);
  return blend[color | 0];
}

/** Refuses an opacity or a shade table, which would otherwise draw garbage or fail far from the cause. */
export function checkBlend(blend: BlendTable): void {
  if (blend.length === 256 && blend[0]?.length === 256) return;
  throw new TypeError('`blend` takes a table of 256 by 256 indices. Make one with createBlendTable(palette, opacity).');
}

/** Puts ink on the pixel at an offset, unclipped. */
export function inkPixel(pixels: Uint8Array, at: number, ink: Ink): void {
  pixels[at] = typeof ink === 'number' ? ink : ink[pixels[at]];
}
