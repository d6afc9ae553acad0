// AngelCode's BMFont: a descriptor that says where each glyph lies on its pages, which are images. Its text, XML and
// binary forms are all read into tags.
import { MAX_PIXELS } from '../../raster/bitmap.js';
import { MISSING, type Font } from '../../raster/font/font.js';
import { InputError } from '../../messages/errors.js';
import { readText } from '../../scene/file-options.js';
import { damaged, limit, numberOf, wholeOf, within, type Fields } from '../fields.js';
import type { Image } from '../image.js';
import { elementsOf, readXml } from '../xml.js';
import { assembleFont, checkCount, inkOf, MAX_CODE_POINT, readPixels, type GlyphPicture } from './glyphs.js';
import { bufferOf } from '../samples.js';

/** Such as `char id=65 x=0`. */
interface Tag {
  name: string;
  fields: Fields;
}

interface Page extends Image {
  /** Whether a pixel, counted from the first, belongs to a glyph that has this `chnl`. */
  isInk(pixel: number, chnl: number): boolean;
}

const PAGE_NUMBER = { min: 0, max: 255, integer: true };
const checkPagePixels = limit(MAX_PIXELS, 'pixels in its pages', 'Export fewer glyphs.');

/** By `chnl`, the byte of a pixel that holds a glyph which was packed into one channel. */
const CHANNELS: Readonly<Record<number, number>> = { 1: 2, 2: 1, 4: 0, 8: 3 };
const GLYPH_AND_OUTLINE = 2;

/** Windows' character sets that are not Latin-1, by name, or by number in the binary form. */
const CODE_PAGE = /^(?:RUSSIAN|EASTEUROPE|GREEK|TURKISH|HEBREW|ARABIC|BALTIC|VIETNAMESE|THAI|MAC|OEM|77|[12]\d\d)$/;

/** `loadPage` is given a path as the descriptor has it. */
export async function readAngelCode(tags: Iterable<Tag>, loadPage: (file: string) => Promise<Image>): Promise<Font> {
  const names = ['info', 'common', 'distanceField', 'page', 'char', 'kerning'];
  const found = new Map<string, Fields[]>(names.map((name) => [name, []]));
  for (const { name, fields } of tags) checkCount(found.get(name)?.push(fields) ?? 0);
  const [[info = {}], [common = {}], [distanceField], pageList, chars, kernings] = found.values();
  const height = readPixels('The lineHeight of its "common" entry', common.lineHeight, 1);
  const hasCodePage = String(info.unicode) === '0' && CODE_PAGE.test(String(info.charset));
  if (hasCodePage && chars.some(({ id }) => Number(id) > 127)) {
    throw new InputError('Its ids are in a Windows code page. In Font Settings, set Charset to Unicode.');
  }
  // Glyph and outline may share a channel, and then the glyph has the upper half of its levels.
  const middle = Number(info.outline) > 0 && Number(common.alphaChnl) === GLYPH_AND_OUTLINE ? 192 : 128;

  const pages = new Map<number, Page>();
  let pixels = 0;
  for (const [id, file] of new Map(pageList.map((page) => [numberOf(page, 'id', undefined, PAGE_NUMBER), page.file]))) {
    const image = await loadPage(readText("A page's file", file));
    checkPagePixels((pixels += image.width * image.height));
    pages.set(id, { ...image, isInk: distanceField ? insideField(image) : inkOnPage(image, middle) });
  }

  const pairs = kernings.map((pair) => [
    characterOf(pair, 'first') + characterOf(pair, 'second'),
    readPixels("A kerning's amount", pair.amount),
  ]);
  const pictures = chars.map((char) => within(`Character ${char.id}`, () => pictureOf(char, pages)));
  return { ...assembleFont(height, pictures), ...(pairs.length > 0 && { kerning: Object.fromEntries(pairs) }) };
}

function inkOnPage(image: Image, middle: number): Page['isInk'] {
  const { pixels } = inkOf(image);
  return (pixel, chnl) => (chnl in CHANNELS ? image.rgba[4 * pixel + CHANNELS[chnl]] >= middle : pixels[pixel] === 1);
}

/** In a distance field, a glyph is where the median of red, green and blue is high, and so is alpha. */
function insideField({ rgba }: Image): Page['isInk'] {
  return (pixel) => {
    const [red, green, blue, alpha] = rgba.subarray(4 * pixel, 4 * pixel + 4).map((level) => level >> 7);
    return alpha === 1 && red + green + blue >= 2;
  };
}

