// Three kinds of coordinates meet here: the world's units lie on a page, and the page is fitted to the screen.
import type { Vector } from '../math/vector.js';
import { clipOf, setClipRect, type Bitmap } from '../raster/bitmap.js';
import type { TextOptions } from '../raster/text.js';
import { checked, checkNumber, checkPlace } from './checks.js';
import type { Terms } from './rich-text.js';

/** A rectangle, from its top left corner. */
export interface Area extends Vector {
  width: number;
  height: number;
}

/** How a pen writes. */
export interface PenTextOptions extends TextOptions {
  /** Breaks lines between words so that they are no wider than this, in page pixels. */
  wrap?: number;
  /** Words and signs that have their own colour, such as `{ x: 4, 'cos θ': 5 }`. */
  terms?: Terms;
}

/** Where a pen's world lies, and how its text looks. */
export interface PenOptions {
  /** The size that the figure is laid out for. It is scaled to fit, and centred. Default: the screen's own size. */
  page?: readonly [width: number, height: number];
  /** The place on the page of the world's (0, 0). Default: the top left corner. */
  origin?: Vector;
  /** Page pixels to a world unit, for both axes or for each. Default: 1. */
  unit?: number | Vector;
  /** The way that y grows. Default: `'down'`. */
  y?: 'up' | 'down';
  /** Defaults for all text, such as a shadow or a font. */
  text?: PenTextOptions;
}

/** The part of a pen that knows where things are. */
export class View {
  readonly screen: Bitmap;
  /** Screen pixels to a page pixel. */
  readonly zoom: number;
  /** The edges of what shows, in the world. They lie beyond the page if the screen has another shape. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** Page pixels to a world unit. Its y is negative if y grows upwards. */
  readonly unit: Vector;
  /** The screen pixels that can be drawn on. */
  readonly bounds: Area;
  readonly textOptions: PenTextOptions;
  /** The place on the page of the screen's top left corner. */
  private readonly corner: Vector;
  private readonly origin: Vector;

  constructor(on: Bitmap | View, options: PenOptions = {}, area?: Area) {
    const { origin = { x: 0, y: 0 }, unit = 1, y = 'down', text = {} } = checked('pen', options);
    checkPlace(origin, "A pen's origin");
    checked('text', text);
    const [across, down] = typeof unit === 'number' ? [unit, unit] : [unit.x, unit.y];
    if (!(across > 0 && down > 0)) throw new RangeError(`A pen's unit is above 0, not ${JSON.stringify(unit)}.`);
    if (y !== 'up' && y !== 'down') throw new TypeError(`A pen's y grows 'up' or 'down', not '${y}'.`);
    this.origin = origin;
    this.unit = { x: across, y: y === 'up' ? -down : down };

    let far: Vector;
    let near: Vector;
    if (on instanceof View) {
      if (options.page) throw new TypeError('A pen made from another shares its page. Leave out `page`.');
      const shift = area ?? { x: 0, y: 0 };
      this.zoom = on.zoom;
      this.corner = { x: on.corner.x - shift.x, y: on.corner.y - shift.y };
      this.bounds = area ? drawablePart(on.pixelsOf(area), on.screen) : on.bounds;
      this.screen = area ? clipped(on.screen, this.bounds) : on.screen;
      this.textOptions = { ...on.textOptions, ...text };
      const { x, y, width, height } = this.bounds;
      near = { x: this.corner.x + x / this.zoom, y: this.corner.y + y / this.zoom };
      far = { x: near.x + width / this.zoom, y: near.y + height / this.zoom };
    } else {
      const [width, height] = readPage(options.page ?? [on.width || 1, on.height || 1]);
      this.zoom = Math.min(on.width / width, on.height / height);
      this.corner = near = { x: (width - on.width / this.zoom) / 2, y: (height - on.height / this.zoom) / 2 };
      this.bounds = { x: 0, y: 0, width: on.width, height: on.height };
      this.screen = on;
      this.textOptions = text;
      far = { x: width - near.x, y: height - near.y };
    }
    [this.left, this.right] = [near, far].map(({ x }) => (x - origin.x) / this.unit.x);
    [this.top, this.bottom] = [near, far].map(({ y }) => (y - origin.y) / this.unit.y);
  }

  /** The screen pixel nearest to a place in the world. */
  at(place: Vector): [x: number, y: number] {
    const { x, y } = this.toScreen(place);
    return [Math.round(x), Math.round(y)];
  }

  /** Where a place in the world is on the screen, with its fractions of a pixel. */
  toScreen(place: Vector): Vector {
    const { corner, zoom } = this;
    const { x, y } = this.toPage(place);
    return { x: (x - corner.x) * zoom, y: (y - corner.y) * zoom };
  }

  /** Where a place on the screen, such as a `{ point: … }` parameter, is in the world. */
  fromScreen(point: Vector): Vector {
    checkPlace(point);
    const { origin, unit, corner, zoom } = this;
    return { x: (point.x / zoom + corner.x - origin.x) / unit.x, y: (point.y / zoom + corner.y - origin.y) / unit.y };
  }

  /** Where a place in the world is on the page. */
  toPage(place: Vector): Vector {
    checkPlace(place);
    return { x: this.origin.x + place.x * this.unit.x, y: this.origin.y + place.y * this.unit.y };
  }

  /** The screen pixels of a rectangle on the page. */
  pixelsOf(area: Area): Area {
    for (const side of ['x', 'y', 'width', 'height'] as const) checkNumber(area?.[side], `An area's ${side}`);
    const { x, y, width, height } = area;
    const [left, right] = [x, x + width].map((edge) => Math.round((edge - this.corner.x) * this.zoom));
    const [top, bottom] = [y, y + height].map((edge) => Math.round((edge - this.corner.y) * this.zoom));
    return { x: left, y: top, width: right - left, height: bottom - top };
  }
}

function readPage(page: readonly number[]): readonly number[] {
  if (page[0] > 0 && page[1] > 0) return page;
  throw new RangeError(`A pen's page is a width and a height, such as [320, 200], not ${JSON.stringify(page)}.`);
}

function drawablePart(area: Area, screen: Bitmap): Area {
  const clip = clipOf(screen);
  const [x, y] = [Math.max(area.x, clip.left), Math.max(area.y, clip.top)];
  const [right, bottom] = [Math.min(area.x + area.width, clip.right), Math.min(area.y + area.height, clip.bottom)];
  return { x, y, width: Math.max(right - x, 0), height: Math.max(bottom - y, 0) };
}

/** The same pixels under another clip rectangle, which leaves the screen's own as it is. */
function clipped(screen: Bitmap, { x, y, width, height }: Area): Bitmap {
  const alias = { ...screen };
  setClipRect(alias, x, y, x + width - 1, y + height - 1);
  return alias;
}
