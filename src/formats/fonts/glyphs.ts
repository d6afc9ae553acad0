// What all font formats share: their limits, and turning pictures of glyphs into a font.
import { traceStrokes, type Font, type Glyph } from '../../raster/font/font.js';
import { InputError } from '../../messages/errors.js';
import { readNumber } from '../../scene/values.js';
import { limit } from '../fields.js';

/** In pixels, for every size, offset and advance. */
const MAX_GLYPH_SIDE = 1024;

/** Room for GNU Unifont, whose 57,000 glyphs of 16x16 are the most that is in use. */
export const checkCount = limit(1 << 17, 'glyphs or kerning pairs', 'Export fewer.');
const checkPixels = limit(1 << 24, 'pixels in its glyphs', 'Export fewer.');

export const MAX_CODE_POINT = 0x10ffff;

/** A glyph as a file has it. Its top left corner is `left` from the pen and `top` from the top of the line. */
export interface GlyphPicture {
  character: string;
  advance: number;
  left: number;
  top: number;
  width: number;
  height: number;
  isInk(x: number, y: number): boolean;
}

/** A count of pixels. Some tools write fractions, which are rounded. */
export function readPixels(what: string, value: unknown, min = -MAX_GLYPH_SIDE): number {
  return Math.round(readNumber(what, value, { min, max: MAX_GLYPH_SIDE })) || 0;
}

export function assembleFont(height: number, pictures: Iterable<GlyphPicture>): Font {
  const glyphs: Record<string, Glyph> = {};
  let count = 0;
  let pixels = 0;
  for (const picture of pictures) {
    checkCount(++count);
    checkPixels((pixels += picture.width * picture.height));
    const { character, advance, isInk } = picture;
    const glyph = (glyphs[character] = { width: advance, strokes: traceStrokes(picture, isInk) });
    // Text is looked up in composed form, where the ohm sign, for one, has become an omega.
    const composed = character.normalize('NFC');
    if (composed.length === 1) glyphs[composed] ??= glyph;
  }
  if (count === 0) throw new InputError('It has no glyphs with a Unicode character. Export it again, as Unicode.');
  return { height, glyphs };
}
