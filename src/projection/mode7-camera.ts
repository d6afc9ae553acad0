import { fixcos, fixsin } from '../math/fixed-trig.js';
import { fixtoi, wideDiv, wideMul, type Fixed } from '../math/fixed.js';
import { checkOptions } from '../messages/suggest.js';
import type { Bitmap } from '../raster/bitmap.js';
import type { ShadeTable } from '../raster/color-tables.js';
import { checkFixed } from '../raster/fixed-check.js';

/** Fades the ground and its sprites with depth. */
export interface Mode7Fog {
  /** From `createShadeTable`. Its levels are spread evenly from `near` to `far`. */
  readonly shades: ShadeTable;
  /** The depth, in texels, up to which nothing fades. */
  readonly near: Fixed;
  /** The depth from which everything has the table's last level. */
  readonly far: Fixed;
}

/** What each index becomes at a depth, or undefined where the air is clear. */
export function shadeAt(fog: Mode7Fog | undefined, depth: Fixed): Uint8Array | undefined {
  if (!fog) return undefined;
  const { shades, near, far } = fog;
  const share = depth >= far ? 1 : depth > near ? (depth - near) / (far - near) : 0;
  const level = Math.floor(share * (shades.length - 1));
  return level > 0 ? shades[level] : undefined;
}

/** A place on the ground, in texels. */
export interface Mode7Point {
  readonly x: Fixed;
  readonly y: Fixed;
}

/** Where the camera stands and which way it faces: along x at angle 0, along y at 64. */
export interface Mode7Camera extends Mode7Point {
  readonly angle: Fixed;
}

/** How the ground is projected onto the screen. */
export interface Mode7View {
  /** The camera's distance from the plane, in texels. */
  readonly height: Fixed;
  /** How many rows the horizon lies above the bitmap's top, in pixels. A view with a sky has a negative one. */
  readonly horizon: number;
  /** The depth at which a texel is one pixel wide. Half the bitmap's width gives a field of view of 90°. */
  readonly scaleX: Fixed;
  /** The same for heights. Equal to `scaleX`, it keeps their proportions. */
  readonly scaleY: Fixed;
  /** The depth at which a sprite has its own width. By default `scaleX`: its pixels are as large as the ground's. */
  readonly spriteScaleX?: Fixed;
  /** The depth at which a sprite has its own height; by default `scaleY`. */
  readonly spriteScaleY?: Fixed;
  /** Fades floor, ceiling and sprites with depth. By default the air is clear. */
  readonly fog?: Mode7Fog;
}

/** Where a place on the ground is seen. */
export interface Mode7Projection {
  /** In pixels, and possibly off the bitmap. */
  readonly x: number;
  /** In pixels, and possibly off the bitmap. */
  readonly y: number;
  /** How far ahead of the camera it lies. Draw sprites from the greatest depth to the least. */
  readonly depth: Fixed;
}

/** A camera and its view as whole numbers, with what every row and sprite needs worked out once. */
export interface Eye extends Mode7Point {
  readonly sin: Fixed;
  readonly cos: Fixed;
  readonly horizon: number;
  readonly scaleX: Fixed;
  /** A row's depth times its distance from the horizon, which is the same for every row. */
  readonly depthByRows: Fixed;
}

/** One object may serve as both camera and view. */
const VIEW_OPTIONS = [
  'height',
  'horizon',
  'scaleX',
  'scaleY',
  'spriteScaleX',
  'spriteScaleY',
  'fog',
  'x',
  'y',
  'angle',
];

/** Refuses plain numbers and unknown options. */
export function checkMode7(
  bitmap: object,
  camera: Partial<Mode7Camera>,
  view: Partial<Mode7View>,
  point?: Mode7Point,
): void {
  checkOptions('Mode 7 view', view, VIEW_OPTIONS);
  checkLength(bitmap, "A Mode 7 view's scaleX", view.scaleX);
  checkLength(bitmap, "A Mode 7 view's scaleY", view.scaleY);
  checkLength(bitmap, "A Mode 7 view's spriteScaleX", view.spriteScaleX);
  checkLength(bitmap, "A Mode 7 view's spriteScaleY", view.spriteScaleY);
  checkLength(bitmap, "A Mode 7 view's height", view.height);
  checkLength(bitmap, "A Mode 7 fog's far", view.fog?.far);
  checkLength(bitmap, "A Mode 7 camera's place", furthest(camera));
  checkLength(bitmap, 'A Mode 7 point', point && furthest(point));
  checkFixed(bitmap, "A Mode 7 camera's angle", 'angle', camera.angle, 'drawMode7');
}

const furthest = ({ x = 0, y = 0 }): number => (Math.abs(x) > Math.abs(y) ? x : y);

function checkLength(bitmap: object, what: string, length: Fixed | undefined): void {
  checkFixed(bitmap, what, 'length', length, 'drawMode7');
}

/** Floors any fractions. If a number is NaN or infinite there is no eye, and so nothing to draw. */
export function eyeOf(camera: Mode7Camera, view: Mode7View): Eye | undefined {
  const depthByRows = wideMul(Math.floor(view.height), Math.floor(view.scaleY));
  if (!Number.isFinite(camera.x + camera.y + camera.angle + view.horizon + view.scaleX + depthByRows)) return undefined;
  return {
    x: Math.floor(camera.x),
    y: Math.floor(camera.y),
    sin: fixsin(camera.angle),
    cos: fixcos(camera.angle),
    horizon: Math.floor(view.horizon),
    scaleX: Math.floor(view.scaleX),
    depthByRows,
  };
}

/** Where a place on the ground falls on the bitmap, or undefined unless it lies ahead of the camera. */
export function mode7Project(
  bitmap: Pick<Bitmap, 'width'>,
  point: Mode7Point,
  camera: Mode7Camera,
  view: Mode7View,
): Mode7Projection | undefined {
  checkMode7(bitmap, camera, view, point);
  return project(bitmap.width, point, eyeOf(camera, view));
}

export function project(width: number, point: Mode7Point, eye: Eye | undefined): Mode7Projection | undefined {
  if (!eye) return undefined;
  const dx = Math.floor(point.x) - eye.x;
  const dy = Math.floor(point.y) - eye.y;
  // Turn the world by minus the camera's angle, then divide by depth.
  const depth = wideMul(dx, eye.cos) + wideMul(dy, eye.sin);
  const right = wideMul(dy, eye.cos) - wideMul(dx, eye.sin);
  if (!(depth > 0 && depth < Infinity)) return undefined;
  return {
    x: (width >> 1) + fixtoi(wideMul(wideDiv(eye.scaleX, depth), right)),
    y: fixtoi(wideDiv(eye.depthByRows, depth)) - eye.horizon,
    depth,
  };
}
