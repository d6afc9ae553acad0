// What all font formats share: their limits, telling letters from their background, and turning those into a font.
import { traceStrokes, type Font, type Glyph } from '../../raster/font/font.js';
import { InputError } from '../../messages/errors.js';
import { readNumber } from '../../scene/values.js';
import { limit } from '../fields.js';
import type { Bitmap } from '../../raster/bitmap.js';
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

/** Of a pixel, which is given by where its four bytes start. */
type Test = (at: number) => boolean;

/** Colours that are no more levels apart than this count as one, which allows for smoothing and for JPEG's noise. */
const NEAR = 32;

/** An image of glyphs as 1 for ink and 0 for paper. */
export function inkOf(image: Image): Bitmap {
  const { width, height, rgba } = image;
  const hasAlpha = rgba.some((level, at) => at % 4 === 3 && level < 128);
  const isInk = hasAlpha ? inkByAlpha(image) : inkByColor(image);
  return { width, height, pixels: new Uint8Array(width * height).map((_, n) => Number(isInk(4 * n))) };
}

function distance(rgba: Uint8Array, at: number, color: ArrayLike<number>): number {
  return Math.max(Math.abs(rgba[at] - color[0]), Math.abs(rgba[at + 1] - color[1]), Math.abs(rgba[at + 2] - color[2]));
}

/** What is opaque is ink, whatever its colour, except an outline: in one colour, that would fill the letters' holes. */
function inkByAlpha({ width, rgba }: Image): Test {
  const strongest = rgba.reduce((most, level, at) => (at % 4 === 3 && level > most ? level : most), 1);
  const middle = strongest >= 128 ? 128 : strongest / 2;
  const isSolid: Test = (at) => rgba[at + 3] >= middle;
  const isDark: Test = (at) => Math.max(rgba[at], rgba[at + 1], rgba[at + 2]) < 128;
  const first = rgba.findIndex((level, at) => at % 4 === 3 && level >= middle) - 3;
  const outline = rgba.subarray(first, first + 3);
  const isInner: Test = (at) => isSolid(at) && distance(rgba, at, outline) > NEAR;

  const sides = [-4, 4, -4 * width, 4 * width];
  let [solid, inner, dark, exposed] = [0, 0, 0, 0];
  for (let at = 0; at < rgba.length; at += 4) {
    if (isSolid(at)) solid++;
    if (!isInner(at)) continue;
    inner++;
    if (isDark(at)) dark++;
    if (sides.some((step) => rgba[at + step + 3] < middle)) exposed++;
  }
  // An outline encloses nearly all other colours, they are more than a highlight, and either it or they are dark.
  return exposed < inner / 16 && inner > solid / 10 && (isDark(first) || dark > inner / 2) ? isInner : isSolid;
}

/** Ink is what differs from the prevailing colour. A mix of that and the boldest colour is a soft edge, cut at its middle. */
function inkByColor({ width, rgba }: Image): Test {
  const paper = prevailingColor(rgba);
  let boldest = 0;
  for (let at = 0; at < rgba.length; at += 4)
    if (distance(rgba, at, paper) > distance(rgba, boldest, paper)) boldest = at;
  const contrast = distance(rgba, boldest, paper);
  if (contrast === 0) return () => Math.max(...paper) >= 128;

  // A soft edge is a pixel wide, so a colour that fills a square of four is a shade of the letters.
  const colorAt = (at: number): number => (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2];
  const square = [4, 4 * width, 4 * width + 4];
  const shades = new Set<number>();
  for (let at = 0; at < rgba.length; at += 4) {
    if (distance(rgba, at, paper) > NEAR && square.every((step) => colorAt(at + step) === colorAt(at)))
      shades.add(colorAt(at));
  }
  return (at) => {
    const share = distance(rgba, at, paper) / contrast;
    if (share === 0 || share > 0.5) return share > 0;
    const mix = paper.map((level, n) => level + share * (rgba[boldest + n] - level));
    return shades.has(colorAt(at)) || distance(rgba, at, mix) > NEAR;
  };
}

/** The commonest value of each channel. */
function prevailingColor(rgba: Uint8Array): number[] {
  return [0, 1, 2].map((channel) => {
    const counts = new Uint32Array(256);
    for (let at = channel; at < rgba.length; at += 4) counts[rgba[at]]++;
    return counts.indexOf(Math.max(...counts));
  });
}
