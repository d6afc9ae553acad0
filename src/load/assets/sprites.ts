import { existsSync } from 'node:fs';
import { dirname, join, parse, posix, resolve } from 'node:path';
import { MAX_BYTES, readInput } from '../../files/read-input.js';
import { decodeAnimation, decodeImage, firstFrame, isImageFile } from '../../formats/decode.js';
import type { Image } from '../../formats/image.js';
import {
  checkSheet,
  checkSpriteCount,
  checkSpritePixels,
  cutFrame,
  parseAtlas,
  stackFrames,
  type AtlasFrame,
} from '../../formats/sprites/atlas.js';
import { readTags } from '../../formats/sprites/tags.js';
import { decodeText } from '../../formats/text.js';
import type { Bitmap } from '../../raster/bitmap.js';
import { InputError } from '../../messages/errors.js';
import type { SpriteData, Tag } from '../../scene/sprites.js';
import type { LoadedParam } from './image.js';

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
  const atlases = new Map([[path, parseAtlas(bytes)]]);
  for (const link of atlases.get(path)?.linked ?? []) {
    const file = resolve(dirname(path), link);
    if (!atlases.has(file))
      atlases.set(file, await readInput('its linked atlas', file, parseAtlas, MAX_BYTES.settings));
  }
  const sheets = [...atlases].flatMap(([file, { sheets }]) =>
    sheets.map((sheet) => ({ ...sheet, ...findSheet(file, sheet.image, sheets.length) })),
  );
  const frames = sheets.flatMap((sheet) => sheet.frames);
  checkSpriteCount(frames.length);
  checkSpritePixels(frames.reduce((sum, { whole }) => sum + whole.width * whole.height, 0));
  const tags = readTags([...atlases.values()], frames);

  const images: Image[] = [];
  let pixels = 0;
  for (const sheet of sheets) {
    async function decode(content: Uint8Array): Promise<Image> {
      const image = await decodeImage(content);
      checkSheet(sheet, image, sheet.isRenamed);
      checkSpritePixels((pixels += image.width * image.height));
      return image;
    }
    images.push(await readInput('its sheet', sheet.file, decode, MAX_BYTES.image));
  }
  const bySheet = sheets.map((sheet) => sheet.frames);
  const files = [...atlases.keys(), ...sheets.map(({ file }) => file)];
  return { files, images, build: ({ bitmapOf }) => spriteData(bySheet, images.map(bitmapOf), tags) };
}

/** An atlas may hold the path that its sheet had on the artist's machine, or none, or the two were renamed together. */
function findSheet(atlas: string, written: string, sheetCount: number): { file: string; isRenamed: boolean } {
  const { dir, name } = parse(atlas);
  const path = written.replaceAll('\\', '/') || `${name}.png`;
  const named = [resolve(dir, path), join(dir, posix.basename(path))];
  const renamed = sheetCount === 1 ? [join(dir, name + posix.extname(path))] : [];
  const file = [...named, ...renamed].find((one) => existsSync(one)) ?? named[0];
  return { file, isRenamed: !named.includes(file) };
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
