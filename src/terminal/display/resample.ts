// Shrinks a picture without losing its dots and hairlines. Picking one pixel of each box drops them, and makes textures
// sparkle; a plain mean fades them away. So a pixel counts for more the further it is from the blurred picture around
// it, after Weber and others, "Rapid, Detail-Preserving Image Downscaling" (2016). A lone dot then keeps about half
// its contrast.
import { createNearestSearch } from '../../formats/nearest-color.js';
import type { Palette } from '../../raster/palette.js';
import { colorTable, type Picture } from '../../raster/picture.js';
import { XTERM_COLORS, type Size } from './screen.js';

/** For each of `count` boxes along an axis, its first pixel and the one after its last. None is empty. */
function boxes(length: number, count: number): [starts: Int32Array, ends: Int32Array] {
  const starts = Int32Array.from({ length: count }, (_, n) => Math.floor((n * length) / count));
  return [starts, starts.map((start, n) => Math.max(start + 1, starts[n + 1] ?? length))];
}

/** Gives the colours of pictures of size `from` at size `to`, row by row. The next call reuses the result's memory. */
export function createResampler(from: Size, to: Size): (picture: Picture) => Int32Array {
  const { width, height } = to;
  const pitch = from.width;
  const [lefts, rights] = boxes(from.width, width);
  const [tops, bottoms] = boxes(from.height, height);
  const means = new Int32Array(width * height);
  const result = new Int32Array(width * height);

  /** The mean of a box. A pixel's weight is 1, and `stress` more for each level that it is from `around`. */
  function mix(pixels: Uint8Array, colors: Int32Array, x: number, y: number, around: number, stress: number): number {
    let red = 0;
    let green = 0;
    let blue = 0;
    let total = 0;
    for (let row = tops[y] * pitch; row < bottoms[y] * pitch; row += pitch) {
      for (let at = row + lefts[x]; at < row + rights[x]; at++) {
        const color = colors[pixels[at]];
        const r = color >> 16;
        const g = (color >> 8) & 255;
        const b = color & 255;
        const away = Math.abs(r - (around >> 16)) + Math.abs(g - ((around >> 8) & 255)) + Math.abs(b - (around & 255));
        const weight = 1 + stress * away;
        red += weight * r;
        green += weight * g;
        blue += weight * b;
        total += weight;
      }
    }
    const share = 1 / total;
    return ((red * share + 0.5) << 16) | ((green * share + 0.5) << 8) | (blue * share + 0.5);
  }

  return ({ pixels, palette }) => {
    const colors = colorTable(palette);
    for (let y = 0, box = 0; y < height; y++) {
      for (let x = 0; x < width; x++, box++) means[box] = mix(pixels, colors, x, y, 0, 0);
    }
    for (let y = 0, box = 0; y < height; y++) {
      for (let x = 0; x < width; x++, box++) {
        const across = midway(means[x > 0 ? box - 1 : box], means[x < width - 1 ? box + 1 : box]);
        const down = midway(means[y > 0 ? box - width : box], means[y < height - 1 ? box + width : box]);
        // Mostly its own mean, or a bright neighbour would drown a dot.
        const around = midwayUp(means[box], midway(means[box], midway(across, down)));
        result[box] = mix(pixels, colors, x, y, around, 1);
      }
    }
    return result;
  };
}

/** The mean of two colours, all three channels at once, rounded down. */
function midway(a: number, b: number): number {
  return (a & b) + (((a ^ b) & 0xfefefe) >> 1);
}

/** The same rounded up. Using both treats dark dots and light ones alike. */
function midwayUp(a: number, b: number): number {
  return (a | b) - (((a ^ b) & 0xfefefe) >> 1);
}

/** Fills a palette's free entries with an even spread of colours, for the blends. One stays free, for transparency. */
function withBlends(palette: Palette): Palette {
  const own = [...new Set(palette)];
  const count = Math.max(0, Math.min(255 - own.length, XTERM_COLORS.length));
  return own.concat(
    Array.from({ length: count }, (_, n) => XTERM_COLORS[Math.floor((n * XTERM_COLORS.length) / count)]),
  );
}

/** Shrinks pictures of one size to at most 256 colours, which stay the same while the pictures' palette does. */
export function createShrinker(from: Size, to: Size): (picture: Picture) => Picture {
  const resample = createResampler(from, to);
  const pixels = new Uint8Array(to.width * to.height);
  let known: { key: string; palette: Palette; nearest(color: number): number } | undefined;
  return (picture) => {
    const key = picture.palette.join();
    if (known?.key !== key) {
      const palette = withBlends(picture.palette);
      known = { key, palette, nearest: createNearestSearch(palette) };
    }
    const colors = resample(picture);
    for (let at = 0; at < pixels.length; at++) pixels[at] = known.nearest(colors[at]);
    return { ...to, pixels, palette: known.palette };
  };
}
