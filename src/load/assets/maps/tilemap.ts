// Loads a map. A Tiled map names its own tiles; CSV layers, text grids and a scene's own map are given theirs here.
import { existsSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { showPath } from '../../../files/file-errors.js';
import { MAX_BYTES, readInput, usingFile } from '../../../files/read-input.js';
import { decodeImage } from '../../../formats/decode.js';
import { draftMap, withTilesOf, type MapDraft } from '../../../formats/maps/assemble.js';
import { layersOfMap, readCsvLayer, readLegend, readTextLayer } from '../../../formats/maps/grids.js';
import { checkTiles, usedTiles, type Layer } from '../../../formats/maps/layer.js';
import { cutTiles, sheetOf, type PlacedTileset, type Tileset } from '../../../formats/maps/tileset.js';
import { InputError } from '../../../messages/errors.js';
import type { Legend } from '../../../raster/text-grid.js';
import { decodeMapFile, loadTiledFile, type LoadedTilemap, type Reading, type TilemapSource } from './files.js';
import { loadTiled } from './tiled.js';
import { readTileset } from '../../../formats/maps/tiled/tileset.js';

/** One layer's file. */
interface GridFile {
  path: string;
  kind: 'csv' | 'text';
  text: string;
}

type LabelledTileset = PlacedTileset & { label: string };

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

/** One path, or several with commas between. Only the first has been made absolute, so they share its folder. */
function splitPaths(list: string): string[] {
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

/** A map's text, and how it is written: by its name if that tells, and otherwise by the text. */
function decodeMapText(name: string, bytes: Uint8Array): { kind: 'tiled' | 'csv' | 'text'; text: string } {
  if (/\.(png|gif|jpe?g|bmp|webp)$/i.test(name)) {
    throw new InputError("It is an image. Give a Tiled map, a CSV or a text grid, or use it as the map's tileset.");
  }
  if (/\.(ldtk|world|xlsx?|ods|lua)$/i.test(name)) {
    throw new InputError('It is not a Tiled map, a CSV or a text grid. Export it as .tmx, .tmj or .csv.');
  }
  const text = decodeMapFile(bytes);
  if (/\.(t[ms][xj]|json|xml)$/i.test(name) || /^\s*(<\?xml|<map\s|\{\s*"\w+"\s*:)/.test(text)) {
    return { kind: 'tiled', text };
  }
  const isNumbers = /\d"? *[,;\t] *"?-?\d/.test(text.slice(0, 1000)) && !/[^-\d,;"\s]/.test(text);
  return { kind: /\.[ct]sv$/i.test(name) || /^\s*sep=/i.test(text) || isNumbers ? 'csv' : 'text', text };
}

/** Gives layers, bottom first, the tiles of the source's tilesets or else the scene's own. With none, the scene's map. */
async function loadGrids(source: TilemapSource, grids: readonly GridFile[]): Promise<LoadedTilemap> {
  const { name } = source;
  const reading: Reading = { files: grids.map(({ path }) => path), warnings: [] };
  const tilesets = await loadTilesets(source, reading);
  if (tilesets.length > Math.max(grids.length, 1) || (tilesets.length > 1 && tilesets.length < grids.length)) {
    throw new InputError(`"${name}" has ${tilesets.length} tilesets. Give it one, or one for each layer.`);
  }
  const given = source.legend === undefined ? undefined : readLegend(source.legend);
  const usesSymbols = grids.length === 0 || grids.some(({ kind }) => kind === 'text');

  // The tiles in use are known now, unless that takes the scene's own map or legend.
  const early = tilesets.length > 0 && grids.length > 0 && (given || !usesSymbols) && readLayers(given);
  const arts = await cutTiles(early ? usedTiles(early) : everyTile(tilesets), tilesets);
  const draft = early && draftOf(early);

  function readLayers(legend: Legend | undefined, ownTiles = 0): Layer[] {
    const layers: Layer[] = [];
    for (const [n, { path, kind, text }] of grids.entries()) {
      usingFile(`the map for "${name}"`, path, () => {
        const placed = tilesets.at(n) ?? tilesets.at(0);
        const layer =
          kind === 'csv'
            ? readCsvLayer(text, grids.length, namesIn(placed))
            : legend && readTextLayer(text, grids.length, legend);
        if (!layer) {
          throw new InputError(`Give each tile of the tileset a character, as in \`set\` ${name}.legend="#~o".`);
        }
        checkSameSize(layer, layers[0] ?? layer, grids[0].path);
        layers.push(inTileset(layer, placed, ownTiles));
      });
    }
    return layers;
  }

  function draftOf(layers: readonly Layer[]): MapDraft {
    const [[{ columns, rows }], { tileWidth, tileHeight }] = [layers, tilesets[0].tileset];
    return draftMap({ shape: { columns, rows, tileWidth, tileHeight }, layers, tilesets, arts });
  }

  const claim = draft || {
    images: [...arts.values()].map(({ image }) => image),
    laterImages: [...arts.values()].flatMap(({ frames }) => frames),
  };
  return {
    ...reading,
    ...claim,
    build(fitted, declared) {
      const own = tilesets.length === 0 && declared;
      if (tilesets.length === 0 && !own) {
        const example = `\`set\` ${name}.tileset=tiles.png \`set\` ${name}.cell=16x16`;
        throw new InputError(`The scene has no tiles of its own for "${name}". Give it some, as in ${example}.`);
      }
      const legend = given ?? (usesSymbols || own ? declared?.legend : undefined);
      const ownCount = own ? own.tiles.length : 0;
      const layers =
        grids.length > 0
          ? early || readLayers(legend, ownCount)
          : layersOfMap(declared, given).map((layer) => inTileset(layer, tilesets.at(0), ownCount));
      if (layers.length === 0) throw new InputError(`"${name}" has tiles, but no map. Add \`set\` ${name}=level.csv.`);
      const map = own ? withTilesOf(own, layers) : (draft || draftOf(layers)).build(fitted);
      return { ...map, ...(legend && { legend }) };
    },
  };
}

async function loadTilesets(
  { name, tileset, cell, margin, spacing }: TilemapSource,
  reading: Reading,
): Promise<LabelledTileset[]> {
  const what = `the tileset for "${name}"`;
  async function decodeSheet(bytes: Uint8Array): Promise<Tileset> {
    const image = await decodeImage(bytes);
    if (cell) return sheetOf(image, { tileWidth: cell[0], tileHeight: cell[1], margin, spacing });
    const size = `${image.width}x${image.height}`;
    throw new InputError(`It is ${size}: say how large one tile is, as in \`set\` ${name}.cell=16x16.`);
  }

  const tilesets: LabelledTileset[] = [];
  let first = 1;
  for (const path of tileset === undefined ? [] : splitPaths(tileset)) {
    const isTiled = /\.(ts[xj]|json|xml)$/i.test(path);
    if (!isTiled) reading.files.push(path);
    const tiles = await (isTiled
      ? loadTiledFile(what, path, 'tileset', reading, readTileset)
      : readInput(what, path, decodeSheet, MAX_BYTES.image));
    tilesets.push({ first, tileset: tiles, label: showPath(path) });
    first += tiles.count;
  }
  return tilesets;
}

function everyTile(tilesets: readonly PlacedTileset[]): number[] {
  return tilesets.flatMap(({ first, tileset }) =>
    Array.from({ length: tileset.count }, (_, id) => id).flatMap((id) => (tileset.has(id) ? [first + id] : [])),
  );
}

/** The id of each tile that has a "name" property. */
function namesIn(placed: PlacedTileset | undefined): Map<string, number> {
  const notes = [...(placed?.tileset.notes ?? [])].reverse();
  return new Map(
    notes.flatMap(([id, { properties }]) =>
      typeof properties.name === 'string' ? [[properties.name.trim(), id]] : [],
    ),
  );
}

function checkSameSize({ columns, rows }: Layer, bottom: Layer, path: string): void {
  if (columns === bottom.columns && rows === bottom.rows) return;
  const other = `${showPath(path)} is ${bottom.columns}x${bottom.rows}`;
  throw new InputError(`It is ${columns}x${rows} cells, but ${other}. Make the layers the same size.`);
}

/** Checks a layer against its tileset, or the scene's `ownTiles`, and numbers its tiles as the whole map does. */
function inTileset(layer: Layer, placed: LabelledTileset | undefined, ownTiles: number): Layer {
  if (!placed) {
    const advice = `among the scene's own tiles, 0 to ${ownTiles - 1}. Use those, or give the map a tileset.`;
    checkTiles(layer, (tile) => tile <= ownTiles, advice);
    return layer;
  }
  const { first, tileset, label } = placed;
  const advice = `in ${label}, whose tiles are 0 to ${tileset.count - 1}. Check the tileset and its cell size.`;
  checkTiles(layer, (tile) => tileset.has(tile - 1), advice);
  return { ...layer, gids: layer.gids.map((gid) => gid && gid + first - 1) };
}
