// The files that a map is made of: finding them, and reading its tilesets.
import type { PaletteClaim, SharedPalette } from '../../../formats/fit-images.js';
import type { Fields } from '../../../formats/fields.js';
import { parseTiledFile } from '../../../formats/maps/tiled/file.js';
import type { Links } from '../../../formats/maps/tiled/tileset.js';
import { decodeExactText } from '../../../formats/text.js';
import type { Tilemap } from '../../../raster/tilemap.js';
import type { FileOptions } from '../../../scene/file-options.js';
import { showPath } from '../../../files/file-errors.js';
import { readInput } from '../../../files/read-input.js';
import { linkedImages } from '../image.js';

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

/** For the Tiled file `from`. */
export function linksFrom(from: string, { files, warnings }: Reading): Links {
  return {
    image: linkedImages(from, files),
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
  reading: Reading,
  use: (fields: Fields, links: Links) => Value | Promise<Value>,
): Promise<Value> {
  reading.files.push(path);
  return readInput(what, path, async (bytes) =>
    use(await parseTiledFile(decodeMapFile(bytes), kind), linksFrom(path, reading)),
  );
}