/** The id -1 is the glyph for all that the font lacks. */
function characterOf(fields: Fields, key: string): string {
  const code = numberOf(fields, key, undefined, { min: -1, max: MAX_CODE_POINT, integer: true });
  return code < 0 ? MISSING : String.fromCodePoint(code);
}

function pictureOf(char: Fields, pages: ReadonlyMap<number, Page>): GlyphPicture {
  const [x, y] = ['x', 'y'].map((key) => wholeOf(char, key, 0));
  const [width, height] = ['width', 'height'].map((key) => readPixels(`"${key}"`, char[key], 0));
  const [left, top, advance] = ['xoffset', 'yoffset', 'xadvance'].map((key) => readPixels(`"${key}"`, char[key]));
  const page = pages.get(wholeOf(char, 'page', 0, 0));
  if (page === undefined) throw damaged('Its page is not listed.');
  if (width * height > 0 && (x + width > page.width || y + height > page.height)) {
    throw new InputError(`It lies outside its page of ${page.width}x${page.height}. Use the image that came with it.`);
  }
  const chnl = Number(char.chnl);
  const isInk = (column: number, row: number): boolean => page.isInk((y + row) * page.width + x + column, chnl);
  return { character: characterOf(char, 'id'), advance, left, top, width, height, isInk };
}

/** A sound line is a fraction of the length that is read. Hiero lets a long number run into the next field. */
export function* textTags(text: string): Generator<Tag> {
  for (const [, name, rest] of text.matchAll(/^[ \t]*(\w+)(.{0,2048})/gm)) {
    const pairs = rest.matchAll(/(?<![a-z])([a-z]+)=(?:"([^"]*)"(?!\S)|(-?[\d.]+(?=[a-z]+=)|\S*))/gi);
    yield { name, fields: Object.fromEntries(Array.from(pairs, ([, key, quoted, bare]) => [key, quoted ?? bare])) };
  }
}

/** Tags lie in the root, or in a list there. */
export function xmlTags(text: string): Tag[] {
  const outer = readXml(text, elementsOf);
  return [...outer, ...outer.flatMap(elementsOf)].map(({ name, attributes }) => ({ name, fields: attributes }));
}

const [INFO, COMMON, PAGES, CHARS, KERNINGS] = [1, 2, 3, 4, 5];
const [HEADER_BYTES, CHAR_BYTES, KERNING_BYTES] = [5, 20, 10];

export function* binaryTags(file: Uint8Array): Generator<Tag> {
  const bytes = bufferOf(file);
  if (bytes[3] !== 3) throw new InputError(`It is of version ${bytes[3]}, and only 3 is read. Export it as text.`);
  for (let at = 4; at < bytes.length;) {
    const start = at + HEADER_BYTES;
    const end = start <= bytes.length ? start + bytes.readUInt32LE(at + 1) : Infinity;
    if (end > bytes.length) throw new InputError('It ends within a block, so it was cut short. Copy it again.');
    yield* blockTags(bytes[at], bytes.subarray(start, end));
    at = end;
  }
}

function* blockTags(type: number, block: Buffer): Generator<Tag> {
  // Writers number the bits of the flags from either end.
  if (type === INFO)
    yield { name: 'info', fields: { unicode: block[2] & 0x42, charset: block[3], outline: block[13] } };
  if (type === COMMON)
    yield { name: 'common', fields: { lineHeight: block[0] + 256 * block[1], alphaChnl: block[11] } };
  if (type === PAGES) {
    let id = 0;
    for (const [file] of block.toString().matchAll(/[^\0]+/g)) yield { name: 'page', fields: { id: id++, file } };
  }
  for (let at = 0; type === CHARS && at + CHAR_BYTES <= block.length; at += CHAR_BYTES) {
    const [x, y, width, height] = [4, 6, 8, 10].map((offset) => block.readUInt16LE(at + offset));
    const [xoffset, yoffset, xadvance] = [12, 14, 16].map((offset) => block.readInt16LE(at + offset));
    const [id, page, chnl] = [block.readInt32LE(at), block[at + 18], block[at + 19]];
    yield { name: 'char', fields: { id, x, y, width, height, xoffset, yoffset, xadvance, page, chnl } };
  }
  for (let at = 0; type === KERNINGS && at + KERNING_BYTES <= block.length; at += KERNING_BYTES) {
    const [first, second] = [0, 4].map((offset) => block.readInt32LE(at + offset));
    yield { name: 'kerning', fields: { first, second, amount: block.readInt16LE(at + 8) } };
  }
}
