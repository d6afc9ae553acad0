// What does not count as a difference, and the comparison of two pictures that follows from it.
import type { Area } from '../formats/changed-area.js';
import type { AnyPicture } from '../formats/image.js';
import { inTrueColor } from '../formats/true-color.js';
import { InputError, show } from '../messages/errors.js';
import { readNumber } from '../scene/values.js';
import { comparePixels, isSameSize, type PixelDifference } from './pixels.js';

/** What does not count as a difference. By default everything counts. */
export interface CompareOptions {
  /** Rectangles to leave out, each as an `Area` or as `10,20,64x8`. */
  ignore?: readonly (Area | string)[];
  /** How far each of red, green, blue and alpha may differ, from 0 to 255. */
  colorTolerance?: number;
  /** How many pixels may differ at any one time. */
  maxChangedPixels?: number;
  /** How many milliseconds early or late a picture may be shown, up to 100. */
  timeTolerance?: number;
}

export const TOLERANCE_OPTIONS = ['ignore', 'colorTolerance', 'maxChangedPixels', 'timeTolerance'] as const;

export interface Tolerance {
  options: Required<CompareOptions> & { ignore: Area[] };
  compare(a: AnyPicture, b: AnyPicture): PixelDifference;
  /** Whether two pictures count as the same. */
  matches(a: AnyPicture, b: AnyPicture): boolean;
}

/** Checks each value, since a NaN would let every difference pass. */
export async function readTolerance(given: CompareOptions = {}): Promise<Tolerance> {
  const { ignore = [], colorTolerance = 0, maxChangedPixels = 0, timeTolerance = 0 } = given;
  const options = {
    ignore: ignore.map(readArea),
    colorTolerance: readNumber('`colorTolerance`', colorTolerance, { min: 0, max: 255, integer: true }),
    maxChangedPixels: readNumber('`maxChangedPixels`', maxChangedPixels, { min: 0, integer: true }),
    timeTolerance: readNumber('`timeTolerance`', timeTolerance, { min: 0, max: 100 }),
  };
  const compare: Tolerance['compare'] = (a, b) => comparePixels(inTrueColor(a), inTrueColor(b), options);
  return { options, compare, matches: (a, b) => isSameSize(a, b) && compare(a, b).count <= options.maxChangedPixels };
}

/** Reads `10,20,64x8` or `{ x, y, width, height }`. */
function readArea(value: Area | string): Area {
  const [x, y, width, height] =
    typeof value === 'string'
      ? (/^(\d+),(\d+),(\d+)[x×](\d+)$/i
          .exec(value.replace(/\s*([,x×])\s*/gi, '$1').trim())
          ?.slice(1)
          .map(Number) ?? [])
      : [value?.x, value?.y, value?.width, value?.height];
  if ([x, y, width, height].every(Number.isInteger) && width > 0 && height > 0) return { x, y, width, height };
  throw new InputError(`\`ignore\` takes a rectangle as X,Y,WxH, such as 10,20,64x8, not ${show(value)}.`);
}
