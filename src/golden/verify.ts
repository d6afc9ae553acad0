import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { checkFiles, usedBy } from '../files/check-files.js';
import { sourceFiles } from '../frames/inputs.js';
import { failureOf, showPath, WriteError } from '../files/file-errors.js';
import { pathFrom } from '../files/paths.js';
import { supervisor } from '../files/supervisor.js';
import { isSceneFile } from '../load/load-scene.js';
import { runTask } from '../runner/pool.js';
import { checkSeekable, checkStability } from './determinism.js';
import { clearEvidence, writesOf } from './writes.js';
import { describeChange } from './failure/describe.js';
import type { GoldenCheck } from './golden-check.js';
import { chooseKeyframes, record } from './record.js';
import { createResult, type GoldenResult } from './result.js';
import { Hashes, hashFrame } from './stored/hashes.js';
import type { Manifest } from './stored/manifest.js';
import { animationOf, folderName, hasEveryFrame, manifestPath, readGolden } from './stored/store.js';
import { excuse, withoutDrift, type Excused } from './tolerance.js';
import { framesOfGolden, openCurrent, type CurrentFrames } from './current.js';

type Verdict = Pick<GoldenResult, 'status'> & Partial<GoldenResult>;

/** Checks an entry against its golden, or records it. Whatever goes wrong with this one golden is in the result. */
export async function verifyGolden(check: GoldenCheck): Promise<GoldenResult> {
  const started = performance.now();
  const facts = { name: check.name, file: manifestPath(join(check.goldenDir, folderName(check.name))), frames: 0 };
  const known: Partial<Verdict> = {};
  const onKnown = (found: Partial<Verdict>): void => void Object.assign(known, found);
  const isFile = isSceneFile(check.entry.scene);
  const verdict = await runTask('judgeGolden', judgeGolden, { ...check, onKnown }, isFile).catch((error): Verdict => {
    const { status, summary, details } = failureOf(error);
    if (known.status === undefined || error instanceof WriteError) return { status, summary, details };
    const lines = [`The change could not be shown: ${summary}`, ...details, ...(known.details ?? [])];
    return { status: known.status, details: lines };
  });
  return createResult({ ...facts, ...known, ...verdict, milliseconds: Math.round(performance.now() - started) });
}

/** `onKnown` is told what holds even if the worker is ended next, as by old code that hangs. */
type Judging = GoldenCheck & { onKnown(found: Partial<Verdict>): void };

export async function judgeGolden(check: Judging): Promise<Verdict> {
  const { name, goldenDir, against } = check;
  const stored = await readGolden(join((against ?? check).goldenDir, folderName(name)));
  // A review needs to run nothing if both sides keep their frames.
  const isKept = against && stored.golden && hasEveryFrame(stored.golden);
  const { golden: ours } = isKept ? await readGolden(join(goldenDir, folderName(name))) : {};
  const accepted = ours && hasEveryFrame(ours) ? ours : undefined;
  const current = accepted ? framesOfGolden(accepted) : await openCurrent(check.entry);
  const file = current.source.clip?.file;
  check.onKnown({ frames: current.frames.length, ...(file && { file }) });
  checkFiles([...usedBy('its entry', current.source.files), ...sourceFiles(check.entry, 'its entry')], writesOf(check));
  clearEvidence(join(check.outDir, folderName(name)));
  const actual = accepted?.manifest ?? (await survey(check, current));
  await current.source.review?.();

  const excused = await excuse(check, current, actual, stored.golden);
  const verdict = await judge(check, { ...stored, current, actual, excused });
  // A pass has nothing else to say.
  const [summary = '', ...notes] = [verdict.summary ?? [], excused.note ?? []].flat();
  const details = [...current.warnings, ...notes, ...(verdict.details ?? [])];
  return { ...verdict, summary, details, tolerance: excused.note };
}

/** What is stored, and what is drawn today. */
type Sides = Awaited<ReturnType<typeof readGolden>> & { current: CurrentFrames; actual: Manifest; excused: Excused };

