import { builtInGlyph, LETTER_GAP } from './built-in.js';
import { MISSING, type Font, type Glyph } from './font.js';

/** One line of text, measured in font pixels. */
export interface Line {
  readonly glyphs: Glyph[];
  /** Where the pen is for each glyph. */
  readonly pens: number[];
  readonly width: number;
  /** The characters that the font lacks, if there are any. */
  readonly lacking: string[] | undefined;
}

// The ranges are spelt out because Unicode's properties grow from one engine's version to the next.
const MARKED_CHARACTER = /.(?:[\u0300-\u036f]|[\u20d0-\u20ff])*/gsu;
/** Soft hyphens, joiners, direction marks, byte-order marks and variation selectors. */
const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]|[\ufe00-\ufe0f]/g;
const BEYOND_ASCII = /[^ -~]/;

/** Text is measured before it is drawn, and most of it comes back on every frame, so the built-in font's is kept. */
const recent = new Map<string, readonly Line[]>();
const MAX_RECENT = 256;
const MAX_RECENT_LENGTH = 256;

/** Sets text in a font, by default the built-in one. */
export function layOut(text: string | number, font?: Font): readonly Line[] {
  const whole = String(text);
  if (font || whole.length > MAX_RECENT_LENGTH) return layOutLines(whole, font);
  let lines = recent.get(whole);
  if (lines === undefined) {
    if (recent.size === MAX_RECENT) recent.clear();
    recent.set(whole, (lines = layOutLines(whole)));
  }
  return lines;
}

function layOutLines(whole: string, font?: Font): Line[] {
  if (!BEYOND_ASCII.test(whole)) return [layOutLine(whole, font)];
  const lines = whole.replace(INVISIBLE, '').normalize('NFC').split(/\r?\n/);
  // The built-in font puts a letter and its marks together. A loaded one has a glyph for each mark, or lacks it.
  return lines.map((line) => layOutLine(font ? [...line] : (line.match(MARKED_CHARACTER) ?? []), font));
}

function layOutLine(characters: ArrayLike<string>, font?: Font): Line {
  const gap = font ? 0 : LETTER_GAP;
  const glyphs: Glyph[] = [];
  const pens: number[] = [];
  let lacking: string[] | undefined;
  let pen = 0;
  for (let index = 0; index < characters.length; index++) {
    const character = characters[index];
    let glyph = font ? font.glyphs[character] : builtInGlyph(character);
    if (glyph === undefined) {
      (lacking ??= []).push(character);
      glyph = font?.glyphs[MISSING] ?? (builtInGlyph(MISSING) as Glyph);
    }
    if (index > 0 && font?.kerning) pen += font.kerning[characters[index - 1] + character] ?? 0;
    glyphs.push(glyph);
    pens.push(pen);
    pen += glyph.width + gap;
  }
  return { glyphs, pens, width: Math.max(pen - gap, 0), lacking };
}
