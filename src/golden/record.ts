// Decides what a golden keeps, and writes it.
import { showPath, WriteError } from '../files/file-errors.js';
import { MAX_BYTES } from '../files/read-input.js';
import { counted, showBytes } from '../messages/amounts.js';
import { InputError, show } from '../messages/errors.js';
import type { CurrentFrames } from './current.js';
import { encodeAnimation, type Animation } from './stored/animation.js';
import type { Manifest } from './stored/manifest.js';
import { readGolden, writeGolden } from './stored/store.js';
import type { Hashes } from './stored/hashes.js';

/** Which frames a golden keeps as pictures: all, a number of evenly spaced ones, those listed, or all in one file. */
export type Keep = 'all' | 'animation' | number | readonly number[];

/** Up to `count` evenly spaced items, from the first to the last. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  if (items.length <= count) return [...items];
  return Array.from({ length: count }, (_, n) => items[Math.floor((n * (items.length - 1)) / Math.max(1, count - 1))]);
}

export function chooseKeyframes(frames: readonly number[], keep: Keep = 4): number[] {
  if (keep === 'all') return [...frames];
  if (keep === 'animation') return chooseKeyframes(frames);
  if (typeof keep === 'number' && Number.isInteger(keep) && keep >= 1) return spread(frames, keep);
  if (!Array.isArray(keep) || keep.length === 0) {
    throw new InputError(
      `"keep" must be "animation", "all", a count such as 8, or frames such as [0, 120], not ${show(keep)}.`,
    );
  }
  const wanted = new Set<number>(keep);
  const chosen = frames.filter((frame) => wanted.delete(frame));
  if (wanted.size === 0) return chosen;
  throw new InputError(
    `"keep" lists ${show([...wanted][0])}, but the frames run from ${frames[0]} to ${frames.at(-1)}.`,
  );
}

/** Unless it is told what to keep, a golden keeps an animation that is smaller than this. */
const LIGHT_BYTES = 200_000;

/** How often a golden is written before the clash with another run is reported. */
const ATTEMPTS = 5;

/** Writes the golden of the current frames. It says where that is. */
export async function record(
  { folder, keep, replaces }: { folder: string; keep?: Keep; replaces?: Manifest },
  current: CurrentFrames,
  actual: Manifest,
): Promise<string> {
  const { clip } = current.source;
  const isKeptWhole = actual.keyframes.length === current.frames.length;
  const isWanted = keep === undefined ? !isKeptWhole : keep === 'animation';
  // Frames from outside cannot be drawn again from git.
  const animation = isWanted ? await animate(current, actual.hashes, keep === 'animation' || !clip) : undefined;
  const manifest = animation ? { ...actual, hasAnimation: true, keyframes: [] } : actual;
  // Two runs at once may leave some files of each. Whichever finishes last sees that, and writes again.
  for (let attempt = 1; ; attempt++) {
    await writeGolden(folder, { manifest, animation, replaces }, current.open);
    if ((await readGolden(folder)).damage === undefined) break;
    if (attempt === ATTEMPTS) throw new WriteError(folder, 'something else keeps changing it');
  }
  return `${counted(current.frames.length, 'frame')}, in ${showPath(folder)}`;
}

/** Every frame in one file, if that is light or is needed. */
async function animate(current: CurrentFrames, hashes: Hashes, isNeeded: boolean): Promise<Animation | undefined> {
  const maxBytes = isNeeded ? MAX_BYTES.image : LIGHT_BYTES;
  const animation = await encodeAnimation({ ...current, hashes, maxBytes });
  const isTooLarge = animation && (animation.isFull || animation.bytes.length >= maxBytes);
  if (!isTooLarge && animation?.hashes.frames.length === hashes.frames.length) return animation;
  if (!isNeeded) return undefined;
  throw new InputError(
    isTooLarge
      ? `Its animation is past ${showBytes(maxBytes)}, or too long to be read back. Give "keep" a count, or check fewer frames.`
      : 'Its frames came out differently when they were read again. Let whatever makes them finish first.',
  );
}
