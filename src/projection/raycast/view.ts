import { tan } from '../../math/trig.js';
import { rotate, toCartesian, type Vector } from '../../math/vector.js';
import type { Bitmap } from '../../raster/bitmap.js';
import type { BlendTable, ShadeTable } from '../../raster/color-tables.js';

/** A picture that stands in the map and always faces the camera. Its place is in cells. */
export interface RaycastSprite extends Vector {
  bitmap: Bitmap;
  /** In wall heights; its width follows from the bitmap's shape. Default: 1. */
  height?: number;
  /** How far its foot is above the floor, in wall heights. Default: 0. */
  lift?: number;
  /** Exempts it from shading, as suits a flame. */
  glows?: boolean;
}

/** How `raycast` draws a map. */
export interface RaycastView {
  /** A colour, or a texture that covers one cell. Without it, the bitmap shows through. */
  floor?: number | Bitmap;
  ceiling?: number | Bitmap;
  /** A plain colour for each of the map's tiles, drawn in place of its texture. */
  wallColors?: readonly number[];
  /** A half-and-half blend table, with which walls, floor and ceiling mix their four nearest texels. */
  smooth?: BlendTable;
  /** Shades everything by its depth, and north and south faces a little more, so that corners show. */
  shades?: ShadeTable;
  /** The depth, in cells, at which the last shade begins. Default: 12. */
  range?: number;
  /** In any order. */
  sprites?: readonly RaycastSprite[];
}

export const UNSHADED = Uint8Array.from({ length: 256 }, (_, index) => index);

/** The default of `RaycastView.range`. */
export const RANGE = 12;

/** Which of so many levels of shade lies a share of the way from the first to the last. */
export function shadeLevel(share: number, levels: number): number {
  return share >= 1 ? levels - 1 : share > 0 ? (share * (levels - 1)) | 0 : 0;
}

/** What each index becomes at a depth. */
export function shadeAt({ shades, range = RANGE }: RaycastView, depth: number): Uint8Array {
  return shades?.[shadeLevel(depth / range, shades.length)] ?? UNSHADED;
}

/** An eye in a map, half a wall above the floor. Its place is in cells. */
export interface RaycastCamera extends Vector {
  /** In radians, clockwise from the map's x axis. */
  angle: number;
  /** The angle between the left and right edges of the view, in radians. Default: a fifth of a turn. */
  fov?: number;
}

/** A camera fitted to a bitmap. */
export interface Lens extends Vector {
  /** The unit vector straight ahead. The one to the right is (-ahead.y, ahead.x). */
  readonly ahead: Vector;
  /** How many pixels tall a wall is at a depth of one cell. */
  readonly focal: number;
}

/** Half the width of the view at a depth of one cell. */
export function halfWidth({ fov = (2 * Math.PI) / 5 }: Pick<RaycastCamera, 'fov'>): number {
  if (fov > 0 && fov < Math.PI) return tan(fov / 2);
  throw new RangeError(`A field of view is in radians, between 0 and π, not ${fov}. degreesToRadians converts.`);
}

export function fitLens(camera: RaycastCamera, { width }: Bitmap): Lens {
  const ahead = toCartesian({ angle: camera.angle, length: 1 });
  return { x: camera.x, y: camera.y, ahead, focal: width / 2 / halfWidth(camera) };
}

/**
 * The ray through a place on the screen, from -1 at its left edge to 1 at its right. Every such ray reaches one cell
 * ahead, so `castRay` measures depth along it and not distance from the eye. That is what keeps flat walls flat.
 */
export function raycastDirection(camera: RaycastCamera, across: number): Vector {
  return rotate({ x: 1, y: across * halfWidth(camera) }, camera.angle);
}
