import { clamp } from '../math/range.js';
import type { Vector } from '../math/vector.js';
import { getpixel } from '../raster/bitmap.js';
import { line } from '../raster/line.js';
import { rect, rectfill } from '../raster/rect.js';
import type { Area, PenOptions, View } from './view.js';

/** How an inset magnifies. */
export interface InsetOptions {
  /** How many times as large, rounded to a whole number. Default: 4. */
  magnify?: number;
  /** The colour of its frame, of a frame round what it shows, and of a line between the two. */
  border?: number;
  /** The colour of lines between the magnified pixels. */
  grid?: number;
}

/** Fills an area of the page with the screen's pixels round a place, and gives the world as it then lies in that area. */
export function drawInset(view: View, place: Vector, area: Area, options: InsetOptions): PenOptions {
  const { screen, zoom, unit } = view;
  const { border, grid } = options;
  const times = Math.max(Math.round(options.magnify ?? 4), 1);
  const target = view.pixelsOf(area);
  const [column, row] = view.at(place);
  const [across, down] = [target.width, target.height].map((side) => Math.max(Math.ceil(side / times), 0));
  const source = { x: column - (across >> 1), y: row - (down >> 1), width: across, height: down };

  // All is read first, because the inset may cover what it shows.
  const seen = Uint8Array.from({ length: across * down }, (_, n) =>
    Math.max(getpixel(screen, source.x + (n % across), source.y + Math.floor(n / across)), 0),
  );
  const frame = ({ x, y, width, height }: Area, color: number): void =>
    rect(screen, x - 1, y - 1, x + width, y + height, color);
  if (border !== undefined) {
    const [from, to] = [nearestEdge(source, target), nearestEdge(target, source)];
    line(screen, from.x, from.y, to.x, to.y, border);
    frame(source, border);
    frame(target, border);
  }
  seen.forEach((color, n) => {
    const [x, y] = [target.x + (n % across) * times, target.y + Math.floor(n / across) * times];
    const right = Math.min(x + times, target.x + target.width) - 1;
    const bottom = Math.min(y + times, target.y + target.height) - 1;
    if (grid === undefined) return rectfill(screen, x, y, right, bottom, color);
    rectfill(screen, x, y, right, bottom, grid);
    if (right > x && bottom > y) rectfill(screen, x + 1, y + 1, right, bottom, color);
  });

  const origin = view.toScreen({ x: 0, y: 0 });
  const middle = (grid === undefined ? times - 1 : times) / 2;
  return {
    origin: { x: ((origin.x - source.x) * times + middle) / zoom, y: ((origin.y - source.y) * times + middle) / zoom },
    unit: { x: unit.x * times, y: Math.abs(unit.y) * times },
    y: unit.y < 0 ? 'up' : 'down',
  };
}

/** The point of an area's frame that is nearest to the middle of another. */
function nearestEdge({ x, y, width, height }: Area, other: Area): Vector {
  const middle = { x: other.x + other.width / 2, y: other.y + other.height / 2 };
  return { x: clamp(middle.x, x - 1, x + width), y: clamp(middle.y, y - 1, y + height) };
}
