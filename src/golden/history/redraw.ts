// Runs a golden's scene as a commit has it. What goes in and what comes out are plain data.
import { InputError } from '../../messages/errors.js';
import { runConfig } from '../../load/config.js';
import { openCurrent, type FrameOptions } from '../current.js';
import { readGoldenEntries } from '../entries.js';
import { encodeAnimation, MAX_EVIDENCE_BYTES } from '../stored/animation.js';

export interface Redraw {
  entry: FrameOptions;
  /** Where to find a scene that the entry cannot name, as it is an object in a config. */
  listed?: { config: string; name: string };
  /** The frames that are wanted. */
  hashes: [frame: number, hash: string][];
}

/** An APNG of the wanted frames, or of as many as fit. Undefined if the scene draws others. */
export async function redraw(job: Redraw): Promise<{ bytes: Uint8Array; frames: number[] } | undefined> {
  const old = await openCurrent({ ...job.entry, scene: await sceneOf(job) });
  const animation = await encodeAnimation({ ...old, hashes: job.hashes, maxBytes: MAX_EVIDENCE_BYTES });
  const isWhole = animation?.isFull || animation?.hashes.frames.length === job.hashes.length;
  return animation && isWhole ? { bytes: animation.bytes, frames: animation.hashes.frames } : undefined;
}

async function sceneOf({ entry, listed }: Redraw): Promise<FrameOptions['scene']> {
  if (listed === undefined) return entry.scene;
  const found = readGoldenEntries(await runConfig(listed.config)).find(({ name }) => name === listed.name);
  if (found === undefined) throw new InputError('Its config does not list the golden.');
  return found.scene;
}
