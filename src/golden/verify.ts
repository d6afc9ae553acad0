import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { checkFiles, usedBy } from '../files/check-files.js';
import { sourceFiles } from '../frames/inputs.js';
import { failureOf, showPath, WriteError } from '../files/file-errors.js';
import { supervisor } from '../files/supervisor.js';
import { isSceneFile } from '../load/load-scene.js';
import { runTask } from '../runner/pool.js';
import { checkSeekable, checkStability } from './determinism.js';
import { clearEvidence } from './failure/evidence-files.js';
import { describeChange } from './failure/describe.js';
import type { GoldenCheck, Verdict } from './golden-check.js';
import { record } from './record.js';
import { createResult, type GoldenResult } from './result.js';
import { digestOf, Hashes, hashFrame } from './stored/hashes.js';
import { chooseKeyframes } from './stored/keep.js';
import type { Manifest } from './stored/manifest.js';
import { writesOf } from './writes.js';
import { folderName, manifestPath, readGolden } from './stored/store.js';
import { openCurrent, type CurrentFrames } from './current.js';

/** Checks an entry against its golden, or records it. Whatever goes wrong with this one golden is in the result. */
export async function verifyGolden(check: GoldenCheck): Promise<GoldenResult> {
  const started = performance.now();
  const facts = { name: check.name, file: manifestPath(join(check.goldenDir, folderName(check.name))), frames: 0 };
  const known: Partial<Verdict> = {};
  const onKnown = (found: Partial<Verdict>): void => void Object.assign(known, found);
  const verdict = await runTask(
    'judgeGolden',
    judgeGolden,
    { ...check, onKnown },
    isSceneFile(check.entry.scene),
  ).catch((error): Verdict => {
    const { status, summary, details } = failureOf(error);
    if (known.status === undefined || error instanceof WriteError) return { status, summary, details };
    return {
      status: known.status,
      details: [`The change could not be shown: ${summary}`, ...details, ...(known.details ?? [])],
    };
  });
  return createResult({ ...facts, ...known, ...verdict, milliseconds: Math.round(performance.now() - started) });
}

/** `onKnown` is told what holds even if the worker is ended next, as by old code that hangs. */
type Judging = GoldenCheck & { onKnown(found: Partial<Verdict>): void };

export async function judgeGolden(check: Judging): Promise<Verdict> {
  const current = await openCurrent(check.entry);
  const file = current.source.clip?.file;
  check.onKnown({ frames: current.frames.length, ...(file && { file }) });
  const found = await judge(check, current);
  return { ...found, details: [...current.warnings, ...(found.details ?? [])] };
}

async function judge(check: Judging, current: CurrentFrames): Promise<Verdict> {
  const { name, update, updateCommand, against } = check;
  const folder = join((against ?? check).goldenDir, folderName(name));
  const outFolder = join(check.outDir, folderName(name));
  checkFiles([...usedBy('its entry', current.source.files), ...sourceFiles(check.entry, 'its entry')], writesOf(check));
  clearEvidence(outFolder);
  const stored = await readGolden(folder);
  const { manifest: expected, damage } = stored;
  const actual = await survey(check, current);
  await current.source.review?.();
  const frames = expected?.hashes.differences(actual.hashes) ?? [];
  const change = expected && describeChange({ expected, actual, frames });

  const matches = expected !== undefined && damage === undefined && change === undefined;
  if (matches && (update !== 'all' || isAsAsked(check, expected, actual))) {
    // A promise may be newer than the golden. Those of the built-in scenes are not.
    const isBuiltIn = typeof check.entry.scene === 'string' && !isSceneFile(check.entry.scene);
    const summary = isBuiltIn ? undefined : await checkSeekable(current, actual.hashes);
    return summary === undefined ? { status: 'passed' } : { status: 'unstable', summary };
  }

  supervisor?.restartClock();
  const { fault, warning } = current.source.clip ? await checkStability(check.entry, actual.hashes) : {};
  if (fault !== undefined) return { status: 'unstable', summary: fault };
  const warnings = warning === undefined ? [] : [warning];
  if (update === 'all' || (update === 'new' && expected === undefined && damage === undefined)) {
    const summary = await record({ folder, keep: check.keep, replaces: expected }, current, actual);
    return {
      status: expected || damage ? 'updated' : 'recorded',
      summary: expected ? (change ?? `No frame changed: ${summary}`) : summary,
      details: warnings,
      differingFrames: frames,
    };
  }

  // What explains a failure is loaded only for one.
  const { explainChange, showUnrecorded } = await import('./failure/failure.js');
  const advice = (words: string): string[] => (against ? [] : [`${words}: ${updateCommand}`]);
  if (expected === undefined || damage !== undefined) {
    const shown = await showUnrecorded({ check, current, actual, outFolder });
    const details = [
      ...shown.evidence.map(({ actual = '' }) => `  actual ${showPath(actual)}`),
      ...warnings,
      ...advice(damage ? 'Restore it from version control, or record it again' : 'To record it'),
    ];
    const summary = damage ?? (against ? `It has no golden in ${against.revision}.` : 'It has no golden yet.');
    return { status: damage ? 'invalid' : 'missing', summary, details, ...shown };
  }
  check.onKnown({
    status: 'changed',
    summary: change,
    differingFrames: frames,
    details: advice('If the change is meant'),
  });
  supervisor?.restartClock();
  const failure = { check, current, folder, outFolder, animation: stored.animation, expected, actual, frames };
  const { details = [], ...verdict } = await explainChange(failure);
  return { ...verdict, details: [...details, ...warnings, ...advice('If the change is meant')] };
}

/** Whether a golden lists the entry's options, and keeps the pictures that the entry asks for, if it does. */
function isAsAsked({ keep }: GoldenCheck, expected: Manifest, actual: Manifest): boolean {
  if (JSON.stringify(expected.options) !== JSON.stringify(actual.options)) return false;
  if (keep === 'animation') return expected.animation !== undefined;
  return keep === undefined || (!expected.animation && isDeepStrictEqual(expected.keyframes, actual.keyframes));
}

/** The manifest of what is drawn now. */
async function survey({ name, keep }: GoldenCheck, current: CurrentFrames): Promise<Manifest> {
  const { source, options, scale, fps, frames } = current;
  const manifest: Manifest = {
    name,
    options,
    size: `${source.width * scale}x${source.height * scale}`,
    fps,
    delays: source.delays && digestOf(frames.map((frame) => Math.round(1e6 * current.secondsOf(frame))).join(' ')),
    keyframes: chooseKeyframes(frames, keep),
    hashes: new Hashes(),
  };
  const draw = current.open();
  for (const frame of frames) manifest.hashes.add(frame, hashFrame(await draw(frame)));
  return manifest;
}
