// Where Tiled puts a tile or an image, and how it blends one over another.
import { add, multiply, rotate, type Vector } from '../../math/vector.js';
import type { Box } from '../../raster/bitmap.js';
import type { Image } from '../image.js';
import { FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN, type CellSize } from './layer.js';
import type { TileArt } from './tileset.js';

/** What a layer does to the colours of everything on it. */
export interface Effects {
  /** From 0 to 1. */
  readonly opacity: number;
  /** Factors from 0 to 1 for red, green, blue and alpha. */
  readonly tint: readonly number[];
}

export const NO_EFFECTS: Effects = { opacity: 1, tint: [1, 1, 1, 1] };

/** An image as it lies on the map: moved, flipped, scaled, turned or repeated. */
export interface PlacedImage {
  readonly image: Image;
  readonly effects: Effects;
  /** The pixels that it may cover. */
  readonly box: Box;
  /** Where in the image the point (0, 0) lies, and the step through the image for one pixel right and one down. */
  readonly start: Vector;
  readonly across: Vector;
  readonly down: Vector;
  readonly repeats?: boolean;
}

/** A tile or an image in its place. It is `still` until the scene plays the map's animations. */
export interface Graphic {
  readonly still: PlacedImage;
  readonly frames: readonly PlacedImage[];
  readonly durations: readonly number[];
  /** The pixels that it may cover in any frame. */
  readonly reach: Box;
  /** It fills its own cell, each pixel solid or clear, so that palette indices can draw it. */
  readonly isPlain: boolean;
}

/** A rectangle for a tile to fill, turned about `pivot`. Before that, its top left corner is `corner` from the pivot. */
interface Placement {
  readonly pivot: Vector;
  readonly corner: Vector;
  readonly width: number;
  readonly height: number;
  readonly radians: number;
}

/** A tile of a layer, measured from its cell's top left corner. It stands on the bottom left one. */
export function cellGraphic(
  art: TileArt,
  gid: number,
  cell: CellSize,
  offset = { x: 0, y: 0 },
  effects = NO_EFFECTS,
): Graphic {
  const { tileWidth, tileHeight } = cell;
  const { width, height } = art.style.fillsCell ? { width: tileWidth, height: tileHeight } : art.image;
  const placement = { pivot: offset, corner: { x: 0, y: tileHeight - height }, width, height, radians: 0 };
  const isPlain =
    art.isSolid &&
    [effects.opacity, ...effects.tint].every((factor) => factor === 1) &&
    [offset, art.style.offset].every(({ x, y }) => x === 0 && y === 0) &&
    [art.image, ...art.frames].every((image) => image.width === tileWidth && image.height === tileHeight) &&
    (width === height || !(gid & FLIP_DIAGONAL));
  return { ...tileGraphic(art, gid, placement, effects), isPlain };
}

/** A tile anywhere, flipped by the top bits of `gid`. */
export function tileGraphic(art: TileArt, gid: number, placement: Placement, effects: Effects): Graphic {
  const { pivot, corner, width, height, radians } = placement;
  const { offset, keepsAspect } = art.style;
  const turn = (point: Vector, angle: number): Vector => (angle === 0 ? point : rotate(point, angle));

  function place(image: Image): PlacedImage {
    const fits = [width / image.width, height / image.height];
    const [scaleX, scaleY] = keepsAspect ? fits.map(() => Math.min(...fits)) : fits;
    // A quarter turn swaps the sides, and leaves the bottom left corner where it was.
    const shift = gid & FLIP_DIAGONAL ? (height - width) / 2 : 0;
    const middle = { x: width / 2 + offset.x * scaleX + shift, y: height / 2 + offset.y * scaleY + shift };
    const centre = add(pivot, turn(add(corner, middle), radians));

    // Tiled swaps the axes first and mirrors afterwards, so finding a pixel's source takes those in reverse.
    const intoImage = (step: Vector): Vector => {
      const upright = turn(step, -radians);
      const [x, y] = [gid & FLIP_ACROSS ? -upright.x : upright.x, gid & FLIP_DOWN ? -upright.y : upright.y];
      return gid & FLIP_DIAGONAL ? { x: y / scaleX, y: x / scaleY } : { x: x / scaleX, y: y / scaleY };
    };
    const start = add({ x: image.width / 2, y: image.height / 2 }, intoImage(multiply(centre, -1)));
    const sides = [image.width * scaleX, image.height * scaleY];
    const [wide, high] = gid & FLIP_DIAGONAL ? sides.reverse() : sides;
    const diagonals = [high, -high].map((y) => turn({ x: wide, y }, radians));
    const box = boxAround(centre, diagonals);
    return { image, effects, box, start, across: intoImage({ x: 1, y: 0 }), down: intoImage({ x: 0, y: 1 }) };
  }
  const [still, frames] = [place(art.image), art.frames.map(place)];
  const reach = frames.reduce((all, { box }) => union(all, box), still.box);
  return { still, frames, durations: art.durations, reach, isPlain: false };
}

