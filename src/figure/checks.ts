// Nothing checks a scene's types, and each of these mistakes would otherwise draw nothing, with no word of why.
import type { Vector } from '../math/vector.js';
import { show } from '../messages/errors.js';
import { checkOptions } from '../messages/suggest.js';
import { POSE_OPTIONS } from '../raster/pivot-sprite.js';

const STROKE = ['width', 'dash'];
const TEXT = ['align', 'scale', 'shadow', 'outline', 'font', 'wrap', 'terms'];
const WORLD = ['origin', 'unit', 'y', 'text'];

const OPTIONS = {
  pen: ['page', ...WORLD],
  line: STROKE,
  trail: ['width', 'longestStep'],
  angle: [...STROKE, 'radius', 'fill', 'label', 'square'],
  sprite: POSE_OPTIONS,
  grid: [...STROKE, 'x', 'y', 'step'],
  axes: [...STROKE, 'x', 'y', 'step', 'names', 'numbers'],
  plot: [...STROKE, 'x'],
  text: TEXT,
  label: [...TEXT, 'side', 'gap'],
  caption: [...TEXT, 'edge'],
  panel: [...WORLD, 'fill', 'border'],
  inset: ['magnify', 'border', 'grid'],
};

/** Gives the options back, unless they have a name that this kind of drawing does not take. */
export function checked<Options extends object>(kind: keyof typeof OPTIONS, options: Options): Options {
  return checkOptions(kind, options, OPTIONS[kind]);
}

export function checkPlace(place: Vector, what = 'A place'): void {
  if (typeof place?.x === 'number' && typeof place.y === 'number') return;
  throw new TypeError(`${what} is an object such as { x: 2, y: 1 }, not ${show(place)}.`);
}

export function checkNumber(value: number, what: string): void {
  if (typeof value !== 'number') throw new TypeError(`${what} is a number, not ${show(value)}.`);
}
