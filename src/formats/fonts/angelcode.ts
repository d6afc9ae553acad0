// AngelCode's BMFont: a descriptor that says where each glyph lies on its pages, which are images.
import { MISSING, type Font } from '../../raster/font/font.js';
import { InputError } from '../../messages/errors.js';
import { readText } from '../../scene/file-options.js';
import { readNumber } from '../../scene/values.js';
import type { Image } from '../image.js';
import type { Tag } from './angelcode-tags.js';
import { assembleFont, checkCount, MAX_CODE_POINT, readPixels, type GlyphPicture } from './assemble.js';
import { inkOf } from './ink.js';

type Fields = Tag['fields'];

interface Page extends Image {
  ink: Uint8Array;
}

const PAGE_NUMBER = { min: 0, max: 255, integer: true };
const MAX_PAGE_PIXELS = 8192 * 8192;

/** By `chnl`, the byte of a pixel that holds a glyph which was packed into one channel. */
const CHANNELS: Readonly<Record<string, number | undefined>> = { 1: 2, 2: 1, 4: 0, 8: 3 };

/** `loadPage` is given a path as the descriptor has it. */
export async function readAngelCode(tags: Iterable<Tag>, loadPage: (file: string) => Promise<Image>): Promise<Font> {
  const found = new Map<string, Fields[]>(['common', 'page', 'char', 'kerning'].map((name) => [name, []]));
  for (const { name, fields } of tags) checkCount(found.get(name)?.push(fields) ?? 0, `${name} entries`);
  const [[common], pageList, chars, kernings] = found.values();
  const height = readPixels('The lineHeight of its "common" entry', common?.lineHeight, 1);

  const files = new Map(pageList.map(({ id, file }) => [readNumber("A page's id", id, PAGE_NUMBER), file]));
  const pages = new Map<number, Page>();
  let pixels = 0;
  for (const [id, file] of files) {
    const image = await loadPage(readText("A page's file", file));
    pixels += image.width * image.height;
    if (pixels > MAX_PAGE_PIXELS) {
      throw new InputError(`Its pages have more pixels than the limit of ${MAX_PAGE_PIXELS}. Export fewer glyphs.`);
    }
    pages.set(id, { ...image, ink: inkOf(image).pixels });
  }

  const pairs = kernings.map(({ first, second, amount }) => [
    characterOf(first) + characterOf(second),
    readPixels("A kerning's amount", amount),
  ]);
  const pictures = chars.map((char) => pictureOf(char, pages));
  return { ...assembleFont(height, pictures), ...(pairs.length > 0 && { kerning: Object.fromEntries(pairs) }) };
}

/** The id -1 is the glyph for all that the font lacks. */
function characterOf(id: unknown): string {
  const code = readNumber("A character's id", id, { min: -1, max: MAX_CODE_POINT, integer: true });
  return code < 0 ? MISSING : String.fromCodePoint(code);
}

function pictureOf(char: Fields, pages: ReadonlyMap<number, Page>): GlyphPicture {
  const character = characterOf(char.id);
  const named = (field: string): string => `The ${field} of character ${char.id}`;
  const [x, y] = ['x', 'y'].map((field) => readNumber(named(field), char[field], { min: 0, integer: true }));
  const [width, height] = ['width', 'height'].map((field) => readPixels(named(field), char[field], 0));
  const [left, top, advance] = ['xoffset', 'yoffset', 'xadvance'].map((field) => readPixels(named(field), char[field]));

  const page = pages.get(readNumber(named('page'), char.page ?? 0, PAGE_NUMBER));
  if (page === undefined) throw new InputError(`${named('page')} is not among its pages. Export it again.`);
  if (width * height > 0 && (x + width > page.width || y + height > page.height)) {
    throw new InputError(
      `Character ${char.id} lies outside its page of ${page.width}x${page.height}. Use the image that was exported with it.`,
    );
  }
  const channel = CHANNELS[Number(char.chnl)];
  const isInk = (column: number, row: number): boolean => {
    const at = (y + row) * page.width + x + column;
    return channel === undefined ? page.ink[at] === 1 : page.rgba[4 * at + channel] >= 128;
  };
  return { character, advance, left, top, width, height, isInk };
}
