import type { Bitmap } from '../raster/bitmap.js';
import type { Palette, Rgb } from '../raster/palette.js';
import { createDither, createNearestSearch } from './nearest-color.js';
import { CLEAR, newColors, pixelColors, type Image } from './image.js';
import { quantize } from './quantize.js';

/** Images that share a palette. */
export interface FittedImages {
  /** The scene's palette, then the colours that the images added. */
  palette: Palette;
  /** One for each image, in order. */
  bitmaps: Bitmap[];
  /** Set if the new colours did not fit, and so those of some `images` were quantised. */
  overflow?: { wanted: number; room: number; images: Image[] };
}

interface Source {
  image: Image;
  colors: Int32Array;
  /** Its own indices, if its table is the palette. */
  indices?: Uint8Array;
}

/**
 * Gives images indices in one palette. `base` is the scene's palette, or the image among them that supplies it.
 * Transparent pixels become index 0, and opaque ones never become holes in a sprite. Quantising leaves `spare` entries free.
 */
export function fitImages(
  base: Palette | Image,
  images: readonly Image[],
  dithered: readonly Image[] = [],
  spare = 0,
): FittedImages {
  const sources = images.map((image): Source => {
    return { image, colors: pixelColors(image), indices: image === base ? image.indexed?.pixels : undefined };
  });
  const palette = Array.isArray(base) ? [...base] : startingPalette(base);
  const needsTwin =
    !palette.includes(palette[0], 1) &&
    sources.some((source) => !isUnchanged(source) && source.colors.includes(palette[0]));

  const wanted = newColors(
    sources.map(({ colors }) => colors),
    palette,
  );
  const room = 256 - palette.length;
  let overflow: FittedImages['overflow'];
  if (wanted.length <= room) palette.push(...wanted);
  else
    overflow = {
      wanted: wanted.length,
      room,
      images: shareRoom(palette, sources, Math.max(palette.length, (needsTwin ? 255 : 256) - spare)),
    };
  if (needsTwin && palette.length < 256) palette.push(palette[0]);

  const nearestOf = [0, 1].map((first) => createNearestSearch(palette, first));
  const bitmaps = sources.map((source): Bitmap => {
    const { image, colors } = source;
    const { width, height } = image;
    if (isUnchanged(source)) return { width, height, pixels: source.indices, opaque: true };
    // With no second entry for it, an image with no transparency keeps entry 0 exact by having no holes at all.
    const opaque = palette.length === 256 && !palette.includes(palette[0], 1) && !colors.includes(CLEAR);
    const nearest = nearestOf[opaque ? 0 : 1];
    const pixels = mapPixels(source, overflow && dithered.includes(image) ? createDither(palette, nearest) : nearest);
    return opaque ? { width, height, pixels, opaque } : { width, height, pixels };
  });
  return { palette, bitmaps, overflow };
}

/** A finished palette, and images in it. */
export interface SharedPalette extends Omit<FittedImages, 'bitmaps'> {
  /** An image that was not fitted takes the nearest colours that there are. */
  bitmapOf(image: Image): Bitmap;
}

/** The images of one parameter, by how strong a claim they have on the palette. */
export interface PaletteClaim {
  images: Image[];
  /** Images that get only the room in the palette that all others leave, so that they change no other's colours. */
  laterImages?: Image[];
  /** Images that come last of all. They are seldom seen, so quantising them is worth no warning. */
  spareImages?: Image[];
}

/** Fits the `images` of all claims as `fitImages` does, and then each weaker kind in the room that is left. */
export function fitInTurn(
  base: Palette | Image,
  claims: readonly PaletteClaim[],
  dithered: readonly Image[] = [],
  spare = 0,
): SharedPalette {
  const fitted = new Map<Image, Bitmap>();
  function fit(onto: Palette | Image, kind: keyof PaletteClaim): Omit<FittedImages, 'bitmaps'> {
    const images = claims.flatMap((claim) => claim[kind] ?? []).filter((image) => !fitted.has(image));
    if (images.length === 0 && Array.isArray(onto)) return { palette: onto };
    const result = fitImages(onto, images, dithered, spare);
    result.bitmaps.forEach((bitmap, n) => fitted.set(images[n], bitmap));
    return result;
  }
  const first = fit(base, 'images');
  const second = fit(first.palette, 'laterImages');
  const { palette } = fit(second.palette, 'spareImages');

  // Index 0 would be a hole.
  const nearest = createNearestSearch(palette, Math.min(1, palette.length - 1));
  const approximate = (image: Image): Bitmap => {
    const pixels = new Uint8Array(pixelColors(image).map((color) => (color === CLEAR ? 0 : nearest(color))));
    return { width: image.width, height: image.height, pixels };
  };
  return {
    palette,
    overflow: first.overflow ?? second.overflow,
    bitmapOf: (image) => fitted.get(image) ?? approximate(image),
  };
}

/** An indexed image supplies its table. Any other starts with its first pixel, black if that is transparent. */
function startingPalette(image: Image): Palette {
  if (image.indexed) return [...image.indexed.palette];
  const [first] = pixelColors({ ...image, rgba: image.rgba.subarray(0, 4) });
  return [first === CLEAR ? 0 : first];
}

function isUnchanged(source: Source): source is Required<Source> {
  return source.indices !== undefined && !source.colors.includes(CLEAR);
}

/**
 * Grows the palette to at most `size`, and returns the images that had to be quantised. Those with the fewest colours
 * stay exact within half of the room, so that a photograph does not spoil the sprites beside it.
 */
function shareRoom(palette: Palette, sources: readonly Source[], size: number): Image[] {
  const exactLimit = Math.max(palette.length, (palette.length + size) / 2);
  const byColors = sources.map((source) => ({ ...source, lacking: newColors([source.colors], palette) }));
  const inexact: Source[] = [];
  for (const source of byColors.sort((a, b) => a.lacking.length - b.lacking.length)) {
    const added = newColors([source.lacking], palette);
    if (palette.length + added.length <= exactLimit) palette.push(...added);
    else inexact.push(source);
  }
  const images = inexact.map(({ image }) => image);
  palette.push(...quantize(images, palette, Math.max(0, size - palette.length)));
  return images;
}

function mapPixels(
  { image, colors, indices }: Source,
  indexOf: (color: Rgb, x: number, y: number) => number,
): Uint8Array {
  const { width, height } = image;
  const pixels = new Uint8Array(colors.length);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      // An opaque pixel of index 0 cannot keep its index.
      if (colors[at] !== CLEAR) pixels[at] = indices?.[at] || indexOf(colors[at], x, y);
    }
  }
  return pixels;
}
