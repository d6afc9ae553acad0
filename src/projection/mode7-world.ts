// All of Mode 7 in plain numbers and radians, with one camera: a thin layer over the routines in fixed point.
import { fixedAngle } from '../math/angle.js';
import { fixtof, itofix } from '../math/fixed.js';
import type { Vector } from '../math/vector.js';
import { show } from '../messages/errors.js';
import { checkOptions } from '../messages/suggest.js';
import { checkColor, type Bitmap } from '../raster/bitmap.js';
import type { ShadeTable } from '../raster/color-tables.js';
import type { Tilemap } from '../raster/tilemap.js';
import { eyeOf, project, type Mode7Camera, type Mode7Point, type Mode7View } from './mode7-camera.js';
import { ABOVE, BELOW, drawPanorama, drawPlane, standSprite } from './mode7.js';
import { halfWidth } from './raycast/view.js';

/** An eye above a floor. Places and heights are in the floor's own pixels. */
export interface FloorCamera extends Vector {
  /** The way that it faces, clockwise from the floor's x axis. */
  radians: number;
  /** Default: 16. */
  height?: number;
  /** The row of the screen that the horizon is on. Default: a third of the way down. */
  horizon?: number;
  /** The angle between the left and right edges of the view, in radians. Default: a fifth of a turn. */
  fov?: number;
}

/** What `drawMode7` draws. Where it has nothing, the bitmap is left as it was. */
export interface Mode7World {
  floor?: Bitmap | Tilemap;
  /** The colour of all that lies beyond the floor's edges. Without it, the floor repeats. */
  outside?: number;
  ceiling?: Bitmap | Tilemap;
  /** Above the floor. Default: twice the camera's height. */
  ceilingHeight?: number;
  /** Panoramas on the horizon, furthest first. A turn scrolls each by its width, so a wider one looks nearer. */
  sky?: Bitmap | readonly Bitmap[];
  skyScale?: number;
  /** In any order. Each stands on the floor, and at a `scale` of 1 its pixels are as large as the floor's. */
  sprites?: readonly (Vector & { bitmap: Bitmap; scale?: number })[];
  /** The levels of `shades` are spread from the depth `near`, by default 0, to the depth `far`. */
  fog?: { shades: ShadeTable; near?: number; far: number };
}

const WORLD_OPTIONS = ['floor', 'outside', 'ceiling', 'ceilingHeight', 'sky', 'skyScale', 'sprites', 'fog'];
const CAMERA_OPTIONS = ['x', 'y', 'radians', 'height', 'horizon', 'fov'];

/** Draws a flat world in perspective. */
export function drawMode7(bitmap: Bitmap, camera: FloorCamera, world: Mode7World): void {
  const view = inFixedPoint(bitmap, camera);
  checkOptions('drawMode7', world, WORLD_OPTIONS);
  const { floor, outside, ceiling, ceilingHeight, sky = [], skyScale = 1, sprites = [], fog } = world;
  if (outside !== undefined) checkColor(outside);
  if (fog) {
    const { shades, near = 0, far } = checkOptions('fog', fog, ['shades', 'near', 'far']);
    if (!(shades && far >= near)) throw new TypeError('A fog is { shades: createShadeTable(palette), far: 300 }.');
    Object.assign(view, { fog: { shades, near: itofix(near), far: itofix(far) } });
  }

  const above = ceilingHeight === undefined ? view.height : itofix(ceilingHeight) - view.height;
  if (ceiling) drawPlane(bitmap, ceiling, view, { ...view, height: above }, ABOVE);
  for (const panorama of [sky].flat()) drawPanorama(bitmap, panorama, view.angle, view.horizon, skyScale);
  if (floor) drawPlane(bitmap, floor, view, view, BELOW, outside);

  const eye = eyeOf(view, view);
  const seen = sprites.map((sprite) => ({ sprite, foot: project(bitmap.width, onFloor(sprite), eye) }));
  for (const { sprite, foot } of seen.sort((a, b) => (b.foot?.depth ?? 0) - (a.foot?.depth ?? 0))) {
    const size = view.scaleX * (sprite.scale ?? 1);
    standSprite(bitmap, sprite.bitmap, foot, Object.assign(view, { spriteScaleX: size, spriteScaleY: size }));
  }
}

/** The pixel at which a place on the floor is seen, and how far ahead it lies, unless it is behind the camera. */
export function projectMode7(
  bitmap: Pick<Bitmap, 'width' | 'height'>,
  camera: FloorCamera,
  place: Vector,
): (Vector & { depth: number }) | undefined {
  const view = inFixedPoint(bitmap, camera);
  const seen = project(bitmap.width, onFloor(place), eyeOf(view, view));
  return seen && { ...seen, depth: fixtof(seen.depth) };
}

function inFixedPoint(bitmap: Pick<Bitmap, 'width' | 'height'>, camera: FloorCamera): Mode7Camera & Mode7View {
  if (![camera?.x, camera?.y, camera?.radians].every((part) => typeof part === 'number')) {
    throw new TypeError(`A camera has an x, a y and radians, as in { x: 0, y: 0, radians: 0 }, not ${show(camera)}.`);
  }
  const { radians, height = 16, horizon = bitmap.height / 3 } = checkOptions('camera', camera, CAMERA_OPTIONS);
  const scale = itofix(bitmap.width / 2 / halfWidth(camera));
  return {
    ...onFloor(camera),
    angle: fixedAngle(radians),
    height: itofix(height),
    horizon: -Math.floor(horizon),
    scaleX: scale,
    scaleY: scale,
  };
}

/** In fixed point, a whole number is the middle of a texel, and not its corner. */
function onFloor({ x, y }: Vector): Mode7Point {
  return { x: itofix(x - 0.5), y: itofix(y - 0.5) };
}
