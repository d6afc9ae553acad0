// The cells of a map's tile layers. Every size is checked before any cell is decoded.
import { gunzipSync, inflateSync } from 'node:zlib';
import { InputError, show } from '../../../messages/errors.js';
import { unite, type Area } from '../../changed-area.js';
import { damaged, flagOf, listOf, wholeOf, within, wordOf, type Fields } from '../../fields.js';
import { checkCells, checkMapSize, forEachTile, TILE_BITS, type Layer } from '../layer.js';
import { labelOf, type TiledLayer } from './layers.js';

/** A layer of a finite map is one chunk, which may have a size and a place of its own. An infinite map is what is painted. */
export function readGrids(layers: readonly TiledLayer[], map: Fields): { area: Area; grids: Layer[] } {
  const finite = flagOf(map, 'infinite', false)
    ? undefined
    : { x: 0, y: 0, width: wholeOf(map, 'width', 1), height: wholeOf(map, 'height', 1) };
  if (finite) checkMapSize(finite.width, finite.height, layers.length);
  const packed = layers.map(({ fields }) =>
    (finite ? [fields] : listOf(fields, 'chunks')).map((chunk) => ({ own: areaOf(chunk, finite), data: chunk.data })),
  );
  checkCells(packed.flat().reduce((sum, { own }) => sum + Math.max(cellsIn(own), cellsIn(finite ?? own)), 0));
  const chunks = layers.map((layer, n) =>
    packed[n].map(({ own, data }) => decodeChunk(layer, data, [own, finite ?? own])),
  );
  if (finite) return { area: finite, grids: chunks.flat() };
  const area = paintedArea(chunks.flat());
  checkMapSize(area.width, area.height, layers.length);
  return { area, grids: layers.map((layer, n) => joinChunks(layer, chunks[n], area)) };
}

const cellsIn = ({ width, height }: Area): number => width * height;

function areaOf(chunk: Fields, map: Area | undefined): Area {
  const [x, y] = (['x', 'y'] as const).map((key) => wholeOf(chunk, key, undefined, map?.[key]));
  const [width, height] = (['width', 'height'] as const).map((key) => wholeOf(chunk, key, 0, map?.[key]));
  if (map) checkMapSize(width, height);
  return { x, y, width, height };
}

/** The cells fill the first of the areas that they are enough for: a script that resizes a map may forget its layers. */
function decodeChunk(layer: TiledLayer, data: unknown, areas: readonly Area[]): Layer {
  return within(labelOf(layer), () => {
    const gids = decodeGids(layer.fields, data, Math.max(...areas.map(cellsIn)));
    const area = areas.find((one) => cellsIn(one) === gids.length);
    if (!area) throw wrongCount(gids.length, cellsIn(areas[0]));
    return layerOf(layer, area, gids);
  });
}

function paintedArea(chunks: readonly Layer[]): Area {
  let area: Area | undefined;
  for (const chunk of chunks) {
    forEachTile(chunk, (_, x, y) => {
      const cell = { x, y, width: 1, height: 1 };
      area = unite(area ?? cell, cell);
    });
  }
  if (area) return area;
  throw new InputError('It is an infinite map with nothing on its visible layers. Paint some tiles.');
}

/** The area becomes the whole map, though messages still give a cell's place in Tiled. */
function joinChunks(layer: TiledLayer, chunks: readonly Layer[], area: Area): Layer {
  const gids = new Uint32Array(cellsIn(area));
  for (const chunk of chunks) forEachTile(chunk, (gid, x, y) => (gids[(y - area.y) * area.width + x - area.x] = gid));
  return { ...layerOf(layer, area, gids), origin: undefined };
}

function layerOf(layer: TiledLayer, { x, y, width, height }: Area, gids: Uint32Array): Layer {
  const describe = (at: number): string =>
    `${labelOf(layer)}, at ${x + (at % width)}, ${y + Math.floor(at / width)}: tile ${gids[at] & TILE_BITS}`;
  return { columns: width, rows: height, origin: { x, y }, gids, describe };
}

/** The gids of a layer or of one of its chunks, which may hold no more than `most`. The layer says how `data` is encoded. */
function decodeGids(layer: Fields, data: unknown, most: number): Uint32Array {
  const encoding = wordOf(layer, 'encoding');
  if (Array.isArray(data)) return Uint32Array.from(data, gidOf);
  if (typeof data !== 'string') throw damaged('Its "data" is missing.');
  if (encoding === '' && data.includes('<tile')) return fromText(data, /<tile(?: gid="(\d+)")?/g, most);
  if (encoding === '' || encoding === 'csv') return fromText(data, /([^,\s]+)/g, most);
  if (encoding !== 'base64') throw unsupported(`The encoding ${show(encoding)}`);

  const bytes = decompress(Buffer.from(data, 'base64'), wordOf(layer, 'compression'), 4 * most);
  if (bytes.length % 4 !== 0 || bytes.length > 4 * most) throw wrongCount(bytes.length / 4, most);
  return new Uint32Array(bytes.length / 4).map((_, at) => bytes.readUInt32LE(4 * at));
}

function wrongCount(found: number | string, wanted: number): InputError {
  return damaged(`It holds ${found} cells, but its size calls for ${wanted}.`);
}

/** Each match of the pattern is a cell. */
function fromText(text: string, pattern: RegExp, most: number): Uint32Array {
  const gids = new Uint32Array(most);
  let count = 0;
  for (let cell = pattern.exec(text); cell; cell = pattern.exec(text)) {
    if (count === most) throw wrongCount(`over ${most}`, most);
    gids[count] = gidOf(cell[1] ?? 0, count++);
  }
  return gids.subarray(0, count);
}

function gidOf(value: unknown, at: number): number {
  const gid = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  if (typeof gid === 'number' && gid >>> 0 === gid) return gid;
  throw damaged(`Cell ${at + 1} is ${show(value)}, not a tile's number.`);
}

function decompress(bytes: Buffer, compression: string, maxOutputLength: number): Buffer {
  if (compression === '') return bytes;
  if (compression !== 'zlib' && compression !== 'gzip') throw unsupported(`The compression ${show(compression)}`);
  try {
    return (compression === 'zlib' ? inflateSync : gunzipSync)(bytes, { maxOutputLength });
  } catch (error) {
    const problem = error instanceof RangeError ? `inflates past its ${maxOutputLength / 4} cells` : 'is damaged';
    throw damaged(`Its ${compression} data ${problem}.`);
  }
}

function unsupported(what: string): InputError {
  return new InputError(`${what} is not supported. In Map Properties, set Tile Layer Format to CSV, zlib or gzip.`);
}
