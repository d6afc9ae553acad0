import type { AnimationInfo } from '../formats/animation.js';
import type { Area } from '../formats/changed-area.js';
import type { Image } from '../formats/image.js';
import type { Picture } from '../raster/picture.js';
import { drawDifference } from './diff-picture.js';
import { isSameSize, type Pair } from './pixels.js';
import { framesOf, INSTANT, playTogether, type Playable } from './timeline.js';
import { readTolerance, type CompareOptions, type Tolerance } from './tolerance.js';

/** A way in which two files differ. `timing` means the same pictures in the same order, but not at the same times. */
export type Difference = 'size' | 'pixels' | 'timing' | 'duration' | 'plays';

/** Where two animations of one size show different pictures. */
export interface Changes {
  /** How many frames of each side differ from what the other shows at the time. */
  frameCounts: Pair<number>;
  /** The first difference: when, on which frames (from 0), in how many pixels, and the rectangle that holds them. */
  first: { milliseconds: number; frames: Pair<number>; pixels: number; area?: Area };
}

/** The result of a comparison, as plain data. */
export interface Comparison extends Pair<AnimationInfo> {
  same: boolean;
  differences: Difference[];
  changes?: Changes;
}

/** Compares what two animations put on screen over time. `onPicture` gets a picture of the first difference. */
export async function compareAnimations(
  a: Playable,
  b: Playable,
  options: CompareOptions = {},
  onPicture?: (picture: Picture) => void,
): Promise<Comparison> {
  const tolerance = await readTolerance(options);
  const differences: Difference[] = isSameSize(a, b) ? [] : ['size'];
  const differing = { a: new Set<number>(), b: new Set<number>() };
  let first: Changes['first'] | undefined;
  for await (const { start, frames, images, difference } of isSameSize(a, b) ? playTogether(a, b, tolerance) : []) {
    if (!difference) continue;
    if (!first) onPicture?.(drawDifference(images.a, difference.mask));
    first ??= { milliseconds: tidy(start), frames, pixels: difference.count, area: difference.area };
    differing.a.add(frames.a);
    differing.b.add(frames.b);
  }
  if (first)
    differences.push(first.milliseconds > 0 && (await showSamePictures(a, b, tolerance)) ? 'timing' : 'pixels');

  const ofLength: Difference[] = [];
  if (Math.abs(a.milliseconds - b.milliseconds) > tolerance.options.timeTolerance + INSTANT) ofLength.push('duration');
  if (a.plays !== b.plays) ofLength.push('plays');
  // A picture that never changes looks the same however long it lasts.
  if (ofLength.length > 0 && (await moves(a, tolerance)) && (await moves(b, tolerance))) differences.push(...ofLength);
  const changes = first && { frameCounts: { a: differing.a.size, b: differing.b.size }, first };
  return { same: differences.length === 0, differences, a: infoOf(a), b: infoOf(b), ...(changes && { changes }) };
}

/** Whether two animations show the same pictures in the same order, however long each stays. */
async function showSamePictures(first: Playable, second: Playable, { matches }: Tolerance): Promise<boolean> {
  const [readA, readB] = [framesOf(first), framesOf(second)];
  let [a, b, nextA, nextB] = [await readA(), await readB(), await readA(), await readB()];
  if (!a || !b || !matches(a, b)) return false;
  while (nextA || nextB) {
    if (nextA && nextB && matches(nextA, nextB)) [a, b, nextA, nextB] = [nextA, nextB, await readA(), await readB()];
    else if (nextA && matches(nextA, b)) [a, nextA] = [nextA, await readA()];
    else if (nextB && matches(a, nextB)) [b, nextB] = [nextB, await readB()];
    else return false;
  }
  return true;
}

async function moves(animation: Playable, { matches }: Tolerance): Promise<boolean> {
  let first: Image | undefined;
  for await (const frame of animation.frames()) if (!matches((first ??= frame), frame)) return true;
  return false;
}

function infoOf({ format, width, height, frameCount, milliseconds, plays }: AnimationInfo): AnimationInfo {
  return { format, width, height, frameCount, milliseconds: tidy(milliseconds), plays };
}

/** Rounds away the error of adding fractions. */
function tidy(milliseconds: number): number {
  return Math.round(milliseconds * 1000) / 1000;
}
