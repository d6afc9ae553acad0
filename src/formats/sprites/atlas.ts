// The JSON that Aseprite and TexturePacker write beside a sheet.
import { MAX_PIXELS } from '../../raster/bitmap.js';
import { MAX_SPRITES } from '../../raster/sprite-sheet.js';
import { InputError } from '../../messages/errors.js';
import type { Tag } from '../../scene/sprites.js';
import { readNumber } from '../../scene/values.js';
import { DEFAULT_MILLISECONDS } from '../animation.js';
import type { Area } from '../changed-area.js';
import { decodeJson } from '../json.js';
import { isFields, readFields, readList, readPixels, type Fields } from './fields.js';
import { readTags } from './tags.js';

/** One sprite of a sheet. */
export interface AtlasFrame {
  name: string;
  /** What it takes up on the sheet. */
  area: Area;
  /** Whether the sheet holds it a quarter turn clockwise. */
  isRotated: boolean;
  /** Its size before blank edges were trimmed off, and where in that the rest belongs. */
  whole: Area;
  milliseconds: number;
}

export interface AtlasPage {
  /** The sheet's path, as it is written. */
  image?: string;
  frames: AtlasFrame[];
}

export interface Atlas {
  pages: AtlasPage[];
  /** They count frames through all the pages. */
  tags: Tag[];
  warnings: string[];
}

/** Reads an atlas whose frames are a hash or an array. */
export function parseAtlas(bytes: Uint8Array): Atlas {
  const json = decodeJson(bytes);
  if (!isFields(json) || (json.frames ?? json.textures) === undefined) {
    throw new InputError(
      'It has no "frames". Export JSON data, as a hash or an array, from Aseprite or TexturePacker.',
    );
  }
  const meta = isFields(json.meta) ? json.meta : {};
  // TexturePacker's format for Phaser lists its sheets as "textures".
  const sheets = json.frames === undefined ? readList('"textures"', json.textures) : [{ ...json, image: meta.image }];
  const pages = sheets.map((sheet) => readPage(readFields('A texture', sheet)));
  const frames = pages.flatMap((page) => page.frames);
  if (frames.length === 0) throw new InputError('Its list of frames is empty. Export it again with some.');
  checkSprites(
    frames.length,
    frames.reduce((sum, { whole }) => sum + whole.width * whole.height, 0),
  );
  const names = frames.map(({ name }) => name);
  return { pages, ...readTags(meta.frameTags, json.animations, names) };
}

/** Refuses sprites past the limits, before any is cut. */
export function checkSprites(count: number, pixels: number): void {
  if (count <= MAX_SPRITES && pixels <= MAX_PIXELS) return;
  throw new InputError(
    `It has ${count} frames of ${pixels} pixels in all, and the limit for sprites is ${MAX_SPRITES} frames and ${MAX_PIXELS} pixels. Shorten or shrink it.`,
  );
}

function readPage({ image, frames }: Fields): AtlasPage {
  const entries = Array.isArray(frames) ? [...frames.entries()] : Object.entries(readFields('"frames"', frames));
  return {
    image: typeof image === 'string' && image !== '' ? image : undefined,
    frames: entries.map(([key, frame]) => readFrame(`${key}`, readFields(`Frame "${key}"`, frame))),
  };
}

function readFrame(key: string, fields: Fields): AtlasFrame {
  const name = typeof fields.filename === 'string' && fields.filename !== '' ? fields.filename : key;
  const what = (field: string): string => `In frame "${name}", ${field}`;
  // Even of a rotated sprite, `w` and `h` are those of the upright one.
  const [x, y, w, h] = readPixels(what('frame'), fields.frame, ['x', 'y', 'w', 'h']);
  const [left, top] = readPixels(what('spriteSourceSize'), fields.spriteSourceSize ?? { x: 0, y: 0 }, ['x', 'y']);
  const [width, height] = readPixels(what('sourceSize'), fields.sourceSize ?? { w, h }, ['w', 'h']);
  const isRotated = fields.rotated === true;
  return {
    name,
    area: isRotated ? { x, y, width: h, height: w } : { x, y, width: w, height: h },
    isRotated,
    whole: { x: left, y: top, width, height },
    milliseconds: readNumber(what('duration'), fields.duration ?? 0, { min: 0, max: 1e9 }) || DEFAULT_MILLISECONDS,
  };
}
