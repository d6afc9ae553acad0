import type { Animation } from '../../formats/animation.js';
import { decodeAnimation, decodeImage, firstFrame } from '../../formats/decode.js';
import type { Image } from '../../formats/image.js';
import { showPath } from '../../files/file-errors.js';
import { MAX_BYTES } from '../../files/read-file.js';
import { readInput } from '../../files/read-input.js';
import type { LoadedParam } from './loaded-param.js';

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
