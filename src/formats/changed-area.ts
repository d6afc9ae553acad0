// What differs from one picture to the next, and so must be drawn.
import { colorTable, isSamePalette, type Picture } from '../raster/picture.js';
import { inTrueColor, isIndexed, type AnyPicture, type Image } from './image.js';
import { COLORS, kernelWith, PIXELS, SPARE_BYTES } from '../raster/indices.js';
import { viewOf } from './samples.js';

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
export function changedArea(before: AnyPicture, after: AnyPicture): Area | undefined {
  if (isIndexed(before) && isIndexed(after)) return changedIndices(before, after);
  const bytes = changedIndices(bytesOf(inTrueColor(before)), bytesOf(inTrueColor(after)));
  return bytes && { ...bytes, x: bytes.x >> 2, width: ((bytes.x + bytes.width + 3) >> 2) - (bytes.x >> 2) };
}

const EACH_BYTE_ITS_OWN = Array.from({ length: 256 }, (_, byte) => byte);

function bytesOf({ width, height, rgba }: Image): Picture {
  return { width: 4 * width, height, pixels: rgba, palette: EACH_BYTE_ITS_OWN };
}

function changedIndices(before: Picture, after: Picture): Area | undefined {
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
  function scan(band: number): void {
    const bandEnd = Math.min(height, band + BAND_ROWS);
    const [from, to] = [band * width, bandEnd * width];
    if (colors === oldColors && Buffer.compare(old.subarray(from, to), pixels.subarray(from, to)) === 0) return;
    for (let y = band, row = y * width, end = row + width; y < bandEnd; y++, row = end, end += width) {
      let at = nextChanged(row, end);
      if (at === end) continue;
      left = Math.min(left, at - row);
      for (; at < end; at = nextChanged(row + right + 1, end)) right = Math.max(right, at - row);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
  }

  // With both ends found, the rows between matter only until the area is as wide as the picture.
  let last = height - 1 - ((height - 1) % BAND_ROWS);
  for (; last >= 0 && bottom < 0; last -= BAND_ROWS) scan(last);
  for (let band = 0; band <= last && (band < top || right - left < width - 1); band += BAND_ROWS) scan(band);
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

/** An area that lies inside the picture. Whole rows are not copied, so the result is only for reading. */
export function crop<Kind extends AnyPicture>(picture: Kind, { x, y, width, height }: Area): Kind {
  const [bytes, size] = isIndexed(picture) ? [picture.pixels, 1] : [picture.rgba, 4];
  const [pitch, length] = [size * picture.width, size * width];
  const part = length === pitch ? bytes.subarray(y * pitch, (y + height) * pitch) : new Uint8Array(length * height);
  for (let row = 0, from = y * pitch + size * x; length < pitch && row < height; row++, from += pitch) {
    part.set(bytes.subarray(from, from + length), row * length);
  }
  return {
    width,
    height,
    ...(isIndexed(picture) ? { pixels: part, palette: picture.palette } : { rgba: part }),
  } as Kind;
}

/** The pixels of a picture whose colour is not what it was. */
export interface Changes {
  /** For each of the 256 indices, 1 if such a pixel has it. */
  used: Uint8Array;
  /** Renumbers the picture, but makes each unchanged run `clear` unless it is of one index and at most `longest`. */
  draw(numbers: Uint8Array, clear: number, longest: number): Uint8Array;
}

/** `findChanges` in WebAssembly, where the engine can run it and it pays. */
export function changesByKernel(before: Picture, { pixels, palette }: Picture): Changes | undefined {
  // There must be room for three pictures, and for an edge of four bytes at every pixel.
  const apart = pixels.length + SPARE_BYTES;
  const kernel = kernelWith(pixels, 7 * apart);
  if (kernel === undefined) return undefined;
  const { memory } = kernel;
  const [end, second, third, list] = [PIXELS + pixels.length, PIXELS + apart, PIXELS + 2 * apart, PIXELS + 3 * apart];
  const colors = new Int32Array(memory.buffer, COLORS, 2 * 256).fill(0);
  colors.set(palette);
  colors.set(before.palette, 256);
  memory.set(before.pixels, second);
  const suspects = isSamePalette(before.palette, palette) ? 0 : -1;
  const edges = memory.slice(list, kernel.compare(PIXELS, end, apart, suspects, list));
  return {
    used: memory.slice(0, 256),
    draw(numbers, clear, longest) {
      memory.set(numbers);
      memory.set(pixels, PIXELS);
      memory.set(pixels, second);
      memory.set(edges, list);
      kernel.renumber(second, end + apart);
      kernel.draw(PIXELS, end, apart, list, clear, longest);
      return new Uint8Array(memory.subarray(third, third + pixels.length));
    },
  };
}
