// What the two Mode 7 lessons share: the program's screen made small, and the ground from above.
import { itofix, mode7, rotozoom } from 'putpixel';
import type { Bitmap, Fixed, Mode7Camera, Mode7View, Palette, Pen, Tilemap } from 'putpixel';
import { GREEN, PALETTE } from '../art/palette.js';
import { BALL_PALETTE, FLOOR_PALETTE } from '../mode7/art.js';
import { INK, lessonWith, ORIGIN, whole } from './lesson.js';
import { paintPanel, slateShade } from './picture.js';

/** The same flight, at a quarter of its speed. */
export const flightWith = (controls = {}) => ({
  ...lessonWith({ height: whole(15, 70), horizon: whole(-100, 100), lens: whole(100, 400), ...controls }),
  fps: 25,
  palette: [...PALETTE, ...FLOOR_PALETTE, ...BALL_PALETTE],
});

export const DEPTH = INK.length;
export const SCREEN = GREEN[6];

/** What the program sees, on a screen of 320 by 200. */
export interface Flight {
  ground: Bitmap | Tilemap;
  camera: Mode7Camera;
  view: Mode7View;
  palette: Palette;
}

/** Draws the floor in slate on a panel whose units are the program's pixels. */
export function showFloor(pen: Pen, { ground, camera, view, palette }: Flight): void {
  const scale = pen.unit.x * pen.zoom;
  const horizon = Math.round((view.horizon + pen.top) * scale);
  const small = { height: view.height, horizon, scaleX: view.scaleX * scale, scaleY: view.scaleY * scale };
  paintPanel(pen, (bitmap) => mode7(bitmap, ground, camera, small), slateShade(palette));
}

/** Draws the ground in slate, turned by an angle, on a panel whose units are texels and whose origin is the camera. */
export function showGround(pen: Pen, { ground, camera, palette }: Flight, angle: Fixed): void {
  const [x, y] = pen.at(ORIGIN);
  const pivot = { x: x - pen.bounds.x, y: y - pen.bounds.y, u: camera.x, v: camera.y };
  const scale = itofix(1 / (pen.unit.x * pen.zoom));
  paintPanel(pen, (bitmap) => rotozoom(bitmap, ground, angle, scale, pivot), slateShade(palette));
}