async function judge(check: Judging, sides: Sides): Promise<Verdict> {
  const { name, update, updateCommand, against } = check;
  const { golden, manifest: expected, damage, current, actual, excused } = sides;
  const frames = expected?.hashes.differences(actual.hashes).filter((frame) => !excused.frames.has(frame)) ?? [];
  const change = expected && !excused.isInTime ? describeChange({ expected, actual, frames }) : undefined;
  const isRewritten = update === 'all' && expected && !excused.isInTime && !isAsAsked(check, expected, actual);
  if (golden && change === undefined && !isRewritten) {
    // A promise may be newer than the golden. Those of the built-in scenes are not.
    const isBuiltIn = typeof check.entry.scene === 'string' && !isSceneFile(check.entry.scene);
    const summary = isBuiltIn ? undefined : await checkSeekable(current, actual.hashes);
    return summary === undefined ? { status: 'passed' } : { status: 'unstable', summary };
  }

  supervisor?.restartClock();
  const { fault, warning } = current.source.clip ? await checkStability(check.entry, actual.hashes) : {};
  if (fault !== undefined) return { status: 'unstable', summary: fault };
  const warnings = warning === undefined ? [] : [warning];
  const outFolder = join(check.outDir, folderName(name));
  const advice = (words: string): string[] => (against ? [] : [`${words}: ${updateCommand}`]);
  const mayWrite = update === 'all' || (update === 'new' && expected === undefined && damage === undefined);
  // Nobody would see what a test runner's update accepted.
  const isShown = golden && change !== undefined && (!mayWrite || check.config !== undefined);
  const animation = isShown ? await animationOf(golden, frames) : undefined;

  let verdict: Verdict = { status: 'changed', summary: change, details: advice('If the change is meant') };
  if (mayWrite) {
    const summary = await accept(check, sides);
    const status = expected || damage ? 'updated' : 'recorded';
    verdict = { status, summary: expected ? (change ?? `No frame changed: ${summary}`) : summary };
  } else if (golden === undefined) {
    const shown = await (await import('./failure/failure.js')).showUnrecorded({ check, current, actual, outFolder });
    const details = [
      ...shown.evidence.map(({ actual = '' }) => `  actual ${showPath(actual)}`),
      ...warnings,
      ...advice(damage ? 'Restore it from version control, or record it again' : 'To record it'),
    ];
    const summary = damage ?? (against ? `It has no golden in ${against.revision}.` : 'It has no golden yet.');
    return { status: damage ? 'invalid' : 'missing', summary, details, ...shown };
  }
  verdict = { ...verdict, differingFrames: frames, details: [...warnings, ...(verdict.details ?? [])] };
  if (!isShown) return verdict;

  check.onKnown(verdict);
  supervisor?.restartClock();
  // What explains a change is loaded only for one.
  const { explainChange } = await import('./failure/failure.js');
  const past = { expected: golden.manifest, animation, isUnfetched: golden.isUnfetched };
  const shown = await explainChange({ check, current, actual, frames, outFolder, ...past });
  return { ...verdict, ...shown, details: [...shown.details, ...(verdict.details ?? [])] };
}

/** Records the current frames. A golden stays with the config that it names, as long as that is there. */
async function accept(check: GoldenCheck, sides: Sides): Promise<string> {
  const { golden, manifest: replaces, excused } = sides;
  const folder = join(check.goldenDir, folderName(check.name));
  const isOwned = replaces?.config !== undefined && existsSync(resolve(folder, replaces.config));
  const config = isOwned ? replaces.config : check.config && pathFrom(folder, check.config);
  const current = golden && excused.frames.size > 0 ? withoutDrift(sides.current, golden, excused) : sides.current;
  const actual = current === sides.current ? sides.actual : await survey(check, current);
  return record({ folder, keep: check.keep, replaces }, current, { ...actual, config });
}

/** Whether a golden lists the entry's options, and keeps the pictures that the entry asks for, if it does. */
function isAsAsked({ keep }: GoldenCheck, expected: Manifest, actual: Manifest): boolean {
  if (JSON.stringify(expected.options) !== JSON.stringify(actual.options)) return false;
  if (keep === 'animation') return expected.hasAnimation;
  return keep === undefined || (!expected.hasAnimation && isDeepStrictEqual(expected.keyframes, actual.keyframes));
}

/** The manifest of what is drawn now. */
async function survey({ name, keep }: GoldenCheck, current: CurrentFrames): Promise<Manifest> {
  const { source, options, scale, fps, delays, frames } = current;
  const [draw, hashes] = [current.open(true), new Hashes()];
  const keyframes = chooseKeyframes(frames, keep);
  for (const frame of frames) hashes.add(frame, hashFrame(await draw(frame)));
  const size = `${source.width * scale}x${source.height * scale}`;
  return { name, options, size, fps, delays, plays: source.plays ?? 0, hasAnimation: false, keyframes, hashes };
}
