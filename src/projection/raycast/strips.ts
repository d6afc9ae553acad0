import { FIXED_ONE } from '../../math/fixed.js';
import { clipOf, type Bitmap } from '../../raster/bitmap.js';
import type { Tilemap } from '../../raster/tilemap.js';
import { RANGE, shadeLevel, type Lens, type RaycastView } from './view.js';
import { BETWEEN_ROWS, createFan, REVERSED, traceFan, type Fan } from './fan.js';

/** Keeps the height finite when the camera touches a wall. */
const MIN_DEPTH = 1 / 4096;

/** The share of the shade table by which north and south faces are darker. */
const SIDE_SHADE = 0.15;

/** The wall that each column of the screen shows. */
export interface Strips extends Pick<Fan, 'depth' | 'tile'> {
  /** A strip covers the rows from `first` up to `end`. Where that is none, the fields below mean nothing. */
  readonly first: Int32Array;
  readonly end: Int32Array;
  /** The place in the tile of the first row, and the step to the next, in fixed point. */
  readonly u: Int32Array;
  readonly v: Int32Array;
  readonly dv: Int32Array;
  /** An index into the view's shades. */
  readonly level: Int32Array;
}

/** Scratch space, kept between calls. */
let strips = createStrips(0);

function createStrips(width: number): Strips & Fan {
  const [first, end, u, v, dv, level] = Array.from({ length: 6 }, () => new Int32Array(width));
  return { ...createFan(width), first, end, u, v, dv, level };
}

/** Casts a ray for each column of the bitmap, and gives how the wall that it meets is seen, good until the next call. */
export function castStrips(bitmap: Bitmap, map: Tilemap, lens: Lens, view: RaycastView): Strips {
  if (strips.depth.length < bitmap.width) strips = createStrips(bitmap.width);
  const { depth, tile, face, along, first, end, u, v, dv, level } = strips;
  // As in traceFan, the plus signs and bars keep numbers unboxed, which here saves an allocation for each column.
  const width = bitmap.width | 0;
  const height = bitmap.height | 0;
  const focal = +lens.focal;
  const range = +(view.range ?? RANGE);
  const levels = (view.shades?.length ?? 0) | 0;
  const clip = clipOf(bitmap);
  traceFan(strips, map, lens, width);

  let lastTile = 0;
  let maxU = 0;
  let maxV = 0;
  for (let x = 0; x < width; x++) {
    const distance = depth[x];
    if (distance === Infinity || x < clip.left || x >= clip.right) {
      first[x] = end[x] = 0;
      continue;
    }
    if (tile[x] !== lastTile && !view.wallColors) {
      lastTile = tile[x];
      const texture = map.tiles[lastTile - 1];
      // Stopping just short of the texture's edges lets the loops go unchecked.
      maxU = (texture.width * FIXED_ONE - 1) | 0;
      maxV = (texture.height * FIXED_ONE - 1) | 0;
    }
    const side = face[x];
    level[x] = levels > 1 ? shadeLevel(distance / range + (side & BETWEEN_ROWS ? +SIDE_SHADE : 0), levels) : 0;

    // A row belongs to the wall if its centre does.
    const tall = focal / (distance > MIN_DEPTH ? distance : +MIN_DEPTH);
    const top = (height - tall) / 2;
    const foot = top + tall;
    const start = top > 0.5 ? Math.ceil(top - 0.5) | 0 : 0;
    const from = Math.max(start, clip.top);
    const to = foot - 0.5 < clip.bottom ? Math.ceil(foot - 0.5) | 0 : clip.bottom;
    first[x] = from;
    end[x] = to;

    const across = (along[x] * (maxU + 1)) | 0;
    const step = maxV / tall;
    u[x] = side & REVERSED ? maxU - across : across;
    // Rows above the clip rectangle are stepped over, so that those below it show the same texels.
    v[x] = (((start + 0.5 - top) * step) | 0) + Math.imul(from - start, step);
    dv[x] = step;
  }
  return strips;
}
