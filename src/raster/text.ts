import { checkOptions } from '../messages/suggest.js';
import { checkColor, clipOf, type Bitmap } from './bitmap.js';
import { noteLacking, type Font } from './font/font.js';
import { layOut, type Line } from './font/layout.js';

/** The height of a line of the built-in font at scale 1: seven rows for capitals, two for descenders and one more. */
export const TEXT_HEIGHT = 10;

/** How `textout` places and decorates its text. */
export interface TextOptions {
  /** Whether each line starts at x (the default), is centred on it, or ends just before it. */
  align?: 'left' | 'center' | 'right';
  /** The size of a font pixel, floored; 1 by default. */
  scale?: number;
  /** The colour of a shadow one font pixel down and to the right. */
  shadow?: number;
  /** The colour of a border one font pixel wide. */
  outline?: number;
  /** The value of a `{ font: … }` parameter. Default: the built-in font. */
  font?: Font;
}

const TEXT_OPTIONS = ['align', 'scale', 'shadow', 'outline', 'font'];

/** The share of a line's width that lies to the left of its place. */
export function shareLeftOf(align: TextOptions['align'] = 'left'): number {
  const halves = ['left', 'center', 'right'].indexOf(align);
  if (halves < 0) throw new TypeError(`Text is aligned 'left', 'center' or 'right', not '${align}'.`);
  return halves / 2;
}

/**
 * Draws text with the top of its capitals at y, or in a loaded font the top of its line. `\n` starts a new line; a
 * character that the font lacks is a box.
 */
export function textout(
  bitmap: Bitmap,
  text: string | number,
  x: number,
  y: number,
  color: number,
  options: TextOptions = {},
): void {
  const { align, shadow, outline } = checkOptions('text', options, TEXT_OPTIONS);
  checkColor(color);
  checkColor(shadow ?? color);
  checkColor(outline ?? color);
  const share = shareLeftOf(align);
  const font = checkedFont(options.font);
  const scale = Math.floor(options.scale ?? 1);
  if (!(scale >= 1)) return;

  const lines = layOut(text, font);
  for (const line of lines) noteLacking(bitmap, line.lacking);
  const lineHeight = (font?.height ?? TEXT_HEIGHT) * scale;
  const paint = (color: number, shift: number, spread: number): void => {
    for (let index = 0; index < lines.length; index++) {
      const left = Math.floor(x) - Math.floor(share * lines[index].width * scale) + shift * scale;
      paintLine(bitmap, lines[index], left, Math.floor(y) + index * lineHeight + shift * scale, color, scale, spread);
    }
  };
  // Each layer is finished before the next, so that no letter's border covers its neighbour.
  if (shadow !== undefined) paint(shadow, 1, outline === undefined ? 0 : 1);
  if (outline !== undefined) paint(outline, 0, 1);
  paint(color, 0, 0);
}

/** The width in pixels of the text's widest line, without any shadow or outline. It takes a scale, or `textout`'s options. */
export function textLength(text: string | number, options: number | TextOptions = 1): number {
  const { scale = 1, font } =
    typeof options === 'object' ? checkOptions('text', options, TEXT_OPTIONS) : { scale: options, font: undefined };
  const widest = layOut(text, checkedFont(font)).reduce((width, line) => Math.max(width, line.width), 0);
  return scale >= 1 ? widest * Math.floor(scale) : 0;
}

function checkedFont(font: Font | undefined): Font | undefined {
  if (font === undefined || font?.glyphs) return font;
  throw new TypeError(
    "A font is the value of a parameter. Declare params: { font: { font: './my.bdf' } }, and pass { font: params.font }.",
  );
}

/** Fills the line's strokes, each thickened by `spread` font pixels all round. */
function paintLine(
  bitmap: Bitmap,
  line: Line,
  x: number,
  y: number,
  color: number,
  scale: number,
  spread: number,
): void {
  const { width, pixels } = bitmap;
  const { glyphs, pens } = line;
  const clip = clipOf(bitmap);
  const thickness = (1 + 2 * spread) * scale;
  for (let index = 0; index < glyphs.length; index++) {
    const { strokes } = glyphs[index];
    const origin = x + (pens[index] - spread) * scale;
    for (let at = 0; at < strokes.length; at += 3) {
      const strokeX = origin + strokes[at] * scale;
      const strokeY = y + (strokes[at + 1] - spread) * scale;
      const left = Math.max(strokeX, clip.left);
      const right = Math.min(strokeX + (strokes[at + 2] + 2 * spread) * scale, clip.right);
      const bottom = Math.min(strokeY + thickness, clip.bottom);
      for (let row = Math.max(strokeY, clip.top); row < bottom; row++) {
        for (let offset = row * width + left, end = row * width + right; offset < end; offset++) pixels[offset] = color;
      }
    }
  }
}
