// Loads a map. A Tiled map names its own tiles; CSV layers, text grids and a scene's own map are given theirs here.
import { existsSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { showPath } from '../../files/file-errors.js';
import { MAX_BYTES, readInput, usingFile } from '../../files/read-input.js';
import { decodeImage } from '../../formats/decode.js';
import type { PaletteClaim, SharedPalette } from '../../formats/fit-images.js';
import { draftMap, withTilesOf, type MapDraft } from '../../formats/maps/assemble.js';
import { layersOfMap, readCsvLayer, readLegend, readTextLayer } from '../../formats/maps/grids.js';
import { checkTiles, usedTiles, type Layer } from '../../formats/maps/layer.js';
import { drawnTiles } from '../../formats/maps/stacks.js';
import { parseTiledFile, type Links } from '../../formats/maps/tiled/file.js';
import { readTiledMap } from '../../formats/maps/tiled/map.js';
import { readTileset } from '../../formats/maps/tiled/tileset.js';
import { cutTiles, sheetOf, type PlacedTileset, type Tileset } from '../../formats/maps/tileset.js';
import { decodeExactText } from '../../formats/text.js';
import { InputError } from '../../messages/errors.js';
import type { Legend } from '../../raster/text-grid.js';
import type { Tilemap } from '../../raster/tilemap.js';
import type { FileOptions } from '../../scene/file-options.js';
import { linkedImages, linkedPath } from './image.js';

/** What the user gave for a tilemap parameter. Paths are absolute, and several have commas between. */
interface TilemapSource extends FileOptions {
  /** The parameter's name, for messages. */
  name: string;
  /** Without one, the scene's own map takes the tileset. */
  path?: string;
}

/** What has been read for one map so far. */
interface Reading {
  files: string[];
  warnings: string[];
}

/** A map whose tiles still need a palette. */
interface Draft extends PaletteClaim {
  /** `declared` is the scene's own map, if it builds one. */
  build(fitted: SharedPalette, declared: Tilemap | undefined): Tilemap;
}

/** One layer's file. */
interface GridFile {
  path: string;
  kind: 'csv' | 'text';
  text: string;
}

/** The tiles that a layer may use. `advice` ends the sentence about any other, "… is not …". */
type Tiles = Pick<PlacedTileset, 'first' | 'has' | 'notes'> & { advice: string };

/** Reads a Tiled map, CSV layers or text grids, and the tiles that they use. */
export async function loadTilemap(source: TilemapSource): Promise<Draft & Reading> {
  const what = `the map for "${source.name}"`;
  const paths = source.path === undefined ? [] : splitPaths(source.path);
  const reading: Reading = { files: [...paths], warnings: [] };
  const loaded = (draft: Draft): Draft & Reading => ({ ...draft, ...reading, files: [...new Set(reading.files)] });
  const grids: GridFile[] = [];
  for (const path of paths) {
    const file = await readInput<GridFile | MapDraft>(what, path, async (bytes) => {
      const { kind, text } = decodeMapText(path, bytes);
      if (kind !== 'tiled') return { path, kind, text };
      if (paths.length > 1) throw new InputError('A Tiled map has its own layers. Give it by itself.');
      return readTiledMap(await parseTiledFile(text, 'map'), linksFrom(path, reading), source);
    });
    if ('build' in file) return loaded({ ...file, build: (fitted) => usingFile(what, path, () => file.build(fitted)) });
    grids.push(file);
  }
  return loaded(await draftGrids(source, grids, reading));
}

/** For the Tiled file `from`. */
function linksFrom(from: string, reading: Reading): Links {
  return {
    pathOf: (source) => linkedPath(from, source),
    image: linkedImages(from, reading.files),
    file(kind, source, use) {
      const path = linkedPath(from, source);
      reading.files.push(path);
      return readInput(`its ${kind}`, path, async (bytes) =>
        use(await parseTiledFile(decodeMapFile(bytes), kind), linksFrom(path, reading)),
      );
    },
    warn: (message) => void reading.warnings.push(`${showPath(from)}: ${message}`),
  };
}

/** Only the comments of XML may be in another encoding. */
function decodeMapFile(bytes: Uint8Array): string {
  return decodeExactText(bytes, (text) => text.replace(/<!--[^]*?(?:-->|$)/g, ''));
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
async function draftGrids(source: TilemapSource, grids: readonly GridFile[], reading: Reading): Promise<Draft> {
  const { name } = source;
  const tilesets = await loadTilesets(source, reading);
  if (tilesets.length > Math.max(grids.length, 1) || (tilesets.length > 1 && tilesets.length < grids.length)) {
    throw new InputError(`"${name}" has ${tilesets.length} tilesets. Give it one, or one for each layer.`);
  }
  const given = source.legend === undefined ? undefined : readLegend(source.legend);
  const usesSymbols = grids.length === 0 || grids.some(({ kind }) => kind === 'text');

  // The tiles in use are known now, unless that takes the scene's own map or legend.
  const early = tilesets.length > 0 && grids.length > 0 && (given || !usesSymbols) && readLayers(given, tilesets);
  const arts = await cutTiles(early ? usedTiles(early) : everyTile(tilesets), tilesets);
  const draft = early && draftOf(early);

  function readLayers(legend: Legend | undefined, choices: Tiles[]): Layer[] {
    const layers: Layer[] = [];
    for (const [n, { path, kind, text }] of grids.entries()) {
      usingFile(`the map for "${name}"`, path, () => {
        const tiles = choices[n] ?? choices[0];
        const layer =
          kind === 'csv'
            ? readCsvLayer(text, grids.length, namesIn(tiles))
            : legend && readTextLayer(text, grids.length, legend);
        if (!layer) {
          throw new InputError(`Give each tile of the tileset a character, as in \`set\` ${name}.legend="#~o".`);
        }
        checkSameSize(layer, layers[0] ?? layer, grids[0].path);
        layers.push(inTileset(layer, tiles));
      });
    }
    return layers;
  }

  function draftOf(layers: readonly Layer[]): MapDraft {
    const [[{ columns, rows }], [{ tileWidth, tileHeight }]] = [layers, tilesets];
    const shape = { columns, rows, tileWidth, tileHeight };
    const drawn = layers.map((layer) => drawnTiles(layer, arts, shape));
    return draftMap(shape, drawn, tilesets, arts);
  }

  const claim = draft || {
    images: [...arts.values()].map(({ image }) => image),
    laterImages: [...arts.values()].flatMap(({ frames }) => frames),
  };
  return {
    ...claim,
    build(fitted, declared) {
      const own = tilesets.length === 0 && declared;
      if (tilesets.length === 0 && !own) {
        const example = `\`set\` ${name}.tileset=tiles.png \`set\` ${name}.cell=16x16`;
        throw new InputError(`The scene has no tiles of its own for "${name}". Give it some, as in ${example}.`);
      }
      const legend = given ?? (usesSymbols || own ? declared?.legend : undefined);
      const choices = own ? [tilesOf(own)] : tilesets;
      const layers =
        grids.length > 0
          ? early || readLayers(legend, choices)
          : layersOfMap(declared, given).map((layer) => inTileset(layer, choices[0]));
      if (layers.length === 0) throw new InputError(`"${name}" has tiles, but no map. Add \`set\` ${name}=level.csv.`);
      const map = own ? withTilesOf(own, layers) : (draft || draftOf(layers)).build(fitted);
      return { ...map, ...(legend && { legend }) };
    },
  };
}

async function loadTilesets(
  { name, tileset, cell, margin, spacing }: TilemapSource,
  reading: Reading,
): Promise<(PlacedTileset & Tiles)[]> {
  const what = `the tileset for "${name}"`;
  async function decodeSheet(bytes: Uint8Array): Promise<Tileset> {
    const image = await decodeImage(bytes);
    if (cell) return sheetOf(image, { tileWidth: cell[0], tileHeight: cell[1], margin, spacing });
    const size = `${image.width}x${image.height}`;
    throw new InputError(`It is ${size}: say how large one tile is, as in \`set\` ${name}.cell=16x16.`);
  }

  const tilesets: (PlacedTileset & Tiles)[] = [];
  let first = 1;
  for (const path of tileset === undefined ? [] : splitPaths(tileset)) {
    reading.files.push(path);
    const decodeTiled = async (bytes: Uint8Array): Promise<Tileset> =>
      readTileset(await parseTiledFile(decodeMapFile(bytes), 'tileset'), linksFrom(path, reading));
    const tiles = await (/\.(ts[xj]|json|xml)$/i.test(path)
      ? readInput(what, path, decodeTiled)
      : readInput(what, path, decodeSheet, MAX_BYTES.image));
    const advice = `in ${showPath(path)}, whose tiles are 0 to ${tiles.count - 1}. Check the tileset and its cell size.`;
    tilesets.push({ ...tiles, first, advice });
    first += tiles.count;
  }
  return tilesets;
}

function everyTile(tilesets: readonly PlacedTileset[]): number[] {
  return tilesets.flatMap(({ first, count, has }) => [...Array(count).keys()].filter(has).map((id) => first + id));
}

/** The id of each tile that has a "name" property. */
function namesIn({ notes }: Tiles): Map<string, number> {
  const names = new Map<string, number>();
  for (const [id, { properties }] of [...notes].reverse()) {
    if (typeof properties.name === 'string') names.set(properties.name.trim(), id);
  }
  return names;
}

function checkSameSize({ columns, rows }: Layer, bottom: Layer, path: string): void {
  if (columns === bottom.columns && rows === bottom.rows) return;
  const other = `${showPath(path)} is ${bottom.columns}x${bottom.rows}`;
  throw new InputError(`It is ${columns}x${rows} cells, but ${other}. Make the layers the same size.`);
}

function tilesOf({ tiles }: Tilemap): Tiles {
  const advice = `among the scene's own tiles, 0 to ${tiles.length - 1}. Use those, or give the map a tileset.`;
  return { first: 1, has: (id) => id < tiles.length, notes: new Map(), advice };
}

/** Checks a layer against its tiles, and numbers them as the whole map does. */
function inTileset(layer: Layer, { first, has, advice }: Tiles): Layer {
  checkTiles(layer, (tile) => has(tile - 1), advice);
  return { ...layer, gids: layer.gids.map((gid) => gid && gid + first - 1) };
}
