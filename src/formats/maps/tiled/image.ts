import { InputError } from '../../../messages/errors.js';
import { decodeImage } from '../../decode.js';
import type { Image } from '../../image.js';
import { colorOf, textOf, type Fields } from './fields.js';

/** What a Tiled file needs from outside itself. */
export interface Links {
  /** Reads an image by the path that is written in the file. */
  image(source: string): Promise<Image>;
  warn(message: string): void;
}

/** Whether a tileset, a tile or a layer has an image. */
export const hasImage = (owner: Fields): boolean => textOf(owner, 'image') !== '' || owner.imagedata !== undefined;

/** Its image, linked or embedded, with its transparent colour taken out. */
export async function readImage(owner: Fields, links: Links): Promise<Image> {
  const source = textOf(owner, 'image');
  const isLinked = source !== '' && !source.startsWith('data:');
  const base64 = source === '' ? textOf(owner, 'imagedata') : source.slice(source.indexOf(',') + 1);
  const image = await (isLinked ? links.image(source) : decodeEmbedded(base64));
  const key = colorOf(owner, 'transparentcolor');
  if (!key) return image;

  const rgba = new Uint8Array(image.rgba);
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at] === key[0] && rgba[at + 1] === key[1] && rgba[at + 2] === key[2]) rgba[at + 3] = 0;
  }
  return { width: image.width, height: image.height, rgba };
}

async function decodeEmbedded(base64: string): Promise<Image> {
  try {
    return await decodeImage(Buffer.from(base64, 'base64'));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`An image that is embedded in it cannot be used. ${error.message}`, { cause: error });
  }
}
