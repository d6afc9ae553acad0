import type { Area } from '../formats/changed-area.js';
import { InputError, show } from '../messages/errors.js';
import { checkFields } from '../messages/suggest.js';
import { readNumber } from '../scene/values.js';
import type { PixelOptions } from './pixels.js';

/** What does not count as a difference. By default everything counts. */
export interface CompareOptions extends PixelOptions {
  /** How many pixels may differ at any one time. */
  maxChangedPixels?: number;
  /** How many milliseconds early or late a picture may be shown, up to 100. */
  timeTolerance?: number;
}

/** Fills in the defaults and checks each value, since a NaN would let every difference pass. */
export function readCompareOptions(options: CompareOptions): Required<CompareOptions> {
  checkFields('option', options, ['colorTolerance', 'maxChangedPixels', 'timeTolerance', 'ignore', 'out']);
  const { colorTolerance = 0, maxChangedPixels = 0, timeTolerance = 0, ignore = [] } = options;
  return {
    colorTolerance: readNumber('`colorTolerance`', colorTolerance, { min: 0, max: 255, integer: true }),
    maxChangedPixels: readNumber('`maxChangedPixels`', maxChangedPixels, { min: 0, integer: true }),
    timeTolerance: readNumber('`timeTolerance`', timeTolerance, { min: 0, max: 100 }),
    ignore: ignore.map(readArea),
  };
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
