// What a failure needs of the past: the old pixels, from the golden or the commit that recorded it, and what has changed since.
import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join, resolve, sep } from 'node:path';
import { showPath } from '../../files/file-errors.js';
import { decodeText } from '../../formats/text.js';
import { findStateDifference } from '../../inspect/state.js';
import { runConfig } from '../../load/config.js';
import { described } from '../../load/describe-error.js';
import { counted } from '../../messages/amounts.js';
import { InputError, SceneError } from '../../messages/errors.js';
import { openCurrent, recallOptions, type CurrentFrames } from '../current.js';
import { readGoldenEntries } from '../entries.js';
import type { Failure } from '../golden-check.js';
import type { Cause } from '../result.js';
import { encodeAnimation, type Animation } from '../stored/animation.js';
import { folderName, manifestPath, UNFETCHED } from '../stored/store.js';
import { NoHistory, Repository } from './git.js';
import { withOldTree, type OldTree } from './old-tree.js';

const KEEP_THEM = 'To do without git, give the golden "keep": "animation", and record it from a good version.';
const DRAWS_OTHERS =
  'draws other frames than the golden has. Either the golden is not committed with its scene, or something that ' +
  'git does not hold has changed, such as putpixel or another dependency. Put that back as it was.';

const MAX_LINES = 8;
const TEXT_FILE = /\.([cm]?[jt]sx?|json|txt|csv|keys|tm[xj])$/i;
const COMMENT_OR_BLANK = /^(\/\/|\/?\*|$)/;

interface Found {
  animation?: Animation;
  cause?: Cause;
  /** Where the pixels came from or why there are no more, and the cause in words. */
  notes: string[];
}

export async function findOldFrames(failure: Failure): Promise<Found> {
  const { expected, frames, animation, isUnfetched } = failure;
  const wanted = expected.hashes.pick(frames).frames;
  const missing = animation?.isFull ? 0 : wanted.filter((frame) => !animation?.hashes.get(frame)).length;
  try {
    // Even if its pixels are not needed, a commit must draw a frame of the golden to be trusted.
    const found = await searchHistory(failure, missing > 0 ? wanted : [wanted[0] ?? expected.hashes.frames[0]]);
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
async function searchHistory(failure: Failure, wanted: number[]): Promise<Found> {
  const { check, current } = failure;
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
      runOld(failure, tree, wanted).catch((error: unknown) => {
        // The failure of old code is not today's.
        if (!(error instanceof InputError || error instanceof SceneError)) throw error;
        const [first] = described(error).message.replaceAll(tree.root, repository.root).split('\n');
        reason ??= `commit ${tree.commit} does not run (${first}).`;
      }),
    );
    if (found) return found;
    reason ??= `commit ${commit.slice(0, 7)} ${DRAWS_OTHERS}`;
  }
  throw new NoHistory(reason ?? `${showPath(manifest)} is not committed. Commit a golden together with its scene.`);
}

async function runOld(failure: Failure, tree: OldTree, wanted: number[]): Promise<Found | undefined> {
  const { current, expected, frames } = failure;
  const { old, files } = await openOld(failure, tree);
  const hashes = expected.hashes.pick(wanted);
  const animation = await encodeAnimation({ ...old, hashes });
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
async function openOld(failure: Failure, tree: OldTree): Promise<{ old: CurrentFrames; files: string[] }> {
  const { name, entry, config, sceneFile } = failure.check;
  const options = recallOptions(failure.expected.options);
  // A whole path or a URL may be that of another machine.
  const isPortable = (path: unknown): path is string =>
    typeof path === 'string' && !isAbsolute(path) && !path.startsWith('file:');
  const path = [options.scene, failure.current.options.scene].find(isPortable) ?? (sceneFile && tree.pathOf(sceneFile));
  const oldConfig = path === undefined && config !== undefined ? await runConfig(tree.pathOf(config)) : undefined;
  const scene = oldConfig ? readGoldenEntries(oldConfig).find((listed) => listed.name === name)?.scene : path;
  if (scene === undefined) throw new InputError('Its config does not list the golden.');
  const old = await openCurrent({ ...options, scene, cwd: tree.pathOf(entry.cwd ?? '.') });
  return { old, files: [...old.source.files, ...(oldConfig?.files ?? [])] };
}

/** Those of the working tree's files that the copy has otherwise. */
function findChangedFiles(tree: OldTree, files: readonly string[]): Cause['changedFiles'] {
  return [...new Set(files)].flatMap((file) => {
    const old = tree.pathOf(file);
    if (file.includes(`${sep}node_modules${sep}`) || !existsSync(file) || !existsSync(old)) return [];
    const [was, is] = [readFileSync(old), readFileSync(file)];
    if (was.equals(is)) return [];
    if (!TEXT_FILE.test(file)) return { file, lines: [] };
    const lines = changedLines(decodeText(was), decodeText(is));
    return lines.length > 0 ? { file, lines } : [];
  });
}

/** The lines that are new, from 1. If some were only removed or moved, it is the first place where the two differ. */
function changedLines(before: string, now: string): number[] {
  const [was, is] = [before, now].map((text) => text.split(/\r?\n/).map((line) => line.trim()));
  const known = new Set(was);
  const added = is.flatMap((line, n) => (known.has(line) || COMMENT_OR_BLANK.test(line) ? [] : n + 1));
  if (added.length > 0 || was.join('\n') === is.join('\n')) return added;
  return [is.findIndex((line, n) => line !== was[n]) + 1 || is.length];
}

/** `compared` is the last frame on which the states were compared. */
function describeCause({ commit, state, changedFiles }: Cause, compared: number | undefined): string[] {
  const said: string[] = [];
  if (state) {
    const when = state.frame < 0 ? 'after setup' : `on frame ${state.frame}`;
    said.push(`The state first differs from commit ${commit}'s ${when}:`);
    said.push(...state.values.map(({ path, was, is }) => `  ${path} was ${was}, and is now ${is}`));
  } else if (compared !== undefined) {
    said.push(
      `Up to frame ${compared} the state is as it was at commit ${commit}, so the change is in how it is drawn.`,
    );
  }
  const places = changedFiles.map(({ file, lines }) => {
    const numbers = lines.slice(0, MAX_LINES).join(', ') + (lines.length > MAX_LINES ? ' and more' : '');
    return `  ${showPath(file)}${numbers && `:${numbers}`}`;
  });
  return [...said, places.length > 0 ? 'Changed since:' : "None of the scene's files has changed since.", ...places];
}
