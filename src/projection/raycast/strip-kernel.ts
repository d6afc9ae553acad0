import { FIXED_ONE } from '../../math/fixed.js';
import { clipOf, MAX_SIDE, type Bitmap } from '../../raster/bitmap.js';
import { lazyKernel } from '../../raster/kernel.js';
import type { Tilemap } from '../../raster/tilemap.js';
import { RANGE, type Lens, type RaycastView } from './view.js';
import bytes from './strip-kernel.wat';
import { MIN_DEPTH, SIDE_SHADE, STRIP_FIELDS, type Strips } from './strips.js';

// The memory holds an array of 32-bit integers for each of the strips' fields; then three of doubles, the first being
// the depths; then the map's cells.
const DEPTHS = STRIP_FIELDS.length * 4 * MAX_SIDE;
const CELLS = DEPTHS + 3 * 8 * MAX_SIDE;
const MAX_CELLS = 256 * 256;

/** Up to this, every wall's height is finite. */
const MAX_FOCAL = 0x4000_0000;

const loadKernel = lazyKernel<{ fill(...parameters: number[]): void }>(bytes, CELLS + 2 * MAX_CELLS);

/** Views of the kernel's memory, made at its first use. */
let views: { strips: Strips; cells: Uint16Array } | undefined;

/** What `castStrips` gives, good until the next call. There are none where the kernel cannot run, or does not apply. */
export function castByKernel(bitmap: Bitmap, map: Tilemap, lens: Lens, view: RaycastView): Strips | undefined {
  const { width, height } = bitmap;
  const { x, y, ahead, focal } = lens;
  const { columns, rows, tileWidth, tileHeight, layers } = map;
  const { left, top, right, bottom } = clipOf(bitmap);
  const fits = left < right && width <= MAX_SIDE && focal <= MAX_FOCAL;
  const kernel = fits && x >= 0 && y >= 0 && x < columns && y < rows && isPlain(map) && loadKernel();
  if (!kernel) return undefined;

  const { strips, cells } = (views ??= viewsOf(kernel.memory.buffer));
  cells.set(layers[0]);
  strips.depth.fill(Infinity, 0, width);
  const tile = [tileWidth * FIXED_ONE - 1, tileHeight * FIXED_ONE - 1];
  const screen = [width, height, left, right, top, bottom];
  const light = [view.range ?? RANGE, Math.max((view.shades?.length ?? 0) - 1, 0), SIDE_SHADE];
  kernel.fill(x, y, ahead.x, ahead.y, focal, columns, rows, ...tile, ...screen, ...light, MIN_DEPTH);
  return strips;
}

/** Whether it is one small layer, with every tile of the map's own size. */
function isPlain({ columns, rows, tileWidth, tileHeight, tiles, layers }: Tilemap): boolean {
  const isSmall =
    columns * rows <= MAX_CELLS && tileWidth * tileHeight > 0 && Math.max(tileWidth, tileHeight) <= MAX_SIDE;
  const isOneLayer = layers.length === 1 && layers[0] instanceof Uint16Array && layers[0].length === columns * rows;
  return isSmall && isOneLayer && tiles.every(({ width, height }) => width === tileWidth && height === tileHeight);
}

function viewsOf(buffer: ArrayBufferLike): NonNullable<typeof views> {
  const [first, end, v, dv, u, tile, level] = STRIP_FIELDS.map(
    (_, at) => new Int32Array(buffer, at * 4 * MAX_SIDE, MAX_SIDE),
  );
  const depth = new Float64Array(buffer, DEPTHS, MAX_SIDE);
  return { strips: { first, end, v, dv, u, tile, level, depth }, cells: new Uint16Array(buffer, CELLS) };
}
