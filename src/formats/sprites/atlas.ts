// The JSON that Aseprite and TexturePacker write beside a sheet, and cutting out the frames that it lists.
import { createBitmap, MAX_PIXELS, MAX_SIDE, type Bitmap } from '../../raster/bitmap.js';
import { MAX_SPRITES } from '../../raster/sprite-sheet.js';
import { InputError, show } from '../../messages/errors.js';
import { DEFAULT_MILLISECONDS, type Animation } from '../animation.js';
import type { Area } from '../changed-area.js';
import { damaged, fieldsOf, isFields, limit, listOf, numberOf, textOf, within, type Fields } from '../fields.js';
import { decodeJson } from '../json.js';
import type { Image } from '../image.js';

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
  /** It is a cell of Aseprite's grid, and not a whole frame. */
  isCell?: boolean;
  /** It was packed as a polygon, so its area may hold parts of others. */
  isPolygon?: boolean;
}

export interface AtlasSheet {
  /** Its path, as it is written. */
  image: string;
  /** Its `w` and `h` when it was exported, if they are given. */
  size: Fields;
  frames: AtlasFrame[];
}

export interface Atlas {
  sheets: AtlasSheet[];
  /** The paths of the atlases in which PixiJS finds the rest of its frames. */
  linked: string[];
  isAseprite: boolean;
  frameTags: Fields[];
  animations: Fields;
}

export const checkSpriteCount = limit(MAX_SPRITES, 'frames', 'Shorten it.');
export const checkSpritePixels = limit(MAX_PIXELS, 'pixels in its frames or sheets', 'Shorten or shrink it.');

/** Reads an atlas whose frames are a hash or an array. */
export function parseAtlas(bytes: Uint8Array): Atlas {
  const json = decodeJson(
    bytes,
    'Export it as an array, or give each frame its own name, as {frame} does in Aseprite.',
  );
  if (!isFields(json) || (json.frames ?? json.textures) === undefined) {
    throw new InputError('It has no "frames". Export JSON data from Aseprite or TexturePacker.');
  }
  const meta = fieldsOf(json, 'meta');
  // TexturePacker's format for Phaser lists its sheets as "textures".
  const textures = json.frames === undefined ? listOf(json, 'textures') : [{ ...meta, frames: json.frames }];
  const sheets = textures.map(readSheet);
  if (sheets.every(({ frames }) => frames.length === 0)) throw damaged('Its list of frames is empty.');
  return {
    sheets,
    linked: [meta.related_multi_packs].flat().filter((path) => typeof path === 'string'),
    isAseprite: typeof meta.app === 'string' && /aseprite|libresprite/i.test(meta.app),
    frameTags: listOf(meta, 'frameTags'),
    animations: fieldsOf(json, 'animations'),
  };
}

function readSheet(sheet: Fields): AtlasSheet {
  const entries = Object.entries(Array.isArray(sheet.frames) ? sheet.frames : fieldsOf(sheet, 'frames'));
  const frames = entries.map(([key, value]) => {
    const fields = isFields(value) ? value : {};
    const name = typeof fields.filename === 'string' && fields.filename !== '' ? fields.filename : key;
    return within(`Frame ${show(name)}`, () => readFrame(name, fields));
  });
  return { image: textOf(sheet, 'image'), size: fieldsOf(sheet, 'size'), frames };
}

function readFrame(name: string, fields: Fields): AtlasFrame {
  const pixelsOf = (part: string, key: string, fallback?: number, min = 0): number =>
    numberOf(fieldsOf(fields, part), key, fallback, { min, max: MAX_SIDE, integer: true });
  // Even of a rotated sprite, `w` and `h` are those of the upright one.
  const [x, y, outerW, outerH] = ['x', 'y', 'w', 'h'].map((key) => pixelsOf('frame', key));
  // Aseprite's Inner Padding lies within the frame, equally on all sides.
  const extra = outerW - (pixelsOf('spriteSourceSize', 'w', 0) || outerW);
  const isPadded = extra > 0 && extra % 2 === 0 && extra === outerH - pixelsOf('spriteSourceSize', 'h', 0);
  const padding = isPadded ? extra / 2 : 0;
  const [w, h] = [outerW - 2 * padding, outerH - 2 * padding];
  const isRotated = fields.rotated === true;

  const [left, top] = ['x', 'y'].map((key) => pixelsOf('spriteSourceSize', key, 0, -MAX_SIDE));
  const [width, height] = [pixelsOf('sourceSize', 'w', left + w), pixelsOf('sourceSize', 'h', top + h)];
  // Where nothing was trimmed, an offset is only a place on some canvas.
  const isFull = width === w && height === h;
  return {
    name,
    area: { x: x + padding, y: y + padding, width: isRotated ? h : w, height: isRotated ? w : h },
    isRotated,
    whole:
      isFull || fields.trimmed === false ? { x: 0, y: 0, width: w, height: h } : { x: left, y: top, width, height },
    milliseconds: numberOf(fields, 'duration', 0, { min: 0, max: 1e9 }) || DEFAULT_MILLISECONDS,
    isCell: isFull && fields.trimmed === true && (left !== 0 || top !== 0),
    isPolygon: fields.triangles !== undefined,
  };
}

