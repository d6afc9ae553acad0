// What encoders do to indexed pictures, for those that have no palette.
import type { Bitmap } from '../raster/bitmap.js';
import { enlarge } from '../raster/picture.js';
import { changedArea, crop, type Area } from './changed-area.js';
import { imageOf, isIndexed, type AnyPicture, type Image } from './image.js';

const EACH_BYTE_ITS_OWN = Array.from({ length: 256 }, (_, byte) => byte);

export function inTrueColor(picture: AnyPicture): Image {
  if (!isIndexed(picture)) return picture;
  const { width, height, rgba } = imageOf(picture);
  return { width, height, rgba };
}

/** Each pixel as one number, to compare or copy. */
export function wordsOf({ rgba }: Image): Int32Array {
  const aligned = rgba.byteOffset % 4 === 0 ? rgba : new Uint8Array(rgba);
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
}

export function isOpaque(image: Image): boolean {
  const words = wordsOf(image);
  let common = -1;
  for (let at = 0; at < words.length; at++) common &= words[at];
  return new Uint8Array(Int32Array.of(common).buffer)[3] === 255;
}

function bytesOf({ width, height, rgba }: Image): Bitmap {
  return { width: 4 * width, height, pixels: rgba };
}

/** `changedArea` for two pictures of any kind. */
export function changedAreaOf(before: AnyPicture, after: AnyPicture): Area | undefined {
  if (isIndexed(before) && isIndexed(after)) return changedArea(before, after);
  const [a, b] = [before, after].map((picture) => ({ ...bytesOf(inTrueColor(picture)), palette: EACH_BYTE_ITS_OWN }));
  const bytes = changedArea(a, b);
  return bytes && { ...bytes, x: bytes.x >> 2, width: ((bytes.x + bytes.width + 3) >> 2) - (bytes.x >> 2) };
}

/** `crop` for a picture of any kind. */
export function cut<Kind extends AnyPicture>(picture: Kind, area: Area): Kind {
  if (isIndexed(picture)) return { ...crop(picture, area), palette: picture.palette } as Kind;
  const { pixels } = crop(bytesOf(picture), { ...area, x: 4 * area.x, width: 4 * area.width });
  return { width: area.width, height: area.height, rgba: pixels } as Kind;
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
