import { FIXED_ONE, type Fixed } from '../math/fixed.js';
import { clamp, wrap } from '../math/range.js';
import { MAX_SIDE } from '../raster/bitmap.js';
import type { Tilemap } from '../raster/tilemap.js';
import { paintedTileAt, paintingFor } from '../raster/tilemap-draw.js';
import type { Span } from './row.js';

/** A step this long leaves any tile, and is still safe to add in 32 bits. */
const MAX_STEP = MAX_SIDE * FIXED_ONE;

/**
 * Fills a row from a tilemap that repeats without end. It reads the tiles themselves, so a map may be far larger than
 * any bitmap, and a changed cell shows at once. The walk across the map needs doubles, but moves a whole cell at a
 * time; the walk within a cell is in integers.
 */
export function drawTileRow(pixels: Uint8Array, start: number, length: number, map: Tilemap, span: Span): void {
  const { columns, tileWidth, tileHeight } = map;
  const cellU = (tileWidth * FIXED_ONE) | 0;
  const cellV = (tileHeight * FIXED_ONE) | 0;
  const uRepeat = columns * cellU;
  const vRepeat = map.rows * cellV;
  const du = shortestStep(span.du, uRepeat);
  const dv = shortestStep(span.dv, vRepeat);
  const innerDu = clamp(du, -MAX_STEP, MAX_STEP) | 0;
  const innerDv = clamp(dv, -MAX_STEP, MAX_STEP) | 0;
  // Half a texel makes truncation round to the nearest one, as it does for a bitmap.
  let u = wrap(span.u + FIXED_ONE / 2, uRepeat);
  let v = wrap(span.v + FIXED_ONE / 2, vRepeat);

  // The tiles of the current cell, topmost first.
  const stack: Uint8Array[] = [];
  for (let at = start | 0, end = (start + length) | 0; at < end;) {
    const column = (u / cellU) | 0;
    const row = (v / cellV) | 0;
    const count = stackTiles(stack, map, column, row);

    let across = (u - column * cellU) | 0;
    let down = (v - row * cellV) | 0;
    const steps = Math.min(end - at, stepsInCell(across, innerDu, cellU), stepsInCell(down, innerDv, cellV)) | 0;
    const topmost = count > 0 ? stack[0] : undefined;
    for (const stop = (at + steps) | 0; at < stop; at++) {
      const texel = (Math.imul(down >> 16, tileWidth) + (across >> 16)) | 0;
      let color = topmost === undefined ? 0 : topmost[texel];
      for (let depth = 1; depth < count && color === 0; depth++) color = stack[depth][texel];
      pixels[at] = color;
      across = (across + innerDu) | 0;
      down = (down + innerDv) | 0;
    }

    // That ends at most half a repeat outside the map.
    u += steps * du;
    v += steps * dv;
    u += u < 0 ? uRepeat : u >= uRepeat ? -uRepeat : 0;
    v += v < 0 ? vRepeat : v >= vRepeat ? -vRepeat : 0;
  }
}

/** How many pixels, from this one on, lie within the cell along one axis. */
function stepsInCell(place: Fixed, step: Fixed, side: Fixed): number {
  return step === 0 ? Infinity : 1 + Math.floor((step > 0 ? side - 1 - place : place) / Math.abs(step));
}

/** Puts the tiles of a cell in `stack`, topmost first, and says how many there are. */
function stackTiles(stack: Uint8Array[], map: Tilemap, column: number, row: number): number {
  const { tiles, layers } = map;
  const source = map.painting && paintingFor(map, column, row);
  const painted = source && paintedTileAt(source, column, row);
  const isWhole = painted && source === map.painting;
  let count = 0;
  for (let layer = layers.length - 1; layer >= 0 && !isWhole; layer--) {
    const cell = layers[layer][row * map.columns + column];
    if (cell > 0 && cell <= tiles.length) stack[count++] = tiles[cell - 1].pixels;
  }
  if (painted) stack[count++] = painted.pixels;
  return count;
}

/** The step, forwards or backwards, that lands on the same place of the nearest repeat. */
function shortestStep(step: number, repeat: number): number {
  const forwards = wrap(step, repeat);
  return forwards > repeat / 2 ? forwards - repeat : forwards;
}
