// Light, fog and translucency by look-up, so that every result is a colour that the palette already has.
import { mixColors, nearestIndex, packColor, type ColorLiteral, type Rgb } from './palette.js';

/** For each level, from 0 (untouched) to the last (all fog), what each index becomes: `table[level][index]`. */
export type ShadeTable = readonly Uint8Array[];

/** What one index looks like over another: `table[over][under]`. */
export type BlendTable = readonly Uint8Array[];

export interface ShadeOptions {
  /** The colour of the last level: black for darkness, the sky's for fog. Default: black. */
  to?: ColorLiteral;
  /** Default: 16, and at most 1,024. */
  levels?: number;
}

const MAX_LEVELS = 1024;

/** Works out the shades of every colour. That takes a few milliseconds, so do it in `setup`. */
export function createShadeTable(
  palette: readonly ColorLiteral[],
  { to = 0, levels = 16 }: ShadeOptions = {},
): ShadeTable {
  const [colors, target] = [palette.map(packColor), packColor(to)];
  if (levels > MAX_LEVELS) throw new RangeError(`A shade table has at most ${MAX_LEVELS} levels, not ${levels}.`);
  return Array.from({ length: levels }, (_, level) => {
    const amount = level / Math.max(1, levels - 1);
    return mapPalette(colors, (color) => mixColors(color, target, amount));
  });
}

/** Works out every pair of colours, `opacity` (0 to 1) being the upper one's share. Do it in `setup`. */
export function createBlendTable(palette: readonly ColorLiteral[], opacity = 0.5): BlendTable {
  const colors = palette.map(packColor);
  const blendOver = (over: Rgb): Uint8Array => mapPalette(colors, (under) => mixColors(under, over, opacity));
  const pastPalette = blendOver(0);
  return Array.from({ length: 256 }, (_, over) => (over < colors.length ? blendOver(colors[over]) : pastPalette));
}

/** An index whose colour does not change stays itself, even if the palette has that colour twice. */
function mapPalette(palette: readonly Rgb[], change: (color: Rgb) => Rgb): Uint8Array {
  const indices = new Uint8Array(256).fill(nearestIndex(palette, change(0)));
  palette.forEach((color, index) => {
    const changed = change(color);
    indices[index] = changed === color ? index : nearestIndex(palette, changed);
  });
  return indices;
}
