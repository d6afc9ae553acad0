// Puts frames into the one form that the page decodes.
import { deflateSync } from 'node:zlib';
import { wholeArea } from '../../formats/changed-area.js';
import { pictureOf, type Image } from '../../formats/image.js';
import { readChunks } from '../../formats/png/chunks.js';
import { indexedRows, trueColorRows } from '../../formats/png/filter-rows.js';
import { readPngFile } from '../../formats/png/read.js';
import { changedAreaOf, cut } from '../../formats/true-color.js';
import { channels } from '../../raster/palette.js';
import type { Film, FilmPatch } from './model.js';

const ONE_PIXEL = { x: 0, y: 0, width: 1, height: 1 };

/** Takes the patches of an APNG that putpixel wrote as they are, which costs no decoding. */
export function filmOfApng(apng: Uint8Array): Film {
  const { bytes, width, height, table, transparency } = readPngFile(apng);
  const patches: FilmPatch[] = [];
  let control = 0;
  for (const { type, data, start } of readChunks(bytes)) {
    if (type === 'fcTL') control = start + 8;
    if (type !== 'IDAT' && type !== 'fdAT') continue;
    const [width, height, x, y] = [4, 8, 12, 16].map((at) => bytes.readUInt32BE(control + at));
    const rows = base64(type === 'fdAT' ? data.subarray(4) : data);
    patches.push({ area: { x, y, width, height }, blends: bytes[control + 25] === 1, rows });
  }
  const entryAt = (at: number): number[] => [...(table ?? []).slice(3 * at, 3 * at + 3), transparency?.[at] ?? 255];
  const palette = table && base64(Array.from({ length: table.length / 3 }, (_, at) => entryAt(at)).flat());
  return { width, height, palette, patches };
}

/** A film of images of one size. There is none if there are no images, or they take more than `room` characters. */
export function recordFilm(images: Iterable<Image>, room = Infinity): Film | undefined {
  const patches: FilmPatch[] = [];
  let previous: Image | undefined;
  for (const image of images) {
    const area = previous ? (changedAreaOf(previous, image) ?? ONE_PIXEL) : wholeArea(image);
    const part = cut(image, area);
    const picture = pictureOf(part);
    const rows = base64(deflateSync(picture ? indexedRows(picture, 8) : trueColorRows(part)));
    const palette = picture && base64(picture.palette.flatMap((rgb) => [...channels(rgb), 255]));
    if ((room -= rows.length) < 0) return undefined;
    patches.push({ area, blends: false, rows, palette });
    previous = image;
  }
  return previous && { width: previous.width, height: previous.height, patches };
}

export function base64(bytes: Uint8Array | number[]): string {
  return Buffer.from(bytes).toString('base64');
}
