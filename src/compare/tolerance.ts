// What does not count as a difference, and the comparison of two pictures that follows from it.
import type { Area } from '../formats/changed-area.js';
import { inTrueColor, wordsOf, type AnyPicture } from '../formats/image.js';
import { clamp } from '../math/range.js';
import { counted } from '../messages/amounts.js';
import { InputError, show } from '../messages/errors.js';
import { readNumber } from '../scene/values.js';
import { isSameSize, markChanges, measure, sharedParts, type PixelDifference } from './pixels.js';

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
  /** Pixels differ only where pixelmatch, at its defaults, says so. */
  perceptual?: boolean;
}

export const TOLERANCE_OPTIONS = [
  'ignore',
  'colorTolerance',
  'maxChangedPixels',
  'timeTolerance',
  'perceptual',
] as const;

export interface Tolerance {
  options: Required<CompareOptions> & { ignore: Area[] };
  /** Of two sizes, it compares the area that both have. */
  compare(a: AnyPicture, b: AnyPicture): PixelDifference;
  /** Whether two pictures count as the same. */
  matches(a: AnyPicture, b: AnyPicture): boolean;
}

/** Checks each value, since a NaN would let every difference pass. */
export async function readTolerance(given: CompareOptions = {}): Promise<Tolerance> {
  const { ignore = [], colorTolerance = 0, maxChangedPixels = 0, timeTolerance = 0, perceptual = false } = given;
  if (typeof perceptual !== 'boolean')
    throw new InputError(`\`perceptual\` must be true or false, not ${show(perceptual)}.`);
  const options = {
    ignore: [ignore].flat().map(readArea),
    colorTolerance: readNumber('`colorTolerance`', colorTolerance, { min: 0, max: 255, integer: true }),
    maxChangedPixels: readNumber('`maxChangedPixels`', maxChangedPixels, { min: 0, integer: true }),
    timeTolerance: readNumber('`timeTolerance`', timeTolerance, { min: 0, max: 100 }),
    perceptual,
  };
  const pixelmatch = perceptual && (await import('pixelmatch')).default;

  function compare(first: AnyPicture, second: AnyPicture): PixelDifference {
    const [a, b] = sharedParts(first, second).map(inTrueColor);
    const { width, height } = a;
    const mask = markChanges(a, b, options.colorTolerance);
    for (const area of options.ignore) {
      const [left, right] = [area.x, area.x + area.width].map((x) => clamp(x, 0, width));
      for (let y = Math.max(0, area.y); y < Math.min(height, area.y + area.height); y++) {
        mask.fill(0, y * width + left, y * width + right);
      }
    }
    if (pixelmatch) {
      // It reads whole pixels, which must be aligned, and paints those that differ on a clear picture.
      const [one, other] = [a, b]
        .map(wordsOf)
        .map((words) => new Uint8Array(words.buffer, words.byteOffset, words.byteLength));
      const painted = new Uint8Array(one.length);
      pixelmatch(one, other, painted, width, height, { diffMask: true });
      for (let at = 0; at < mask.length; at++) if (painted[4 * at + 3] === 0) mask[at] = 0;
    }
    return measure(mask, a);
  }
  return { options, compare, matches: (a, b) => isSameSize(a, b) && compare(a, b).count <= options.maxChangedPixels };
}

/** As in "colours within 3, ignoring 0,0,64x8". Undefined if the comparison is exact. */
export function describeTolerance(options: CompareOptions): string | undefined {
  const { ignore = [], colorTolerance, maxChangedPixels, timeTolerance, perceptual } = options;
  const parts = [
    perceptual && 'perceptual',
    Number(colorTolerance) && `colours within ${colorTolerance}`,
    Number(maxChangedPixels) && `up to ${counted(Number(maxChangedPixels), 'changed pixel')}`,
    Number(timeTolerance) && `times within ${timeTolerance} ms`,
    ...[ignore].flat().map((area) => `ignoring ${showArea(readArea(area))}`),
  ];
  return parts.filter(Boolean).join(', ') || undefined;
}

export function showArea({ x, y, width, height }: Area): string {
  return `${x},${y},${width}x${height}`;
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
