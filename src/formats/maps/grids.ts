// Layers that are typed as text: a CSV, or one character a cell. The text is never split whole, as it may be far larger
// than any map is allowed to be.
import { InputError, show } from '../../messages/errors.js';
import { checkMapSize, MAX_MAP_SIDE, TILE_BITS, type Layer } from './layer.js';
import type { Legend } from '../../raster/text-grid.js';
import type { Tilemap } from '../../raster/tilemap.js';
import { countLineEnds } from '../text.js';

/** Which of a line's cells hold something. */
interface Extent {
  left: number;
  right: number;
  count: number;
  hasGap: boolean;
}

/**
 * A layer as Tiled exports it: tiles count from 0, -1 is empty, and flips are the top bits, signed or not. A tile that
 * has a `name` property is written by that, and `names` gives its id. The map has `layerCount` such layers.
 */
export function readCsvLayer(text: string, layerCount: number, names: ReadonlyMap<string, number>): Layer {
  const hint = /^\s*"?sep=(.)"?[,; \t]*\n/i.exec(text);
  const isUsed = (mark: string): boolean =>
    text.includes(mark) && new RegExp(`[${mark}][ \\t]{0,16}["\\d-]`).test(text);
  const separator = hint?.[1] ?? [';', ',', '|', '\t'].find(isUsed) ?? (text.includes(',') ? ',' : ';');
  const escaped = `\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}`;

  const filled = linesWith(text, new RegExp(`[^\\s"${escaped}]`, 'g'), hint?.[0].length);
  if (filled.length === 0) throw new InputError('It has no cells. Write a row of tile numbers on each line.');
  const extents = filled.map((line) => extentOf(text, line, separator));
  const left = Math.min(...extents.map((extent) => extent.left));
  const right = Math.max(...extents.map((extent) => extent.right));

  // A row of bare separators counts only in a sheet that leaves its empty cells blank.
  const usesBlanks = extents.some((row) => row.hasGap || row.left > left || row.right < Math.min(row.count, right));
  const [first, last] = [filled[0], filled[filled.length - 1]];
  const anything = new RegExp(`[\\S${escaped}]`, 'g');
  const rows = usesBlanks ? linesWith(text, anything, first.start, last.start + last.text.length) : filled;
  const columns = right - left;
  checkMapSize(columns, rows.length, layerCount);

  const lineOf = ({ start }: Line): number => lineNumberAt(text, start);
  const place = (at: number): string =>
    `Line ${lineOf(rows[Math.floor(at / columns)])}, column ${left + (at % columns) + 1}`;
  const gids = new Uint32Array(columns * rows.length);
  rows.forEach((line, row) => {
    // No tile's number holds a separator, so quotes need only be taken off.
    const fields = line.text.split(separator, right).map(unquote);
    for (let column = left, at = row * columns; column < fields.length; column++, at++) {
      const gid = gidOf(fields[column], names);
      if (gid === undefined) throw new InputError(`${place(at)}: ${notATile(fields[column])}`);
      gids[at] = gid;
    }
    if (fields.length === right) return;
    const long = filled[extents.findIndex((extent) => extent.right === right)];
    throw new InputError(
      `Line ${lineOf(line)} has ${fields.length} cells, but line ${lineOf(long)} has ${right}. Make them equal, with -1 for empty.`,
    );
  });
  return { columns, rows: rows.length, gids, describe: (at) => `${place(at)}: tile ${(gids[at] & TILE_BITS) - 1}` };
}

/** This sees every character before the map's size is known, so it makes no strings. */
function extentOf(whole: string, line: Line, separator: string): Extent {
  const { text } = line;
  const mark = separator.charCodeAt(0);
  const extent = { left: -1, right: 0, count: 1, hasGap: false };
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === mark) {
      // One more than the limit leaves room for a trailing separator.
      if (++extent.count > MAX_MAP_SIDE + 1) throw tooLong(whole, line);
    } else if (extent.right < extent.count && code > 32 && code !== 34 && (code < 128 || text[at].trim() !== '')) {
      if (extent.left < 0) extent.left = extent.count - 1;
      else if (extent.right < extent.count - 1) extent.hasGap = true;
      extent.right = extent.count;
    }
  }
  return extent.left < 0 ? { ...extent, left: 0, right: extent.count } : extent;
}

function unquote(field: string): string {
  const text = field.trim();
  return text.length > 1 && text.startsWith('"') && text.endsWith('"') ? text.slice(1, -1).trim() : text;
}

function gidOf(field: string, names: ReadonlyMap<string, number>): number | undefined {
  if (field === '') return 0;
  const id = /^[-+−]?\d+([.,]0)?$/.test(field) ? parseInt(field.replace('−', '-'), 10) : (names.get(field) ?? NaN);
  if (id === -1) return 0;
  // Small negative numbers are slips, not flipped tiles: they would number the very last tiles of all.
  return id >= -0x80000000 && id <= 0xffffffff && (id & TILE_BITS) < TILE_BITS >> 1 ? (id >>> 0) + 1 : undefined;
}

function notATile(field: string): string {
  const byName = /^\p{L}/u.test(field) ? ' A word must be the "name" property of a tile in a Tiled tileset.' : '';
  return `${show(field.slice(0, 100))} is not a tile. Use whole numbers from 0, and -1 for empty.${byName}`;
}

