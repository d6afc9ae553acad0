// Finds the pixels of the frames that differ: in the golden's files, or by drawing them again as they were.
import { resolve } from 'node:path';
import { showPath } from '../../files/file-errors.js';
import type { FrameReader } from '../../frames/source.js';
import { described } from '../../load/describe-error.js';
import { counted } from '../../messages/amounts.js';
import { InputError, SceneError } from '../../messages/errors.js';
import type { GoldenCheck } from '../golden-check.js';
import { encodeAnimation, type Animation } from '../stored/animation.js';
import type { Hashes } from '../stored/hashes.js';
import type { Manifest } from '../stored/manifest.js';
import { readKeyframe } from '../stored/store.js';
import { openCurrent, recallOptions, type CurrentFrames, type FrameOptions } from '../current.js';
import { findCommits } from './commits.js';
import { NoHistory, Repository } from './git.js';
import { withOldTree } from './old-tree.js';
import { changedLockFile, fillGaps, oldEntry } from './redraw.js';

/** An animation of a failure takes no more frames once it is this large. */
export const MAX_EVIDENCE_BYTES = 64e6;

const KEEP_THEM = 'To do without git, give the golden "keep": "animation", and record it from a good version.';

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
  if (past.animation) return { animation: past.animation, notes: [] };
  const search = new Search(past);
  await search.take();
  if (search.isDone) return { animation: search.best, notes: [] };

  const { check, current, expected } = past;
  const isLoadable = current.source.clip !== undefined;
  if (isLoadable && JSON.stringify(expected.options) !== JSON.stringify(current.options)) {
    const { scene = check.entry.scene, ...options } = recallOptions(expected.options);
    await search.redraw(async () => ({ ...options, scene, cwd: check.entry.cwd }));
    if (search.isDone) return { animation: search.best, notes: ['The old frames were redrawn with the old options.'] };
  }
  try {
    if (!isLoadable) throw new NoHistory('they come from outside putpixel.');
    const commit = await searchHistory(past, search);
    return { animation: search.best, notes: [`The old frames were redrawn from commit ${commit}.`] };
  } catch (error) {
    if (!(error instanceof NoHistory)) throw error;
    const problem = `The old pixels of ${counted(search.missing, 'frame')} are not stored, and cannot be redrawn from git:`;
    return { animation: search.best, notes: [`${problem} ${error.message}`, KEEP_THEM] };
  }
}

/** Gives the commit that draws them all. */
async function searchHistory({ check, current, expected }: Past, search: Search): Promise<string> {
  if (typeof check.entry.scene !== 'string' && !(current.source.clip?.file ?? check.config ?? check.sceneFile)) {
    throw new NoHistory('the scene has no file of its own. Give it as the path of one.');
  }
  const repository = new Repository(check.goldenDir);
  const cwd = resolve(check.entry.cwd ?? '.');
  const { commits, doubt } = findCommits(repository, check, expected);
  let reason = doubt;
  for (const commit of commits) {
    const short = commit.slice(0, 7);
    await withOldTree(repository, { commit, folder: repository.pathOf(cwd) ?? '', widen: true }, async (root) => {
      const tree = { repository, root };
      fillGaps(tree, check, current);
      const failure = await search.redraw(() => oldEntry(tree, check, current, expected));
      const lockFile = changedLockFile(tree, cwd);
      if (lockFile)
        reason ??= `a dependency has changed since commit ${short}. Install that commit's ${showPath(lockFile)}.`;
      if (failure) reason ??= `commit ${short} does not run (${failure.replaceAll(root, repository.root)}).`;
    });
    if (search.isDone) return short;
    reason ??=
      `commit ${short} draws other frames than it recorded, so something that git does not hold has changed: ` +
      'putpixel, another dependency, or a file that is not committed. Put that back as it was.';
  }
  throw new NoHistory(reason);
}

/** Keeps the fullest animation that any attempt gives. Only a frame that has the stored hash gets into one. */
class Search {
  best?: Animation;
  readonly #wanted: Hashes;
  readonly #past: Past;

  constructor(past: Past) {
    this.#past = past;
    this.#wanted = past.expected.hashes.pick(past.frames);
  }

  get missing(): number {
    return this.#wanted.frames.length - (this.best?.hashes.frames.length ?? 0);
  }

  get isDone(): boolean {
    return this.missing === 0 || this.best?.isFull === true;
  }

  /** Takes the keyframes, and the other frames from `source`. */
  async take(source?: Pick<CurrentFrames, 'open'>): Promise<void> {
    const { folder, expected } = this.#past;
    const keyframes = new Set(expected.keyframes);
    function open(): FrameReader {
      const draw = source?.open();
      return async (frame) => (keyframes.has(frame) ? readKeyframe(folder, expected, frame) : draw?.(frame));
    }
    const request = { hashes: this.#wanted, open, secondsOf: () => 1 / expected.fps, maxBytes: MAX_EVIDENCE_BYTES };
    const animation = await encodeAnimation(request);
    if (animation && animation.hashes.frames.length > (this.best?.hashes.frames.length ?? 0)) this.best = animation;
  }

  /** Runs old code, whose failure is not today's, and gives that failure. */
  async redraw(entryOf: () => Promise<FrameOptions>): Promise<string | undefined> {
    try {
      return void (await this.take(await openCurrent(await entryOf())));
    } catch (error) {
      if (!(error instanceof InputError || error instanceof SceneError)) throw error;
      return described(error).message.split('\n')[0];
    }
  }
}
