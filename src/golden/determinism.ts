// Finds out whether a scene draws the same every time, before anything relies on that.
import { sceneSource } from '../frames/scene-source.js';
import type { FrameSource } from '../frames/source.js';
import { watchState } from '../frames/state-change.js';
import { placeOfThrow } from '../load/source-places.js';
import { hashFrame, type Hashes } from './stored/hashes.js';
import { openCurrent, type CurrentFrames, type FrameOptions } from './current.js';
import { watchImpurity, type Impurity } from './traps.js';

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
  function listen({ call, fix, isFault }: Impurity, trace: Error): boolean {
    const place = placeOfThrow(trace);
    // Loading also compiles the scene and decodes its art; only calls from its own files count then.
    if (isLoading && place === undefined) return false;
    const effect = isFault ? 'so it differs from run to run' : 'whose last bits may differ on another machine';
    found[isFault ? 'fault' : 'warning'] ??= `The scene calls ${call}${place ? ` at ${place}` : ''}, ${effect}. ${fix}`;
    return true;
  }
  return watchImpurity(listen, async () => {
    const current = await openCurrent(entry);
    isLoading = false;
    const difference = await compareRuns(current, hashes);
    const change = await findStateChange(current.source, current.frames);
    return { ...found, fault: found.fault ?? change ?? difference };
  });
}

/** Draws only some frames, each twice, and then starts again: all must equal those of the run that drew every one. */
async function compareRuns({ frames, open }: CurrentFrames, hashes: Hashes): Promise<string | undefined> {
  const stride = Math.max(2, Math.floor(frames.length / 8));
  const sample = frames.filter((_, n) => (frames.length - 1 - n) % stride === 0);
  for (const wanted of [sample.flatMap((frame) => [frame, frame]), sample]) {
    const draw = open();
    for (const frame of wanted) {
      if (hashFrame(await draw(frame)) === hashes.get(frame)) continue;
      return (
        `Frame ${frame} came out differently when it was drawn again. ` +
        'Keep all that changes in the state that setup returns, not in a variable of the module or in a parameter.'
      );
    }
  }
  return undefined;
}

async function findStateChange({ clip }: FrameSource, frames: readonly number[]): Promise<string | undefined> {
  if (clip === undefined) return undefined;
  let fault: string | undefined;
  const draw = sceneSource(clip, (stage) => watchState(stage, (message) => (fault = message))).open();
  for (const frame of frames) if (fault === undefined) await draw(frame);
  return fault;
}
