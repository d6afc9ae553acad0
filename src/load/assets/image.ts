import { basename, dirname, resolve, sep } from 'node:path';
import type { Animation } from '../../formats/animation.js';
import { decodeAnimation, decodeImage, firstFrame } from '../../formats/decode.js';
import { once } from '../../formats/fields.js';
import type { Image } from '../../formats/image.js';
import { showPath } from '../../files/file-errors.js';
import { MAX_BYTES, readInput } from '../../files/read-input.js';
import type { FileOptions } from '../../scene/file-options.js';
import type { PaletteClaim, SharedPalette } from '../../formats/fit-images.js';
import type { ColorLookups } from '../../scene/colors.js';

/** Reads a PNG, JPEG, BMP or PCX, or the first frame of a GIF or an APNG. */
export function loadImage(path: string): Promise<Image> {
  return readInput('an image', path, decodeImage, MAX_BYTES.image);
}

/** Reads the file of an image parameter, and warns if that leaves frames unused. */
export function loadImageParam(name: string, path: string): Promise<LoadedParam> {
  function use(animation: Animation): LoadedParam {
    const image = firstFrame(animation);
    const warning =
      `${showPath(path)} has ${animation.frameCount} frames, and "${name}" takes only the first. ` +
      `To get them all, declare it as { sprites: … } in place of { image: … }.`;
    const warnings = animation.frameCount > 1 ? [warning] : [];
    return { files: [path], images: [image], warnings, build: ({ bitmapOf }) => bitmapOf(image) };
  }
  return readInput(`the image for "${name}"`, path, (bytes) => decodeAnimation(bytes).then(use), MAX_BYTES.image);
}

/** A parameter whose files have been read, and whose images wait for the palette. */
export interface LoadedParam extends PaletteClaim {
  files: string[];
  /** What the user should know about the files, though they could be used. */
  warnings?: string[];
  /** Only images and sprites have this. */
  dither?: boolean;
  /** Makes the value from the images, once they have indices. */
  build(fitted: SharedPalette, colors: ColorLookups): unknown;
}

/** Reads a font and the pages that it names. It has no colours, so it adds nothing to the palette. */
export async function loadFont(name: string, path: string, options: FileOptions): Promise<LoadedParam> {
  const { decodeFont } = await import('../../formats/fonts/read.js');
  const files = [path];
  const source = { ...options, name, loadPage: linkedImages(path, files) };
  const font = await readInput(`the font for "${name}"`, path, (bytes) => decodeFont(bytes, source));
  return { files, images: [], build: () => font };
}

/** Reads the images that the file `from` names, each once, and adds them to `files`. */
export function linkedImages(from: string, files: string[]): (source: string) => Promise<Image> {
  const load = once((path: string) => {
    files.push(path);
    return readInput('its image', path, decodeImage, MAX_BYTES.image);
  });
  return (source) => load(linkedPath(from, source));
}

/** A path that one file gives for another, perhaps on Windows. Elsewhere, one from a drive is sought beside it. */
export function linkedPath(from: string, source: string): string {
  const path = source.replaceAll('\\', '/');
  return resolve(dirname(from), sep === '/' && /^[a-z]:\//i.test(path) ? basename(path) : path);
}
