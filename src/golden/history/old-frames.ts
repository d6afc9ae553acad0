// Finds the old pixels of the frames that differ: in the golden's files, or else by running the commit that recorded it.
import { isAbsolute, join, resolve } from 'node:path';
import { showPath } from '../../files/file-errors.js';
import { runConfig } from '../../load/config.js';
import { described } from '../../load/describe-error.js';
import { counted } from '../../messages/amounts.js';
import { InputError, SceneError } from '../../messages/errors.js';
import { openCurrent, recallOptions, type CurrentFrames } from '../current.js';
import { readGoldenEntries } from '../entries.js';
import type { GoldenCheck } from '../golden-check.js';
import { encodeAnimation, MAX_EVIDENCE_BYTES, type Animation } from '../stored/animation.js';
import type { Manifest } from '../stored/manifest.js';
import { animateKeyframes, folderName, manifestPath } from '../stored/store.js';
import { NoHistory, Repository } from './git.js';
import { withOldTree, type OldTree } from './old-tree.js';

export { MAX_EVIDENCE_BYTES } from '../stored/animation.js';

const KEEP_THEM = 'To do without git, give the golden "keep": "animation", and record it from a good version.';
const DRAWS_OTHERS =
  'draws other frames than the golden has. Either the golden is not committed with its scene, or something that ' +
  'git does not hold has changed, such as putpixel or another dependency. Put that back as it was.';

export interface Past {
  check: GoldenCheck;
  current: CurrentFrames;
  /** The golden: its folder, its manifest, and its whole animation if it keeps that. */
  folder: string;
  expected: Manifest;
  animation?: Animation;
  /** Those that differ. */
  frames: readonly number[];
}

/** What could be had, and where it came from or why there is no more. */
export async function findOldFrames(past: Past): Promise<{ animation?: Animation; notes: string[] }> {
  const { folder, expected, frames } = past;
  const animation = past.animation ?? (await animateKeyframes(folder, expected, frames));
  const missing = expected.hashes.pick(frames).frames.filter((frame) => !animation?.hashes.get(frame));
  if (missing.length === 0 || animation?.isFull) return { animation, notes: [] };
  try {
    return await redrawFromGit(past);
  } catch (error) {
    if (!(error instanceof NoHistory)) throw error;
    const problem = `The old pixels of ${counted(missing.length, 'frame')} are not stored, and cannot be redrawn from git:`;
    return { animation, notes: [`${problem} ${error.message}`, KEEP_THEM] };
  }
}

async function redrawFromGit(past: Past): Promise<{ animation: Animation; notes: string[] }> {
  const { check, current } = past;
  const { goldenDir, name, entry, config, sceneFile, against } = check;
  if (current.source.clip === undefined) throw new NoHistory('they come from outside putpixel.');
  if (!(current.options.scene ?? config ?? sceneFile)) {
    throw new NoHistory('the scene has no file of its own. Give it as the path of one.');
  }
  const cwd = resolve(entry.cwd ?? '.');
  const repository = new Repository(cwd);
  const manifest = manifestPath(join(goldenDir, folderName(name)));
  const { commits, doubt } = repository.commitsAround(manifest, against?.commit ?? 'HEAD');
  const borrowed = [...current.source.files, config ?? [], sceneFile ?? []].flat();

  let reason = doubt;
  for (const commit of commits) {
    const short = commit.slice(0, 7);
    const drawn = await withOldTree(repository, { commit, folder: cwd, borrowed }, (tree) =>
      redraw(past, tree).catch((error: unknown) => {
        // The failure of old code is not today's.
        if (!(error instanceof InputError || error instanceof SceneError)) throw error;
        const [failure] = described(error).message.replaceAll(tree.root, repository.root).split('\n');
        reason ??= `commit ${short} does not run (${failure}).`;
      }),
    );
    if (drawn) return { animation: drawn, notes: [`The old frames were redrawn from commit ${short}.`] };
    reason ??= `commit ${short} ${DRAWS_OTHERS}`;
  }
  throw new NoHistory(reason ?? `${showPath(manifest)} is not committed. Commit a golden together with its scene.`);
}

/** Runs the entry that the golden was recorded from, as the copy has it. Undefined if that draws other frames. */
async function redraw({ check, current, expected, frames }: Past, tree: OldTree): Promise<Animation | undefined> {
  const { name, entry, config, sceneFile } = check;
  const options = recallOptions(expected.options);
  // A whole path or a URL may be that of another machine.
  const isPortable = (path: unknown): path is string =>
    typeof path === 'string' && !isAbsolute(path) && !path.startsWith('file:');
  const path = [options.scene, current.options.scene].find(isPortable) ?? (sceneFile && tree.pathOf(sceneFile));
  const oldConfig = path === undefined && config !== undefined ? await runConfig(tree.pathOf(config)) : undefined;
  const scene = oldConfig ? readGoldenEntries(oldConfig).find((listed) => listed.name === name)?.scene : path;
  if (scene === undefined) throw new InputError('Its config does not list the golden.');
  const old = await openCurrent({ ...options, scene, cwd: tree.pathOf(entry.cwd ?? '.') });
  const hashes = expected.hashes.pick(frames);
  const animation = await encodeAnimation({ ...old, hashes, maxBytes: MAX_EVIDENCE_BYTES });
  return animation?.isFull || animation?.hashes.frames.length === hashes.frames.length ? animation : undefined;
}
