import { createHash } from 'node:crypto';
import { compact } from './used-colors.js';
import { packColor } from '../raster/palette.js';
import type { Picture } from '../raster/picture.js';

/**
 * Sixteen hex digits that stand for what a picture shows, whatever the order of its palette.
 *
 * Stored goldens depend on this recipe, so it never changes within a format version. Colours are numbered in order of
 * first appearance, and SHA-256 is taken of the text "WIDTHxHEIGHT\n", one number a pixel, and three bytes a colour.
 */
export function hashPicture(picture: Picture): string {
  const { width, height, pixels, palette } = compact(picture, { isBorrowed: true });
  const colors = Buffer.allocUnsafe(3 * palette.length);
  palette.forEach((color, index) => colors.writeUIntBE(packColor(color), 3 * index, 3));
  return createHash('sha256').update(`${width}x${height}\n`).update(pixels).update(colors).digest('hex').slice(0, 16);
}
