import { InputError } from '../messages/errors.js';
import { rgb, type Palette, type Rgb } from '../raster/palette.js';
import { colorTable, enlarge, type Picture } from '../raster/picture.js';
import { renumber } from '../raster/indices.js';
import { viewOf } from './samples.js';

/** A decoded picture, whoever wrote it. */
export interface Image {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha for each pixel, row by row. */
  readonly rgba: Uint8Array;
  /** The file's own palette and indices, if it has them. */
  readonly indexed?: Picture;
}

/** A frame as it is seen. One that has more than 256 colours, or is not opaque, may come with no palette. */
export type AnyPicture = Picture | Image;

/** In place of a colour: transparent. */
export const CLEAR = -1;

export function isIndexed(picture: AnyPicture): picture is Picture {
  return 'pixels' in picture;
}

/** A picture as RGBA. It keeps the picture itself, not a copy, as `indexed`. */
export function imageOf(picture: Picture): Image {
  return { ...indexedImage(picture), indexed: picture };
}

/**
 * The image of a file that has a palette. `entryOf` gives an entry's red, green, blue and alpha as one number.
 * An index past the palette shows black. Such an image is not `indexed`, as that index would pick up a colour that is
 * appended to the palette later.
 */
export function indexedImage(
  picture: Picture,
  entryOf: (color: Rgb, index: number) => number = (color) => (color === CLEAR ? 0 : (color << 8) | 255),
): Image {
  const { width, height, pixels, palette } = picture;
  const entries = colorTable(palette).map(entryOf);
  const rgba = new Uint8Array(4 * pixels.length);
  const view = new DataView(rgba.buffer);
  let highest = 0;
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] > highest) highest = pixels[at];
    view.setInt32(4 * at, entries[pixels[at]]);
  }
  return { width, height, rgba, indexed: highest < palette.length ? picture : undefined };
}

/** The colours of a table whose entries are `stride` bytes apart, and start with red, green and blue. */
export function tableColors(table: Uint8Array, stride = 3): Palette {
  return Array.from({ length: table.length / stride }, (_, n) =>
    rgb(table[stride * n], table[stride * n + 1], table[stride * n + 2]),
  );
}

/**
 * An image as indices, exactly: its own if it has them, or else numbered in order of first appearance. There are none for
 * more than 256 colours, or for transparency, unless it is whole and `allowHoles` lets index 0 be `CLEAR`.
 */
export function pictureOf({ width, height, rgba, indexed }: Image, { allowHoles = false } = {}): Picture | undefined {
  const found = hasManyColors(rgba) ? undefined : numberColors(rgba);
  if (found === undefined || found.colors.some((word) => (word & 255) !== 255 && (word !== 0 || !allowHoles)))
    return undefined;
  const { pixels, colors } = found;
  const palette = colors.map((word) => (word === 0 ? CLEAR : word >>> 8));
  const hole = palette.indexOf(CLEAR);
  if (hole < 0) return indexed ?? { width, height, pixels, palette };
  const numbers = Uint8Array.from(palette, (_, index) => (index === hole ? 0 : index + Number(index < hole)));
  return { width, height, pixels: renumber(pixels, numbers), palette: [CLEAR, ...palette.toSpliced(hole, 1)] };
}

/** A sample of the pixels rules out most true-colour frames. Its step is a prime, which seldom divides a width. */
function hasManyColors(rgba: Uint8Array): boolean {
  const view = viewOf(rgba);
  const sample = new Set<number>();
  for (let at = 0; at < rgba.length && sample.size <= 256; at += 4 * 127)
    if (rgba[at + 3] === 255) sample.add(view.getInt32(at) >> 8);
  return sample.size > 256;
}

const SLOT_BITS = 12;

/**
 * Numbers the colours of RGBA pixels in order of first appearance, unless there are more than 256. A colour is its four
 * bytes as one number, and 0 if it is wholly transparent.
 */
