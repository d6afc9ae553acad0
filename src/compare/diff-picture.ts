import type { Image } from '../formats/image.js';
import type { Picture } from '../raster/picture.js';
import type { PixelDifference } from './pixels.js';
import { crop } from '../formats/changed-area.js';

const GREYS = [0x989898, 0xa6a6a6, 0xb4b4b4, 0xc2c2c2, 0xd0d0d0, 0xdedede, 0xececec, 0xfafafa];
const OUTLINE = GREYS.length;

/** The colour of a changed pixel, by the distance up to which it is used. */
const STRENGTHS = [
  { upTo: 8, color: 0xffc800 },
  { upTo: 32, color: 0xff8000 },
  { upTo: 255, color: 0xff0000 },
];
const PALETTE = [...GREYS, 0x0050ff, ...STRENGTHS.map(({ color }) => color)];
const INDICES = new Uint8Array(256).map(
  (_, distance) => OUTLINE + 1 + STRENGTHS.findIndex(({ upTo }) => distance <= upTo),
);

/**
 * The image faded to greys, with its changed pixels from yellow to red.
 * A blue outline stands off from each group of them, so that a lone pixel is found at a glance.
 */
export function drawDifference(image: Image, { width, height, mask }: PixelDifference): Picture {
  const { rgba } = crop(image, { x: 0, y: 0, width, height });
  // The outline grows with the picture, so that it survives being shrunk to fit a window.
  const thickness = Math.ceil(Math.max(width, height) / 640);
  const gap = 4 * thickness;
  const distances = distancesTo(mask, width);
  const pixels = new Uint8Array(width * height);
  for (let at = 0, from = 0; at < pixels.length; at++, from += 4) {
    const distance = distances[at];
    if (distance === 0) pixels[at] = INDICES[mask[at]];
    else if (distance > gap && distance <= gap + thickness) pixels[at] = OUTLINE;
    else {
      const darkness = 255 - ((77 * rgba[from] + 150 * rgba[from + 1] + 29 * rgba[from + 2]) >> 8);
      pixels[at] = (255 - (darkness * rgba[from + 3]) / 255) >> 5;
    }
  }
  return { width, height, pixels, palette: [...PALETTE] };
}

/** How many king's moves each pixel is from the mask, up to 255: the two-pass chamfer transform. */
function distancesTo(mask: Uint8Array, width: number): Uint8Array {
  const distances = mask.map((isSet) => (isSet ? 0 : 255));
  // The second pass is the first, with the picture turned half round.
  for (let pass = 0; pass < 2; pass++) {
    for (let at = 0; at < distances.length; at++) {
      const x = at % width;
      let nearest = x > 0 ? distances[at - 1] : 255;
      if (at >= width) {
        const above = at - width;
        const [before, after] = [x > 0 ? above - 1 : above, x < width - 1 ? above + 1 : above];
        nearest = Math.min(nearest, distances[before], distances[above], distances[after]);
      }
      if (nearest + 1 < distances[at]) distances[at] = nearest + 1;
    }
    distances.reverse();
  }
  return distances;
}
