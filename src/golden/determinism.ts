// Finds out whether a scene draws the same every time, before anything relies on that.
import { placeOfThrow } from '../load/source-places.js';
import { hashFrame, type Hashes } from './stored/hashes.js';
import { openCurrent, type CurrentFrames, type FrameOptions } from './current.js';
import { describeImpurity, watchImpurity, type Impurity } from '../frames/traps.js';

export interface Stability {
  /** Why frames cannot be relied on, and the fix. */
  fault?: string;
  /** Why they might differ on another machine. */
  warning?: string;
}

/** Loads a scene afresh and watches it run. `hashes` are the frames of an earlier run. */
export async function checkStability(entry: FrameOptions, hashes: Hashes): Promise<Stability> {
  const found: Stability = {};
  let isLoading = true;
  function listen(impurity: Impurity, trace: Error): boolean {
    const place = placeOfThrow(trace);
    // Loading also compiles the scene and decodes its art; only calls from its own files count then.
    if (isLoading && place === undefined) return false;
    found[impurity.isFault ? 'fault' : 'warning'] ??= describeImpurity(impurity, place);
    return true;
  }
  return watchImpurity(listen, async () => {
    const current = await openCurrent(entry);
    isLoading = false;
    const difference = (await checkSeekable(current, hashes)) ?? (await compareRuns(current, hashes));
    return { ...found, fault: found.fault ?? difference };
  });
}

/** Why a scene's promise of `seekable` is false, if it is: skipping or repeating draws must change no frame. */
export async function checkSeekable(current: CurrentFrames, hashes: Hashes): Promise<string | undefined> {
  if (!current.source.clip?.stage.scene.seekable) return undefined;
  const { frames } = current;
  const twice = sampleOf(frames).flatMap((frame) => [frame, frame]);
  // The run that gave the hashes skipped the draws of any frames that the golden leaves out.
  const every = Array.from({ length: (frames.at(-1) ?? 0) + 1 }, (_, frame) => frame);
  for (const wanted of every.length > frames.length ? [twice, every] : [twice]) {
    const frame = await firstDifference(current, wanted, hashes);
    if (frame === undefined) continue;
    // The promise is not to blame if the very same run differs too.
    if ((await firstDifference(current, frames, hashes)) !== undefined) return compareRuns(current, hashes, frames);
    return `The scene says seekable: true, but frame ${frame} depends on which draws ran before it. Remove seekable, or move what draw changes into update.`;
  }
  return undefined;
}

async function compareRuns(
  current: CurrentFrames,
  hashes: Hashes,
  frames = sampleOf(current.frames),
): Promise<string | undefined> {
  const frame = await firstDifference(current, frames, hashes);
  if (frame === undefined) return undefined;
  return `Frame ${frame} came out differently in a second run. Keep all that changes in the state that setup returns.`;
}

/** About eight frames, which end with the last. */
function sampleOf(frames: readonly number[]): number[] {
  const stride = Math.max(2, Math.floor(frames.length / 8));
  return frames.filter((_, n) => (frames.length - 1 - n) % stride === 0);
}

/** Draws frames in a fresh run, and compares those that have a hash. */
async function firstDifference(
  { open }: CurrentFrames,
  frames: readonly number[],
  hashes: Hashes,
): Promise<number | undefined> {
  const draw = open();
  for (const frame of frames) {
    const [picture, expected] = [await draw(frame), hashes.get(frame)];
    if (expected !== undefined && hashFrame(picture) !== expected) return frame;
  }
  return undefined;
}
