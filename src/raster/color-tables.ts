// Light, fog and translucency by look-up, so that every result is a colour that the palette already has.
import { checkOptions } from '../messages/suggest.js';
import { forEachEntry, mixColors, nearestIndex, packColor, type ColorLiteral, type Rgb } from './palette.js';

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
export function createShadeTable(palette: readonly ColorLiteral[], options: ShadeOptions = {}): ShadeTable {
  const { to = 0, levels = 16 } = checkOptions('shade table', options, ['to', 'levels']);
  const [colors, target] = [palette.map(packColor), packColor(to)];
  if (levels > MAX_LEVELS) throw new RangeError(`A shade table has at most ${MAX_LEVELS} levels, not ${levels}.`);
  const shade = (color: Rgb, level: number): Rgb => mixColors(color, target, level / Math.max(1, levels - 1));
  const table = Array.from({ length: levels }, (_, level) => rowOf(nearestIndex(colors, shade(0, level))));
  forEachEntry(palette, (index) => {
    const color = packColor(palette[index]);
    table.forEach((row, level) => (row[index] = indexAfter(colors, index, color, shade(color, level))));
  });
  return table;
}

/** Works out every pair of colours, `opacity` (0 to 1) being the upper one's share. Do it in `setup`. */
export function createBlendTable(palette: readonly ColorLiteral[], opacity = 0.5): BlendTable {
  const colors = palette.map(packColor);
  const table = Array.from({ length: 256 }, () => rowOf(nearestIndex(colors, 0)));
  /** The entries that have been visited. Any other index shows black. */
  const known: Rgb[] = [];
  forEachEntry(palette, (index) => {
    const color = (known[index] = packColor(palette[index]));
    const blendWith = (other: Rgb, otherIndex: number): [over: number, under: number] => [
      indexAfter(colors, otherIndex, other, mixColors(other, color, opacity)),
      indexAfter(colors, index, color, mixColors(color, other, opacity)),
    ];
    const withBlack = blendWith(0, nearestIndex(colors, 0));
    for (let other = 0; other < 256; other++) {
      [table[index][other], table[other][index]] = other in known ? blendWith(known[other], other) : withBlack;
    }
  });
  return table;
}

function rowOf(index: number): Uint8Array {
  return new Uint8Array(256).fill(index);
}

/** An index whose colour does not change stays itself, even if the palette has that colour twice. */
function indexAfter(palette: readonly Rgb[], index: number, color: Rgb, changed: Rgb): number {
  return changed === color ? index : nearestIndex(palette, changed);
}
