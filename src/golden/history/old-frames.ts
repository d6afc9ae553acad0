// What a failure needs of the past: the old pixels, from the golden or the commit that recorded it, and what has changed since.
import { isAbsolute, join, resolve } from 'node:path';
import { showPath } from '../../files/file-errors.js';
import { findStateDifference } from '../../inspect/state.js';
import { runConfig } from '../../load/config.js';
import { described } from '../../load/describe-error.js';
import { counted } from '../../messages/amounts.js';
import { InputError, SceneError } from '../../messages/errors.js';
import { openCurrent, recallOptions, type CurrentFrames } from '../current.js';
import { readGoldenEntries } from '../entries.js';
import type { GoldenCheck } from '../golden-check.js';
import type { Cause } from '../result.js';
import { encodeAnimation, MAX_EVIDENCE_BYTES, type Animation } from '../stored/animation.js';
import type { Manifest } from '../stored/manifest.js';
import { folderName, manifestPath, UNFETCHED } from '../stored/store.js';
import { describeCause, findChangedFiles } from './cause.js';
import { NoHistory, Repository } from './git.js';
import { withOldTree, type OldTree } from './old-tree.js';

const KEEP_THEM = 'To do without git, give the golden "keep": "animation", and record it from a good version.';
const DRAWS_OTHERS =
  'draws other frames than the golden has. Either the golden is not committed with its scene, or something that ' +
  'git does not hold has changed, such as putpixel or another dependency. Put that back as it was.';

export interface Past {
  check: GoldenCheck;
  current: CurrentFrames;
  expected: Manifest;
  /** What the golden stores of the frames that differ, and whether Git LFS has kept any back. */
  animation?: Animation;
  isUnfetched?: boolean;
  /** Those that differ. */
  frames: readonly number[];
}

interface Found {
  animation?: Animation;
  cause?: Cause;
  /** Where the pixels came from or why there are no more, and the cause in words. */
  notes: string[];
}

export async function findOldFrames(past: Past): Promise<Found> {
  const { expected, frames, animation, isUnfetched } = past;
  const wanted = expected.hashes.pick(frames).frames;
  const missing = animation?.isFull ? 0 : wanted.filter((frame) => !animation?.hashes.get(frame)).length;
  try {
    // Even if its pixels are not needed, a commit must draw a frame of the golden to be trusted.
    const found = await searchHistory(past, missing > 0 ? wanted : [wanted[0] ?? expected.hashes.frames[0]]);
    if (missing === 0) return { ...found, animation };
    return { ...found, notes: [`The old frames were redrawn from commit ${found.cause?.commit}.`, ...found.notes] };
  } catch (error) {
    if (!(error instanceof NoHistory)) throw error;
    const problem = `The old pixels of ${counted(missing, 'frame')} are not stored, and cannot be redrawn from git:`;
    return {
      animation,
      notes: missing > 0 ? [`${problem} ${error.message}`, isUnfetched ? UNFETCHED : KEEP_THEM] : [],
    };
  }
}

/** Runs one likely commit after another, until one draws the `wanted` frames as the golden has them. */
async function searchHistory(past: Past, wanted: number[]): Promise<Found> {
  const { check, current } = past;
  const { goldenDir, name, entry, config, sceneFile, against } = check;
  if (current.source.clip === undefined) throw new NoHistory('they come from outside putpixel.');
  if (!(current.options.scene ?? config ?? sceneFile)) {
    throw new NoHistory('the scene has no file of its own. Give it as the path of one.');
  }
  const cwd = resolve(entry.cwd ?? '.');
  const repository = new Repository(cwd, { mayFetch: against !== undefined });
  const manifest = manifestPath(join(goldenDir, folderName(name)));
  const { commits, doubt } = repository.commitsAround(manifest, against?.commit ?? 'HEAD');
  const borrowed = [...current.source.files, (current.options.scene ? undefined : (sceneFile ?? config)) ?? []].flat();

  let reason = doubt;
  for (const commit of commits) {
    const found = await withOldTree(repository, { commit, folder: cwd, borrowed }, (tree) =>
      runOld(past, tree, wanted).catch((error: unknown) => {
        // The failure of old code is not today's.
        if (!(error instanceof InputError || error instanceof SceneError)) throw error;
        const [failure] = described(error).message.replaceAll(tree.root, repository.root).split('\n');
        reason ??= `commit ${tree.commit} does not run (${failure}).`;
      }),
    );
    if (found) return found;
    reason ??= `commit ${commit.slice(0, 7)} ${DRAWS_OTHERS}`;
  }
  throw new NoHistory(reason ?? `${showPath(manifest)} is not committed. Commit a golden together with its scene.`);
}

async function runOld(past: Past, tree: OldTree, wanted: number[]): Promise<Found | undefined> {
  const { current, expected, frames } = past;
  const { old, files } = await openOld(past, tree);
  const hashes = expected.hashes.pick(wanted);
  const animation = await encodeAnimation({ ...old, hashes, maxBytes: MAX_EVIDENCE_BYTES });
  if (!animation?.isFull && animation?.hashes.frames.length !== wanted.length) return undefined;

  // Only what comes before the first difference can have caused it.
  const last = frames.find((frame) => expected.hashes.get(frame) && frame <= (current.frames.at(-1) as number));
  const [was, is] = [old.source.clip, current.source.clip];
  const state = was && is && last !== undefined ? await findStateDifference(was, is, last) : undefined;
  const changedFiles = findChangedFiles(tree, [...current.source.files, ...files.map(tree.todayOf)]);
  const cause = { commit: tree.commit, state, changedFiles };
  return { animation, cause, notes: describeCause(cause, last) };
}

/** The entry that the golden was recorded from, as the copy has it, and the files that it is made of. */
async function openOld(past: Past, tree: OldTree): Promise<{ old: CurrentFrames; files: string[] }> {
  const { name, entry, config, sceneFile } = past.check;
  const options = recallOptions(past.expected.options);
  // A whole path or a URL may be that of another machine.
  const isPortable = (path: unknown): path is string =>
    typeof path === 'string' && !isAbsolute(path) && !path.startsWith('file:');
  const path = [options.scene, past.current.options.scene].find(isPortable) ?? (sceneFile && tree.pathOf(sceneFile));
  const oldConfig = path === undefined && config !== undefined ? await runConfig(tree.pathOf(config)) : undefined;
  const scene = oldConfig ? readGoldenEntries(oldConfig).find((listed) => listed.name === name)?.scene : path;
  if (scene === undefined) throw new InputError('Its config does not list the golden.');
  const old = await openCurrent({ ...options, scene, cwd: tree.pathOf(entry.cwd ?? '.') });
  return { old, files: [...old.source.files, ...(oldConfig?.files ?? [])] };
}
