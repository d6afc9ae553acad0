// Shows how the current frames differ from their golden: in words, in stills, and as two animations.
import { readTolerance } from '../../compare/tolerance.js';
import { showPath } from '../../files/file-errors.js';
import { replaceFiles, type NewFile } from '../../files/replace-files.js';
import { mapLines } from '../../inspect/drawing-lines.js';
import { worstOf, type Step, type Viewing } from '../../web/report/model.js';
import type { CurrentFrames } from '../current.js';
import type { GoldenCheck, Verdict } from '../golden-check.js';
import { findOldFrames, type Past } from '../history/old-frames.js';
import type { FrameEvidence, GoldenResult, SavedAnimation } from '../result.js';
import { encodeAnimation, imagesOf, MAX_EVIDENCE_BYTES, openAnimation, type Animation } from '../stored/animation.js';
import { spread } from '../stored/keep.js';
import type { Manifest } from '../stored/manifest.js';
import { blame, ifTraceable, whyCommand } from './blame.js';
import {
  describeChange,
  describeFrame,
  describeOptions,
  nameChange,
  shiftOf,
  type Change,
  type Findings,
} from './describe.js';
import { animationPath, type Side } from './evidence-files.js';
import { gatherEvidence, saveFrame } from './evidence.js';

const MAX_KEYFRAMES = 8;

/** What is drawn now, and where its pictures go. */
interface Drawn {
  check: GoldenCheck;
  current: CurrentFrames;
  actual: Manifest;
  outFolder: string;
}

export async function explainChange(failure: Change & Past & Drawn): Promise<Verdict> {
  const { expected, actual, frames } = failure;
  const old = await findOldFrames(failure);
  const files: NewFile[] = [];
  const tolerance = await readTolerance(failure.check.entry);
  const { findings, worst, recolored, stills, sideBySide } = await gatherEvidence(
    failure,
    old.animation,
    tolerance,
    files,
  );
  const { animations, viewing } = await saveAnimations(failure, files, {
    ...failure,
    ...findings,
    animation: old.animation,
  });
  const shown = {
    animations,
    viewing: { ...viewing, kinds: nameChange(failure, findings), recolored, tolerance: tolerance.options },
  };
  // No line that draws is to blame for a change of palette alone, or for frames that only come late.
  const isRedrawn = worst?.kinds?.some((kind) => kind !== 'palette') && !shiftOf(failure);
  const blamed = worst && isRedrawn ? await blame(failure, worst) : { details: [] };
  const told = stills.filter(({ frame }) => frame === frames[0] || frame === worst?.frame);
  const details = [
    ...describeOptions(expected.options, actual.options),
    ...old.notes,
    ...told.flatMap((each) => describeFrame(each, expected.hashes.indexOf(each.frame) < 0)),
    ...blamed.details,
    ...(sideBySide ? [`Side by side: ${showPath(sideBySide)}`] : []),
  ];
  await replaceFiles(files);
  const found = { ...blamed, ...shown, differingFrames: [...frames], evidence: stills, sideBySide, cause: old.cause };
  return { ...found, status: 'changed', summary: describeChange(failure, findings), details };
}

/** Saves what would be recorded, for a golden that is missing or damaged. */
export async function showUnrecorded(run: Drawn): Promise<Pick<GoldenResult, 'evidence' | 'animations' | 'viewing'>> {
  const [draw, evidence, files] = [run.current.open(), [] as FrameEvidence[], [] as NewFile[]];
  for (const frame of spread(run.actual.keyframes, MAX_KEYFRAMES)) {
    evidence.push(saveFrame({ frame, actual: await draw(frame) }, run.outFolder, files));
  }
  const shown = await saveAnimations(run, files);
  await replaceFiles(files);
  return { evidence, ...shown };
}

/** Adds each side's APNG to the `files` that are to be written, and says how a report is to play them. */
async function saveAnimations(
  { check, current, actual, outFolder }: Drawn,
  files: NewFile[],
  past?: Pick<Past, 'expected' | 'frames' | 'animation'> & Pick<Findings, 'changes'>,
): Promise<Required<Pick<GoldenResult, 'animations' | 'viewing'>>> {
  function save(side: Side, { fps }: Manifest, animation?: Animation): SavedAnimation | undefined {
    if (animation === undefined) return undefined;
    const path = animationPath(outFolder, side);
    files.push({ path, content: [animation.bytes] });
    return { path, fps, frames: animation.hashes.frames, images: imagesOf(animation.hashes) };
  }
  const request = { ...current, hashes: actual.hashes, maxBytes: MAX_EVIDENCE_BYTES };
  const animations = {
    expected: past?.animation && save('expected', past.expected, await inOwnForm(past.animation, past.expected)),
    actual: save('actual', actual, await encodeAnimation(request)),
  };

  const [before, now] = [animations.expected, animations.actual].map(
    (saved) => new Map(saved?.frames.map((frame, at) => [frame, saved.images[at]])),
  );
  const [was, is, differing] = [past?.expected.hashes.frames, current.frames, past?.frames].map(
    (list) => new Set(list),
  );
  const steps = [...new Set([...was, ...is])]
    .sort((a, b) => a - b)
    .map((frame): Step => {
      // A frame within a tolerance does not differ, but nor is it the same.
      const isSame = past?.expected.hashes.get(frame) === actual.hashes.get(frame);
      const a = !was.has(frame) ? 'none' : isSame ? 'same' : (before.get(frame) ?? 'unknown');
      const b = is.has(frame) ? (now.get(frame) ?? 'unknown') : 'none';
      const milliseconds = 1000 * current.secondsOf(frame);
      return {
        frame,
        milliseconds,
        images: { a, b },
        differs: !past || differing.has(frame),
        change: past?.changes.get(frame),
      };
    });
  const [{ clip }, { frame, differs }] = [current.source, steps[worstOf(steps)]];
  const canTrace = clip && past && differs && is.has(frame);
  const lineMap = canTrace ? await ifTraceable(async () => ({ frame, ...(await mapLines(clip, frame)) })) : undefined;
  const viewing: Viewing = { steps, scale: current.scale, lineMap, whyCommand: clip && whyCommand(check, current) };
  return { animations, viewing };
}

/** A report reads only the APNGs that putpixel writes, and an optimiser may have been over a stored one. */
async function inOwnForm(old: Animation, { fps }: Manifest): Promise<Animation | undefined> {
  if (!old.isRecompressed) return old;
  return encodeAnimation({ ...old, open: () => openAnimation(old), secondsOf: () => 1 / fps, maxBytes: Infinity });
}
