import type { Font } from '../../raster/font/font.js';
import { InputError, messageOf } from '../../messages/errors.js';
import { decodeImage, isImageFile } from '../decode.js';
import type { Image } from '../image.js';
import { decodeExactText } from '../text.js';
import { binaryTags, readAngelCode, textTags, xmlTags } from './angelcode.js';
import { readBdf } from './bdf.js';
import type { Bitmap } from '../../raster/bitmap.js';
import { cutSprites, type SheetGaps } from '../../raster/sprite-sheet.js';
import type { Size } from '../../scene/values.js';
import { assembleFont, inkOf, readPixels } from './glyphs.js';

/** What people give by mistake, by how it starts. */
const OTHER_FILES: [start: RegExp, message: string][] = [
  [/^$/, 'It is empty. Save or copy it again.'],
  [/^(?:\0\cA\0\0\0|OTTO|true|ttcf|wOF[F2])/, 'It is an outline font. Convert it to BDF at one size, as otf2bdf does.'],
  [/^\cAfcp/, 'It is a PCF font. Convert it to BDF, as pcf2bdf does.'],
  [/^\c_\x8b/, 'It is compressed with gzip. Unpack it first.'],
  [/^(?:MZ|\0[\cB\cC]..\0\0)/s, 'It is a Windows font, not an AngelCode one. Convert it to BDF, as FontForge does.'],
];

export interface FontSource extends Partial<GlyphGrid> {
  /** The parameter's name, for messages. */
  name: string;
  /** Reads an image that the font names. */
  loadPage(file: string): Promise<Image>;
}

/** Reads a BDF font, an AngelCode font or an image of glyphs, recognised by its content. */
export async function decodeFont(bytes: Uint8Array, { name, loadPage, cell, ...grid }: FontSource): Promise<Font> {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (/^BMF[\0-\cI]/.test(start)) return readAngelCode(binaryTags(bytes), loadPage);
  if (isImageFile(bytes)) {
    const image = await decodeImage(bytes);
    if (cell !== undefined) return readGlyphGrid(image, { ...grid, cell });
    throw new InputError(
      `An image of glyphs needs the size of one. Declare cell: [8, 8] beside it, or set ${name}.cell=8x8. For an AngelCode font, give its .fnt file.`,
    );
  }
  const mistake = OTHER_FILES.find(([pattern]) => pattern.test(start));
  if (mistake) throw new InputError(mistake[1]);

  // Of a font's text, only the names of its pages are more than ASCII.
  const text = decodeExactText(bytes, (all) => all.match(/\bfile=.*/g)?.join('\n') ?? '');
  if (/^[ \t]*STARTFONT\b/m.test(text)) return readBdf(text);
  if (/^[ \t]*common[ \t]/m.test(text)) return readAngelCode(textTags(text), loadPage);
  if (/<font[\s>]/.test(text)) return readAngelCode(xmlTags(text), loadPage);
  throw new InputError('It is not a BDF font, an AngelCode .fnt file or an image of glyphs. Convert it to one.');
}

interface GlyphGrid extends SheetGaps {
  cell: Size;
  /** The character of each cell, in reading order. Line breaks in it are skipped. */
  legend?: string;
}

const SPACE = 32;
const DELETE = 127;

function readGlyphGrid(image: Image, { cell, legend, ...gaps }: GlyphGrid): Font {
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
