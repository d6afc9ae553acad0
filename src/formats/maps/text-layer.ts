import type { Legend } from '../../raster/text-grid.js';
import type { Tilemap } from '../../raster/tilemap.js';
import { InputError, show } from '../../messages/errors.js';
import type { Layer } from './layer.js';
import { checkMapSize, MAX_MAP_SIDE } from './limits.js';
import { lineNumberAt, linesWith, tooLong } from './lines.js';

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