/** The height of the dither's pattern. */
const PATTERN_ROWS = 4;

/** Refuses an image from which the frames cannot be cut. One found under another name must have the very size. */
export function checkSheet({ size, frames }: AtlasSheet, { width, height }: Image, isRenamed = false): void {
  const refuse = (problem: string): InputError =>
    new InputError(`It is ${width}x${height}, but ${problem}. Export the sheet and its JSON together.`);
  const [w, h] = [size.w, size.h].map((side) => (typeof side === 'number' ? side : 0));
  const isScaled = width * h === height * w;
  if (w * h > 0 && (w !== width || h !== height) && (isScaled || isRenamed))
    throw refuse(`it was exported at ${w}x${h}`);
  for (const { name, area } of frames) {
    if (area.x + area.width <= width && area.y + area.height <= height) continue;
    throw refuse(`frame "${name}" takes ${area.width}x${area.height} at ${area.x},${area.y}`);
  }
  if (frames.some(({ isPolygon }) => isPolygon) && overlap(frames, width, height)) {
    throw new InputError('Its sprites are packed as polygons, into one another. Set the Algorithm to MaxRects.');
  }
}

/** Frames that share their whole area are copies, and do not count. */
function overlap(frames: readonly AtlasFrame[], width: number, height: number): boolean {
  const taken = new Uint8Array(width * height);
  for (const area of new Map(frames.map(({ area }) => [JSON.stringify(area), area])).values()) {
    for (let y = area.y; y < area.y + area.height; y++) {
      const row = taken.subarray(y * width + area.x, y * width + area.x + area.width);
      if (row.includes(1)) return true;
      row.fill(1);
    }
  }
  return false;
}

/** A sprite as it was before it was packed: upright, and with its blank edges. */
export function cutFrame(sheet: Bitmap, { area, isRotated, whole }: AtlasFrame): Bitmap {
  const sprite = createBitmap(whole.width, whole.height);
  const [width, height] = isRotated ? [area.height, area.width] : [area.width, area.height];
  // A turned sprite's top left is at the top right of its area, and its rows run down.
  const corner = area.y * sheet.width + area.x + (isRotated ? area.width - 1 : 0);
  const [across, down] = isRotated ? [sheet.width, -1] : [1, sheet.width];
  const [columns, rows] = [Math.min(width, whole.width - whole.x), Math.min(height, whole.height - whole.y)];
  for (let y = Math.max(0, -whole.y); y < rows; y++) {
    const to = (whole.y + y) * whole.width + whole.x;
    for (let x = Math.max(0, -whole.x); x < columns; x++)
      sprite.pixels[to + x] = sheet.pixels[corner + x * across + y * down];
  }
  return sheet.opaque && columns === whole.width && rows === whole.height ? { ...sprite, opaque: true } : sprite;
}

/**
 * An animation as a sheet of one column, which is fitted to a palette as one image. For a dither each frame starts on
 * the pattern's first row, so that what stands still does not flicker.
 */
export function stackFrames(animation: Animation, dither: boolean): { sheet: Image; frames: AtlasFrame[] } {
  const { width, height, frameCount } = animation;
  checkSpriteCount(frameCount);
  checkSpritePixels(frameCount * width * height);
  const stride = dither ? PATTERN_ROWS * Math.ceil(height / PATTERN_ROWS) : height;
  const rgba = new Uint8Array(4 * width * stride * frameCount);
  const whole = { x: 0, y: 0, width, height };
  const frames: AtlasFrame[] = [];
  for (const frame of animation.frames()) {
    const y = stride * frames.length;
    rgba.set(frame.rgba, 4 * width * y);
    const milliseconds = frame.milliseconds || DEFAULT_MILLISECONDS;
    frames.push({ name: `${frames.length}`, area: { ...whole, y }, isRotated: false, whole, milliseconds });
  }
  return { sheet: { width, height: stride * frameCount, rgba }, frames };
}
