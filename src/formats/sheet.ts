import { createBitmap } from '../raster/bitmap.js';
import { TEXT_HEIGHT, textLength, textout } from '../raster/text.js';
import { checkSize } from '../scene/values.js';
import { paint } from './animation.js';
import type { CodecOptions, Encoder } from './codec.js';
import { enlargeAny, inTrueColor, pictureOf, type AnyPicture } from './image.js';

const PAPER = 0x2b2b33;
const INK = 0xc8c8d2;
const GUTTER = 4;

export interface SheetLayout {
  count: number;
  /** Default: as near to a square as may be. */
  columns?: number;
  /** A contact sheet has one for each frame, and gutters. A sprite sheet has neither. */
  labels?: string[];
}

/** Lays the frames out in a grid, row by row. Its one job is the whole sheet, already at scale. */
export function startSheet(
  options: CodecOptions,
  { count, labels, columns = Math.ceil(Math.sqrt(count)) }: SheetLayout,
): Encoder<AnyPicture> & { width: number; height: number } {
  const { scale } = options;
  const [gutter, labelHeight] = labels ? [GUTTER, TEXT_HEIGHT] : [0, 0];
  const labelWidth = labels?.reduce((widest, label) => Math.max(widest, textLength(label)), 0) ?? 0;
  const cellWidth = Math.max(options.width * scale, labelWidth) + gutter;
  const cellHeight = labelHeight + options.height * scale + gutter;
  const width = gutter + Math.min(columns, count) * cellWidth;
  const height = gutter + Math.ceil(count / columns) * cellHeight;
  checkSize(`The sheet of ${count} frames`, width, height);

  const sheet = { width, height, rgba: new Uint8Array(4 * width * height) };
  function paste(picture: AnyPicture, x: number, y: number): void {
    paint(sheet, inTrueColor(picture), { x, y, width: picture.width, height: picture.height }, false);
  }
  if (labels) paste({ ...createBitmap(width, height), palette: [PAPER] }, 0, 0);

  let cell = 0;
  return {
    width,
    height,
    add(picture) {
      const left = gutter + (cell % columns) * cellWidth;
      const top = gutter + Math.floor(cell / columns) * cellHeight;
      const label = { ...createBitmap(labelWidth, labelHeight), palette: [PAPER, INK] };
      textout(label, labels?.[cell] ?? '', 0, 0, 1);
      paste(label, left, top);
      paste(enlargeAny(picture, scale), left, top + labelHeight);
      cell++;
      return [];
    },
    // Frames whose palettes differ may together have more than 256 colours.
    finish: () => ({ jobs: [pictureOf(sheet, { allowHoles: true }) ?? sheet] }),
  };
}
