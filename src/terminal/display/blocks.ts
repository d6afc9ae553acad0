// Two pixels to a character: a half block in the text's colour, on the background's.
import { createNearestSearch } from '../../formats/nearest-color.js';
import type { Picture } from '../../raster/picture.js';
import {
  CSI,
  fitInside,
  moveTo,
  putNumber,
  wholeScale,
  XTERM_COLORS,
  type Painter,
  type Size,
  type Viewport,
} from './screen.js';
import { createResampler } from './resample.js';

const UPPER_HALF = Buffer.from('▀').toString('latin1');
const LOWER_HALF = Buffer.from('▄').toString('latin1');
/** The terminal's own colour, which shows under a picture of odd height. */
const DEFAULT = -1;
const UNKNOWN = -2;
/** The number of the first of `XTERM_COLORS`. Those before it change with the user's theme. */
const FIRST_XTERM_COLOR = 16;
/** A jump, two true colours and a block. */
const MAX_CELL_BYTES = 56;

/** Writes text whose characters are bytes, and returns the offset after it. */
function putText(bytes: Uint8Array, at: number, text: string): number {
  for (let n = 0; n < text.length; n++) bytes[at++] = text.charCodeAt(n);
  return at;
}

/** Whole multiples where the picture fits. Where it shrinks, it also makes up for half cells that are not square. */
function sizeInHalfCells(size: Size, { columns, rows, cell = { width: 1, height: 2 } }: Viewport): Size {
  const room = { width: columns, height: 2 * rows };
  const scale = wholeScale(size, room);
  if (scale > 0) return { width: size.width * scale, height: size.height * scale };
  return fitInside({ width: size.width * cell.height, height: size.height * 2 * cell.width }, room);
}

/** Paints in half blocks, in true colour or in the nearest of the terminal's 256. */
export function createBlockPainter(size: Size, viewport: Viewport, isTrueColor: boolean): Painter {
  const fitted = sizeInHalfCells(size, viewport);
  const columns = fitted.width;
  const rows = Math.ceil(fitted.height / 2);
  const resample = createResampler(size, fitted);
  const nearest = isTrueColor ? undefined : createNearestSearch(XTERM_COLORS);
  const wanted = new Int32Array(2 * rows * columns).fill(DEFAULT);
  const shown = new Int32Array(wanted.length).fill(UNKNOWN);
  const bytes = Buffer.allocUnsafe(columns * rows * MAX_CELL_BYTES);

  function load(picture: Picture): void {
    const colors = resample(picture);
    if (!nearest) wanted.set(colors);
    else for (let at = 0; at < colors.length; at++) wanted[at] = FIRST_XTERM_COLOR + nearest(colors[at]);
  }

  function putColor(at: number, layer: '3' | '4', color: number): number {
    bytes[at++] = layer.charCodeAt(0);
    if (color === DEFAULT) return putText(bytes, at, '9');
    if (!isTrueColor) return putNumber(bytes, putText(bytes, at, '8;5;'), color);
    at = putNumber(bytes, putText(bytes, at, '8;2;'), color >> 16);
    bytes[at++] = 59;
    at = putNumber(bytes, at, (color >> 8) & 255);
    bytes[at++] = 59;
    return putNumber(bytes, at, color & 255);
  }

  /** Writes a row's changed cells, and `jump(column)` before each run of them. */
  function putRow(at: number, row: number, jump: (column: number) => string): number {
    let ink = UNKNOWN;
    let paper = UNKNOWN;
    let cursor = -1;
    for (let column = 0, cell = 2 * row * columns; column < columns; column++, cell++) {
      const upper = wanted[cell];
      const lower = wanted[cell + columns];
      if (upper === shown[cell] && lower === shown[cell + columns]) continue;
      if (cursor !== column) at = putText(bytes, at, cursor < 0 ? jump(column) : `${CSI}${column - cursor}C`);
      cursor = column + 1;

      // Fonts' blocks may leave gaps, which are least seen if the same half is always the ink.
      const inksLower = lower !== DEFAULT;
      const newInk = upper === lower ? ink : inksLower ? lower : upper;
      const newPaper = inksLower ? upper : lower;
      if (newInk !== ink || newPaper !== paper) {
        at = putText(bytes, at, CSI);
        if (newInk !== ink) at = putColor(at, '3', newInk);
        if (newInk !== ink && newPaper !== paper) bytes[at++] = 59;
        if (newPaper !== paper) at = putColor(at, '4', newPaper);
        at = putText(bytes, at, 'm');
        ink = newInk;
        paper = newPaper;
      }
      at = putText(bytes, at, upper === lower ? ' ' : inksLower ? LOWER_HALF : UPPER_HALF);
    }
    return at;
  }

  return {
    extent: { width: columns, height: fitted.height / 2 },
    reach: rows,
    update(picture, origin) {
      load(picture);
      let at = 0;
      for (let row = 0; row < rows; row++) {
        at = putRow(at, row, (column) => moveTo({ column: origin.column + column, row: origin.row + row }));
      }
      shown.set(wanted);
      return at === 0 ? '' : `${bytes.toString('utf8', 0, at)}${CSI}m`;
    },
    print(picture) {
      load(picture);
      shown.fill(UNKNOWN);
      const noJump = (): string => '';
      // A line that scrolls in takes the background's colour, so that is reset first.
      const line = (row: number): string => bytes.toString('utf8', 0, putRow(0, row, noJump));
      return Array.from({ length: rows }, (_, row) => `${line(row)}${CSI}m\n`).join('');
    },
  };
}
