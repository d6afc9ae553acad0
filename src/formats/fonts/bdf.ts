// Adobe's Glyph Bitmap Distribution Format, 2.1 and 2.2, with the grey levels that FontForge adds.
import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { MISSING, type Font } from '../../raster/font/font.js';
import { InputError, show } from '../../messages/errors.js';
import { readNumber } from '../../scene/values.js';
import { within } from '../fields.js';
import { assembleFont, checkCount, MAX_CODE_POINT, readPixels, type GlyphPicture } from './glyphs.js';

/** The words after each keyword. */
type Fields = Map<string, string[]>;

export function readBdf(text: string): Font {
  let [start, number] = [0, 0];
  function nextLine(): string {
    while (start < text.length) {
      const end = text.indexOf('\n', start);
      const line = text.slice(start, end < 0 ? undefined : end);
      start += line.length + 1;
      number++;
      if (line.trim() !== '') return line.trim();
    }
    throw new InputError('It ends before ENDFONT, so it was cut short. Copy it again.');
  }
  const place = (): string => `By line ${number}`;
  return within(place, () => {
    const header = readFields(nextLine, 'STARTCHAR');
    const [, boxHeight, , boxBottom] = header.get('FONTBOUNDINGBOX') ?? [];
    const inBox = [Number(boxHeight) + Number(boxBottom), 0 - Number(boxBottom)];
    const stated = ['FONT_ASCENT', 'FONT_DESCENT'].map((key, n) => readPixels(key, header.get(key)?.[0] ?? inBox[n]));
    const [ascent, descent] =
      stated[0] + stated[1] > 0 ? stated : inBox.map((side) => readPixels('FONTBOUNDINGBOX', side));
    return assembleFont(readPixels("The line's height", ascent + descent, 1), readGlyphs(nextLine, header, ascent));
  });
}

/** The keywords that are read. Any other is skipped. */
const KEYWORD =
  /^(FONTBOUNDINGBOX|FONT_(A|DE)SCENT|SIZE|CHARSET_(REGISTRY|ENCODING)|DEFAULT_CHAR|ENCODING|DWIDTH|BBX)$/;

/** Reads up to and including the line that starts with `last`. */
function readFields(nextLine: () => string, last: string): Fields {
  const fields: Fields = new Map();
  for (;;) {
    const [keyword, ...words] = nextLine().split(/\s+/, 5);
    if (keyword === last) return fields;
    if (/^END(FONT|CHAR)$/.test(keyword)) throw new InputError(`It has ${keyword} where ${last} should be.`);
    if (KEYWORD.test(keyword)) fields.set(keyword, words);
  }
}

function* readGlyphs(nextLine: () => string, header: Fields, ascent: number): Generator<GlyphPicture> {
  const characterOf = charsetOf(header);
  const depth = Number(header.get('SIZE')?.[3] ?? 1);
  if (![1, 2, 4, 8].includes(depth)) throw new InputError('SIZE must end in 1, 2, 4 or 8 bits a pixel, or in none.');

  for (let count = 1, line = ''; line !== 'ENDFONT'; count++) {
    checkCount(count);
    const fields = readFields(nextLine, 'BITMAP');
    const box = fields.get('BBX') ?? [];
    const [width, height] = ['width', 'height'].map((side, n) => readPixels(`The ${side} in BBX`, box[n], 0));
    const [left, bottom] = ['x', 'y'].map((axis, n) => readPixels(`The ${axis} offset in BBX`, box[2 + n]));
    const advance = readPixels('DWIDTH', (fields.get('DWIDTH') ?? header.get('DWIDTH'))?.[0] ?? width);
    const code = readNumber('ENCODING', fields.get('ENCODING')?.[0], { min: -1, max: MAX_CODE_POINT, integer: true });
    const rows = readRows(nextLine, width === 0 ? 0 : height, Math.ceil((width * depth) / 4));
    // Of a grey level, only the highest bit counts.
    const isInk = (x: number, y: number): boolean =>
      (parseInt(rows[y][(x * depth) >> 2], 16) & (8 >> ((x * depth) & 3))) !== 0;

    const shape = { advance, left, top: ascent - bottom - height, width, height, isInk };
    const character = code < 0 ? undefined : characterOf(code);
    if (character !== undefined) yield { ...shape, character };
    // A blank default would hide that a character is lacking.
    const isDefault = code === Number(header.get('DEFAULT_CHAR')?.[0]) && rows.some((row) => /[^0]/.test(row));
    if (isDefault) yield { ...shape, character: MISSING };

    do line = nextLine();
    while (!/^(STARTCHAR\b|ENDFONT$)/.test(line));
  }
}

function readRows(nextLine: () => string, count: number, digits: number): string[] {
  return Array.from({ length: count }, (_, y) => {
    const row = nextLine();
    if (row.length >= digits && !/[^\da-f]/i.test(row)) return row;
    throw new InputError(`Row ${y + 1} of ${count} must be ${digits} or more hexadecimal digits, not ${show(row)}.`);
  });
}

/** The character of each code. Of a character set that is not known, only ASCII is kept. */
function charsetOf(header: Fields): (code: number) => string | undefined {
  const [registry, encoding] = ['CHARSET_REGISTRY', 'CHARSET_ENCODING'].map((name) =>
    (header.get(name)?.[0] ?? '').replaceAll('"', ''),
  );
  const name = `${registry}-${encoding}`.toLowerCase();
  if (/^(-$|iso-?10646|unicode|iso-?8859-1$)|fontspecific/.test(name)) return (code) => String.fromCodePoint(code);
  const labels = [name.replace(/^(iso|tis)(?=\d)/, '$1-').replace(/(?<=^tis-620).*/, ''), encoding];
  const upperHalf = /437$/.test(name) ? CP437 : labels.map(upperHalfOf).find(Boolean);
  return (code) =>
    code < 128 ? String.fromCharCode(code) : upperHalf?.[code - 128]?.replace(MISSING, '') || undefined;
}

/** Codes 128 to 255 of the IBM PC, which the Encoding Standard lacks. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐' +
  '└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

/** The characters of codes 128 to 255, if the Encoding Standard has a one-byte set of this name. */
function upperHalfOf(label: string): string | undefined {
  try {
    const text = new TextDecoder(label).decode(Uint8Array.from({ length: 128 }, (_, n) => 128 + n));
    return text.length === 128 ? text : undefined;
  } catch {
    return undefined;
  }
}
