import { MAX_SIDE, type Bitmap } from '../../raster/bitmap.js';
import type { ShadeTable } from '../../raster/color-tables.js';
import { memoryOf, sharesMemory } from '../../raster/memory.js';
import { lazyKernel } from '../../raster/kernel.js';
import type { Strips } from './strips.js';
import bytes from './wall-kernel.wat';

const STRIP_FIELDS = ['first', 'end', 'v', 'dv', 'u', 'tile', 'level'] as const;

// The memory holds an array of 32-bit integers for each of the strips' fields; then three buffers; then some rows of the
// screen, few enough to stay in the cache; then the shades; then the tiles, of which only those in view are copied.
const BAND = STRIP_FIELDS.length * 4 * MAX_SIDE + 3 * 0x2000;
const BAND_BYTES = 1 << 18;
/** The kernel counts a band's rows in bytes. */
const MAX_BAND_ROWS = 255;
const SHADES = BAND + BAND_BYTES;
const MAX_SHADES = 256;
const TILES = SHADES + MAX_SHADES * 256;
const MEMORY_BYTES = 1 << 24;

// Short of these, the copying costs about as much as the kernel saves.
const MIN_PIXELS = 4096;
const MAX_TEXELS_PER_PIXEL = 8;

const loadKernel = lazyKernel<{ fill(...parameters: number[]): void }>(bytes, MEMORY_BYTES);

/** Draws textured strips, or nothing and gives false where the kernel cannot run or would not be quicker. */
export function drawWallsByKernel(
  bitmap: Bitmap,
  strips: Strips,
  tileset: readonly Bitmap[],
  shades: ShadeTable,
): boolean {
  const { width, pixels } = bitmap;
  const { top, bottom, area, tiles } = coverageOf(strips, width, tileset);
  if (area < MIN_PIXELS || width > MAX_SIDE || !memoryOf(bitmap)) return false;
  if (shades.length > MAX_SHADES || shades.some((shade) => shade.length !== 256)) return false;
  const [{ width: tileWidth, height: tileHeight }] = tiles.values();
  const tileBytes = tileWidth * tileHeight;
  if (tileBytes === 0 || tileWidth > MAX_SIDE || tiles.size * tileBytes > area * MAX_TEXELS_PER_PIXEL) return false;
  for (const [cell, tile] of tiles) {
    const alike = tile.width === tileWidth && tile.pixels.length === tileBytes;
    // A copy would miss what is drawn into a tile that is the screen.
    if (!alike || sharesMemory(tile, bitmap)) return false;
    // The kernel may read up to three tiles too far.
    if (TILES + (cell + 4) * tileBytes > MEMORY_BYTES) return false;
  }
  const kernel = loadKernel();
  if (!kernel) return false;

  const { memory, fill } = kernel;
  for (const [cell, tile] of tiles) memory.set(tile.pixels, TILES + cell * tileBytes);
  shades.forEach((shade, level) => memory.set(shade, SHADES + level * 256));
  const words = new Int32Array(memory.buffer);
  STRIP_FIELDS.forEach((field, index) => {
    const start = index * MAX_SIDE;
    words.set(strips[field].subarray(0, width), start);
    // The kernel takes columns in sixteens, so it meets up to fifteen more, which must be empty.
    words.fill(0, start + width, start + 16 * Math.ceil(width / 16));
  });

  const bandRows = Math.min(Math.floor(BAND_BYTES / width), MAX_BAND_ROWS);
  for (let y = top; y < bottom; y += bandRows) {
    const end = Math.min(y + bandRows, bottom);
    memory.set(pixels.subarray(y * width, end * width), BAND);
    fill(BAND, width, y, end, SHADES, TILES, tileBytes, tileWidth);
    pixels.set(memory.subarray(BAND, BAND + (end - y) * width), y * width);
  }
  return true;
}

/** The rows that the strips lie in, from `top` up to `bottom`; their area in pixels; and their textures, by cell. */
type Coverage = { top: number; bottom: number; area: number; tiles: Map<number, Bitmap> };

function coverageOf({ first, end, tile }: Strips, width: number, tileset: readonly Bitmap[]): Coverage {
  const tiles = new Map<number, Bitmap>();
  let top = 0x3fff_ffff;
  let bottom = 0;
  let area = 0;
  for (let x = 0, cell = 0; x < width; x++) {
    const from = first[x];
    const to = end[x];
    if (from >= to) continue;
    if (from < top) top = from;
    if (to > bottom) bottom = to;
    area += to - from;
    if (tile[x] !== cell) tiles.set((cell = tile[x]), tileset[cell - 1]);
  }
  return { top, bottom, area, tiles };
}
