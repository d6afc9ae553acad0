// Draws true-colour frames as the images of a GIF. It knows what the screen shows, and draws a pixel only if that has
// strayed too far from the frame. What stands still is not drawn again, so it cannot flicker.
import { colorDistance, type Rgb } from '../../raster/palette.js';
import type { Picture } from '../../raster/picture.js';
import type { Area } from '../changed-area.js';
import { DEFAULT_QUALITY, type CodecOptions } from '../codec.js';
import { createDither, createNearestSearch } from '../nearest-color.js';
import { CLEAR, inTrueColor, pixelColors, wordsOf, type AnyPicture, type Image } from '../image.js';
import { fitPalette, flatColors, Histogram, type Fit } from '../quantize.js';
import { viewOf } from '../samples.js';

/** A pixel repeats its neighbour's index if that adds at most this share of the tolerance. LZW makes runs cheap. */
const RUN_SHARE = 0.4;

/** A frame's error adds at most about this many times the least tolerance, or a busy one would streak its smooth parts. */
const MOST_ADDED = 10;

/** In place of a place in the histogram: the screen stays as it is, or it is near enough. */
const UNCHANGED = -1;
const NEAR = -2;

export class ColorReducer {
  private readonly colorCount: number;
  /** How far a pixel may stray, as a `colorDistance`. */
  private readonly leastTolerance: number;
  private readonly errorFactor: number;
  private tolerance = 0;

  private last: Image | undefined;
  /** For each pixel: its colour on the screen, and its place in the histogram of those to draw. */
  private readonly shown: Int32Array;
  private readonly places: Int32Array;
  /** A frame's flat colours come first in it. */
  private readonly histogram: Histogram;
  private flatCount = 0;

  constructor(private readonly options: CodecOptions) {
    const { width, height, quality = DEFAULT_QUALITY } = options;
    // These curves are fitted by measurement. From quality 90 up, the palette is full.
    const loss = (100 - quality) / 10;
    this.colorCount = Math.min(255, Math.floor(((quality + 50) * (quality + 50)) / 76));
    this.leastTolerance = Math.round(loss * (8 + 2 * loss));
    // Even the best quality leaves some pixels, as the palette then serves the others better.
    this.errorFactor = Math.min(2, 0.5 + 1.5 * loss);
    this.shown = new Int32Array(width * height);
    this.places = new Int32Array(width * height);
    this.histogram = new Histogram(width * height);
  }

  /** The image for an area of a frame, to go over the `screen`. A pixel that `next` changes again matters less. */
  reduce(frame: Image, area: Area, screen: AnyPicture | undefined, next: AnyPicture = frame): Picture {
    const before = screen ? inTrueColor(screen) : { ...frame, rgba: new Uint8Array(frame.rgba.length) };
    if (before !== this.last) this.shown.set(pixelColors(before));
    this.last = frame;

    const flat = flatColors(frame).slice(0, this.colorCount >> 2);
    this.flatCount = flat.length;
    this.histogram.clear();
    for (const color of flat) this.histogram.add(color, 0);
    const words = [before, frame, inTrueColor(next)].map(wordsOf);
    const view = viewOf(frame.rgba);
    const starts = Array.from({ length: area.height }, (_, row) => (area.y + row) * frame.width + area.x);
    starts.forEach((start) => this.countRow(view, words, start, start + area.width));

    const fit = fitPalette(flat, this.histogram, this.colorCount);
    const { palette } = fit;
    const dither = this.options.dither && createDither(palette, createNearestSearch(palette));
    this.tolerance = this.toleranceFor(fit);
    // Index 0 leaves the screen as it is.
    const entries = [CLEAR].concat(palette);
    const colors = new Int32Array(entries);
    const pixels = new Uint8Array(area.width * area.height);
    starts.forEach((start, y) => {
      const row = pixels.subarray(y * area.width, (y + 1) * area.width);
      if (dither) this.ditherRow(row, start, colors, (color, x) => dither(color, area.x + x, area.y + y));
      else this.drawRow(row, start, colors, view, fit);
    });
    return { width: area.width, height: area.height, pixels, palette: entries };
  }

  /** Counts the pixels that must be drawn. What comes to rest must be closer, and a flat colour exact: so nothing leaves a ghost. */
  private countRow(view: DataView, [old, words, next]: Int32Array[], start: number, end: number): void {
    const { histogram, places, shown, tolerance, flatCount } = this;
    const restingTolerance = this.leastTolerance >> 1;
    let last = CLEAR;
    let place = 0;
    places.fill(UNCHANGED, start, end);
    for (let at = start; at < end; at++) {
      const word = words[at];
      if (word === old[at] || word === 0) continue;
      const color = view.getInt32(4 * at) >>> 8;
      const seen = shown[at];
      if (color === seen) continue;
      const isNear = seen !== CLEAR && colorDistance(color, seen) <= (word === next[at] ? restingTolerance : tolerance);
      if (isNear && !histogram.isAmongFirst(flatCount, color)) places[at] = NEAR;
      else {
        if (color === last) histogram.counts[place]++;
        else place = histogram.add((last = color), 1);
        places[at] = place;
      }
    }
  }

  /** The tolerance rises with the palette's own error outside the flat areas, which hides as much again. */
  private toleranceFor({ errors }: Fit): number {
    const { histogram, leastTolerance, errorFactor } = this;
    let [sum, total] = [0, 1];
    for (let place = this.flatCount; place < errors.length; place++) {
      sum += errors[place] * histogram.counts[place];
      total += histogram.counts[place];
    }
    return Math.round(leastTolerance + Math.min(MOST_ADDED * (leastTolerance + 5), (errorFactor * sum) / total));
  }

  /** Goes on with the last pixel's index where that will do, and else takes the screen or the nearest entry. */
  private drawRow(row: Uint8Array, start: number, colors: Int32Array, view: DataView, { indices, errors }: Fit): void {
    const { places, shown, flatCount } = this;
    const runTolerance = Math.floor(RUN_SHARE * this.tolerance);
    let index = 0;
    for (let x = 0, at = start; x < row.length; x++, at++) {
      const place = places[at];
      if (place < 0 && index === 0) continue;
      const seen = shown[at];
      if (place === UNCHANGED) {
        if (colors[index] !== seen) index = 0;
      } else if (place === NEAR || 1 + indices[place] !== index) {
        const color = view.getInt32(4 * at) >>> 8;
        const error = place === NEAR ? colorDistance(seen, color) : errors[place];
        const mayRun = index !== 0 && (place === NEAR || place >= flatCount);
        if (!mayRun || colorDistance(colors[index], color) > error + runTolerance) {
          const isScreenBest = place === NEAR || (seen !== CLEAR && colorDistance(seen, color) <= error);
          index = isScreenBest ? 0 : 1 + indices[place];
        }
      }
      row[x] = index;
      if (index !== 0) shown[at] = colors[index];
    }
  }

  private ditherRow(row: Uint8Array, start: number, colors: Int32Array, pick: (color: Rgb, x: number) => number): void {
    const { places, shown, histogram } = this;
    for (let x = 0, at = start; x < row.length; x++, at++) {
      const index = places[at] < 0 ? 0 : 1 + pick(histogram.colors[places[at]], x);
      if (index !== 0 && colors[index] !== shown[at]) shown[at] = colors[(row[x] = index)];
    }
  }
}
