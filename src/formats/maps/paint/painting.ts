// From painted piles to palette indices. A pixel that is still translucent, with nothing of the map under it, becomes a
// veil: a table that blends it with whatever the scene has drawn there.
import type { Bitmap } from '../../../raster/bitmap.js';
import { channels, rgb, type Palette } from '../../../raster/palette.js';
import type { PaintedTile, Painting } from '../../../raster/tilemap-painting.js';
import type { SharedPalette } from '../../fit-images.js';
import type { Image } from '../../image.js';
import { createNearestSearch } from '../../nearest-color.js';
import type { CellSize } from '../layer.js';
import { paintPiles } from './paint-piles.js';
import type { Piles } from './piles.js';

/** A veil's alpha is kept to one of 32 levels, which bounds the tables at 2 MB. */
const ALPHA_STEP = 8;

/** A painting that waits for a palette. */
export interface PaintingDraft {
  readonly stills: Image;
  readonly frames: Image;
  finish(fitted: SharedPalette, layers: readonly Uint16Array[]): Painting;
}

export function draftPainting({ area, cells, piles }: Piles, cell: CellSize): PaintingDraft {
  const { stills, frames, animations } = paintPiles(piles, cell);
  const alphas = [stills, frames].map(layOnBlack);
  return {
    stills,
    frames,
    finish({ bitmapOf, palette }, layers) {
      const veils = createVeils(palette);
      const [tiles, moving] = [stills, frames].map((image, n) => cutColumn(bitmapOf(image), alphas[n], cell, veils));
      return {
        left: area.left,
        top: area.top,
        columns: area.right - area.left,
        rows: area.bottom - area.top,
        cells,
        tiles,
        animations: animations.map((animation) => ({ ...animation, frames: animation.frames.map((n) => moving[n]) })),
        veilTable: veils.table(),
        layers: layers.map((layer) => layer.slice()),
      };
    },
  };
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

interface Veils {
  /** The veil for a pixel that has this index over black, and what it makes of index 0. */
  find(index: number, alpha: number): { number: number; onEmpty: number };
  table(): Uint8Array;
}

function createVeils(palette: Palette): Veils {
  const nearest = createNearestSearch(palette);
  const unders = Array.from({ length: 256 }, (_, index) => channels(palette[index] ?? 0));
  const found = new Map<number, ReturnType<Veils['find']>>();
  const rows: Uint8Array[] = [];
  function add(index: number, level: number): ReturnType<Veils['find']> {
    const [red, green, blue] = unders[index];
    const through = 1 - Math.min(level * ALPHA_STEP, 255) / 255;
    const row = Uint8Array.from(unders, ([r, g, b], under) => {
      const color = rgb(red + r * through, green + g * through, blue + b * through);
      return color === palette[index] ? index : color === palette[under] ? under : nearest(color);
    });
    return { number: rows.push(row), onEmpty: row[0] };
  }
  return {
    find(index, alpha) {
      const level = Math.round(alpha / ALPHA_STEP);
      const veil = found.get(256 * level + index) ?? add(index, level);
      found.set(256 * level + index, veil);
      return veil;
    },
    table() {
      const table = new Uint8Array(256 * rows.length);
      rows.forEach((row, n) => table.set(row, 256 * n));
      return table;
    },
  };
}

function cutColumn(column: Bitmap, alphas: Uint8Array, cell: CellSize, known: Veils): PaintedTile[] {
  const { tileWidth: width, tileHeight: height } = cell;
  const size = width * height;
  return Array.from({ length: column.pixels.length / size }, (_, n) => {
    const pixels = column.pixels.slice(n * size, (n + 1) * size);
    let veils: Uint16Array | undefined;
    for (let at = 0; at < size; at++) {
      const alpha = alphas[n * size + at];
      // A column with no holes may use index 0 as a colour. A veil that nothing shows through keeps that solid.
      if (alpha === 0 || (alpha === 255 && pixels[at] !== 0)) continue;
      const { number, onEmpty } = known.find(pixels[at], alpha);
      (veils ??= new Uint16Array(size))[at] = number;
      pixels[at] = onEmpty;
    }
    return { width, height, pixels, ...(veils && { veils }) };
  });
}
