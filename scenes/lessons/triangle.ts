// The right triangle under a point, which most lessons on sine and cosine draw.
import { distance, multiply, toCartesian, type Pen, type Stroke, type Vector } from 'putpixel';
import { SLATE } from '../art/palette.js';
import { INK, ORIGIN } from './lesson.js';
import { name } from './names.js';

/** Axes that reach so many page pixels each way, named at their ends, with a tick at every ten units. */
export function drawCross(pen: Pen, pixels: number): void {
  const reach = pixels / pen.unit.x;
  pen.axes(SLATE[5], { x: [-reach, reach], y: [-reach, reach], step: 10, numbers: false });
  pen.label('x', { x: reach, y: 0 }, INK.x, { side: 'right', gap: 3 });
  pen.label('y', { x: 0, y: reach - 2 / pen.unit.x }, INK.y, { side: 'right', gap: 5 });
}

/** Marks and names the angle between two directions, in radians. */
export function drawTurn(pen: Pen, from: number, to: number, radius = 12): void {
  pen.angle(ORIGIN, from, to, INK.angle, { radius });
  const middle = toCartesian({ angle: (from + to) / 2, length: radius / pen.unit.x });
  name(pen, 'θ', middle, middle, INK.angle);
}

/** The two legs from the origin to a tip. */
export function drawLegs(pen: Pen, tip: Vector, stroke: Stroke = { width: 2 }): void {
  const foot = { x: tip.x, y: 0 };
  pen.line(ORIGIN, foot, INK.x, stroke);
  pen.line(foot, tip, INK.y, stroke);
}

/** Names the sides, on the outside of the triangle. One that has no name, or is too short to see, goes without. */
export function nameSides(pen: Pen, tip: Vector, [across, down, length]: readonly string[]): void {
  const foot = { x: tip.x, y: 0 };
  const shows = (from: Vector, to: Vector): boolean => distance(pen.toPage(from), pen.toPage(to)) >= 6;
  const [sideX, sideY] = [Math.sign(tip.x) || 1, Math.sign(tip.y) || 1];
  if (across && shows(ORIGIN, foot)) name(pen, across, multiply(foot, 0.6), { x: 0, y: -sideY }, INK.x);
  if (shows(foot, tip)) name(pen, down, { x: tip.x, y: tip.y / 2 }, { x: sideX, y: 0 }, INK.y);
  const outwards = { x: -sideX * Math.abs(tip.y), y: sideY * Math.abs(tip.x) };
  if (length) name(pen, length, multiply(tip, 0.6), outwards, INK.length);
}
