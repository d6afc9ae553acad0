// The files that a map is made of: finding them, and reading its tilesets.
import { basename, dirname, resolve, sep } from 'node:path';
import { decodeImage } from '../../../formats/decode.js';
import type { PaletteClaim, SharedPalette } from '../../../formats/fit-images.js';
import type { Image } from '../../../formats/image.js';
import type { Fields } from '../../../formats/fields.js';
import { parseTiledFile } from '../../../formats/maps/tiled/file.js';
import { readTileset, type Links } from '../../../formats/maps/tiled/tileset.js';
import type { Tileset } from '../../../formats/maps/tileset.js';
import { decodeExactText } from '../../../formats/text.js';
import type { Tilemap } from '../../../raster/tilemap.js';
import type { FileOptions } from '../../../scene/file-options.js';
import { showPath } from '../../../files/file-errors.js';
import { MAX_BYTES } from '../../../files/read-file.js';
import { readInput } from '../../../files/read-input.js';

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

/** What the user gave for a tilemap parameter. Paths are absolute, and several have commas between. */
export interface TilemapSource extends FileOptions {
  /** The parameter's name, for messages. */
  name: string;
  /** Without one, the scene's own map takes the tileset. */
  path?: string;
}

/** A map whose tiles still need a palette. */
export interface LoadedTilemap extends Reading, PaletteClaim {
  /** `declared` is the scene's own map, if it builds one. */
  build(fitted: SharedPalette, declared: Tilemap | undefined): Tilemap;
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

/** Only the comments of XML may be in another encoding. */
export function decodeMapFile(bytes: Uint8Array): string {
  return decodeExactText(bytes, (text) => text.replace(/<!--[^]*?(?:-->|$)/g, ''));
}

/** Reads a Tiled tileset or template, and makes something of it. An error in either names the file. */
export function loadTiledFile<Value>(
  what: string,
  path: string,
  kind: 'tileset' | 'template',
  use: (fields: Fields) => Value | Promise<Value>,
): Promise<Value> {
  return readInput(what, path, async (bytes) => use(await parseTiledFile(decodeMapFile(bytes), kind)));
}

/** Reads a .tsx or .tsj file, with its image. */
export function loadTilesetFile(what: string, path: string, reading: Reading): Promise<Tileset> {
  reading.files.push(path);
  return loadTiledFile(what, path, 'tileset', (fields) => readTileset(fields, linksFrom(path, reading)));
}