/** A legend from one character for each tile, in order. A space passes over a tile. */
export function readLegend(text: string): Legend {
  const symbols = [...text.normalize()];
  const twice = symbols.find((symbol, n) => symbol !== ' ' && symbols.indexOf(symbol) < n);
  if (twice)
    throw new InputError(`The legend ${show(text)} has ${show(twice)} twice. Give each tile its own character.`);
  return Object.fromEntries(symbols.flatMap((symbol, n) => (symbol === ' ' ? [] : [[symbol, n + 1]])));
}

/** A character may be written as a letter and several accents, but a line longer than this has too many cells. */
const MAX_LINE_LENGTH = 8 * MAX_MAP_SIDE;

/**
 * A layer typed with one character a cell, in a map of `layerCount` layers. Indentation that all its lines share is
 * dropped. A letter that the legend lacks stands for the same in the other case.
 */
export function readTextLayer(text: string, layerCount: number, legend: Legend): Layer {
  const lines = linesWith(text, /\S/g);
  if (lines.length === 0) throw new InputError('It has no cells. Type a row of the map on each line.');
  const indent = Math.min(...lines.map((line) => line.text.search(/\S/)));
  const rows = lines.map((line) => {
    const row = line.text.trimEnd().slice(indent);
    if (row.length > MAX_LINE_LENGTH) throw tooLong(text, line);
    return row.normalize();
  });
  const columns = Math.max(...rows.map((row) => row.replace(/[\udc00-\udfff]/g, '').length));
  checkMapSize(columns, rows.length, layerCount);

  const lineOf = (row: number): number => lineNumberAt(text, lines[row].start);
  const beforeGap = lines.findIndex(({ start, text }, n) => lines[n + 1]?.start > start + text.length + 1);
  if (beforeGap >= 0 && rows.some((row) => row.trimStart().includes(' '))) {
    throw new InputError(
      `Line ${lineOf(beforeGap) + 1} is blank, and may be an empty row. Delete it, or put a dot on it.`,
    );
  }

  const tiles = new Map([['.', 0], [' ', 0], ...Object.entries(legend)]);
  const gids = new Uint32Array(columns * rows.length);
  rows.forEach((symbols, row) =>
    [...symbols].forEach((symbol, column) => {
      const tile = tiles.get(symbol) ?? tiles.get(symbol.toLowerCase()) ?? tiles.get(symbol.toUpperCase());
      if (tile === undefined) {
        const known = [...new Set(['.', ...Object.keys(legend)])].join(' ');
        const place = `line ${lineOf(row)}, column ${indent + column + 1}`;
        throw new InputError(`${show(symbol)} at ${place} stands for nothing. Use one of: ${known}`);
      }
      gids[row * columns + column] = tile;
    }),
  );

  const describe = (at: number): string => {
    const symbol = Object.keys(legend).find((key) => legend[key] === gids[at]);
    return `Line ${lineOf(Math.floor(at / columns))}: ${show(symbol)}, which stands for tile ${gids[at] - 1},`;
  };
  return { columns, rows: rows.length, gids, describe };
}

/** The layers of a scene's own map. With a new legend, each character's cells take its tile in that. */
export function layersOfMap(map: Tilemap | undefined, legend: Legend | undefined): Layer[] {
  if (!map?.rows) return [];
  const symbols = new Map(Object.entries(map.legend ?? {}).map(([symbol, cell]) => [cell, symbol]));
  const renumber = (cell: number): number => {
    const symbol = symbols.get(cell);
    if (!legend || symbol === undefined) return cell;
    if (Object.hasOwn(legend, symbol)) return legend[symbol];
    const known = [...symbols.values()].join(' ');
    throw new InputError(
      `The legend lacks ${show(symbol)}, which the scene's own map uses. Its characters are: ${known}`,
    );
  };
  return map.layers.map((cells) => {
    const gids = Uint32Array.from(cells, renumber);
    return {
      columns: map.columns,
      rows: map.rows,
      gids,
      describe: (at) => `Tile ${gids[at] - 1} of the scene's own map`,
    };
  });
}

interface Line {
  readonly text: string;
  /** Where it starts in the whole text. */
  readonly start: number;
}

/** The lines in which a global pattern is found, between two places in a text. Each is to be a row of a map. */
function linesWith(text: string, pattern: RegExp, from = 0, to = text.length): Line[] {
  const lines: Line[] = [];
  pattern.lastIndex = from;
  for (let found = pattern.exec(text); found && found.index < to; found = pattern.exec(text)) {
    if (lines.length === MAX_MAP_SIDE) {
      throw new InputError(`It has over ${MAX_MAP_SIDE} rows, the limit. Crop or split the map.`);
    }
    const start = text.lastIndexOf('\n', found.index) + 1;
    const end = text.indexOf('\n', found.index);
    pattern.lastIndex = end < 0 ? text.length : end;
    lines.push({ text: text.slice(start, pattern.lastIndex), start });
  }
  return lines;
}

/** The number, from 1, of the line that a place in a text lies on. */
const lineNumberAt = (text: string, at: number): number => 1 + countLineEnds(text.slice(0, at));

function tooLong(text: string, { start }: Line): InputError {
  return new InputError(
    `Line ${lineNumberAt(text, start)} has over ${MAX_MAP_SIDE} cells, the limit. Crop or split the map.`,
  );
}
