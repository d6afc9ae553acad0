// Lines of any width, whole or dashed. Points are on the screen, with their fractions.
import { lerp } from '../math/range.js';
import { add, distance, multiply, subtract, toCartesian, toPolar, type Vector } from '../math/vector.js';
import { line } from '../raster/line.js';
import { polygon } from '../raster/polygon.js';
import { hline } from '../raster/rect.js';
import type { Area, View } from './view.js';

/** How a line is drawn, in page pixels. */
export interface Stroke {
  /** Without a width, a line is one screen pixel thin at any size. */
  width?: number;
  /** The length of each dash and of each gap, or of the two in turn. */
  dash?: number | readonly [dash: number, gap: number];
}

/** How far each barb of an arrow's head leans from the shaft, in radians. */
const BARB = 0.45;

export const nearestPixel = ({ x, y }: Vector): Vector => ({ x: Math.round(x), y: Math.round(y) });

const between = (a: Vector, b: Vector, share: number): Vector => ({
  x: lerp(a.x, b.x, share),
  y: lerp(a.y, b.y, share),
});

/** Lines from each point to the next. Dashes carry on round the corners. */
export function strokePath(view: View, points: readonly Vector[], color: number, { width, dash }: Stroke = {}): void {
  const thickness = (width ?? 0) * view.zoom;
  const segment = (a: Vector, b: Vector): void => {
    if (thickness >= 1.5) fillCapsule(view, a, b, thickness / 2, color);
    else line(view.screen, Math.round(a.x), Math.round(a.y), Math.round(b.x), Math.round(b.y), color);
  };
  if (dash === undefined) {
    for (let n = 1; n < points.length; n++) segment(points[n - 1], points[n]);
    return;
  }

  const [ink, gap] = (typeof dash === 'number' ? [dash, dash] : dash).map((part) => Math.max(part * view.zoom, 1));
  // A segment's ends stand out by half its thickness each.
  const inked = Math.max(ink - Math.max(thickness, 1), 0);
  const period = ink + gap;
  for (let n = 1, travelled = 0; n < points.length; n++) {
    const [a, b] = [points[n - 1], points[n]];
    const length = distance(a, b);
    if (!(length > 0 && length < Infinity)) continue;
    const [enter, leave] = shareWithin(view.bounds, thickness + 1, a, b).map((share) => share * length);
    const first = enter - ((travelled + enter) % period);
    for (let count = 0; count <= (leave - first) / period; count++) {
      const start = first + count * period;
      if (start + inked < 0) continue;
      segment(between(a, b, Math.max(start, 0) / length), between(a, b, Math.min(start + inked, length) / length));
    }
    travelled = (travelled + length) % period;
  }
}

/** A line with a head at its far end. The head is worked out on the page, so it has one shape in any world. */
export function strokeArrow(view: View, from: Vector, to: Vector, color: number, stroke: Stroke = {}): void {
  const { width = 1 } = stroke;
  const { angle, length } = toPolar(subtract(view.toPage(from), view.toPage(to)));
  const side = Math.min(3 + 3 * width, length);
  const behind = (lean: number, reach: number): Vector => {
    const { x, y } = toCartesian({ angle: angle + lean, length: reach });
    return view.toScreen({ x: to.x + x / view.unit.x, y: to.y + y / view.unit.y });
  };
  const tip = view.toScreen(to);
  // A thick shaft would blunt the tip, so it stops inside the head.
  strokePath(view, [view.toScreen(from), stroke.width === undefined ? tip : behind(0, 0.7 * side)], color, stroke);
  polygon(view.screen, [tip, behind(-BARB, side), behind(BARB, side)].map(nearestPixel), color);
}

/** The shares of the way from `a` to `b` at which the segment enters and leaves an area, grown by a margin. */
function shareWithin(area: Area, margin: number, a: Vector, b: Vector): [enter: number, leave: number] {
  let [enter, leave] = [0, 1];
  for (const [axis, size] of [['x', area.width] as const, ['y', area.height] as const]) {
    const run = b[axis] - a[axis] || Number.MIN_VALUE;
    const shares = [-margin, size + margin].map((edge) => (area[axis] + edge - a[axis]) / run);
    enter = Math.max(enter, Math.min(...shares));
    leave = Math.min(leave, Math.max(...shares));
  }
  return enter <= leave ? [enter, leave] : [0, -Infinity];
}

/** The pixels within `radius` of a segment. The shape is convex, so each row is one span between its outermost edges. */
function fillCapsule({ screen, bounds }: View, a: Vector, b: Vector, radius: number, color: number): void {
  const aside = multiply({ x: a.y - b.y, y: b.x - a.x }, radius / distance(a, b));
  const sides = [aside, multiply(aside, -1)].map((offset) => [add(a, offset), add(b, offset)]);
  const top = Math.max(Math.ceil(Math.min(a.y, b.y) - radius), bounds.y);
  const end = Math.min(Math.max(a.y, b.y) + radius, bounds.y + bounds.height);
  for (let y = top; y < end; y++) {
    const edges: number[] = [];
    for (const cap of [a, b]) {
      const reach = Math.sqrt(radius * radius - (y - cap.y) * (y - cap.y));
      if (reach >= 0) edges.push(cap.x - reach, cap.x + reach);
    }
    for (const [from, to] of sides) {
      const share = (y - from.y) / (to.y - from.y);
      if (share >= 0 && share <= 1) edges.push(lerp(from.x, to.x, share));
    }
    // The right and bottom edges are left out, so that a line of width 2 is 2 pixels thick, not 3.
    const [left, right] = [Math.ceil(Math.min(...edges)), Math.ceil(Math.max(...edges)) - 1];
    if (left <= right) hline(screen, left, y, right, color);
  }
}

/** How a trail is drawn. */
export interface TrailOptions extends Pick<Stroke, 'width'> {
  /** A longer step, in world units, is a jump such as a wrap round the edge, and leaves no mark. */
  longestStep?: number;
}

/** Adds a copy of a place to a trail, and forgets the oldest once it has `length` of them. */
export function extendTrail(trail: Vector[], { x, y }: Vector, length: number): void {
  if (trail.push({ x, y }) > length) trail.shift();
}
