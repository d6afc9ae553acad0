// All that a figure is drawn with. Places and radii are in the world; widths, gaps and text are in page pixels.
import { add, distance, multiply, subtract, type Vector } from '../math/vector.js';
import { createBitmap, type Bitmap } from '../raster/bitmap.js';
import { circlefill } from '../raster/circle.js';
import { ellipse, ellipsefill } from '../raster/ellipse.js';
import { placeSprite, type SpritePose } from '../raster/pivot-sprite.js';
import { polygon } from '../raster/polygon.js';
import { rect, rectfill } from '../raster/rect.js';
import { arcPoints, drawAngle, segmentsFor, type AngleOptions } from './arcs.js';
import { checked, checkNumber, checkPlace } from './checks.js';
import { drawAxes, drawGrid, drawPlot, type AxesOptions, type GraphOptions } from './graphs.js';
import { drawInset, type InsetOptions } from './inset.js';
import { directionOf, drawCaption, drawLabel, drawText, type LabelOptions } from './labels.js';
import type { PenText } from './rich-text.js';
import { nearestPixel, strokeArrow, strokePath, type Stroke, type TrailOptions } from './stroke.js';
import { View, type Area, type PenOptions, type PenTextOptions } from './view.js';

/** A panel's colours, and the world inside it. */
type PanelOptions = Omit<PenOptions, 'page'> & { fill?: number; border?: number };

/** A screen that is all but a line shows a vast world, so repeats stop this many page pixels from its middle. */
const FURTHEST = 8192;

/** Draws in world coordinates, at any screen size. `new Pen(pen, options)` lays another world on the same page. */
export class Pen extends View {
  /** A filled rectangle from a corner, towards growing x and y. */
  box(corner: Vector, width: number, height: number, color: number): void {
    checkNumber(width, "A box's width");
    checkNumber(height, "A box's height");
    if (width <= 0 || height <= 0) return;
    const near = nearestPixel(this.toScreen(corner));
    const far = nearestPixel(this.toScreen({ x: corner.x + width, y: corner.y + height }));
    const top = Math.min(near.y, far.y);
    const bottom = Math.max(near.y, far.y);
    rectfill(this.screen, near.x, top, Math.max(near.x, far.x - 1), Math.max(top, bottom - 1), color);
  }

  /** Fills the whole width, from one y up to a greater one. */
  band(from: number, to: number, color: number): void {
    this.box({ x: this.left, y: from }, this.right - this.left, to - from, color);
  }

  /** One pixel of the page. */
  dot(place: Vector, color: number): void {
    checkPlace(place);
    const down = 1 / this.unit.y;
    this.box({ x: place.x, y: place.y + Math.min(down, 0) }, 1 / this.unit.x, Math.abs(down), color);
  }

  /** A round mark, whose radius is in page pixels. */
  point(place: Vector, color: number, radius = 2): void {
    checkNumber(radius, 'A radius');
    circlefill(this.screen, ...this.at(place), Math.round(radius * this.zoom), color);
  }

  line(from: Vector, to: Vector, color: number, stroke?: Stroke): void {
    this.path([from, to], color, stroke);
  }

  /** Lines from each point to the next. */
  path(points: readonly Vector[], color: number, stroke: Stroke = {}): void {
    const onScreen = points.map((point) => this.toScreen(point));
    strokePath(this, onScreen, color, checked('line', stroke));
  }

  /** A line with a head at its far end. */
  arrow(from: Vector, to: Vector, color: number, stroke: Stroke = {}): void {
    strokeArrow(this, from, to, color, checked('line', stroke));
  }

  /** A line through the places, in colours that run from its oldest end to its newest. */
  trail(places: readonly Vector[], colors: readonly number[], options: TrailOptions = {}): void {
    const { longestStep = Infinity } = checked('trail', options);
    for (let n = 1; n < places.length; n++) {
      if (distance(places[n - 1], places[n]) > longestStep) continue;
      const ends = [this.toScreen(places[n - 1]), this.toScreen(places[n])];
      strokePath(this, ends, colors[Math.floor((n * colors.length) / places.length)], options);
    }
  }

  polygon(corners: readonly Vector[], color: number): void {
    const onScreen = corners.map((corner) => nearestPixel(this.toScreen(corner)));
    polygon(this.screen, onScreen, color);
  }

  circle(center: Vector, radius: number, color: number, stroke?: Stroke): void {
    if (stroke) this.arc(center, radius, 0, 2 * Math.PI, color, stroke);
    else ellipse(this.screen, ...this.at(center), ...this.radii(radius), color);
  }

  disc(center: Vector, radius: number, color: number): void {
    ellipsefill(this.screen, ...this.at(center), ...this.radii(radius), color);
  }

