// Finds what lies in each cell that must be painted. Cells with the same stack are painted once.
import type { Vector } from '../../math/vector.js';
import type { Box } from '../../raster/bitmap.js';
import type { Image } from '../image.js';
import { cellGraphic, imageGraphic, NO_EFFECTS, union, type Effects, type Graphic } from './graphic.js';
import { checkCovered, checkStacks, TILE_BITS, type Layer, type MapShape } from './layer.js';
import type { Arts } from './tileset.js';

/** How many cells past the map's edge something is still drawn. */
const MAX_OVERHANG = 128;

const ZERO = { x: 0, y: 0 };
const CLEAR_PIXEL = { width: 1, height: 1, rgba: new Uint8Array(4) };

/** A layer of any kind, as it is drawn. */
export interface DrawnLayer {
  /** Its cells, if it is one of the map's `layers`. */
  readonly layer?: Layer;
  /** Whether it holds only plain graphics, all within the map. */
  readonly isPlain: boolean;
  /** Visits its graphics from back to front, each with the cell whose top left corner it is measured from. */
  forEach(visit: (graphic: Graphic, column: number, row: number) => void): void;
}

/** How a layer of tiles is drawn, where that is not simply on the map's cells and as its tiles are. */
interface LayerLook {
  /** In pixels. */
  offset?: Vector;
  effects?: Effects;
  /** Tiled's name for it, such as `left-up`. It decides which of two tiles that overlap is in front. */
  order?: string;
}

export function drawnTiles(layer: Layer, arts: Arts, shape: MapShape, look: LayerLook = {}): DrawnLayer {
  const { columns, rows, origin = ZERO, gids } = layer;
  const { offset, effects, order = '' } = look;
  const graphics = new Map<number, Graphic>();
  for (const gid of new Set(gids)) {
    const art = arts.get(gid & TILE_BITS);
    if (art) graphics.set(gid, cellGraphic(art, gid, shape, offset, effects));
  }
  const cell = { left: 0, top: 0, right: shape.tileWidth, bottom: shape.tileHeight };
  const blank = imageGraphic(CLEAR_PIXEL, ZERO, cell, NO_EFFECTS);
  const [leftwards, upwards] = [order.startsWith('left'), order.endsWith('up')];
  const fitsMap = origin.x === 0 && origin.y === 0 && columns === shape.columns && rows === shape.rows;
  return {
    layer,
    isPlain: fitsMap && [...graphics.values()].every(({ isPlain }) => isPlain),
    forEach(visit) {
      for (let y = 0; y < rows; y++) {
        const row = upwards ? rows - 1 - y : y;
        for (let x = 0; x < columns; x++) {
          const column = leftwards ? columns - 1 - x : x;
          const graphic = graphics.get(gids[row * columns + column]);
          if (!graphic) continue;
          const { left, top, right, bottom } = graphic.still.box;
          // The cell that a tile has left must be painted too, or the tile would show there as well.
          const isAway = right <= 0 || bottom <= 0 || left >= cell.right || top >= cell.bottom;
          if (isAway) visit(blank, origin.x + column, origin.y + row);
          visit(graphic, origin.x + column, origin.y + row);
        }
      }
    },
  };
}

/** Images or objects, which are measured from the map's top left corner. */
export function drawnGraphics(graphics: readonly Graphic[]): DrawnLayer {
  return { isPlain: false, forEach: (visit) => graphics.forEach((graphic) => visit(graphic, 0, 0)) };
}

/** A part of a graphic, on top of other such parts. It is the part that lies so many cells from the graphic's own. */
export interface Stack {
  readonly graphic: Graphic;
  readonly across: number;
  readonly down: number;
  readonly below: Stack | undefined;
}

interface Stacks {
  /** The map's cells, and any that are overhung. */
  readonly area: Box;
  /** For each cell of the area, 0 if it needs no painting, or n for `stacks[n - 1]`. */
  readonly cells: Uint32Array;
  readonly stacks: readonly Stack[];
  /** The tiles that show in the cells that need no painting. */
  readonly plainImages: ReadonlySet<Image>;
}

/** A cell needs painting if it lies outside the map, or a graphic that is not plain touches it. */
export function findStacks(layers: readonly DrawnLayer[], shape: MapShape): Stacks {
  let area: Box = { left: 0, top: 0, right: shape.columns, bottom: shape.rows };
  let covered = 0;
  forEachCover(layers, shape, (_, cover) => {
    area = union(area, cover);
    checkCovered((covered += (cover.right - cover.left) * (cover.bottom - cover.top)));
  });

  const columns = area.right - area.left;
  const indexOf = (x: number, y: number): number => (y - area.top) * columns + x - area.left;
  const needsPaint = new Uint8Array(columns * (area.bottom - area.top)).fill(1);
  for (let y = 0; y < shape.rows; y++) needsPaint.fill(0, indexOf(0, y), indexOf(shape.columns, y));
  forEachCover(layers, shape, ({ isPlain }, { left, top, right, bottom }) => {
    if (!isPlain) for (let y = top; y < bottom; y++) needsPaint.fill(1, indexOf(left, y), indexOf(right, y));
  });

  const cells = new Uint32Array(needsPaint.length);
  const plainImages = new Set<Image>();
  const all: Stack[] = [];
  const known = new Map<Graphic, Map<number, number>>();
  function stackOn(below: number, graphic: Graphic, across: number, down: number): number {
    const numbers = known.get(graphic) ?? new Map<number, number>();
    if (numbers.size === 0) known.set(graphic, numbers);
    // The parts of one graphic lie within 2^14 cells of one another, so no two of these are alike.
    const key = (below * 0x4000 + (across & 0x3fff)) * 0x4000 + (down & 0x3fff);
    if (!numbers.has(key)) numbers.set(key, all.push({ graphic, across, down, below: all[below - 1] }));
    checkStacks(all.length);
    return numbers.get(key) as number;
  }
  forEachCover(layers, shape, (graphic, { left, top, right, bottom }, column, row) => {
    for (let y = top; y < bottom; y++) {
      for (let x = left, at = indexOf(x, y); x < right; x++, at++) {
        if (needsPaint[at]) cells[at] = stackOn(cells[at], graphic, x - column, y - row);
        else plainImages.add(graphic.still.image);
      }
    }
  });

  // Most stacks are only a step on the way to a higher one.
  const stacks: Stack[] = [];
  const kept = new Uint32Array(all.length + 1);
  cells.forEach((stack, at) => stack && (cells[at] = kept[stack] ||= stacks.push(all[stack - 1])));
  return { area, cells, stacks, plainImages };
}

/** Visits each graphic with the cells that it covers in any frame, and its own cell. */
function forEachCover(
  layers: readonly DrawnLayer[],
  { columns, rows, tileWidth, tileHeight }: MapShape,
  visit: (graphic: Graphic, cover: Box, column: number, row: number) => void,
): void {
  for (const layer of layers) {
    layer.forEach((graphic, column, row) => {
      const { reach } = graphic;
      const left = Math.max(column + Math.floor(reach.left / tileWidth), -MAX_OVERHANG);
      const top = Math.max(row + Math.floor(reach.top / tileHeight), -MAX_OVERHANG);
      const right = Math.min(column + Math.ceil(reach.right / tileWidth), columns + MAX_OVERHANG);
      const bottom = Math.min(row + Math.ceil(reach.bottom / tileHeight), rows + MAX_OVERHANG);
      if (left < right && top < bottom) visit(graphic, { left, top, right, bottom }, column, row);
    });
  }
}
