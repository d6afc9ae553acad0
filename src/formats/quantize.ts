// Chooses a palette for more colours than it can hold. Every pixel is counted, at its full precision.
// Each hot loop is a small function of its own: on a short clip, V8 would spend more in compiling a large one than in running it.
import { colorDistance, rgb, type Palette, type Rgb } from '../raster/palette.js';
import { CLEAR, pixelColors, type Image } from './image.js';
import { CHANNEL_WEIGHTS, NearestSearch } from './nearest-color.js';
import { viewOf } from './samples.js';

/** A colour is flat if it is at all four corners of this share of a picture's tiles. */
const FLAT_SHARE = 1 / 200;
const TILE = 8;

/** A colour that is this far from every entry, 20 levels in each channel, would turn into another. */
const FAR = colorDistance(0, 0x141414);
/** The share of a palette that is kept for such colours, however few pixels have them. */
const FAR_SHARE = 1 / 32;

/** How many pixels have each colour. Colours take their places in order of first appearance. */
export class Histogram {
  size = 0;
  readonly colors: Int32Array;
  readonly counts: Int32Array;
  /** A hash table of each colour's place, plus one. */
  private readonly slots: Int32Array;
  private readonly shift: number;

  constructor(pixelCount: number) {
    const most = Math.min(pixelCount + 1, 1 << 24);
    this.colors = new Int32Array(most);
    this.counts = new Int32Array(most);
    this.shift = Math.clz32(most + (most >> 2));
    this.slots = new Int32Array(1 << (32 - this.shift));
  }

  /** Counts some pixels of a colour, and gives its place. */
  add(color: Rgb, count: number): number {
    const slot = this.slotOf(color);
    if (this.slots[slot] === 0) {
      this.colors[this.size] = color;
      this.slots[slot] = ++this.size;
    }
    const place = this.slots[slot] - 1;
    this.counts[place] += count;
    return place;
  }

  isAmongFirst(count: number, color: Rgb): boolean {
    const number = count && this.slots[this.slotOf(color)];
    return number > 0 && number <= count;
  }

  clear(): void {
    this.slots.fill(0);
    this.counts.fill(0, 0, this.size);
    this.size = 0;
  }

  private slotOf(color: Rgb): number {
    const { slots, colors } = this;
    let slot = Math.imul(color, 0x9e3779b1) >>> this.shift;
    while (slots[slot] !== 0 && colors[slots[slot] - 1] !== color) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }
}

/** Up to `count` colours that, beside the `known` ones, best stand in for the images' pixels. */
export function quantize(images: readonly Image[], known: readonly Rgb[], count: number): Palette {
  const flat = [...new Set(images.flatMap(flatColors))].filter((color) => !known.includes(color));
  const fixed = [...known, ...flat.slice(0, count >> 2)];
  const histogram = new Histogram(images.reduce((sum, { width, height }) => sum + width * height, fixed.length));
  for (const color of fixed) histogram.add(color, 0);
  for (const image of images) for (const color of pixelColors(image)) if (color !== CLEAR) histogram.add(color, 1);
  const { palette } = fitPalette(fixed, histogram, known.length + count);
  return [...new Set(palette)].filter((color) => !known.includes(color));
}

/** The colours of a picture's large flat areas, commonest first. The eye sees the slightest error in these. */
export function flatColors({ width, height, rgba }: Image): Rgb[] {
  const tiles = new Map<Rgb, number>();
  for (let y = 0; y + TILE <= height; y += TILE) countFlatTiles(viewOf(rgba), 4 * y * width, width, tiles);
  const large = [...tiles].filter(([, count]) => count * TILE * TILE >= FLAT_SHARE * width * height);
  return large.sort((a, b) => b[1] - a[1]).map(([color]) => color);
}

function countFlatTiles(view: DataView, at: number, width: number, tiles: Map<Rgb, number>): void {
  const across = 4 * (TILE - 1);
  const down = across * width;
  for (let x = 0; x + TILE <= width; x += TILE, at += 4 * TILE) {
    const word = view.getInt32(at);
    if ((word & 255) < 128 || word !== view.getInt32(at + across) || word !== view.getInt32(at + down)) continue;
    if (word === view.getInt32(at + down + across)) tiles.set(word >>> 8, (tiles.get(word >>> 8) ?? 0) + 1);
  }
}

/** A palette, and for each place in a histogram the index that stands for it and its `colorDistance` from that. */
export interface Fit {
  palette: Palette;
  indices: Uint8Array;
  errors: Int32Array;
}

/** The `fixed` colours, which lead the histogram, and then those that best stand in for its others: up to `size` in all. */
export function fitPalette(fixed: readonly Rgb[], histogram: Histogram, size: number): Fit {
  const [colors, counts] = [histogram.colors, histogram.counts].map((list) => list.subarray(0, histogram.size));
  const first = new Set(fixed).size;
  const room = size - fixed.length;
  const means = split(colors.slice(first), counts.slice(first), room - Math.floor(room * FAR_SHARE));
  const palette = fixed.concat(means);
  const indices = match(new NearestSearch(palette), colors);
  const errors = errorsOf(Int32Array.from(palette), indices, colors);
  while (palette.length < size) {
    const worst = worstServed(errors, counts);
    if (worst < 0) break;
    offer(colors[worst], palette.push(colors[worst]) - 1, colors, indices, errors);
  }

  // A step of Lloyd's method: each box's entry moves to the mean of the pixels that chose it.
  const sums = sumByIndex(indices, colors, counts);
  means.forEach((_, n) => {
    const at = 4 * (fixed.length + n);
    const count = sums[at + 3];
    if (count > 0) palette[fixed.length + n] = rgb(sums[at] / count, sums[at + 1] / count, sums[at + 2] / count);
  });
  return { palette, indices, errors: errorsOf(Int32Array.from(palette), indices, colors) };
}

