import type { Area } from '../formats/changed-area.js';
import type { Image } from '../formats/image.js';
import { wordsOf } from '../formats/true-color.js';

/** Something that each of the two sides has. */
export interface Pair<Value> {
  a: Value;
  b: Value;
}

type Size = Pick<Image, 'width' | 'height'>;

/** The pixels that differ between two images of a size. */
export interface PixelChange extends Size {
  count: number;
  /** The smallest rectangle that holds them all, if there are any. */
  area: Area | undefined;
}

export interface PixelDifference extends PixelChange {
  /** 1 for each changed pixel and 0 for the rest, row by row. */
  mask: Uint8Array;
}

export function isSameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

export function withoutMask(difference?: PixelDifference): PixelChange | undefined {
  return difference && Object.assign({ ...difference }, { mask: undefined });
}

/** Compares two images of one size as they are seen: the colour of a fully transparent pixel plays no part. */
export function comparePixels(a: Image, b: Image, { colorTolerance = 0, ignore = [] as Area[] } = {}): PixelDifference {
  const { width, height } = a;
  const mask = new Uint8Array(width * height);
  const [wordsA, wordsB] = [wordsOf(a), wordsOf(b)];

  let [count, left, right, top, bottom] = [0, width, -1, height, -1];
  for (let y = 0, pitch = 4 * width; y < height; y++) {
    const from = y * pitch;
    if (areEqual(wordsA, wordsB, y * width, (y + 1) * width)) continue;
    const row = mask.subarray(y * width, (y + 1) * width);
    markRow(row, a.rgba.subarray(from), b.rgba.subarray(from), colorTolerance);
    for (const area of ignore) {
      if (y >= area.y && y < area.y + area.height) row.fill(0, Math.max(0, area.x), Math.max(0, area.x + area.width));
    }
    const first = row.indexOf(1);
    if (first < 0) continue;
    for (let x = first; x < width; x++) count += row[x];
    left = Math.min(left, first);
    right = Math.max(right, row.lastIndexOf(1));
    top = Math.min(top, y);
    bottom = y;
  }
  const area = count === 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  return { width, height, count, area, mask };
}

function areEqual(a: Int32Array, b: Int32Array, at: number, end: number): boolean {
  while (at < end && a[at] === b[at]) at++;
  return at === end;
}

function markRow(row: Uint8Array, a: Uint8Array, b: Uint8Array, tolerance: number): void {
  for (let x = 0, at = 0; x < row.length; x++, at += 4) {
    let distance = Math.abs(a[at + 3] - b[at + 3]);
    if (a[at + 3] !== 0 && b[at + 3] !== 0) {
      const red = Math.abs(a[at] - b[at]);
      distance = Math.max(distance, red, Math.abs(a[at + 1] - b[at + 1]), Math.abs(a[at + 2] - b[at + 2]));
    }
    if (distance > tolerance) row[x] = 1;
  }
}
