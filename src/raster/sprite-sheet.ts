import { checkOptions } from '../messages/suggest.js';
import { createBitmap, type Bitmap } from './bitmap.js';
import { blit } from './blit.js';

/** Each sprite takes memory of its own, however small it is. */
export const MAX_SPRITES = 262_144;

/** Cuts a sheet into sprites of one size, in reading order. The cells and the gaps must fill the sheet. */
export function cutSprites(sheet: Bitmap, cellWidth: number, cellHeight: number, gaps: SheetGaps = {}): Bitmap[] {
  const { margin = 0, spacing = 0 } = checkOptions('sheet', gaps, ['margin', 'spacing']);
  const grid = { cellWidth, cellHeight, margin, spacing };
  const [cell, size] = [`${cellWidth}x${cellHeight}`, `${sheet.width}x${sheet.height}`];
  if (![cellWidth, cellHeight].every((side) => Number.isInteger(side) && side >= 1)) {
    throw new RangeError(`A cell's sides are whole numbers of at least 1, not ${cell}.`);
  }
  if (![margin, spacing].every((gap) => Number.isInteger(gap) && gap >= 0)) {
    throw new RangeError(`The margin and the spacing are whole numbers of at least 0, not ${margin} and ${spacing}.`);
  }
  const [columns, rows] = cellStarts(sheet, grid);
  const count = columns.length * rows.length;
  if (count === 0 && sheet.pixels.length > 0) {
    const gaps = margin + spacing > 0 ? ` with margin ${margin} and spacing ${spacing}` : '';
    throw new RangeError(`Cells of ${cell}${gaps} do not divide a sheet of ${size}. ${adviseGrid(sheet, grid)}`);
  }
  if (count > MAX_SPRITES) {
    throw new RangeError(
      `Cells of ${cell} cut a sheet of ${size} into ${count} sprites, and the limit is ${MAX_SPRITES}. Check the cell's size.`,
    );
  }
  return rows.flatMap((y) =>
    columns.map((x) => {
      const sprite = createBitmap(cellWidth, cellHeight);
      blit(sheet, sprite, x, y, 0, 0, cellWidth, cellHeight);
      return sheet.opaque ? { ...sprite, opaque: true } : sprite;
    }),
  );
}

/** The pixels of a sheet that belong to no sprite. */
export interface SheetGaps {
  /** Between the sheet's edges and the outer cells. Default: 0. */
  margin?: number;
  /** Between one cell and the next. Default: 0. */
  spacing?: number;
}

export interface Grid extends Required<SheetGaps> {
  cellWidth: number;
  cellHeight: number;
}

/** The widest margin and spacing that are tried for advice. */
const MAX_GAP = 32;

/** Where each column and each row of cells starts. There are none unless they fill the sheet. */
function cellStarts({ width, height }: Bitmap, grid: Grid): [columns: number[], rows: number[]] {
  const { cellWidth, cellHeight, margin, spacing } = grid;
  // Some tools put a margin only before the first cell, and some put spacing after the last too.
  for (const farMargin of [margin, 0]) {
    const along = (length: number, cell: number): number[] => {
      const room = length - margin - farMargin;
      const count = [room + spacing, room].map((span) => span / (cell + spacing)).find(Number.isInteger) ?? 0;
      return Array.from({ length: count }, (_, n) => margin + n * (cell + spacing));
    };
    const [columns, rows] = [along(width, cellWidth), along(height, cellHeight)];
    if (columns.length * rows.length > 0) return [columns, rows];
  }
  return [[], []];
}

/** Names the likeliest gaps with which the cells fit: those with a margin all round, then the nearest to those given. */
function adviseGrid(sheet: Bitmap, given: Grid): string {
  let [guess, least] = ['', Infinity];
  for (let margin = 0; margin <= MAX_GAP; margin++) {
    for (let spacing = 0; spacing <= MAX_GAP; spacing++) {
      const grid = { ...given, margin, spacing };
      const [columns, rows] = cellStarts(sheet, grid);
      const right = sheet.width - columns[columns.length - 1] - grid.cellWidth;
      const below = sheet.height - rows[rows.length - 1] - grid.cellHeight;
      const cost = Math.abs(margin - given.margin) + Math.abs(spacing - given.spacing) + (right === margin ? 0 : 1e6);
      // One cell fits any sheet with enough space round it, so that says nothing.
      if (columns.length * rows.length < 2 || right !== below || cost >= least) continue;
      const changed = (['margin', 'spacing'] as const).filter((gap) => grid[gap] !== given[gap]);
      guess = ` They would fit with ${changed.map((gap) => `${gap} ${grid[gap]}`).join(' and ')}.`;
      least = cost;
    }
  }
  return `Check the cell's size, the margin and the spacing, or crop the sheet.${guess}`;
}
