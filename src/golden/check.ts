import { resolve } from 'node:path';
import { InputError } from '../messages/errors.js';
import { checkFields, checkOneObject } from '../messages/suggest.js';
import { GOLDEN_FIELDS, goldenName, type GoldenEntry } from './entries.js';
import type { GoldenResult } from './result.js';
import { verifyGolden } from './verify.js';
import { TOLERANCE_OPTIONS } from '../compare/tolerance.js';
import { namesFrames } from '../frames/outside/recognize.js';
import { withoutUrl, type SceneSource } from '../load/load-scene.js';
import type { Bitmap } from '../raster/bitmap.js';
import { rgb, type Palette } from '../raster/palette.js';
import type { Picture } from '../raster/picture.js';
import { readPalette } from '../scene/colors.js';
import type { FrameOptions } from './current.js';

export interface CheckGoldenOptions extends Omit<GoldenEntry, 'scene' | 'source'> {
  /** Each of the two takes whatever `toMatchGolden` does. */
  scene?: Given;
  source?: Given;
  /** Records the golden if it is missing or has changed. */
  update?: boolean;
  /** Default: `goldens`. */
  goldenDir?: string;
  /** Where relative paths start from. Default: the working directory. */
  cwd?: string;
}

/** Checks one golden, for any test runner. A failure is a result with `failed` set, and not a throw. */
export async function checkGolden(options: CheckGoldenOptions): Promise<GoldenResult> {
  checkOneObject('checkGolden', options);
  checkFields('option', options, [...GOLDEN_FIELDS, 'update', 'goldenDir', 'cwd']);
  const { scene, source, keep, update, goldenDir = 'goldens', cwd = '.' } = options;
  // A `source` that is a path is frames, even if a built-in scene has its name. Giving both is refused where they are read.
  const isPlain =
    options.command !== undefined || (source !== undefined && (scene !== undefined || typeof source === 'string'));
  const entry = isPlain
    ? (options as GoldenEntry)
    : withGiven(scene ?? source, { ...options, scene: undefined, source: undefined });
  const name = goldenName({ ...entry, name: options.name });
  if (name === undefined) throw new InputError('checkGolden needs a "name", unless it is given a name or a path.');
  return verifyGolden({
    name,
    keep,
    entry,
    goldenDir: resolve(cwd, goldenDir),
    outDir: resolve(cwd, 'out', 'goldens'),
    update: update ? 'all' : 'none',
    updateCommand: 'call checkGolden with update: true',
  });
}

/** A scene, frames from outside, or bitmaps. */
export type Given =
  NonNullable<FrameOptions['scene'] | FrameOptions['source']> | Bitmap | Iterable<Bitmap> | AsyncIterable<Bitmap>;

/** The options, with what was given as their `scene` or as their `source`. */
export function withGiven(given: unknown, options: FrameOptions): FrameOptions {
  const { palette, ...others } = options;
  const tolerance = Object.fromEntries(TOLERANCE_OPTIONS.map((option) => [option, options[option]]));
  if (isBitmap(given)) return { ...tolerance, source: pictureFrom(given, palette) };
  if (!options.raw && isScene(given, options.cwd)) return { ...options, scene: withoutUrl(given as SceneSource) };
  return { ...others, source: copyOf(given, palette) as FrameOptions['source'] };
}

/** Pixels are copied at once, as the caller may go on to draw on them. Those of a generator are taken as they come. */
function copyOf(given: unknown, palette?: FrameOptions['palette']): unknown {
  if (Array.isArray(given)) return given.map((frame) => copyOf(frame, palette));
  if (ArrayBuffer.isView(given)) return new Uint8Array(given.buffer, given.byteOffset, given.byteLength).slice();
  if (isBitmap(given)) return pictureFrom(given, palette);
  const { width, height, data, rgba = data } = Object(given);
  if (rgba) return { width, height, rgba: copyOf(rgba) };
  const isMany =
    typeof given === 'object' && [Symbol.iterator, Symbol.asyncIterator].some((key) => key in Object(given));
  return isMany ? framesOf(given as AsyncIterable<unknown>, palette) : given;
}

function isScene(given: unknown, cwd = '.'): boolean {
  if (typeof given === 'string') return !namesFrames(given, cwd);
  if (given instanceof URL) return !namesFrames(given.pathname, cwd);
  return !['data', 'rgba', Symbol.iterator, Symbol.asyncIterator].some((field) => field in Object(given));
}

function isBitmap(given: unknown): given is Bitmap {
  return 'pixels' in Object(given);
}

async function* framesOf(given: AsyncIterable<unknown>, palette: FrameOptions['palette']): AsyncGenerator<unknown> {
  for await (const frame of given) yield isBitmap(frame) ? pictureFrom(frame, palette) : frame;
}

function pictureFrom(bitmap: Bitmap | Picture, colors: FrameOptions['palette']): Picture {
  const { width, height, pixels } = bitmap;
  const own = 'palette' in bitmap ? [...bitmap.palette] : distinctColors();
  return {
    width,
    height,
    pixels: copyOf(pixels) as Uint8Array,
    palette: colors === undefined ? own : readPalette(colors),
  };
}

/** With no palette, each index gets a colour of its own, so that no change can hide. */
function distinctColors(): Palette {
  const vga = readPalette('vga');
  return Array.from({ length: 256 }, (_, n) => vga[n] ?? rgb(n, (n * 37) & 255, 1 | ((n * 101) & 254)));
}
