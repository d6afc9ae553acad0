// Plays two animations side by side, and finds whether one only comes later. Times are in milliseconds.
import type { AnimationInfo } from '../formats/animation.js';
import type { Image } from '../formats/image.js';
import { isSameSize, type Pair, type PixelDifference } from './pixels.js';
import type { Tolerance } from './tolerance.js';
import { counted } from '../messages/amounts.js';

/** Times closer than this are one time: three thirtieths of a second must add up to a tenth. */
export const INSTANT = 0.001;
/** A GIF cannot show a frame for less than this. */
const SHORTEST_GIF_FRAME = 20;

/** An `Animation`, or one whose frames must be waited for. */
export interface Playable extends AnimationInfo {
  frames(): Iterable<Image> | AsyncIterable<Image>;
  delays(): number[];
}

/** A time during which neither side changes. */
export interface Moment {
  start: number;
  milliseconds: number;
  frames: Pair<number>;
  images: Pair<Image>;
  /** Absent if the two count as the same, in the area that both have. */
  difference?: PixelDifference;
}

/** A frame, and when it is on screen. The last frame stays for ever. */
interface Shown {
  image: Image;
  index: number;
  delay: number;
  start: number;
  end: number;
}

/**
 * Every moment, in order. With a tolerance in time, frames that differ count as the same if each is shown by the other
 * side within it. So however wide it is, a picture that only one side has is found.
 */
export async function* playTogether(first: Playable, second: Playable, tolerance: Tolerance): AsyncGenerator<Moment> {
  const { timeTolerance, maxChangedPixels } = tolerance.options;
  const reach = timeTolerance + INSTANT;
  const sides = [first, second].map((animation) => ({ ...animation, between: openWindow(animation, reach) }));

  async function isExcused(own: Shown, other: (typeof sides)[number], from: number, to: number): Promise<boolean> {
    // A GIF made from a faster animation has to drop frames. Its own frames are still all looked for.
    if (other.format === 'gif' && own.delay > 0 && own.delay < SHORTEST_GIF_FRAME) return true;
    let shownUntil = from;
    for (const { image, start, end } of await other.between(from - reach, to + reach)) {
      if (start - reach > shownUntil) return false;
      if (tolerance.compare(own.image, image).count <= maxChangedPixels) shownUntil = end + reach;
      if (shownUntil >= to && shownUntil > from) return true;
    }
    return false;
  }

  for (let start = 0; start < Infinity;) {
    const [[a], [b]] = await Promise.all(sides.map(({ between }) => between(start + INSTANT, start + INSTANT)));
    const end = Math.min(a.end, b.end, Math.max(first.milliseconds, second.milliseconds));
    const isIdentical = isSameSize(a.image, b.image) && Buffer.compare(a.image.rgba, b.image.rgba) === 0;
    const difference = isIdentical ? undefined : tolerance.compare(a.image, b.image);
    const isSame =
      (difference?.count ?? 0) <= maxChangedPixels ||
      (timeTolerance > 0 && (await isExcused(a, sides[1], start, end)) && (await isExcused(b, sides[0], start, end)));
    const shown = { frames: { a: a.index, b: b.index }, images: { a: a.image, b: b.image } };
    yield { start, milliseconds: end - start, ...shown, difference: isSame ? undefined : difference };
    start = Math.min(a.end, b.end);
  }
}

/** The function gives the next frame, until there are none. */
export function framesOf(animation: Playable): () => Promise<Image | undefined> {
  const frames = (async function* () {
    yield* animation.frames();
  })();
  return async () => (await frames.next()).value ?? undefined;
}

/** The function gives the frames on screen from one time to another. It can look back by `reach`, and holds no others. */
function openWindow(animation: Playable, reach: number): (from: number, to: number) => Promise<Shown[]> {
  const [read, delays] = [framesOf(animation), animation.delays()];
  let held: Shown[] = [];
  let [index, start] = [0, 0];
  return async (from, to) => {
    for (held = held.filter(({ end }) => end >= from - reach - INSTANT); start <= to; index++) {
      const end = index + 1 < delays.length ? start + delays[index] : Infinity;
      held.push({ image: (await read()) as Image, index, delay: delays[index], start, end });
      start = end;
    }
    return held.filter(({ start, end }) => end > from && start <= to);
  };
}

const MAX_SHIFT = 100;

/**
 * How many frames late `b` is, or early if that is negative. Each side is its frames' hashes, from the first that differs.
 * A shift must explain two differing frames, and as many as it skips: any run of still frames matches itself.
 */
export function findShift(a: readonly unknown[], b: readonly unknown[]): number | undefined {
  function lags(late: readonly unknown[], early: readonly unknown[], by: number): boolean {
    let explained = 0;
    for (let at = by; at < Math.min(late.length, early.length + by); at++) {
      if (late[at] !== early[at - by]) return false;
      if (late[at] !== early[at]) explained++;
    }
    return explained >= Math.max(2, by);
  }
  for (let by = 1; by <= MAX_SHIFT; by++) {
    if (lags(b, a, by)) return by;
    if (lags(a, b, by)) return -by;
  }
  return undefined;
}

/** As in "1 frame late". */
export function describeShift(frames: number): string {
  return `${counted(Math.abs(frames), 'frame')} ${frames > 0 ? 'late' : 'early'}`;
}
