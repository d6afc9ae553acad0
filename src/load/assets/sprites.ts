import { existsSync } from 'node:fs';
import { dirname, join, parse, posix, resolve } from 'node:path';
import { showPath } from '../../files/file-errors.js';
import { MAX_BYTES } from '../../files/read-file.js';
import { readInput } from '../../files/read-input.js';
import { decodeAnimation, decodeImage, firstFrame, isImageFile } from '../../formats/decode.js';
import type { Image } from '../../formats/image.js';
import { checkSpritePixels, parseAtlas, type AtlasFrame } from '../../formats/sprites/atlas.js';
import { checkFramesFit, cutFrame, stackFrames } from '../../formats/sprites/cut-frames.js';
import { decodeText } from '../../formats/text.js';
import type { Bitmap } from '../../raster/bitmap.js';
import { InputError } from '../../messages/errors.js';
import type { SpriteData, Tag } from '../../scene/sprites.js';
import type { LoadedParam } from './loaded-param.js';

/** Reads an atlas with its sheets, or an animation. */
export function loadSprites(name: string, path: string, dither: boolean): Promise<LoadedParam> {
  async function load(bytes: Uint8Array): Promise<LoadedParam> {
    if (bytes.length > 0 && !isImageFile(bytes)) return loadAtlas(bytes, path);
    const animation = await decodeAnimation(bytes);
    const { sheet, frames } = stackFrames(animation, dither);
    // The first frame goes ahead of the sheet, so that its table can be the scene's palette.
    const images = [firstFrame(animation), sheet];
    return { files: [path], images, build: ({ bitmapOf }) => spriteData([frames], [bitmapOf(sheet)], []) };
  }
  const maxBytes = /\.json$/i.test(path) ? MAX_BYTES.settings : MAX_BYTES.image;
  return readInput(`the sprites for "${name}"`, path, load, maxBytes);
}

async function loadAtlas(bytes: Uint8Array, path: string): Promise<LoadedParam> {
  const text = bytes.length > MAX_BYTES.settings ? '' : decodeText(bytes);
  if (!/^\s*[{/]/.test(text)) {
    throw new InputError(
      `It is neither an image nor a JSON atlas of up to ${MAX_BYTES.settings} bytes. Give a GIF, an APNG, or the JSON data of Aseprite or TexturePacker.`,
    );
  }
  const { pages, tags, warnings } = parseAtlas(bytes);
  const files = pages.map(({ image }) => findSheet(path, image));
  const images: Image[] = [];
  let pixels = 0;
  for (const [n, { frames }] of pages.entries()) {
    async function decode(sheet: Uint8Array): Promise<Image> {
      const image = await decodeImage(sheet);
      checkFramesFit(frames, image);
      checkSpritePixels((pixels += image.width * image.height));
      return image;
    }
    images.push(await readInput('its sheet', files[n], decode, MAX_BYTES.image));
  }
  const frames = pages.map((page) => page.frames);
  return {
    files: [path, ...files],
    images,
    warnings: warnings.map((warning) => `${showPath(path)}: ${warning}`),
    build: ({ bitmapOf }) => spriteData(frames, images.map(bitmapOf), tags),
  };
}

/** An atlas may hold the path that its sheet had on the artist's machine, or none. The sheet is then beside it. */
function findSheet(atlas: string, written: string): string {
  const path = written.replaceAll('\\', '/') || `${parse(atlas).name}.png`;
  const [asWritten, beside] = [resolve(dirname(atlas), path), join(dirname(atlas), posix.basename(path))];
  return !existsSync(asWritten) && existsSync(beside) ? beside : asWritten;
}

/** `pages` has the frames of each sheet. */
function spriteData(pages: AtlasFrame[][], sheets: Bitmap[], tags: Tag[]): SpriteData {
  return {
    frames: pages.flatMap((frames, n) => frames.map((frame) => cutFrame(sheets[n], frame))),
    names: pages.flat().map(({ name }) => name),
    milliseconds: pages.flat().map(({ milliseconds }) => milliseconds),
    tags,
  };
}
