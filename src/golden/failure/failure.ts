// Shows how the current frames differ from their golden: in words, in stills, and as two animations.
import { readTolerance } from '../../compare/tolerance.js';
import { showPath } from '../../files/file-errors.js';
import { replaceFiles, type NewFile } from '../../files/replace-files.js';
import { mapLines } from '../../inspect/drawing-lines.js';
import { worstOf, type Step } from '../../web/report/model.js';
import type { Failure } from '../golden-check.js';
import { findOldFrames } from '../history/old-frames.js';
import type { GoldenResult, SavedAnimation } from '../result.js';
import { encodeAnimation, imagesOf, type Animation } from '../stored/animation.js';
import { Hashes } from '../stored/hashes.js';
import { microsecondsOf, type Manifest } from '../stored/manifest.js';
import { animationPath, type Side } from '../writes.js';
import { blame, ifTraceable, whyCommand } from './blame.js';
import { describeChange, describeFrame, describeOptions, nameChange, shiftOf } from './describe.js';
import { gatherEvidence, type Evidence } from './evidence.js';

type Shown = Required<Pick<GoldenResult, 'evidence' | 'animations' | 'viewing'>>;

export async function explainChange(given: Failure): Promise<Partial<GoldenResult> & Pick<GoldenResult, 'details'>> {
  const { animation, cause, notes } = await findOldFrames(given);
  const failure = { ...given, animation };
  const { check, expected, actual, frames } = failure;
  const found = await gatherEvidence(failure);
  const { worst, recolored, stills, sideBySide } = found;
  const shown = await saveAnimations(failure, found);
  const { options: tolerance } = await readTolerance(check.entry);
  Object.assign(shown.viewing, { kinds: nameChange(failure, found), recolored, tolerance });
  // No line that draws is to blame for a change of palette alone, or for frames that only come late.
  const isRedrawn = worst?.kinds?.some((kind) => kind !== 'palette') && !shiftOf(failure);
  const blamed = worst && isRedrawn ? await blame(failure, worst) : { details: [] };
  const told = stills.filter(({ frame }) => frame === frames[0] || frame === worst?.frame);
  const details = [
    ...describeOptions(expected.options, actual.options),
    ...notes,
    ...told.flatMap((each) => describeFrame(each, expected.hashes.indexOf(each.frame) < 0)),
    ...blamed.details,
    ...(sideBySide ? [`Side by side: ${showPath(sideBySide)}`] : []),
  ];
  return { ...blamed, ...shown, sideBySide, cause, summary: describeChange(failure, found), details };
}

/** Saves what would be recorded, for a golden that is missing or damaged: it is a change from no frames at all. */
export async function showUnrecorded(run: Omit<Failure, 'expected' | 'frames'>): Promise<Shown> {
  const { hashes, keyframes } = run.actual;
  const failure = { ...run, expected: { ...run.actual, hashes: new Hashes() }, frames: hashes.frames };
  return saveAnimations(failure, await gatherEvidence({ ...failure, frames: keyframes }));
}

/** Writes each side's APNG, and says how a report is to play them. */
async function saveAnimations(failure: Failure, { stills, changes }: Evidence): Promise<Shown> {
  const { current, expected, actual, outFolder } = failure;
  const files: NewFile[] = [];
  function save(side: Side, { fps }: Manifest, animation?: Animation): SavedAnimation | undefined {
    if (animation === undefined) return undefined;
    const path = animationPath(outFolder, side);
    files.push({ path, content: [animation.bytes] });
    return { path, fps, frames: animation.hashes.frames, images: imagesOf(animation.hashes) };
  }
  const animations = {
    expected: save('expected', expected, failure.animation),
    actual: save('actual', actual, await encodeAnimation({ ...actual, open: current.open })),
  };
  await replaceFiles(files);

  const [before, now] = [animations.expected, animations.actual].map(
    (saved) => new Map(saved?.frames.map((frame, at) => [frame, saved.images[at]])),
  );
  const differing = new Set(failure.frames);
  function stepOf(frame: number): Step {
    const [was, is] = [expected.hashes.get(frame), actual.hashes.get(frame)];
    // A frame within a tolerance does not differ, but nor is it the same.
    const a = !was ? 'none' : was === is ? 'same' : (before.get(frame) ?? 'unknown');
    const b = is ? (now.get(frame) ?? 'unknown') : 'none';
    const milliseconds = microsecondsOf(actual, frame) / 1000;
    return { frame, milliseconds, images: { a, b }, differs: differing.has(frame), change: changes.get(frame) };
  }
  const steps = [...new Set([...expected.hashes.frames, ...current.frames])].sort((a, b) => a - b).map(stepOf);
  const [{ clip }, { frame, differs, images }] = [current.source, steps[worstOf(steps)]];
  const canTrace = clip && expected.hashes.frames.length > 0 && differs && images.b !== 'none';
  const lineMap = canTrace ? await ifTraceable(async () => ({ frame, ...(await mapLines(clip, frame)) })) : undefined;
  const viewing = { steps, scale: current.scale, lineMap, whyCommand: clip && whyCommand(failure) };
  return { evidence: stills, animations, viewing };
}
