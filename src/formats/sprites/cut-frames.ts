import { createBitmap, type Bitmap } from '../../raster/bitmap.js';
import { InputError } from '../../messages/errors.js';
import { DEFAULT_MILLISECONDS, type Animation } from '../animation.js';
import type { Image } from '../image.js';
import { checkSpriteCount, checkSpritePixels, type AtlasFrame } from './atlas.js';

/** The height of the dither's pattern. */
const PATTERN_ROWS = 4;

/** Refuses a frame that reaches outside its sheet. */
export function checkFramesFit(frames: readonly AtlasFrame[], { width, height }: Image): void {
  const outside = frames.find(({ area }) => area.x + area.width > width || area.y + area.height > height);
  if (!outside) return;
  const { name, area } = outside;
  throw new InputError(
    `It is ${width}x${height}, but frame "${name}" takes ${area.width}x${area.height} at ${area.x},${area.y}. Export the sheet and its JSON together.`,
  );
}

/** A sprite as it was before it was packed: upright, and with its blank edges. */
export function cutFrame(sheet: Bitmap, { area, isRotated, whole }: AtlasFrame): Bitmap {
  const sprite = createBitmap(whole.width, whole.height);
  const [width, height] = isRotated ? [area.height, area.width] : [area.width, area.height];
  // A turned sprite's top left is at the top right of its area, and its rows run down.
  const corner = area.y * sheet.width + area.x + (isRotated ? area.width - 1 : 0);
  const [across, down] = isRotated ? [sheet.width, -1] : [1, sheet.width];
  const [columns, rows] = [Math.min(width, whole.width - whole.x), Math.min(height, whole.height - whole.y)];
  for (let y = 0; y < rows; y++) {
    const to = (whole.y + y) * whole.width + whole.x;
    for (let x = 0; x < columns; x++) sprite.pixels[to + x] = sheet.pixels[corner + x * across + y * down];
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
