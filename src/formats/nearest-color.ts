import { colorDistance, type Palette, type Rgb } from '../raster/palette.js';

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