export function union(a: Box, b: Box): Box {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return { left, top, right: Math.max(a.right, b.right), bottom: Math.max(a.bottom, b.bottom) };
}

function boxAround({ x, y }: Vector, diagonals: readonly Vector[]): Box {
  const reachX = Math.max(...diagonals.map((diagonal) => Math.abs(diagonal.x))) / 2;
  const reachY = Math.max(...diagonals.map((diagonal) => Math.abs(diagonal.y))) / 2;
  const [left, top] = [Math.floor(x - reachX), Math.floor(y - reachY)];
  return { left, top, right: Math.ceil(x + reachX), bottom: Math.ceil(y + reachY) };
}

/** An image with its top left corner at `offset`, repeated as far as it takes to fill `box`. */
export function imageGraphic(image: Image, offset: Vector, box: Box, effects: Effects): Graphic {
  const steps = { start: multiply(offset, -1), across: { x: 1, y: 0 }, down: { x: 0, y: 1 } };
  const still = { image, effects, box, ...steps, repeats: true };
  return { still, frames: [], durations: [], reach: box, isPlain: false };
}

/** Paints on an image whose top left corner lies at (left, top). Each pixel takes the texel under its centre. */
export function paintImage(placed: PlacedImage, { width, height, rgba }: Image, left: number, top: number): void {
  const { image, box, start, across, down, repeats } = placed;
  const [firstX, endX] = [Math.max(box.left, left), Math.min(box.right, left + width)];
  const [firstY, endY] = [Math.max(box.top, top), Math.min(box.bottom, top + height)];
  const blend = blenderOf(placed.effects, image.rgba, rgba);
  for (let y = firstY; y < endY; y++) {
    for (let x = firstX, to = 4 * ((y - top) * width + x - left); x < endX; x++, to += 4) {
      let u = Math.floor(start.x + (x + 0.5) * across.x + (y + 0.5) * down.x);
      let v = Math.floor(start.y + (x + 0.5) * across.y + (y + 0.5) * down.y);
      if (repeats) {
        u -= image.width * Math.floor(u / image.width);
        v -= image.height * Math.floor(v / image.height);
      }
      if (u >= 0 && v >= 0 && u < image.width && v < image.height) blend(4 * (v * image.width + u), to);
    }
  }
}

const FULL = 0xffff;

/** The product of two levels of 8 bits, and of two of 16. */
const times8 = (a: number, b: number): number => (a * b + ((a * b) >> 8) + 128) >> 8;
const times16 = (a: number, b: number): number => Math.round((a * b) / FULL);

/**
 * Lays one pixel over another. The roundings are those of Qt, which draws for Tiled: it multiplies an image's colours by
 * their alpha in 8 bits, and blends them in 16.
 */
function blenderOf(
  { opacity, tint }: Effects,
  source: Uint8Array,
  target: Uint8Array,
): (from: number, to: number) => void {
  const strength = 257 * ((Math.floor(opacity * 256) * 255) >> 8);
  const isTinted = tint.some((factor) => factor < 1);
  const levels = tint.map((factor) => Math.round(255 * factor));
  return (from, to) => {
    const alpha = source[from + 3];
    const over = times16(257 * times8(alpha, levels[3]), strength);
    if (over === 0) return;
    const under = 257 * target[to + 3];
    const total = over + times16(under, FULL - over);
    for (let channel = 0; channel < 3; channel++) {
      let level = times8(source[from + channel], alpha);
      // Tiled tints a translucent pixel as if it lay on white.
      if (isTinted) level = times8(times8(times8(levels[channel], level + 255 - alpha), alpha), levels[3]);
      if (over < FULL) {
        const below = times16(times16(257 * target[to + channel], under), FULL - over);
        level = Math.round((255 * (times16(257 * level, strength) + below)) / total);
      }
      target[to + channel] = level;
    }
    target[to + 3] = Math.round(total / 257);
  };
}
