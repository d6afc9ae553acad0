import { InputError, show } from '../../messages/errors.js';
import { TILE_BITS, type Layer } from './layer.js';
import { checkMapSize, MAX_MAP_SIDE } from './limits.js';
import { lineNumberAt, linesWith, tooLong, type Line } from './lines.js';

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