function match(search: NearestSearch, colors: Int32Array): Uint8Array {
  const indices = new Uint8Array(colors.length);
  for (let at = 0; at < colors.length; at++) indices[at] = search.indexOf(colors[at]);
  return indices;
}

function errorsOf(palette: Int32Array, indices: Uint8Array, colors: Int32Array): Int32Array {
  const errors = new Int32Array(colors.length);
  for (let at = 0; at < colors.length; at++) errors[at] = colorDistance(colors[at], palette[indices[at]]);
  return errors;
}

/** The place of the farthest colour if that is far, or else of the one whose pixels have most error; -1 if none has any. */
function worstServed(errors: Int32Array, counts: Int32Array): number {
  let worst = -1;
  for (let at = 0, most = 0; at < errors.length; at++) {
    const need = errors[at] * (errors[at] > FAR ? 1 << 30 : counts[at]);
    if (need > most) worst = at;
    most = Math.max(most, need);
  }
  return worst;
}

/** Moves to a new entry the colours that it serves better. */
function offer(entry: Rgb, index: number, colors: Int32Array, indices: Uint8Array, errors: Int32Array): void {
  for (let at = 0; at < colors.length; at++) {
    const error = colorDistance(colors[at], entry);
    if (error < errors[at]) indices[at] = index;
    errors[at] = Math.min(errors[at], error);
  }
}

/** For each index: the total red, green and blue of its pixels, and their number. */
function sumByIndex(indices: Uint8Array, colors: Int32Array, counts: Int32Array): Float64Array {
  const sums = new Float64Array(4 * 256);
  for (let at = 0; at < colors.length; at++) {
    const to = 4 * indices[at];
    sums[to] += counts[at] * (colors[at] >> 16);
    sums[to + 1] += counts[at] * ((colors[at] >> 8) & 255);
    sums[to + 2] += counts[at] * (colors[at] & 255);
    sums[to + 3] += counts[at];
  }
  return sums;
}

/** The colours from `start` to `end`, for which one entry will stand. */
interface Box {
  start: number;
  end: number;
  mean: number[];
  /** The weighted sum of its pixels' squared errors, and the channel that has most of it. */
  error: number;
  axis: number;
}

/** Keeps cutting the box of greatest error in two, and gives the boxes' means. It reorders the colours. */
function split(colors: Int32Array, counts: Int32Array, wanted: number): Rgb[] {
  if (colors.length <= wanted || wanted === 0) return [...colors.subarray(0, wanted)];
  const boxes = [measure(colors, counts, 0, colors.length)];
  while (boxes.length < wanted) {
    const worst = worstBox(boxes);
    const { start, end } = boxes[worst];
    const middle = partition(colors, counts, boxes[worst]);
    boxes[worst] = measure(colors, counts, start, middle);
    boxes.push(measure(colors, counts, middle, end));
  }
  return boxes.map(({ mean: [red, green, blue] }) => rgb(red, green, blue));
}

function worstBox(boxes: readonly Box[]): number {
  let worst = 0;
  for (let n = 1; n < boxes.length; n++) if (boxes[n].error > boxes[worst].error) worst = n;
  return worst;
}

/** Puts first the colours that are at most the mean, and gives where the others start. A branch here would be a coin toss. */
function partition(colors: Int32Array, counts: Int32Array, { start, end, mean, axis }: Box): number {
  const shift = 16 - 8 * axis;
  const above = Math.floor(mean[axis]) + 1;
  let middle = start;
  for (let at = start; at < end; at++) {
    const color = colors[at];
    const count = counts[at];
    colors[at] = colors[middle];
    counts[at] = counts[middle];
    colors[middle] = color;
    counts[middle] = count;
    middle += (((color >> shift) & 255) - above) >>> 31;
  }
  return middle;
}

function measure(colors: Int32Array, counts: Int32Array, start: number, end: number): Box {
  const box = { start, end, mean: [0, 0, 0], error: 0, axis: 0 };
  for (let axis = 0, greatest = 0; axis < 3; axis++) {
    let total = 0;
    let sum = 0;
    let squares = 0;
    for (let at = start; at < end; at++) {
      const level = (colors[at] >> (16 - 8 * axis)) & 255;
      total += counts[at];
      sum += counts[at] * level;
      squares += counts[at] * level * level;
    }
    box.mean[axis] = sum / total;
    const error = CHANNEL_WEIGHTS[axis] * (squares - sum * box.mean[axis]);
    box.error += error;
    if (error > greatest) box.axis = axis;
    greatest = Math.max(greatest, error);
  }
  return box;
}
