// Decides what a golden keeps, and writes it.
import { showPath, WriteError } from '../files/file-errors.js';
import { MAX_BYTES } from '../files/read-input.js';
import { counted, showBytes } from '../messages/amounts.js';
import { InputError } from '../messages/errors.js';
import type { CurrentFrames } from './current.js';
import { encodeAnimation, type Animation } from './stored/animation.js';
import type { Keep } from './stored/keep.js';
import type { Manifest } from './stored/manifest.js';
import { readGolden, writeGolden } from './stored/store.js';
import type { Hashes } from './stored/hashes.js';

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
