// What all font formats share: their limits, telling ink from paper, and turning pictures of glyphs into a font.
import type { Bitmap } from '../../raster/bitmap.js';
import { traceStrokes, type Font, type Glyph } from '../../raster/font/font.js';
import { InputError } from '../../messages/errors.js';
import { readNumber } from '../../scene/values.js';
import { limit } from '../fields.js';
import type { Image } from '../image.js';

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

/** A whole number of pixels. */
export function readPixels(what: string, value: unknown, min = -MAX_GLYPH_SIDE): number {
  return readNumber(what, value, { min, max: MAX_GLYPH_SIDE, integer: true });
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

/**
 * An image of glyphs as 1 for ink and 0 for paper. Ink is whatever stands out at least half as much as the boldest
 * pixel, which cuts soft edges at their middle and drops a dark outline from light letters.
 */
export function inkOf({ width, height, rgba }: Image): Bitmap {
  const boldness = boldnessIn(rgba);
  let boldest = 1;
  for (let at = 0; at < rgba.length; at += 4) boldest = Math.max(boldest, boldness(at));
  const pixels = new Uint8Array(width * height);
  for (let at = 0; at < pixels.length; at++) pixels[at] = 2 * boldness(4 * at) > boldest ? 1 : 0;
  return { width, height, pixels };
}

/** The paper is what is transparent, or in an opaque image its prevailing colour. */
function boldnessIn(rgba: Uint8Array): (at: number) => number {
  if (rgba.some((value, at) => at % 4 === 3 && value < 128)) {
    return (at) => rgba[at + 3] * (1 + Math.max(rgba[at], rgba[at + 1], rgba[at + 2]));
  }
  const [red, green, blue] = prevailingColor(rgba);
  return (at) => Math.max(Math.abs(rgba[at] - red), Math.abs(rgba[at + 1] - green), Math.abs(rgba[at + 2] - blue));
}

/** The commonest value of each channel. */
function prevailingColor(rgba: Uint8Array): number[] {
  return [0, 1, 2].map((channel) => {
    const counts = new Uint32Array(256);
    for (let at = channel; at < rgba.length; at += 4) counts[rgba[at]]++;
    return counts.indexOf(Math.max(...counts));
  });
}