  /** Part of a circle. Angles are in radians, and grow from the x axis towards the y axis. */
  arc(center: Vector, radius: number, from: number, to: number, color: number, stroke?: Stroke): void {
    const segments = segmentsFor(Math.max(...this.radii(radius).map(Math.abs)), to - from);
    this.path(arcPoints(center, radius, from, to, segments), color, stroke);
  }

  /** Marks the angle from one direction to another. */
  angle(vertex: Vector, from: number, to: number, color: number, options: AngleOptions = {}): void {
    drawAngle(this, vertex, [from, to], color, checked('angle', options));
  }

  /** A sprite with its pivot, by default its middle, at a place. Its pixels are the page's, and it faces right at 0. */
  sprite(sprite: Bitmap, place: Vector, options: SpritePose = {}): void {
    const { radians = 0, scale = 1, ...pose } = checked('sprite', options);
    // V8 is many times slower to spread an object and then add fields to it.
    Object.assign(pose, { radians: radians * Math.sign(this.unit.y), scale: scale * this.zoom });
    placeSprite(this.screen, sprite, ...this.at(place), pose);
  }

  grid(color: number, options: GraphOptions = {}): void {
    drawGrid(this, color, checked('grid', options));
  }

  /** Two arrows through the origin, with ticks and numbers. */
  axes(color: number, options: AxesOptions = {}): void {
    drawAxes(this, color, checked('axes', options));
  }

  /** The curve y = f(x). */
  plot(f: (x: number) => number, color: number, options: Omit<GraphOptions, 'y' | 'step'> = {}): void {
    drawPlot(this, f, color, checked('plot', options));
  }

  /** Text with its top at a place. */
  text(text: PenText, place: Vector, color: number, options: PenTextOptions = {}): void {
    drawText(this, text, this.toScreen(place), color, checked('text', options));
  }

  /** Text beside a point, or beside the middle of a line given as its two ends. It stays in view. */
  label(text: PenText, thing: Vector | readonly [Vector, Vector], color: number, options: LabelOptions = {}): void {
    const { side = 'above', ...rest } = checked('label', options);
    const [from, to] = (Array.isArray(thing) ? thing : [thing, thing]).map((end) => this.toScreen(end));
    drawLabel(this, text, multiply(add(from, to), 0.5), directionOf(this, side, subtract(to, from)), color, rest);
  }

  /** Wrapped and centred text along the bottom, or the top. */
  caption(text: PenText, color: number, options: PenTextOptions & { edge?: 'top' | 'bottom' } = {}): void {
    drawCaption(this, text, color, checked('caption', options));
  }

  /** Gives a pen that draws only in an area of the page, and has that area as its own page. */
  panel(area: Area, options: PanelOptions = {}): Pen {
    const { fill, border, ...world } = checked('panel', options);
    const { x, y, width, height } = this.pixelsOf(area);
    if (width > 0 && height > 0) {
      if (fill !== undefined) rectfill(this.screen, x, y, x + width - 1, y + height - 1, fill);
      if (border !== undefined) rect(this.screen, x - 1, y - 1, x + width, y + height, border);
    }
    return new Pen(this, world, area);
  }

  /** Magnifies what is drawn round a place into an area of the page. Gives a pen for the same world in there. */
  inset(place: Vector, area: Area, options: InsetOptions = {}): Pen {
    return new Pen(this, drawInset(this, place, area, checked('inset', options)), area);
  }

  /** Every x that is a whole number of periods from this one, and in view or within `margin` of it. */
  repeats(x: number, period: number, margin = 96 / this.unit.x): number[] {
    if (!(period > 0)) throw new RangeError(`Things repeat with a period above 0, not ${period}.`);
    const unseen = Math.max((this.right - this.left) / 2 - FURTHEST / this.unit.x, 0);
    const [left, right] = [this.left + unseen - margin, this.right - unseen + margin];
    const first = x - period * Math.floor((x - left) / period);
    return Array.from({ length: Math.ceil((right - first) / period) }, (_, n) => first + n * period);
  }

  private radii(radius: number): [across: number, down: number] {
    checkNumber(radius, 'A radius');
    const inPixels = (unit: number): number => Math.round(radius * Math.abs(unit) * this.zoom);
    return [inPixels(this.unit.x), inPixels(this.unit.y)];
  }
}

/** Still scenery, painted once in `setup` at the screen's size, so that each frame need only copy it. */
export function paintBackdrop(
  { width, height }: Pick<Bitmap, 'width' | 'height'>,
  options: PenOptions,
  paint: (pen: Pen) => void,
): Bitmap {
  const backdrop = createBitmap(width, height);
  paint(new Pen(backdrop, options));
  return backdrop;
}
