// What differs from one picture to the next, and so must be drawn.
import type { Bitmap } from '../raster/bitmap.js';
import { colorTable, isSamePalette, type Picture } from '../raster/picture.js';
import { changesByKernel, type Changes } from './index-kernel.js';
import { viewOf } from './used-colors.js';

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function wholeArea({ width, height }: { width: number; height: number }): Area {
  return { x: 0, y: 0, width, height };
}

/** Rows are ruled out this many at a time by a native comparison, which costs more to call than to run. */
const BAND_ROWS = 16;

/** The smallest rectangle holding every pixel whose colour differs between two pictures of one size, if any does. */
export function changedArea(before: Picture, after: Picture): Area | undefined {
  const { width, height, pixels } = after;
  const old = before.pixels;
  const [oldFours, fours] = [old, pixels].map(viewOf);
  const colors = colorTable(after.palette);
  const oldColors = isSamePalette(before.palette, after.palette) ? colors : colorTable(before.palette);
  /** Gives `end` if there is none. */
  function nextChanged(at: number, end: number): number {
    if (colors === oldColors) while (at + 4 <= end && oldFours.getInt32(at, true) === fours.getInt32(at, true)) at += 4;
    while (at < end && oldColors[old[at]] === colors[pixels[at]]) at++;
    return at;
  }

  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let band = 0; band < height; band += BAND_ROWS) {
    const bandEnd = Math.min(height, band + BAND_ROWS);
    const [from, to] = [band * width, bandEnd * width];
    if (colors === oldColors && Buffer.compare(old.subarray(from, to), pixels.subarray(from, to)) === 0) continue;
    for (let y = band, row = y * width, end = row + width; y < bandEnd; y++, row = end, end += width) {
      let at = nextChanged(row, end);
      if (at === end) continue;
      left = Math.min(left, at - row);
      for (; at < end; at = nextChanged(row + right + 1, end)) right = Math.max(right, at - row);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return bottom < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Compares two pictures of one size by colour. */
export function findChanges(before: Picture, after: Picture): Changes {
  return changesByKernel(before, after) ?? changesByLoops(before, after);
}

export function changesByLoops(before: Picture, { pixels, palette }: Picture): Changes {
  const [oldColors, colors] = [before.palette, palette].map(colorTable);
  const isSame = pixels.map((index, at) => Number(oldColors[before.pixels[at]] === colors[index]));
  const used = new Uint8Array(256);
  for (let at = 0; at < pixels.length; at++) if (!isSame[at]) used[pixels[at]] = 1;

  function draw(numbers: Uint8Array, clear: number, longest: number): Uint8Array {
    const drawn = pixels.map((index) => numbers[index]);
    for (let start = 0, end = 0; start < pixels.length; start = ++end) {
      let isMixed = false;
      for (; isSame[end]; end++) isMixed ||= pixels[end] !== pixels[start];
      if (isMixed || end - start > longest) drawn.fill(clear, start, end);
    }
    return drawn;
  }
  return { used, draw };
}

/** The smallest rectangle that holds two others. */
export function unite(a: Area, b: Area): Area {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

/** An area that lies inside the bitmap. Whole rows are not copied, so the result is only for reading. */
export function crop({ pixels, width: pitch }: Bitmap, { x, y, width, height }: Area): Bitmap {
  if (width === pitch) return { width, height, pixels: pixels.subarray(y * pitch, (y + height) * pitch) };
  const cropped = new Uint8Array(width * height);
  for (let row = 0, from = y * pitch + x; row < height; row++, from += pitch) {
    cropped.set(pixels.subarray(from, from + width), row * width);
  }
  return { width, height, pixels: cropped };
}
