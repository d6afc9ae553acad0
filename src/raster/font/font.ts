import type { Bitmap } from '../bitmap.js';

/** One character's picture. */
export interface Glyph {
  /** How far it moves the pen, besides the font's gap. */
  readonly width: number;
  /** Each horizontal run of ink as three numbers: its x from the pen, its y from the top of the line, and its length. */
  readonly strokes: readonly number[];
}

/** A bitmap font for `textout`, as a `{ font: … }` parameter gives it. It is plain data, so it can be sent anywhere. */
export interface Font {
  /** The distance between lines, in pixels. */
  readonly height: number;
  /** By character, in composed form. The one under U+FFFD stands for all that the font lacks. */
  readonly glyphs: Readonly<Record<string, Glyph>>;
  /** By pair of characters, what to add to the distance between them. */
  readonly kerning?: Readonly<Record<string, number>>;
}

/** The character under which a font holds the glyph that stands for all it lacks. */
export const MISSING = '\ufffd';

/** The strokes of a picture of `width` by `height` whose top left corner is at `left` and `top`. */
export function traceStrokes(
  { left, top, width, height }: Record<'left' | 'top' | 'width' | 'height', number>,
  isInk: (x: number, y: number) => boolean,
): number[] {
  const strokes: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const start = x;
      while (x < width && isInk(x, y)) x++;
      if (x > start) strokes.push(left + start, top + y, x - start);
    }
  }
  return strokes;
}

/**
 * Notes that a bitmap shows characters which their font lacks. The note is passed on when the bitmap is drawn on
 * another, so that it reaches the screen from text that was prepared off it.
 */
export function noteLacking(bitmap: Bitmap, characters: Iterable<string> | undefined): void {
  if (characters) for (const character of characters) (bitmap.lacking ??= new Set()).add(character);
}
