import { renumber } from '../raster/indices.js';
import { colorDistance, nearestIndex, type Palette, type Rgb } from '../raster/palette.js';
import type { Picture } from '../raster/picture.js';

/** The palette, followed by the colours that it lacks if there is room for them all. */
export function mergePalettes(palette: Palette, colors: readonly Rgb[]): Palette {
  const merged = [...palette, ...lackedBy(palette, colors)];
  return merged.length <= 256 ? merged : palette;
}

/**
 * Appends the colours that the palette lacks, and returns how many found no room. Where room is short it goes to the
 * colour that would otherwise be farthest off, again and again.
 */
export function addColors(palette: Palette, colors: readonly Rgb[], limit = 256): number {
  const wanted = lackedBy(palette, colors);
  const unplaced = Math.max(wanted.length - Math.max(limit - palette.length, 0), 0);
  if (unplaced === 0) palette.push(...wanted);
  else {
    const errors = wanted.map((color) => colorDistance(color, palette[nearestIndex(palette, color)]));
    while (palette.length < limit) {
      const worst = wanted[errors.indexOf(Math.max(...errors))];
      palette.push(worst);
      wanted.forEach((color, n) => (errors[n] = Math.min(errors[n], colorDistance(color, worst))));
    }
  }
  return unplaced;
}

function lackedBy(palette: Palette, colors: readonly Rgb[]): Rgb[] {
  const present = new Set(palette);
  return [...new Set(colors)].filter((color) => !present.has(color));
}

/** Shows frames in another palette, by nearest colour. */
export function createPaletteSwap(target: Readonly<Palette>): (frame: Picture) => Picture {
  const colors = new Int32Array(256).fill(-1);
  const indices = new Uint8Array(256);
  return ({ width, height, pixels, palette }) => {
    // Only the entries that a cycle or a fade has changed are looked up again.
    for (let index = 0; index < 256; index++) {
      const color = palette[index] ?? 0;
      if (color !== colors[index]) indices[index] = nearestIndex(target, (colors[index] = color));
    }
    return { width, height, pixels: renumber(pixels, indices), palette: [...target] };
  };
}
