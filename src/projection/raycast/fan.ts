// A ray can only meet a wall on a grid line, so it steps from each line to the next and never misses a corner.
import { tileAt, type Tilemap } from '../../raster/tilemap.js';
import type { Lens } from './view.js';
import type { Vector } from '../../math/vector.js';

/** The sides of a cell, as a fan numbers them. */
export const FACES = ['west', 'east', 'south', 'north'] as const;

/** The bits of a face's number: it runs against its axis when seen from outside, and it lies between two rows. */
export const REVERSED = 1;
export const BETWEEN_ROWS = 2;

/** What each ray of a fan meets. The arrays may be longer than the fan. */
export interface Fan {
  /** How many lengths of the ray lie before the wall. Where it meets none: Infinity, and the rest means nothing. */
  readonly depth: Float64Array;
  /** The wall's place in the map's layers, and the cell there. */
  readonly cell: Int32Array;
  readonly tile: Int32Array;
  /** An index into `FACES`. */
  readonly face: Int32Array;
  /** How far along the face, 0 up to 1. */
  readonly along: Float64Array;
}

/** Room for so many rays. */
export function createFan(rays: number): Fan {
  const [depth, along] = [new Float64Array(rays), new Float64Array(rays)];
  return { depth, cell: new Int32Array(rays), tile: new Int32Array(rays), face: new Int32Array(rays), along };
}

/**
 * Casts a ray through the middle of each of a screen's columns; a fan of one goes straight ahead.
 * All are traced in one loop, because a call and a record for each ray cost more than its walk.
 */
export function traceFan(fan: Fan, map: Tilemap, lens: Lens, rays: number): void {
  const { depth, cell, tile, face, along } = fan;
  // The plus signs and bars unbox each number once, and not at every use.
  const x = +lens.x;
  const y = +lens.y;
  const aheadX = +lens.ahead.x;
  const aheadY = +lens.ahead.y;
  const focal = +lens.focal;
  const columns = map.columns | 0;
  const rows = map.rows | 0;
  const layers = map.layers.length;
  const cells = map.layers[0];
  const startsInside = x >= 0 && y >= 0 && x < columns && y < rows;
  const almostOne = 1 - Number.EPSILON;
  depth.fill(Infinity, 0, rays);

  nextRay: for (let ray = 0; ray < rays; ray++) {
    const across = (ray + 0.5 - rays / 2) / focal;
    const dx = aheadX - across * aheadY;
    const dy = aheadY + across * aheadX;
    if (!Number.isFinite(x + y + dx + dy) || (dx === 0 && dy === 0)) continue;

    let column = x | 0;
    let row = y | 0;
    if (!startsInside) {
      // It skips to the ring of cells round the map, so its cost is bounded by the map's size.
      const skipped = Math.max(approach(x, dx, columns), approach(y, dy, rows));
      if (skipped === Infinity) continue;
      column = Math.floor(Math.min(Math.max(x + skipped * dx, -1), columns)) | 0;
      row = Math.floor(Math.min(Math.max(y + skipped * dy, -1), rows)) | 0;
    }

    const stepX = dx < 0 ? -1 : 1;
    const stepY = dy < 0 ? -1 : 1;
    const perColumn = Math.abs(1 / dx);
    const perRow = Math.abs(1 / dy);
    let toColumn = dx === 0 ? perColumn : (column + (dx < 0 ? 0 : 1) - x) / dx;
    let toRow = dy === 0 ? perRow : (row + (dy < 0 ? 0 : 1) - y) / dy;
    const columnFace = dx < 0 ? REVERSED : 0;
    const rowFace = dy < 0 ? BETWEEN_ROWS : BETWEEN_ROWS | REVERSED;
    let crossed: number;
    let distance: number;
    let met = 0;
    do {
      if (toColumn < toRow) {
        crossed = columnFace;
        distance = toColumn;
        toColumn += perColumn;
        column = (column + stepX) | 0;
      } else {
        crossed = rowFace;
        distance = toRow;
        toRow += perRow;
        row = (row + stepY) | 0;
      }
      // Taken as unsigned, a place before the map is past it too.
      if (column >>> 0 < columns >>> 0 && row >>> 0 < rows >>> 0) {
        met = (layers === 1 ? cells[(Math.imul(row, columns) + column) | 0] : tileAt(map, column, row)) | 0;
      } else if (crossed === columnFace ? (dx < 0 ? column < 0 : column >= columns) : dy < 0 ? row < 0 : row >= rows) {
        continue nextRay;
      }
    } while (met <= 0);

    const fraction = crossed === columnFace ? y + distance * dy - row : x + distance * dx - column;
    depth[ray] = Math.abs(distance);
    cell[ray] = Math.imul(row, columns) + column;
    tile[ray] = met;
    face[ray] = crossed;
    along[ray] = fraction > almostOne ? almostOne : fraction > 0 ? fraction : 0;
  }
}

/** Along one axis, how far a ray goes until it is within half a cell of the map: Infinity if it never is. */
function approach(start: number, step: number, size: number): number {
  if (start < -0.5) return step > 0 ? (-0.5 - start) / step : Infinity;
  if (start > size + 0.5) return step < 0 ? (size + 0.5 - start) / step : Infinity;
  return 0;
}

/** Where a ray meets a wall, in cells. */
export interface RayHit extends Vector {
  /** How many lengths of the ray's direction lie between its start and the wall. */
  distance: number;
  column: number;
  row: number;
  /** The wall's cell: its texture is `map.tiles[tile - 1]`. */
  tile: number;
  /** The side of the cell that was hit. North is towards row 0. */
  face: 'north' | 'east' | 'south' | 'west';
  /** How far along the face, 0 up to 1: the fraction of x for north and south, and of y for east and west. */
  u: number;
}

const single = createFan(1);

/** The first wall along a ray, or `undefined` if it meets none. The cell that it starts in does not count. */
export function castRay(map: Tilemap, from: Vector, direction: Vector): RayHit | undefined {
  traceFan(single, map, { x: from.x, y: from.y, ahead: direction, focal: 1 }, 1);
  const distance = single.depth[0];
  if (distance === Infinity) return undefined;
  const column = single.cell[0] % map.columns;
  const row = (single.cell[0] - column) / map.columns;
  const face = FACES[single.face[0]];
  const betweenRows = single.face[0] & BETWEEN_ROWS;
  const x = betweenRows ? from.x + distance * direction.x : column + (face === 'east' ? 1 : 0);
  const y = betweenRows ? row + (face === 'south' ? 1 : 0) : from.y + distance * direction.y;
  return { x, y, distance, column, row, tile: single.tile[0], face, u: single.along[0] };
}
