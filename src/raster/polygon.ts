import type { Vector } from '../math/vector.js';
import { clipOf, type Bitmap } from './bitmap.js';
import { inkOf, inkPixel, type Ink, type ShapeOptions } from './ink.js';
import { drawSegment, floorFinite, traceSegment } from './line.js';
import { fillSpan } from './span.js';
import { memoryOf } from './memory.js';

/** The points as whole pixels, or none if any is NaN. */
export function cornersOf(points: readonly Vector[], shape: string): Vector[] {
  // Pairs, or a flat list of coordinates, would be taken for points at NaN, and draw nothing.
  const stray = points.findIndex((point) => point?.x === undefined || point.y === undefined);
  if (stray >= 0) {
    const shown = JSON.stringify(points[stray]);
    throw new TypeError(`A ${shape}'s points are objects such as { x: 10, y: 20 }, not ${shown}.`);
  }
  const corners = points.map(({ x, y }) => ({ x: floorFinite(x), y: floorFinite(y) }));
  return corners.some(({ x, y }) => Number.isNaN(x) || Number.isNaN(y)) ? [] : corners;
}

/**
 * Draws a shape that lies between `corners` and whose parts overlap. Where a second write would show, in a blend or to
 * a watcher, the shape goes on a stencil first, and each of its pixels then gets the ink once.
 */
export function drawOnce(
  bitmap: Bitmap,
  corners: readonly Vector[],
  ink: Ink,
  draw: (target: Bitmap, color: number) => void,
): void {
  if (typeof ink === 'number' && memoryOf(bitmap)) return draw(bitmap, ink);
  const { width, pixels } = bitmap;
  const clip = clipOf(bitmap);
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const { x, y } of corners) {
    left = Math.min(left, Math.max(x, clip.left));
    top = Math.min(top, Math.max(y, clip.top));
    right = Math.max(right, Math.min(x + 1, clip.right));
    bottom = Math.max(bottom, Math.min(y + 1, clip.bottom));
  }
  if (!(left < right && top < bottom)) return;

  const stencil = new Uint8Array(right * bottom);
  draw({ width: right, height: bottom, pixels: stencil }, 1);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) if (stencil[y * right + x]) inkPixel(pixels, y * width + x, ink);
  }
}

/**
 * A filled polygon, convex or not. It includes the `line` from each point to the next, and from the last to the first.
 * Where it crosses itself, the parts it covers an even number of times stay empty.
 */
export function polygon(bitmap: Bitmap, points: readonly Vector[], color: number, options?: ShapeOptions): void {
  const ink = inkOf(color, options);
  const corners = cornersOf(points, 'polygon');
  drawOnce(bitmap, corners, ink, (target, index) => fillPolygon(target, corners, index));
}

/** An edge leaves out its lowest row, so that a row through a corner still has an even number of crossings. */
interface Edge {
  top: number;
  end: number;
  columnAt(y: number): number;
}

/** Goes down the rows with a list of the edges that cross each, in order from the left. */
function fillPolygon(bitmap: Bitmap, corners: readonly Vector[], color: number): void {
  const waiting: Edge[] = [];
  for (let index = 0; index < corners.length; index++) {
    const from = corners[index];
    const to = corners[(index + 1) % corners.length];
    drawSegment(bitmap, from.x, from.y, to.x, to.y, color);
    const top = Math.max(Math.min(from.y, to.y), 0);
    const end = Math.min(Math.max(from.y, to.y), bitmap.height);
    if (top < end) waiting.push({ top, end, columnAt: traceSegment(from.y, from.x, to.y, to.x) });
  }
  waiting.sort((a, b) => a.top - b.top);

  const edges: Edge[] = [];
  const columns: number[] = [];
  for (let y = waiting[0]?.top, next = 0, count = 0; count > 0 || next < waiting.length; y++) {
    while (next < waiting.length && waiting[next].top === y) edges[count++] = waiting[next++];
    count = sortCrossings(edges, count, y, columns);
    for (let index = 0; index < count; index += 2) fillSpan(bitmap, columns[index], y, columns[index + 1], color);
  }
}

/**
 * Keeps those of the first `count` edges that cross row `y`, sorted with their `columns`, and says how many they are.
 * Their order seldom changes from one row to the next, which suits an insertion sort.
 */
function sortCrossings(edges: Edge[], count: number, y: number, columns: number[]): number {
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const edge = edges[index];
    if (edge.end <= y) continue;
    const column = edge.columnAt(y);
    let place = kept++;
    for (; place > 0 && columns[place - 1] > column; place--) {
      edges[place] = edges[place - 1];
      columns[place] = columns[place - 1];
    }
    edges[place] = edge;
    columns[place] = column;
  }
  return kept;
}
