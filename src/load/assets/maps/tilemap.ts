import { decodeMapText } from '../../../formats/maps/kind.js';
import { InputError } from '../../../messages/errors.js';
import { loadGrids, type GridFile } from './grids.js';
import { loadTiled } from './tiled.js';
import type { LoadedTilemap, TilemapSource } from './source.js';
import { splitPaths } from './files.js';
import { readInput } from '../../../files/read-input.js';

/** Reads a Tiled map, CSV layers or text grids, and the tiles that they use. */
export async function loadTilemap(source: TilemapSource): Promise<LoadedTilemap> {
  const what = `the map for "${source.name}"`;
  const paths = source.path === undefined ? [] : splitPaths(source.path);
  const grids: GridFile[] = [];
  for (const path of paths) {
    const file = await readInput<GridFile | LoadedTilemap>(what, path, (bytes) => {
      const { kind, text } = decodeMapText(path, bytes);
      if (kind !== 'tiled') return { path, kind, text };
      if (paths.length > 1) throw new InputError('A Tiled map has its own layers. Give it by itself.');
      return loadTiled(source, path, text);
    });
    if ('build' in file) return file;
    grids.push(file);
  }
  return loadGrids(source, grids);
}
