import { channels, colorDistance, rgb, type Palette, type Rgb } from '../raster/palette.js';

/** The weights of red, green and blue in `colorDistance`. */
export const CHANNEL_WEIGHTS = [3, 4, 2] as const;
const TOTAL_WEIGHT = 3 + 4 + 2;

function brightness(color: Rgb): number {
  return 3 * (color >> 16) + 4 * ((color >> 8) & 255) + 2 * (color & 255);
}

/**
 * `nearestIndex`, with the same answers and far fewer steps. It goes through the entries in order of brightness,
 * outwards from the colour's own, until brightness alone puts them too far off (Ra and Kim's mean-ordered search).
 */
export class NearestSearch {
  private readonly indices: Int32Array;
  private readonly colors: Int32Array;
  private readonly levels: Int32Array;
  /** For each brightness, how many entries are darker. */
  private readonly starts = new Int32Array(255 * TOTAL_WEIGHT + 1);

  constructor(palette: Readonly<Palette>, first = 0) {
    const keys = Int32Array.from(palette, (color, index) => (brightness(color) << 8) | index)
      .subarray(first)
      .sort();
    this.indices = keys.map((key) => key & 255);
    this.levels = keys.map((key) => key >> 8);
    this.colors = this.indices.map((index) => palette[index]);
    this.levels.forEach((level, n) => this.starts.fill(n + 1, level + 1, this.levels[n + 1] + 1 || undefined));
  }

  indexOf(color: Rgb): number {
    const { indices, colors, levels } = this;
    const level = brightness(color);
    const start = this.starts[level];
    // The distance above and the index below, so that the lowest index wins a tie.
    let best = 0x3fffffff;
    for (let up = start, down = start - 1, isOpen = true; isOpen; up++, down--) {
      const reach = TOTAL_WEIGHT * (best >> 8);
      isOpen = false;
      if (up < levels.length && (levels[up] - level) * (levels[up] - level) <= reach) {
        best = Math.min(best, (colorDistance(colors[up], color) << 8) | indices[up]);
        isOpen = true;
      }
      if (down >= 0 && (levels[down] - level) * (levels[down] - level) <= reach) {
        best = Math.min(best, (colorDistance(colors[down], color) << 8) | indices[down]);
        isOpen = true;
      }
    }
    return best & 255;
  }
}

/** A search that remembers its answers, for millions of pixels. */
export function createNearestSearch(palette: Readonly<Palette>, first = 0): (color: Rgb) => number {
  const search = new NearestSearch(palette, first);
  // Index + 1 for each colour met so far, in a page for each level of red, so that pixel art needs little memory.
  const answers = new Array<Uint16Array | undefined>(256);
  return (color) => {
    const page = (answers[color >> 16] ??= new Uint16Array(1 << 16));
    return (page[color & 0xffff] ||= 1 + search.indexOf(color)) - 1;
  };
}

/** Bayer's 4x4 matrix, row by row. */
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Colours that agree in the top 7 bits of each channel share a mix, which is worked out once. */
const MIXES = 1 << 21;

/**
 * Ordered dithering for any palette, by Thomas Knoll's method: a colour becomes 16 entries that average to it, sorted
 * by brightness, and the pixel's place picks one. A colour that the palette has stays as it is.
 */
export function createDither(
  palette: Readonly<Palette>,
  nearest: (color: Rgb) => number,
): (color: Rgb, x: number, y: number) => number {
  const levels = palette.map(channels);
  // Brightness above, index below: sorting these sorts indices by brightness.
  const sortKeys = levels.map(([red, green, blue], index) => ((3 * red + 6 * green + blue) << 8) | index);
  const keys = new Int32Array(16);
  const isMixed = new Uint8Array(MIXES);
  const mixes = new Uint8Array(16 * MIXES);

  function mix(color: Rgb): Int32Array {
    const [red, green, blue] = channels(color);
    let [aimRed, aimGreen, aimBlue] = [red, green, blue];
    for (let n = 0; n < 16; n++) {
      const index = nearest(rgb(aimRed, aimGreen, aimBlue));
      aimRed += red - levels[index][0];
      aimGreen += green - levels[index][1];
      aimBlue += blue - levels[index][2];
      keys[n] = sortKeys[index];
    }
    return keys.sort();
  }

  return (color, x, y) => {
    const index = nearest(color);
    if (palette[index] === color) return index;
    const slot = ((color >> 3) & 0x1fc000) | ((color >> 2) & 0x3f80) | ((color >> 1) & 0x7f);
    if (!isMixed[slot]) mixes.set(mix(color & 0xfefefe), 16 * slot);
    isMixed[slot] = 1;
    return mixes[16 * slot + BAYER[4 * (y & 3) + (x & 3)]];
  };
}
