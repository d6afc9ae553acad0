import type { Font } from '../../raster/font/font.js';
import { InputError } from '../../messages/errors.js';
import { decodeImage, isImageFile } from '../decode.js';
import type { Image } from '../image.js';
import { decodeExactText } from '../text.js';
import { binaryTags, readAngelCode, textTags, xmlTags } from './angelcode.js';
import { readBdf } from './bdf.js';
import { readGlyphGrid, type GlyphGrid } from './grid.js';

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
