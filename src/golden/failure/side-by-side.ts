import { startFile, type FileEncoder } from '../../formats/codec.js';
import { gifCodec, MAX_GIF_FPS } from '../../formats/gif/write.js';
import { isIndexed, type AnyPicture } from '../../formats/image.js';
import { compact } from '../../formats/used-colors.js';
import { createBitmap } from '../../raster/bitmap.js';
import { blit } from '../../raster/blit.js';
import { nearestIndex } from '../../raster/palette.js';
import type { Picture } from '../../raster/picture.js';
import { TEXT_HEIGHT, textLength, textout } from '../../raster/text.js';
import type { Side } from '../writes.js';

const GUTTER = 4;
const [PAPER, INK] = [0x2b2b33, 0xffffff];

/** A GIF of expected, actual and diff. It slows a fast scene down, because the frame that it dropped might be the one. */
export function startSideBySide(fps: number): {
  add(frame: number, pictures: Partial<Record<Side, AnyPicture>>): void;
  finish(): Uint8Array | undefined;
} {
  const rate = Math.min(fps, MAX_GIF_FPS);
  let file: FileEncoder | undefined;
  let count = 0;
  return {
    add(frame, { expected, actual, diff }) {
      // A GIF of true colours would show changes of its own making.
      if (!expected || !actual || !isIndexed(expected) || !isIndexed(actual)) return;
      const sheet = layOut({ expected, actual, diff: diff as Picture }, frame);
      file ??= startFile(gifCodec, { width: sheet.width, height: sheet.height, scale: 1, plays: 0, optimize: false });
      file.add(sheet, count++ / rate);
    },
    finish: () => file?.finish(count / rate),
  };
}

function layOut({ expected, actual, diff }: Record<string, Picture>, frame: number): Picture {
  const pitch = Math.max(actual.width, textLength('expected')) + GUTTER;
  const sheet = {
    ...createBitmap(GUTTER + 3 * pitch, 2 * GUTTER + TEXT_HEIGHT + actual.height),
    palette: [PAPER, INK],
  };
  // The diff goes first, so that its colours are exact even if the three together have more than 256.
  const panels = [
    [2, diff, `diff ${frame}`],
    [1, actual, 'actual'],
    [0, expected, 'expected'],
  ] as const;
  for (const [column, picture, label] of panels) {
    const { palette, ...panel } = compact(picture);
    const indices = palette.map((color) =>
      sheet.palette.includes(color) || sheet.palette.length === 256
        ? nearestIndex(sheet.palette, color)
        : sheet.palette.push(color) - 1,
    );
    const left = GUTTER + column * pitch;
    const recolored = { ...panel, pixels: panel.pixels.map((index) => indices[index]) };
    blit(recolored, sheet, 0, 0, left, GUTTER + TEXT_HEIGHT, panel.width, panel.height);
    textout(sheet, label, left, GUTTER, 1);
  }
  return sheet;
}
