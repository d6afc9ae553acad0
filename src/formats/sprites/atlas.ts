// The JSON that Aseprite and TexturePacker write beside a sheet.
import { MAX_PIXELS, MAX_SIDE } from '../../raster/bitmap.js';
import { MAX_SPRITES } from '../../raster/sprite-sheet.js';
import { InputError, show } from '../../messages/errors.js';
import { unknownName } from '../../messages/suggest.js';
import type { Tag } from '../../scene/sprites.js';
import { DEFAULT_MILLISECONDS } from '../animation.js';
import type { Area } from '../changed-area.js';
import {
  damaged,
  fieldsOf,
  isFields,
  limit,
  listOf,
  numberOf,
  textOf,
  wholeOf,
  within,
  type Fields,
} from '../fields.js';
import { decodeJson } from '../json.js';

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

interface Atlas {
  /** Each sheet's path, as it is written, and its frames. */
  pages: { image: string; frames: AtlasFrame[] }[];
  /** They count frames through all the pages. */
  tags: Tag[];
  warnings: string[];
}

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

export const checkSpriteCount = limit(MAX_SPRITES, 'frames', 'Shorten it.');
export const checkSpritePixels = limit(MAX_PIXELS, 'pixels in its frames or sheets', 'Shorten or shrink it.');
const checkSteps = limit(1_000_000, 'frames shown by its tags', 'Repeat them less.');

/** Reads an atlas whose frames are a hash or an array. */
export function parseAtlas(bytes: Uint8Array): Atlas {
  const json = decodeJson(bytes);
  if (!isFields(json) || (json.frames ?? json.textures) === undefined) {
    throw new InputError('It has no "frames". Export JSON data from Aseprite or TexturePacker.');
  }
  const meta = fieldsOf(json, 'meta');
  // TexturePacker's format for Phaser lists its sheets as "textures".
  const sheets = json.frames === undefined ? listOf(json, 'textures') : [{ ...json, image: meta.image }];
  const pages = sheets.map((sheet) => ({ image: textOf(sheet, 'image'), frames: readFrames(sheet) }));
  const frames = pages.flatMap((page) => page.frames);
  if (frames.length === 0) throw damaged('Its list of frames is empty.');
  checkSpriteCount(frames.length);
  checkSpritePixels(frames.reduce((sum, { whole }) => sum + whole.width * whole.height, 0));

  const tags = new Map<string, Tag>();
  const warnings = new Set<string>();
  for (const tag of readTags(json, frames)) {
    if (!tags.has(tag.name)) tags.set(tag.name, tag);
    else warnings.add(`Several tags are called "${tag.name}", and the first is used. Rename the rest.`);
  }
  return { pages, tags: [...tags.values()], warnings: [...warnings] };
}

function readFrames(sheet: Fields): AtlasFrame[] {
  const entries = Object.entries(Array.isArray(sheet.frames) ? sheet.frames : fieldsOf(sheet, 'frames'));
  return entries.map(([key, value]) => {
    const fields = isFields(value) ? value : {};
    const name = typeof fields.filename === 'string' && fields.filename !== '' ? fields.filename : key;
    return within(`Frame ${show(name)}`, () => readFrame(name, fields));
  });
}

function readFrame(name: string, fields: Fields): AtlasFrame {
  const pixelsOf = (part: string, key: string, fallback?: number): number =>
    numberOf(fieldsOf(fields, part), key, fallback, { min: 0, max: MAX_SIDE, integer: true });
  // Even of a rotated sprite, `w` and `h` are those of the upright one.
  const [x, y, w, h] = ['x', 'y', 'w', 'h'].map((key) => pixelsOf('frame', key));
  const [left, top] = ['x', 'y'].map((key) => pixelsOf('spriteSourceSize', key, 0));
  const isRotated = fields.rotated === true;
  return {
    name,
    area: isRotated ? { x, y, width: h, height: w } : { x, y, width: w, height: h },
    isRotated,
    whole: { x: left, y: top, width: pixelsOf('sourceSize', 'w', w), height: pixelsOf('sourceSize', 'h', h) },
    milliseconds: numberOf(fields, 'duration', 0, { min: 0, max: 1e9 }) || DEFAULT_MILLISECONDS,
  };
}

/** Aseprite's `frameTags`, and the `animations` that TexturePacker writes for PixiJS. */
function* readTags(json: Fields, frames: readonly AtlasFrame[]): Generator<Tag> {
  let shown = 0;
  for (const fields of listOf(fieldsOf(json, 'meta'), 'frameTags')) {
    const tag = within(`Tag ${show(fields.name)}`, () => readRange(fields, frames.length, shown));
    shown += tag.steps.length;
    yield tag;
  }
  const numbers = new Map<unknown, number>(frames.map(({ name }, frame) => [name, frame]));
  for (const [name, list] of Object.entries(fieldsOf(json, 'animations'))) {
    const steps = [list].flat().map((frame) => {
      const number = numbers.get(frame);
      if (number !== undefined) return number;
      throw damaged(`Animation "${name}" has the frame ${show(frame)}, which the atlas lacks.`);
    });
    if (steps.length > 0) yield { name, steps, loops: true };
  }
}

/** As in Aseprite, a ping-pong shows the frames at its ends once, and each way counts as one repeat. */
function readRange(fields: Fields, frameCount: number, shown: number): Tag {
  const from = wholeOf(fields, 'from', 0);
  const to = numberOf(fields, 'to', undefined, { min: from, max: frameCount - 1, integer: true });
  const repeat = wholeOf(fields, 'repeat', 0, 0);
  const direction = textOf(fields, 'direction') || 'forward';
  if (!DIRECTIONS.includes(direction)) throw unknownName('direction', direction, DIRECTIONS);

  const span = to - from;
  const bounces = direction.startsWith('pingpong') && span > 0;
  const cycle = bounces ? 2 * span : span + 1;
  const length = repeat === 0 ? cycle : bounces ? repeat * span + 1 : repeat * cycle;
  checkSteps(shown + length);
  const steps = Array.from({ length }, (_, step) => {
    const along = span - Math.abs(span - (step % cycle));
    return direction.endsWith('reverse') ? to - along : from + along;
  });
  return { name: String(fields.name), steps, loops: repeat === 0 };
}
