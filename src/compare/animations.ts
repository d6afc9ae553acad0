import { createHash } from 'node:crypto';
import type { AnimationInfo } from '../formats/animation.js';
import type { Area } from '../formats/changed-area.js';
import type { Image } from '../formats/image.js';
import type { Picture } from '../raster/picture.js';
import { drawDifference } from './diff-picture.js';
import { isSameSize, type Pair } from './pixels.js';
import { findShift, framesOf, INSTANT, playTogether, type Playable } from './timeline.js';
import { describeTolerance, readTolerance, type CompareOptions, type Tolerance } from './tolerance.js';

/** A way in which two files differ. `timing` means the same pictures in the same order, but not at the same times. */
export type Difference = 'size' | 'pixels' | 'timing' | 'duration' | 'plays';

/** One difference: when, on which frames (from 0), in how many pixels, and the rectangle that holds them. */
export interface Change {
  milliseconds: number;
  frames: Pair<number>;
  pixels: number;
  area?: Area;
}

/** Where two animations show different pictures, in the area that both have. */
export interface Changes {
  /** How many frames of each side differ from what the other shows at the time. */
  frameCounts: Pair<number>;
  first: Change;
  /** The first of those that look worst. */
  worst: Change;
  /** The most that red, green, blue or alpha differs in any pixel, of 255. */
  largestDifference: number;
  /** From the first difference on, `b` has the frames of `a` this many frames late, or early if it is negative. */
  framesLate?: number;
}

/** A `Moment`, with hashes for its images. */
interface Hashed extends Pair<string> {
  start: number;
  milliseconds: number;
}

/** No more frames than this are searched for a shift. */
const MAX_SEARCHED = 1e6;

/** The result of a comparison, as plain data. */
export interface Comparison extends Pair<AnimationInfo> {
  same: boolean;
  differences: Difference[];
  changes?: Changes;
  /** What was not counted, in words, unless the comparison was exact. */
  tolerance?: string;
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
  const hashOf = ({ rgba }: Image): string => createHash('sha1').update(rgba).digest('base64');
  const rest: Hashed[] = [];
  let [first, worst]: (Change | undefined)[] = [];
  let [severity, largestDifference] = [0, 0];
  for await (const { start, milliseconds, frames, images, difference } of playTogether(a, b, tolerance)) {
    if (first ?? difference) rest.push({ start, milliseconds, a: hashOf(images.a), b: hashOf(images.b) });
    if (!difference) continue;
    if (!first) onPicture?.(drawDifference(images.a, difference));
    const change = { milliseconds: tidy(start), frames, pixels: difference.count, area: difference.area };
    first ??= change;
    if (difference.severity > severity) [worst, severity] = [change, difference.severity];
    largestDifference = Math.max(largestDifference, difference.largest);
    differing.a.add(frames.a);
    differing.b.add(frames.b);
  }
  const frameCounts = { a: differing.a.size, b: differing.b.size };
  const changes = first &&
    worst && { frameCounts, first, worst, largestDifference, framesLate: shiftOf(rest, a.delays()) };
  if (first?.milliseconds && (await showSamePictures(a, b, tolerance))) differences.push('timing');
  else if (first) differences.push('pixels', ...(changeAtOtherTimes(rest, tolerance) ? (['timing'] as const) : []));

  const ofLength: Difference[] = [];
  if (Math.abs(a.milliseconds - b.milliseconds) > tolerance.options.timeTolerance + INSTANT) ofLength.push('duration');
  if (a.plays !== b.plays) ofLength.push('plays');
  // A picture that never changes looks the same however long it lasts.
  if (ofLength.length > 0 && (await moves(a, tolerance)) && (await moves(b, tolerance))) differences.push(...ofLength);
  const found = { same: differences.length === 0, differences, a: infoOf(a), b: infoOf(b) };
  const words = describeTolerance(options);
  return { ...found, ...(changes && { changes }), ...(words && { tolerance: words }) };
}

/** A file may have merged equal frames, so each moment counts as so many of the shortest, give or take a GIF's rounding. */
function shiftOf(moments: readonly Hashed[], delays: readonly number[]): number | undefined {
  const shortest = delays.reduce((least, delay) => Math.min(least, delay));
  const single = delays.filter((delay) => delay <= 1.5 * shortest);
  const frameMs = single.reduce((sum, delay) => sum + delay) / single.length;
  const [a, b]: string[][] = [[], []];
  for (const moment of moments) {
    const frames = moment.milliseconds / frameMs;
    if (!(Math.abs(frames - Math.round(frames)) < 0.3) || a.length + frames > MAX_SEARCHED) return undefined;
    for (let n = Math.round(frames); n > 0; n--) [a[a.length], b[b.length]] = [moment.a, moment.b];
  }
  return findShift(a, b);
}

/** Whether the two sides go on to another picture equally often, but not together. */
function changeAtOtherTimes(moments: readonly Hashed[], { options }: Tolerance): boolean {
  const [a, b] = (['a', 'b'] as const).map((side) =>
    moments.filter((each, n) => n > 0 && each[side] !== moments[n - 1][side]),
  );
  return (
    a.length === b.length && a.some(({ start }, n) => Math.abs(start - b[n].start) > options.timeTolerance + INSTANT)
  );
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