function numberColors(rgba: Uint8Array): { pixels: Uint8Array; colors: number[] } | undefined {
  const view = viewOf(rgba);
  const source = wordsOf({ rgba });
  const pixels = new Uint8Array(source.length);
  const indices = new Map<number, number>();
  // A cache of words and their indices. An empty slot holds a word that hashes elsewhere: 0 hashes to slot 0, and 1 does not.
  const cache = new Int32Array(2 << SLOT_BITS).fill(1, 0, 1);
  for (let at = 0; (at = numberKnown(source, at, cache, pixels)) < pixels.length;) {
    const color = rgba[4 * at + 3] === 0 ? 0 : view.getInt32(4 * at);
    if (!indices.has(color) && indices.set(color, indices.size).size > 256) return undefined;
    cache.set([source[at], indices.get(color) as number], slotOf(source[at]));
  }
  return { pixels, colors: [...indices.keys()] };
}

const slotOf = (word: number): number => (Math.imul(word, 0x9e3779b1) >>> (32 - SLOT_BITS)) << 1;

/** Numbers the pixels from `at` on, and gives the place of the first that the cache lacks. */
function numberKnown(words: Int32Array, at: number, cache: Int32Array, pixels: Uint8Array): number {
  for (; at < words.length; at++) {
    const slot = slotOf(words[at]);
    if (cache[slot] !== words[at]) break;
    pixels[at] = cache[slot + 1];
  }
  return at;
}

/** The colour of each pixel, or `CLEAR` if it is more than half transparent. */
export function pixelColors({ rgba }: Image): Int32Array {
  const colors = new Int32Array(rgba.length / 4);
  for (let to = 0, at = 0; to < colors.length; to++, at += 4) {
    colors[to] = rgba[at + 3] < 128 ? CLEAR : (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2];
  }
  return colors;
}

/** The colours of some lists that are not among `known`, once each, in order of first appearance. */
export function newColors(lists: readonly ArrayLike<Rgb>[], known: readonly Rgb[] = []): Rgb[] {
  // A bit for every colour: a Set is far slower on a photograph.
  const seen = new Uint8Array(1 << 21);
  for (const color of known) seen[color >> 3] |= 1 << (color & 7);
  const found: Rgb[] = [];
  for (const list of lists) {
    for (let at = 0; at < list.length; at++) {
      const color = list[at];
      if (color === CLEAR || seen[color >> 3] & (1 << (color & 7))) continue;
      seen[color >> 3] |= 1 << (color & 7);
      found.push(color);
    }
  }
  return found;
}

/** The error for a file that breaks its format's rules. */
export const damagedImage = (format: string, reason: string): InputError =>
  new InputError(`The ${format} is damaged (${reason}). Save or copy it again.`);

export const shortImage = (format: string): InputError =>
  new InputError(`The ${format} is cut short. Save or copy it again.`);

export function inTrueColor(picture: AnyPicture): Image {
  if (!isIndexed(picture)) return picture;
  const { width, height, rgba } = imageOf(picture);
  return { width, height, rgba };
}

/** Each pixel as one number, to compare or copy. */
export function wordsOf({ rgba }: Pick<Image, 'rgba'>): Int32Array {
  const aligned = rgba.byteOffset % 4 === 0 ? rgba : new Uint8Array(rgba);
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
}

export function isOpaque(image: Image): boolean {
  return new Uint8Array(Int32Array.of(commonBits(wordsOf(image))).buffer)[3] === 255;
}

function commonBits(words: Int32Array): number {
  let common = -1;
  let at = 0;
  for (; at + 4 <= words.length; at += 4) common &= words[at] & words[at + 1] & words[at + 2] & words[at + 3];
  for (; at < words.length; at++) common &= words[at];
  return common;
}

/** `enlarge` for a picture of any kind. */
export function enlargeAny<Kind extends AnyPicture>(picture: Kind, scale: number): Kind {
  if (isIndexed(picture)) return enlarge(picture, scale);
  if (scale === 1) return picture;
  const words = wordsOf(picture);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const large = new Int32Array(width * height);
  for (let y = 0, to = 0; y < height; y++) {
    const row = Math.floor(y / scale) * picture.width;
    for (let x = 0; x < width; x++) large[to++] = words[row + Math.floor(x / scale)];
  }
  return { width, height, rgba: new Uint8Array(large.buffer) } as Kind;
}
