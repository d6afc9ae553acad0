// The ways to draw a changed area over the frame before, and the choice of those that are worth compressing.
import type { Picture } from '../../raster/picture.js';
import { findChanges, type Changes } from '../changed-area.js';
import { CLEAR } from '../image.js';
import { renumber, usedIndices } from '../../raster/indices.js';
import { type SharedColors } from '../used-colors.js';
import { cheaperTable, findInks, localTable, type ColorTable, type Inks, type Raster } from './raster.js';
import { codesIn, compressLzw } from './lzw.js';

/** An area of a frame, and what the screen shows there beforehand unless it is empty. */
export interface Repaint {
  after: Picture;
  before?: Picture;
}

/**
 * Either every pixel is drawn, or each run of unchanged pixels is left transparent unless it is of one colour and
 * at most this long. Such a run tends to continue its neighbours, and a hole in it would break LZW's strings.
 */
type Style = 'whole' | number;

/** Short runs suit sprites on a still backdrop, and any length suits a picture that moves all over. */
const SHORT_RUNS = 31;
const ALL_RUNS = 0x3fffffff;

/** A sample has this many rows, though never more than one in 2 nor fewer than one in 32. */
const SAMPLE_ROWS = 12;

interface Draft {
  inks: Inks;
  /** The image's pixels, numbered for a table of those inks. */
  draw(table: ColorTable): Uint8Array;
}

/** Gives a function that drafts the area in any style. If all 256 numbers are needed for colours, it drafts it whole. */
function createDrafter({ after, before }: Repaint): (style: Style) => Draft {
  const { pixels, palette } = after;
  let changes: Changes | undefined;
  let inks: Inks | undefined;

  function whole(): Draft {
    const inks = findInks(usedIndices(pixels), palette, palette[0] === CLEAR);
    return { inks, draw: ({ numbers }) => renumber(pixels, numbers) };
  }

  return (style) => {
    if (style === 'whole' || before === undefined) return whole();
    const { used, draw } = (changes ??= findChanges(before, after));
    inks ??= findInks(used, palette, true);
    if (inks.colors.length === 256) return whole();
    return { inks, draw: ({ numbers, clear = 0 }) => draw(numbers, clear, style) };
  };
}

/** A style, and the LZW codes that a sample of the rows suggests it will take. */
interface Estimate {
  style: Style;
  codeCount: number;
  /** Holes more than halve the cost. */
  isMostlyStill?: boolean;
}

/** While the area keeps its size, as when the whole picture moves, a ranking serves this many frames. */
const FRAMES_PER_RANKING = 8;

/** Ranks the styles for one frame after another. When optimising, it looks at each. */
export function createRanker(optimize: boolean): (repaint: Repaint) => Estimate[] {
  let [ranking, size, age]: [Estimate[], number, number] = [[], 0, 0];
  return (repaint) => {
    const isAlike = !optimize && repaint.before?.pixels.length === size && ++age < FRAMES_PER_RANKING;
    if (!isAlike) [ranking, size, age] = [rankStyles(repaint), repaint.before?.pixels.length ?? 0, 0];
    return ranking;
  };
}

/** The styles worth trying, cheapest first. */
function rankStyles({ after, before }: Repaint): Estimate[] {
  const rows = Math.ceil(Math.min(after.height / 2, Math.max(SAMPLE_ROWS, after.height / 32)));
  const draft = createDrafter({ after: sampleRows(after, rows), before: before && sampleRows(before, rows) });
  function estimate(style: Style): Estimate {
    const { inks, draw } = draft(style);
    const table = localTable(inks);
    const { length } = compressLzw(draw(table), table.codeSize);
    // The code size, the blocks' lengths and the first and last codes are not the sample's own.
    const codes = codesIn(8 * (length - 3 - (length >> 8)) - 4, table.codeSize) - 2;
    return { style, codeCount: Math.ceil((Math.max(1, codes) * after.height) / rows) };
  }

  const whole = estimate('whole');
  if (before === undefined) return [whole];
  const holed = estimate(ALL_RUNS);
  if (whole.codeCount <= holed.codeCount) return [whole, holed];
  // Here short runs seldom lose, so they are not worth an estimate of their own.
  if (2 * holed.codeCount < whole.codeCount)
    return [{ style: SHORT_RUNS, codeCount: holed.codeCount, isMostlyStill: true }];
  return [estimate(SHORT_RUNS), holed, whole].sort((a, b) => a.codeCount - b.codeCount);
}

function sampleRows({ width, height, pixels, palette }: Picture, rows: number): Picture {
  const sample = new Uint8Array(width * rows);
  for (let row = 0; row < rows; row++) {
    const from = Math.floor(((row + 0.5) * height) / rows) * width;
    sample.set(pixels.subarray(from, from + width), row * width);
  }
  return { width, height: rows, pixels: sample, palette };
}

/** A first frame with more colours keeps them to itself, so that the low numbers go to the colours of what moves. */
const FEW_COLORS = 16;

/** When optimising, a style is tried if its estimate is within this factor of the best. */
const CLOSE_ESTIMATE = 1.04;

/** Up to this many pixels an estimate is little better than a guess, and a search for the best holes costs little. */
const SMALL_AREA = 1024;

/** The ways to draw an area that are worth compressing. None needs more of the global table than the first. */
export function planImage(
  repaint: Repaint,
  [best, ...rest]: Estimate[],
  globalColors: SharedColors,
  { scale, optimize }: { scale: number; optimize: boolean },
  isFirst: boolean,
): Raster[] {
  const draft = createDrafter(repaint);
  const { inks, draw } = draft(best.style);
  const places = isFirst && inks.colors.length > FEW_COLORS ? undefined : globalColors.place(inks.colors);
  const table = cheaperTable(inks, places, best.codeCount * scale);
  const raster = { table, pixels: draw(table) };
  if (!optimize) return [raster];

  function redraft(style: Style): Raster {
    const other = draft(style);
    const otherPlaces = other.inks.colors.map((color) => places?.[inks.colors.indexOf(color)] ?? -1);
    const cheaper = cheaperTable(
      other.inks,
      otherPlaces.includes(-1) ? undefined : otherPlaces,
      best.codeCount * scale,
    );
    const otherTable = cheaper.bits <= (table.local ? 0 : table.bits) ? cheaper : localTable(other.inks);
    return { table: otherTable, pixels: other.draw(otherTable) };
  }

  const withChoices = (plain: Raster): Raster => ({ ...plain, others: draft(0).draw(plain.table) });
  const isSmallChange = repaint.before !== undefined && raster.pixels.length <= SMALL_AREA;
  return [
    raster,
    ...(isSmallChange ? [withChoices(redraft(ALL_RUNS))] : []),
    // Where much has changed, searching through the choices is slow and gains little.
    ...(best.isMostlyStill ? [withChoices(raster)] : []),
    ...rest.filter(({ codeCount }) => codeCount <= best.codeCount * CLOSE_ESTIMATE).map(({ style }) => redraft(style)),
  ];
}
