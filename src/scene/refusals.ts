// Frames that draw without a fault, and yet cannot be what the scene's author meant.
import { findAbove } from '../raster/indices.js';
import { colorTable, type Picture } from '../raster/picture.js';
import { isPlain } from './params.js';
import type { Stage } from './stage.js';

/** An automatic palette may give any later index to any colour, so a number that is not yet in it is a mistake. */
export function checkIndices({ width, pixels, palette }: Picture, frame: number): void {
  const at = findAbove(pixels, palette.length - 1);
  if (at < 0) return;
  const stray = pixels[at];
  throw new Error(
    `It drew with index ${stray}, but the palette ends at ${palette.length - 1}. Take colours from makecol, as in makecol(${stray}, ${stray}, ${stray}), ` +
      `or name a palette. To find the line, run "putpixel why" with --frame ${frame} --at ${at % width},${Math.floor(at / width)}.`,
  );
}

export function refuseLostText(): never {
  throw new Error(
    "The screen is smaller than the pen's page, and letters cannot shrink. Give the scene a larger size, or the pen a smaller page.",
  );
}

/** For each scene, digests of its frame 0 under the options that it was last run with. */
const firstFrames = /* @__PURE__ */ new WeakMap<object, Map<string, number>>();
const MAX_REMEMBERED = 64;

/** A scene that cannot be loaded afresh finds its module's variables as the last run left them. */
export function checkFirstFrame(stage: Stage, input: unknown, picture: Picture): void {
  const { scene, origin, params, width, height, seed, palette } = stage;
  // A file may change between two loads, so a scene that has any is compared only within one.
  const isComparable = Object.values(scene.params).every((param) => isPlain(param) && !('parse' in param));
  const owner = isComparable ? origin : params;
  const options = JSON.stringify([width, height, seed, palette, input, isComparable && params]);
  const known = firstFrames.get(owner) ?? new Map<string, number>();
  const digest = digestOf(picture);
  if ((known.get(options) ?? digest) !== digest) {
    throw new Error(
      'A second run of it starts differently from the first, and it cannot be loaded afresh. Keep all that changes in the state that setup returns, ' +
        'and take random numbers from the context.',
    );
  }
  if (known.size === MAX_REMEMBERED) known.clear();
  firstFrames.set(owner, known.set(options, digest));
}

/** FNV-1a, a colour at a time. */
function digestOf({ pixels, palette }: Picture): number {
  const colors = colorTable(palette);
  let digest = 0x811c9dc5;
  for (let at = 0; at < pixels.length; at++) digest = Math.imul(digest ^ colors[pixels[at]], 0x01000193);
  return digest;
}
