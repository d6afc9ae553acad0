// Decides what a golden keeps, and writes it.
import { showPath } from '../files/file-errors.js';
import { MAX_BYTES } from '../files/read-file.js';
import { checkLoopPromise, promisedLength } from '../frames/loop-promise.js';
import { counted, showBytes } from '../messages/amounts.js';
import { InputError } from '../messages/errors.js';
import type { GoldenCheck, Verdict } from './golden-check.js';
import { encodeAnimation } from './stored/animation.js';
import { digestOf } from './stored/hashes.js';
import { LIGHT_BYTES } from './stored/keep.js';
import type { Manifest } from './stored/manifest.js';
import { writeGolden, type Golden } from './stored/store.js';
import type { CurrentFrames } from './current.js';

/** The golden to store. `same` is a stored one with the same frames, whose file is kept so that git sees no change. */
export async function planGolden(
  check: GoldenCheck,
  current: CurrentFrames,
  manifest: Manifest,
  same: Partial<Golden> = {},
): Promise<Golden> {
  // Frames from outside cannot be drawn again from git.
  const keep = check.keep ?? (current.source.clip ? undefined : 'animation');
  const isKeptWhole = manifest.keyframes.length === current.frames.length;
  if (check.keep === undefined ? isKeptWhole : keep !== 'animation') return { manifest };

  const maxBytes = keep === undefined ? LIGHT_BYTES : MAX_BYTES.image;
  const animation = same.animation ?? (await encodeAnimation({ ...current, hashes: manifest.hashes, maxBytes }));
  if (animation?.hashes.frames.length === current.frames.length && animation.bytes.length < maxBytes) {
    return { manifest: { ...manifest, animation: same.manifest?.animation ?? digestOf(animation.bytes) }, animation };
  }
  if (keep === undefined) return { manifest };
  throw new InputError(
    animation && (animation.isFull || animation.bytes.length >= maxBytes)
      ? `Its animation is past ${showBytes(maxBytes)}, or too long to be read back. Give "keep" a count, or check fewer frames.`
      : 'Its frames came out differently when they were read again. Let whatever makes them finish first.',
  );
}

/** Writes a golden in place of what was stored, from which it has this `change`. */
export async function record(
  folder: string,
  current: CurrentFrames,
  golden: Golden,
  { manifest: replaces, damage, change }: { manifest?: Manifest; damage?: string; change?: string },
): Promise<Verdict> {
  const { clip } = current.source;
  const loopLength = clip && promisedLength(clip, current.options.keys as string | undefined);
  const details = await checkLoopPromise({ loopLength, start: current.open });
  await writeGolden(folder, { ...golden, replaces }, current.open);
  if (replaces?.animation && !golden.animation && golden.manifest.keyframes.length < current.frames.length) {
    const reason = `It is left out when it has ${showBytes(LIGHT_BYTES)} or more, or when "keep" is a count or a list.`;
    details.push(`Its animation is not kept any more. ${reason} To keep it, give "keep": "animation".`);
  }
  const place = `${counted(current.frames.length, 'frame')}, in ${showPath(folder)}`;
  if (replaces === undefined) return { status: damage ? 'updated' : 'recorded', summary: place, details };
  return { status: 'updated', summary: change ?? `No frame changed: ${place}`, details };
}
