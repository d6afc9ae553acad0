// Paints stacks of tiles in true colour, and turns them into palette indices. A pixel that is still translucent, with
// nothing of the map under it, gets a table that blends it with whatever the scene has drawn there.
import { channels, rgb, type Palette } from '../../raster/palette.js';
import type { PaintedTile, Painting } from '../../raster/tilemap-painting.js';
import type { SharedPalette } from '../fit-images.js';
import type { Image } from '../image.js';
import { createNearestSearch } from '../nearest-color.js';
import { paintImage } from './graphic.js';
import { checkPaintedPixels, checkPaintingWork, checkStacks, type CellSize, type MapShape } from './layer.js';
import { findStacks, type DrawnLayer, type Stack } from './stacks.js';

/** A translucent pixel's alpha is kept to one of 32 levels, which bounds the tables at 2 MB. */
const ALPHA_STEP = 8;

/** A painting that waits for a palette. Its images are columns of cells, each fitted at the cost of one picture. */
export interface PaintingDraft {
  readonly stills: Image;
  /** The frames of the cells that move. */
  readonly frames: Image;
  /** The tiles that show in the cells that need no painting. */
  readonly plainImages: ReadonlySet<Image>;
  finish(fitted: SharedPalette, layers: readonly Uint16Array[]): Painting;
}

export function draftPainting(drawn: readonly DrawnLayer[], shape: MapShape): PaintingDraft {
  const { area, cells, stacks, plainImages } = findStacks(drawn, shape);
  const { tileWidth: width, tileHeight: height } = shape;
  const moving: { index: number; rhythms: Rhythm[]; first: number; count: number }[] = [];
  let [frameCount, parts] = [0, 0];
  stacks.forEach((stack, index) => {
    const rhythms = rhythmsOf(stack);
    const count = rhythms.length > 0 ? rhythms.reduce((product, { length }) => product * length, 1) : 0;
    if (count > 0) moving.push({ index, rhythms, first: frameCount, count });
    frameCount += count;
    parts += partsOf(stack).length * (1 + count);
    checkStacks(stacks.length + frameCount);
    checkPaintedPixels((stacks.length + frameCount) * width * height);
    // Painting a part of a few pixels costs as much as painting 64.
    checkPaintingWork(parts * Math.max(width * height, 64));
  });

  const bytes = 4 * width * height;
  const [stills, frames] = [stacks.length, frameCount].map((count): Image => {
    return { width, height: count * height, rgba: new Uint8Array(count * bytes) };
  });
  const cellIn = ({ rgba }: Image, n: number): Image => ({ width, height, rgba: rgba.subarray(n * bytes) });
  stacks.forEach((stack, n) => paintStack(stack, cellIn(stills, n)));
  for (const { index, rhythms, first, count } of moving) {
    for (let n = 0; n < count; n++) paintStack(stacks[index], cellIn(frames, first + n), rhythms, n);
  }
  const alphas = [stills, frames].map(layOnBlack);

  function finish({ bitmapOf, palette }: SharedPalette, layers: readonly Uint16Array[]): Painting {
    const table = createBlendTable(palette);
    const [tiles, all] = [stills, frames].map((image, n) => cutCells(bitmapOf(image).pixels, alphas[n], shape, table));
    return {
      left: area.left,
      top: area.top,
      columns: area.right - area.left,
      rows: area.bottom - area.top,
      cells,
      tiles,
      animations: moving.map(({ first, count, ...rest }) => ({ ...rest, frames: all.slice(first, first + count) })),
      blendTable: new Uint8Array(Buffer.concat(table.rows)),
      layers: layers.map((layer) => layer.slice()),
    };
  }
  return { stills, frames, plainImages, finish };
}

/** How many milliseconds each frame of an animation lasts. */
type Rhythm = readonly number[];

/** Top first. */
function partsOf(top: Stack): Stack[] {
  const parts: Stack[] = [];
  for (let part: Stack | undefined = top; part; part = part.below) parts.push(part);
  return parts;
}

/** The different rhythms of the parts that move. */
function rhythmsOf(stack: Stack): Rhythm[] {
  const all = partsOf(stack).map(({ graphic }) => graphic.durations);
  return [...new Map(all.filter(({ length }) => length > 0).map((rhythm) => [rhythm.join(), rhythm])).values()];
}

/** Paints it still, or in one combination of its rhythms' frames. The last rhythm counts fastest. */
function paintStack(stack: Stack, cell: Image, rhythms: readonly Rhythm[] = [], combination = 0): void {
  const frameOf = new Map<string, number>();
  for (const rhythm of rhythms.toReversed()) {
    frameOf.set(rhythm.join(), combination % rhythm.length);
    combination = Math.floor(combination / rhythm.length);
  }
  for (const { graphic, across, down } of partsOf(stack).reverse()) {
    const frame = frameOf.get(graphic.durations.join());
    const placed = frame === undefined ? graphic.still : graphic.frames[frame];
    paintImage(placed, cell, across * cell.width, down * cell.height);
  }
}

/** Makes each translucent pixel solid, as it looks over black, and returns the alpha that each pixel had. */
function layOnBlack({ rgba }: Image): Uint8Array {
  const alphas = new Uint8Array(rgba.length / 4);
  for (let pixel = 0, at = 0; at < rgba.length; pixel++, at += 4) {
    const alpha = (alphas[pixel] = rgba[at + 3]);
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = at; channel < at + 3; channel++) rgba[channel] = Math.round((rgba[channel] * alpha) / 255);
    rgba[at + 3] = 255;
  }
  return alphas;
}

interface BlendTable {
  /** Each says what the 256 indices become under one translucent colour. */
  readonly rows: Uint8Array[];
  /** The number, from 1, of the row for a pixel that has this index over black. */
  rowFor(index: number, alpha: number): number;
}

function createBlendTable(palette: Palette): BlendTable {
  const nearest = createNearestSearch(palette);
  const colors = Array.from({ length: 256 }, (_, index) => channels(palette[index] ?? 0));
  const rows: Uint8Array[] = [];
  const numbers: number[] = [];
  function makeRow(index: number, level: number): Uint8Array {
    const [red, green, blue] = colors[index];
    const through = 1 - Math.min(level * ALPHA_STEP, 255) / 255;
    return Uint8Array.from(colors, ([r, g, b], under) => {
      const color = rgb(red + r * through, green + g * through, blue + b * through);
      return color === palette[index] ? index : color === palette[under] ? under : nearest(color);
    });
  }
  function rowFor(index: number, alpha: number): number {
    const level = Math.round(alpha / ALPHA_STEP);
    return (numbers[256 * level + index] ??= rows.push(makeRow(index, level)));
  }
  return { rows, rowFor };
}

function cutCells(column: Uint8Array, alphas: Uint8Array, cell: CellSize, table: BlendTable): PaintedTile[] {
  const { tileWidth: width, tileHeight: height } = cell;
  const size = width * height;
  return Array.from({ length: column.length / size }, (_, n) => {
    const pixels = column.slice(n * size, (n + 1) * size);
    let blends: Uint16Array | undefined;
    for (let at = 0; at < size; at++) {
      const alpha = alphas[n * size + at];
      // A column with no holes may use index 0 as a colour. A blend that nothing shows through keeps that solid.
      if (alpha === 0 || (alpha === 255 && pixels[at] !== 0)) continue;
      blends ??= new Uint16Array(size);
      blends[at] = table.rowFor(pixels[at], alpha);
      pixels[at] = table.rows[blends[at] - 1][0];
    }
    return { width, height, pixels, ...(blends && { blends }) };
  });
}
