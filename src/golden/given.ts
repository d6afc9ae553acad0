// Tells what a matcher or `checkGolden` was given.
import { types } from 'node:util';
import { itemsOf } from '../frames/outside/given.js';
import { namesFrames } from '../frames/outside/recognize.js';
import { withoutUrl, type SceneSource } from '../load/load-scene.js';
import type { Bitmap } from '../raster/bitmap.js';
import { rgb, type Palette } from '../raster/palette.js';
import type { Picture } from '../raster/picture.js';
import { readPalette } from '../scene/colors.js';
import { InputError } from '../messages/errors.js';
import { checkSize } from '../scene/values.js';
import type { FrameOptions } from './current.js';

/** A scene, frames from outside, or bitmaps. */
export type Given =
  NonNullable<FrameOptions['scene'] | FrameOptions['source']> | Bitmap | Iterable<Bitmap> | AsyncIterable<Bitmap>;

/** The options, with what was given as their `scene` or as their `source`. */
export function withGiven(given: unknown, options: FrameOptions): FrameOptions {
  // Copied now, as the caller may go on to draw on it.
  if (isBitmap(given)) return { source: pictureFrom(given, options.palette) };
  if (!options.raw && isScene(given, options.cwd)) return { ...options, scene: withoutUrl(given as SceneSource) };
  const isPath = [given].flat().every((item) => typeof item === 'string' || item instanceof URL);
  const { palette, ...others } = options;
  const source = isPath || options.raw ? given : framesOf(given, palette);
  return { ...others, source: source as FrameOptions['source'] };
}

function isScene(given: unknown, cwd = '.'): boolean {
  if (typeof given === 'string') return !namesFrames(given, cwd);
  if (given instanceof URL) return !namesFrames(given.pathname, cwd);
  return !['data', 'rgba', Symbol.iterator, Symbol.asyncIterator].some((field) => field in Object(given));
}

function isBitmap(given: unknown): given is Bitmap {
  return 'pixels' in Object(given);
}

async function* framesOf(given: unknown, palette: FrameOptions['palette']): AsyncGenerator<unknown> {
  for await (const frame of itemsOf(given)) yield isBitmap(frame) ? pictureFrom(frame, palette) : frame;
}

function pictureFrom(bitmap: Bitmap | Picture, colors: FrameOptions['palette']): Picture {
  const { width, height, pixels } = bitmap;
  checkSize('The bitmap', width, height);
  if (!types.isUint8Array(pixels) && !types.isUint8ClampedArray(pixels)) {
    const kind = Object.prototype.toString.call(pixels).slice('[object '.length, -1);
    throw new InputError(`A bitmap's pixels must be a Uint8Array, not ${kind}. createBitmap makes one.`);
  }
  if (pixels.length !== width * height) {
    throw new InputError(`A ${width}x${height} bitmap needs ${width * height} pixels, and this has ${pixels.length}.`);
  }
  const own = 'palette' in bitmap ? [...bitmap.palette] : distinctColors();
  return { width, height, pixels: new Uint8Array(pixels), palette: colors === undefined ? own : readPalette(colors) };
}

/** With no palette, each index gets a colour of its own, so that no change can hide. */
function distinctColors(): Palette {
  const vga = readPalette('vga');
  return Array.from({ length: 256 }, (_, n) => vga[n] ?? rgb(n, (n * 37) & 255, 1 | ((n * 101) & 254)));
}
