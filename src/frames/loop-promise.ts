import { isIndexed, type AnyPicture } from '../formats/image.js';
import type { Clip } from '../load/prepare.js';
import { SceneError } from '../messages/errors.js';
import type { FrameReader } from './source.js';

/** The scene's length, if it promises to loop and the clip is all of it. Under other `keys` it promises nothing. */
export function promisedLength({ stage: { scene }, from, count }: Clip, keys: string | undefined): number | undefined {
  return scene.loop && from === 0 && count === scene.frames && keys === undefined ? count : undefined;
}

export interface Round {
  loopLength?: number | undefined;
  /** The function is asked for frame 0, and then for the frame after the last. */
  start(): FrameReader | ((frame: number) => AnyPicture);
}

/** A warning, if a whole round of a scene that says `loop: true` does not come round. */
export async function checkLoopPromise({ loopLength, start }: Round): Promise<string[]> {
  if (loopLength === undefined) return [];
  // Loading node:crypto takes a twentieth of a still's whole time.
  const { hashPicture } = await import('../formats/picture-hash.js');
  const read = start();
  async function hashOf(frame: number): Promise<string | undefined> {
    const picture = await read(frame);
    return picture && isIndexed(picture) ? hashPicture(picture) : undefined;
  }
  try {
    if ((await hashOf(0)) === (await hashOf(loopLength))) return [];
  } catch (error) {
    // That frame is no part of the round, so its failure only breaks the promise.
    if (!(error instanceof SceneError)) throw error;
  }
  return [
    `The scene says loop: true, but frame ${loopLength} differs from frame 0. Render it with --loop auto to look for a length that loops.`,
  ];
}
