// The files that a map is made of: finding them, and reading its tilesets.
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { decodeImage } from '../../../formats/decode.js';
import type { Image } from '../../../formats/image.js';
import type { Fields } from '../../../formats/maps/tiled/fields.js';
import { parseTiledFile } from '../../../formats/maps/tiled/file.js';
import type { Links } from '../../../formats/maps/tiled/image.js';
import { readTileset } from '../../../formats/maps/tiled/tileset.js';
import type { Tileset } from '../../../formats/maps/tileset.js';
import { decodeExactText } from '../../../formats/text.js';
import { InputError } from '../../../messages/errors.js';
import { showPath } from '../../../files/file-errors.js';
import { MAX_BYTES } from '../../../files/read-file.js';
import { readInput } from '../../../files/read-input.js';

/** One path, or several with commas between. Only the first has been made absolute, so they share its folder. */
export function splitPaths(list: string): string[] {
  if (existsSync(list)) return [list];
  const [first, ...others] = list.split(/(?<=\.\w{3}), */);
  const folder = dirname(first);
  const beside = (other: string): string => {
    const own = dirname(join(sep, other));
    if (own === sep || folder.endsWith(own)) return join(folder, basename(other));
    throw new InputError(`${other} is not beside ${showPath(first)}. Keep the files of one list in one folder.`);
  };
  return [first, ...others.filter(Boolean).map(beside)];
}

/** A path that one file gives for another, perhaps on Windows. Elsewhere, one from a drive is sought beside it. */
export function linkedPath(from: string, source: string): string {
  const path = source.replaceAll('\\', '/');
  return resolve(dirname(from), sep === '/' && /^[a-z]:\//i.test(path) ? basename(path) : path);
}

/** What has been read for one map so far. */
export interface Reading {
  readonly files: string[];
  readonly warnings: string[];
}

/** Reads the images that the Tiled file `from` names, each once. */
export function linksFrom(from: string, { files, warnings }: Reading): Links {
  const images = new Map<string, Promise<Image>>();
  return {
    image(source) {
      const path = linkedPath(from, source);
      const image = images.get(path) ?? readInput('its image', path, decodeImage, MAX_BYTES.image);
      if (!images.has(path)) files.push(path);
      images.set(path, image);
      return image;
    },
    warn: (message) => void warnings.push(`${showPath(from)}: ${message}`),
  };
}

/** Reads a Tiled tileset or template, and makes something of it. An error in either names the file. */
export function loadTiledFile<Value>(
  what: string,
  path: string,
  kind: 'tileset' | 'template',
  use: (fields: Fields) => Value | Promise<Value>,
): Promise<Value> {
  return readInput(what, path, async (bytes) => use(await parseTiledFile(decodeExactText(bytes), kind)));
}

/** Reads a .tsx or .tsj file, with its image. */
export function loadTilesetFile(what: string, path: string, reading: Reading): Promise<Tileset> {
  reading.files.push(path);
  return loadTiledFile(what, path, 'tileset', (fields) => readTileset(fields, linksFrom(path, reading)));
}
