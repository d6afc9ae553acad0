// A font from an image with one glyph in each cell of a grid.
import type { Bitmap } from '../../raster/bitmap.js';
import type { Font } from '../../raster/font/font.js';
import { cutSprites, type SheetGaps } from '../../raster/sprite-sheet.js';
import { InputError, messageOf } from '../../messages/errors.js';
import type { Size } from '../../scene/values.js';
import type { Image } from '../image.js';
import { assembleFont, readPixels } from './glyphs.js';
import { inkOf } from './ink.js';

export interface GlyphGrid extends SheetGaps {
  cell: Size;
  /** The character of each cell, in reading order. Line breaks in it are skipped. */
  legend?: string;
}

const SPACE = 32;
const DELETE = 127;

export function readGlyphGrid(image: Image, { cell, legend, ...gaps }: GlyphGrid): Font {
  const [width, height] = cell.map((side) => readPixels("A cell's side", side, 1));
  const cells = cut(inkOf(image), width, height, gaps);
  const characters = legend === undefined ? asciiOf(cells) : [...legend.replace(/[\r\n]/g, '').normalize('NFC')];
  if (characters.length > cells.length) {
    throw new InputError(
      `The legend has ${characters.length} characters, but the image has ${cells.length} cells of ${width}x${height}. Shorten the legend, or correct the cell.`,
    );
  }
  const shape = { advance: width, left: 0, top: 0, width, height };
  const pictures = characters.flatMap((character, n) => {
    const isInk = (x: number, y: number): boolean => cells[n].pixels[y * width + x] === 1;
    return character === undefined ? [] : { ...shape, character, isInk };
  });
  // A legend need not spend a cell on the space.
  return assembleFont(height, [{ ...shape, character: ' ', isInk: () => false }, ...pictures]);
}

function cut(ink: Bitmap, width: number, height: number, gaps: SheetGaps): Bitmap[] {
  try {
    return cutSprites(ink, width, height, gaps);
  } catch (error) {
    throw new InputError(messageOf(error), { cause: error });
  }
}

/** Sheets start at code 0, at the space or just after it, which shows in where the blank cell is. */
function asciiOf(cells: readonly Bitmap[]): (string | undefined)[] {
  const isBlank = (n: number): boolean => cells[n]?.pixels.includes(1) === false;
  const first = cells.length >= DELETE && isBlank(SPACE) ? 0 : isBlank(0) ? SPACE : SPACE + 1;
  const codes = cells.slice(0, DELETE - first).map((_, n) => first + n);
  return codes.map((code) => (code < SPACE ? undefined : String.fromCharCode(code)));
}
