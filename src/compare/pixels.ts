import { crop, type Area } from '../formats/changed-area.js';
import { wordsOf, type AnyPicture, type Image } from '../formats/image.js';

/** Something that each of the two sides has. */
export interface Pair<Value> {
  a: Value;
  b: Value;
}

type Size = Pick<Image, 'width' | 'height'>;

/** The pixels that differ between two images, in the area of this size that both have. */
export interface PixelChange extends Size {
  count: number;
  /** The smallest rectangle that holds them all, if there are any. */
  area: Area | undefined;
  /** The largest distance: how far red, green, blue or alpha has moved, of 255. */
  largest: number;
  /**
   * How bad it looks, from 0 to 1: the mean of the distances to the fourth power, which is the Minkowski sum of models of
   * vision. One pixel that goes from white to black outweighs a 1% tint of a whole screen.
   */
  severity: number;
}

export interface PixelDifference extends PixelChange {
  /** The distance of each changed pixel, and 0 for the rest, row by row. */
  mask: Uint8Array;
}

export function isSameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

/** Two pictures cut to the area that both have, from their top left corners. */
export function sharedParts<Kind extends AnyPicture>(a: Kind, b: Kind): Kind[] {
  const area = { x: 0, y: 0, width: Math.min(a.width, b.width), height: Math.min(a.height, b.height) };
  return [a, b].map((picture) => (isSameSize(picture, area) ? picture : crop(picture, area)));
}

export function withoutMask({ width, height, count, area, largest, severity }: PixelDifference): PixelChange {
  return { width, height, count, area, largest, severity };
}

/** A mask for two images of one size, as they are seen: the colour of a fully transparent pixel plays no part. */
export function markChanges(first: Image, second: Image, colorTolerance: number): Uint8Array {
  const [a, b, wordsA, wordsB] = [first.rgba, second.rgba, wordsOf(first), wordsOf(second)];
  const mask = new Uint8Array(wordsA.length);
  for (let pixel = 0; pixel < mask.length; pixel++) {
    if (wordsA[pixel] === wordsB[pixel]) continue;
    const at = 4 * pixel;
    let distance = Math.abs(a[at + 3] - b[at + 3]);
    if (a[at + 3] !== 0 && b[at + 3] !== 0) {
      const red = Math.abs(a[at] - b[at]);
      distance = Math.max(distance, red, Math.abs(a[at + 1] - b[at + 1]), Math.abs(a[at + 2] - b[at + 2]));
    }
    if (distance > colorTolerance) mask[pixel] = distance;
  }
  return mask;
}

export function measure(mask: Uint8Array, { width, height }: Size): PixelDifference {
  let [count, largest, sum, left, right, top, bottom] = [0, 0, 0, width, -1, height, -1];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const distance = mask[at++];
      if (distance === 0) continue;
      count++;
      largest = Math.max(largest, distance);
      sum += distance * distance * distance * distance;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  const area = count === 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  return { width, height, count, area, largest, severity: sum / (255 * 255 * 255 * 255) / mask.length, mask };
}
