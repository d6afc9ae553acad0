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
  const { width, height } = after;
  const changes = new Comparison(before, after);
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let band = 0; band < height; band += BAND_ROWS) {
    const bandEnd = Math.min(height, band + BAND_ROWS);
    if (changes.isUntouched(band * width, bandEnd * width)) continue;
    for (let y = band, row = y * width, end = row + width; y < bandEnd; y++, row = end, end += width) {
      let at = changes.nextChanged(row, end);
      if (at === end) continue;
      left = Math.min(left, at - row);
      for (; at < end; at = changes.nextChanged(row + right + 1, end)) right = Math.max(right, at - row);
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

export function changesByLoops(before: Picture, after: Picture): Changes {
  const { pixels } = after;
  const spans = changedSpans(before, after);
  const used = new Uint8Array(256);
  for (let n = 0; n < spans.length; n += 2) for (let at = spans[n]; at < spans[n + 1]; at++) used[pixels[at]] = 1;

  function draw(numbers: Uint8Array, clear: number, longest: number): Uint8Array {
    const drawn = new Uint8Array(pixels.length).fill(clear);
    for (let n = 0, at = 0; at < pixels.length; n += 2) {
      const start = n < spans.length ? spans[n] : pixels.length;
      const end = n < spans.length ? spans[n + 1] : pixels.length;
      if (start - at > longest || !isOneColor(pixels, at, start)) at = start;
      for (; at < end; at++) drawn[at] = numbers[pixels[at]];
    }
    return drawn;
  }
  return { used, draw };
}

function isOneColor(pixels: Uint8Array, start: number, end: number): boolean {
  for (let at = start + 1; at < end; at++) if (pixels[at] !== pixels[start]) return false;
  return true;
}

/** Where each run of changed pixels starts and ends, in turn. A run may go on into the next row. */
function changedSpans(before: Picture, after: Picture): number[] {
  const changes = new Comparison(before, after);
  const end = after.pixels.length;
  const edges: number[] = [];
  for (let at = changes.nextChanged(0, end); at < end; at = changes.nextChanged(at, end)) {
    edges.push(at, (at = changes.nextUnchanged(at, end)));
  }
  return edges;
}

/** Compares two pictures by colour. A search that finds nothing gives its `end`. */
class Comparison {
  private readonly old: Uint8Array;
  private readonly pixels: Uint8Array;
  private readonly oldFours: DataView;
  private readonly fours: DataView;
  private readonly oldColors: Int32Array;
  private readonly colors: Int32Array;

  constructor(before: Picture, after: Picture) {
    this.old = before.pixels;
    this.pixels = after.pixels;
    this.oldFours = viewOf(before.pixels);
    this.fours = viewOf(after.pixels);
    this.colors = colorTable(after.palette);
    this.oldColors = isSamePalette(before.palette, after.palette) ? this.colors : colorTable(before.palette);
  }

  /** Whether the palette and these indices are as they were. */
  isUntouched(start: number, end: number): boolean {
    const { old, pixels } = this;
    return (
      this.colors === this.oldColors && Buffer.compare(old.subarray(start, end), pixels.subarray(start, end)) === 0
    );
  }

  nextChanged(at: number, end: number): number {
    const { old, pixels, oldFours, fours, oldColors, colors } = this;
    if (colors === oldColors) while (at + 4 <= end && oldFours.getInt32(at, true) === fours.getInt32(at, true)) at += 4;
    while (at < end && oldColors[old[at]] === colors[pixels[at]]) at++;
    return at;
  }

  nextUnchanged(at: number, end: number): number {
    const { old, pixels, oldColors, colors } = this;
    while (at < end && oldColors[old[at]] !== colors[pixels[at]]) at++;
    return at;
  }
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

/** Gives a `crop` that reuses one piece of memory, so each result lasts only until the next call. */
export function createCropper(pixelCount: number): (picture: Picture, area: Area) => Picture {
  const room = new Uint8Array(pixelCount);
  return ({ pixels, width: pitch, palette }, { x, y, width, height }) => {
    const rows = pixels.subarray(y * pitch + x, (y + height - 1) * pitch + x + width);
    if (width === pitch) return { width, height, pixels: rows, palette };
    // Closing up the rows in place needs no view of each.
    room.set(rows);
    for (let row = 1; row < height; row++) room.copyWithin(row * width, row * pitch, row * pitch + width);
    return { width, height, pixels: room.subarray(0, width * height), palette };
  };
}
