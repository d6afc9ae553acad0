// Settles how one image of a GIF is drawn: which pixels it leaves transparent, and which colour table it uses.
import type { SharedColors } from '../shared-colors.js';
import { cheaperTable, localTable } from './color-table.js';
import { ALL_RUNS, createDrafter, rankStyles, type Repaint, type Style } from './drafts.js';
import type { Raster } from './raster.js';

/** A first frame with more colours keeps them to itself, so that the low numbers go to the colours of what moves. */
const FEW_COLORS = 16;

/** When optimising, a style is tried if its estimate is within this factor of the best. */
const CLOSE_ESTIMATE = 1.04;

/** Up to this many pixels an estimate is little better than a guess, and a search for the best holes costs little. */
const SMALL_AREA = 1024;

/** The ways to draw an area that are worth compressing. None needs more of the global table than the first. */
export function planImage(
  repaint: Repaint,
  globalColors: SharedColors,
  { scale, optimize }: { scale: number; optimize: boolean },
  isFirst: boolean,
): Raster[] {
  const [best, ...rest] = rankStyles(repaint);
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
