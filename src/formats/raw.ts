import { colorTable, type Picture } from '../raster/picture.js';
import { frameByFrame } from './codec.js';
import { enlargeAny, inTrueColor, isIndexed, type Image } from './image.js';

/** Three bytes a pixel, row by row, with no header: what a video encoder reads as raw `rgb24`. */
export const rgb24Codec = frameByFrame((picture, { scale }) => {
  const large = enlargeAny(picture, scale);
  return isIndexed(large) ? lookUp(large) : overBlack(large);
});

/** The same with a fourth byte, alpha. */
export const rgbaCodec = frameByFrame((picture, { scale }) => inTrueColor(enlargeAny(picture, scale)).rgba);

function lookUp({ pixels, palette }: Picture): Uint8Array {
  const colors = colorTable(palette);
  const bytes = new Uint8Array(3 * pixels.length);
  for (let from = 0, to = 0; from < pixels.length; from++) {
    const color = colors[pixels[from]];
    bytes[to++] = color >> 16;
    bytes[to++] = color >> 8;
    bytes[to++] = color;
  }
  return bytes;
}

function overBlack({ width, height, rgba }: Image): Uint8Array {
  const bytes = new Uint8Array(3 * width * height);
  for (let from = 0, to = 0; from < rgba.length; from += 4) {
    for (let channel = 0; channel < 3; channel++) bytes[to++] = (rgba[from + channel] * rgba[from + 3] + 127) / 255;
  }
  return bytes;
}
