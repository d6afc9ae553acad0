// The cells of a map's tile layers. Every size is checked before any cell is decoded.
import type { Vector } from '../../../math/vector.js';
import { InputError } from '../../../messages/errors.js';
import { TILE_BITS, type Layer } from '../layer.js';
import { checkCellCount, checkMapSize } from '../limits.js';
import { decodeGids, wrongCount } from './data.js';
import { listOf, wholeOf, type Fields } from './fields.js';
import { labelOf, type TiledLayer } from './layers.js';

/** A rectangle of cells. */
interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

type Chunk = Area & { gids: Uint32Array };

export interface TileGrid {
  /** The layer cut or widened to the size of the map. */
  readonly inMap: Layer;
  /** The whole of it, with its first cell on the map's cell `origin`. */
  readonly whole: Layer;
  readonly origin: Vector;
}

interface Grids {
  area: Area;
  grids: TileGrid[];
}

/** A layer of a finite map may have a size and a place of its own. */
export function readFiniteGrids(layers: readonly TiledLayer[], map: Fields): Grids {
  const area = { x: 0, y: 0, width: wholeOf(map, 'width', 1), height: wholeOf(map, 'height', 1) };
  checkMapSize(area.width, area.height, layers.length);
  const areas = layers.map(({ fields }) => {
    const [x, y] = ['x', 'y'].map((key) => wholeOf(fields, key, -Infinity, 0));
    return { x, y, width: wholeOf(fields, 'width', 0, area.width), height: wholeOf(fields, 'height', 0, area.height) };
  });
  for (const { width, height } of areas) checkMapSize(width, height);
  checkCellCount(areas.reduce((sum, own) => sum + Math.max(cellsIn(own), cellsIn(area)), 0));

  const grids = layers.map((layer, n) => {
    const chunk = decodeChunk(layer, layer.fields.data, [areas[n], area]);
    const whole = layerOf(layer, chunk);
    const isSame = (['x', 'y', 'width', 'height'] as const).every((key) => chunk[key] === area[key]);
    return { inMap: isSame ? whole : joinChunks(layer, [chunk], area), whole, origin: { x: chunk.x, y: chunk.y } };
  });
  return { area, grids };
}

/** The map is the cells that are painted. */
export function readInfiniteGrids(layers: readonly TiledLayer[]): Grids {
  const packed = layers.map(({ fields }) =>
    listOf(fields, 'chunks').map((chunk) => ({ ...areaOf(chunk), data: chunk.data })),
  );
  checkCellCount(packed.flat().reduce((sum, chunk) => sum + cellsIn(chunk), 0));
  const chunks = layers.map((layer, n) => packed[n].map(({ data, ...area }) => decodeChunk(layer, data, [area])));
  const area = paintedArea(chunks.flat());
  checkMapSize(area.width, area.height, layers.length);
  const joined = layers.map((layer, n) => joinChunks(layer, chunks[n], area));
  return { area, grids: joined.map((whole) => ({ inMap: whole, whole, origin: { x: 0, y: 0 } })) };
}

const cellsIn = ({ width, height }: Area): number => width * height;

function areaOf(chunk: Fields): Area {
  const [x, y] = ['x', 'y'].map((key) => wholeOf(chunk, key, -Infinity));
  return { x, y, width: wholeOf(chunk, 'width', 1), height: wholeOf(chunk, 'height', 1) };
}

/** The cells fill the first of the areas that they are enough for: a script that resizes a map may forget its layers. */
function decodeChunk(layer: TiledLayer, data: unknown, areas: readonly Area[]): Chunk {
  try {
    const gids = decodeGids(layer.fields, data, Math.max(...areas.map(cellsIn)));
    const area = areas.find((one) => cellsIn(one) === gids.length);
    if (!area) throw wrongCount(gids.length, cellsIn(areas[0]));
    return { ...area, gids };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${labelOf(layer)}: ${error.message}`, { cause: error }) : error;
  }
}

function forEachPainted(chunks: readonly Chunk[], visit: (x: number, y: number, gid: number) => void): void {
  for (const { x, y, width, gids } of chunks) {
    for (let at = 0; at < gids.length; at++) {
      if (gids[at] & TILE_BITS) visit(x + (at % width), y + Math.floor(at / width), gids[at]);
    }
  }
}

function paintedArea(chunks: readonly Chunk[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  forEachPainted(chunks, (x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  });
  if (left > right) throw new InputError('It is an infinite map with nothing on its visible layers. Paint some tiles.');
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

function joinChunks(layer: TiledLayer, chunks: readonly Chunk[], area: Area): Layer {
  const { x: left, y: top, width, height } = area;
  const gids = new Uint32Array(width * height);
  forEachPainted(chunks, (x, y, gid) => {
    if (x >= left && y >= top && x < left + width && y < top + height) gids[(y - top) * width + x - left] = gid;
  });
  return layerOf(layer, { ...area, gids });
}

function layerOf(layer: TiledLayer, { x, y, width, height, gids }: Chunk): Layer {
  const describe = (at: number): string =>
    `${labelOf(layer)}, at ${x + (at % width)}, ${y + Math.floor(at / width)}: tile ${gids[at] & TILE_BITS}`;
  return { columns: width, rows: height, gids, describe };
}
