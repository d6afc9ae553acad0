import { createBitmap, type Bitmap } from '../../raster/bitmap.js';
import { InputError } from '../../messages/errors.js';
import { DEFAULT_MILLISECONDS, type Animation } from '../animation.js';
import type { Image } from '../image.js';
import { checkSpriteCount, checkSpritePixels, type AtlasFrame, type AtlasSheet } from './atlas.js';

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
