// Shows how the current frames differ from its golden: in words, in stills, and as two animations.
import { showPath } from '../../files/file-errors.js';
import { replaceFiles, type NewFile } from '../../files/replace-files.js';
import type { GoldenCheck, Verdict } from '../golden-check.js';
import { findOldFrames, MAX_EVIDENCE_BYTES, type Past } from '../history/old-frames.js';
import type { FrameEvidence, GoldenResult, SavedAnimation } from '../result.js';
import { encodeAnimation, imagesOf, type Animation } from '../stored/animation.js';
import { spread } from '../stored/keep.js';
import type { Manifest } from '../stored/manifest.js';
import type { CurrentFrames } from '../current.js';
import { blame } from './blame.js';
import { evidenceOf, kindsOf } from './compare-frame.js';
import { animationPath } from './evidence-files.js';
import { gatherEvidence } from './evidence.js';
import { describeFrame, describeOptions } from './explain.js';
import { describeChange, type Change } from './headline.js';
import { prepareViewing } from './viewing.js';

const MAX_KEYFRAMES = 8;

/** What is drawn now, and where its pictures go. */
interface Drawn {
  current: CurrentFrames;
  actual: Manifest;
  outFolder: string;
}

export async function explainChange(failure: Change & Past & { outFolder: string }): Promise<Verdict> {
  const { expected, actual, frames, outFolder } = failure;
  const old = await findOldFrames(failure);
  const found = await gatherEvidence(failure, old.animation);
  const { findings, worst, changedPixels, frames: evidence, sideBySide, files } = found;
  const animations = {
    expected: save(animationPath(outFolder, 'expected'), expected.fps, old.animation, files),
    actual: await saveDrawn(failure, files),
  };
  const traced = worst?.frame ?? frames[0];
  const viewing = await prepareViewing(failure, { old: expected.hashes.frames, changedPixels, traced });
  // No line that draws is to blame for a change of palette alone.
  const isRedrawn = worst?.difference && kindsOf(worst.difference).some((kind) => kind !== 'palette');
  const blamed = isRedrawn ? await blame(failure, worst) : { details: [] };
  const told = evidence.filter(({ frame }) => frame === frames[0] || frame === findings.worst?.frame);
  const details = [
    ...describeOptions(expected.options, actual.options),
    ...old.notes,
    ...told.flatMap((each) => describeFrame(each, expected.hashes.indexOf(each.frame) < 0)),
    ...blamed.details,
    ...(sideBySide ? [`Side by side: ${showPath(sideBySide)}`] : []),
  ];
  await replaceFiles(files);
  const summary = describeChange(failure, findings);
  return {
    ...blamed,
    status: 'changed',
    summary,
    details,
    differingFrames: [...frames],
    evidence,
    sideBySide,
    animations,
    viewing,
  };
}

/** Saves what would be recorded, for a golden that is missing or damaged. */
export async function showUnrecorded(
  run: Drawn & { check: GoldenCheck },
): Promise<Pick<GoldenResult, 'evidence' | 'animations' | 'viewing'>> {
  const draw = run.current.open();
  const saved: { evidence: FrameEvidence; files: NewFile[] }[] = [];
  for (const frame of spread(run.actual.keyframes, MAX_KEYFRAMES))
    saved.push(evidenceOf({ frame, actual: await draw(frame) }, run.outFolder));
  const files = saved.flatMap(({ files }) => files);
  const animations = { actual: await saveDrawn(run, files) };
  const viewing = await prepareViewing(run, { old: [] });
  await replaceFiles(files);
  return { evidence: saved.map(({ evidence }) => evidence), animations, viewing };
}

async function saveDrawn({ current, actual, outFolder }: Drawn, files: NewFile[]): Promise<SavedAnimation | undefined> {
  const drawn = await encodeAnimation({ ...current, hashes: actual.hashes, maxBytes: MAX_EVIDENCE_BYTES });
  return save(animationPath(outFolder, 'actual'), actual.fps, drawn, files);
}

/** Adds an animation to the `files` that are to be written. */
function save(
  path: string,
  fps: number,
  animation: Animation | undefined,
  files: NewFile[],
): SavedAnimation | undefined {
  if (animation === undefined) return undefined;
  files.push({ path, content: [animation.bytes] });
  return { path, fps, frames: animation.hashes.frames, images: imagesOf(animation.hashes) };
}
