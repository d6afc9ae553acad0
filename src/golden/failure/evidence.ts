// Goes through the frames that differ, finds the worst, and saves the pictures that show them.
import { join } from 'node:path';
import { drawDifference } from '../../compare/diff-picture.js';
import { sharedParts, withoutMask, type PixelDifference } from '../../compare/pixels.js';
import { readTolerance, type Tolerance } from '../../compare/tolerance.js';
import { replaceFiles, type NewFile } from '../../files/replace-files.js';
import { inTrueColor, isIndexed, type AnyPicture } from '../../formats/image.js';
import { encodePng } from '../../formats/png/write.js';
import type { Viewing } from '../../web/report/model.js';
import type { Failure } from '../golden-check.js';
import { spread } from '../record.js';
import type { FrameEvidence } from '../result.js';
import { openAnimation } from '../stored/animation.js';
import { framePath, SIDE_BY_SIDE, SIDES, type Side } from '../writes.js';
import { noFindings, type ChangeKind, type Findings } from './describe.js';
import { findColorChanges } from './recolor.js';
import { startSideBySide } from './side-by-side.js';

/** How many differing frames are saved as stills, of those whose old pixels are known and of the others. */
const MAX_KNOWN = 48;
const MAX_UNKNOWN = 8;

/** How many go side by side, unless the golden keeps all its frames as PNGs. */
const MAX_SIDE_BY_SIDE = 64;

/** One frame as it was and as it is, as far as each is known, and how the two differ. */
export interface FramePair extends Pick<FrameEvidence, 'frame' | 'recolored'> {
  expected?: AnyPicture;
  actual?: AnyPicture;
  difference?: PixelDifference;
  kinds?: ChangeKind[];
}

export interface Evidence extends Findings {
  worst?: FramePair;
  recolored?: Viewing['recolored'];
  stills: FrameEvidence[];
  sideBySide?: string;
}

export async function gatherEvidence(failure: Failure): Promise<Evidence> {
  const { check, expected, actual, frames, current, animation: old, outFolder } = failure;
  const tolerance = await readTolerance(check.entry);
  const isKnown = (frame: number): boolean => old?.hashes.get(frame) !== undefined;
  const isDrawn = (frame: number): boolean => actual.hashes.indexOf(frame) >= 0;
  const known = frames.filter(isKnown);
  const unknown = frames.filter((frame) => !isKnown(frame) && isDrawn(frame));
  const comparable = known.filter(isDrawn);
  const saved = new Set([...frames.slice(0, 1), ...spread(known, MAX_KNOWN), ...spread(unknown, MAX_UNKNOWN)]);
  const keepsAll = comparable.length > 0 && expected.keyframes.length === expected.hashes.frames.length;
  const animated = new Set(keepsAll ? expected.keyframes.filter(isDrawn) : spread(comparable, MAX_SIDE_BY_SIDE));
  const sideBySide = animated.size > 1 && expected.size === actual.size ? startSideBySide(current.fps) : undefined;

  const found: Evidence = { ...noFindings(), worst: undefined, stills: [] };
  const files: NewFile[] = [];
  const [readOld, draw, differing] = [old && openAnimation(old), current.open(), new Set(frames)];
  for (const frame of [...new Set([...comparable, ...saved, ...animated])].sort((a, b) => a - b)) {
    const now = isDrawn(frame) ? await draw(frame) : undefined;
    const before = expected.hashes.get(frame) === actual.hashes.get(frame) ? now : await readOld?.(frame);
    const pair = compareFrame({ frame, expected: before, actual: now }, tolerance, current.hasPalette);
    const { difference, recolored = [], kinds = [] } = pair;
    if (saved.has(frame)) found.stills.push(saveFrame(pair, outFolder, files));
    if (animated.has(frame)) sideBySide?.add(frame, picturesOf(pair));
    if (!difference || !differing.has(frame)) continue;
    found.compared++;
    if (difference.count === 0) continue;
    found.changes.set(frame, withoutMask(difference));
    for (const kind of kinds) found.kinds.add(kind);
    const isWorst = difference.severity > (found.worst?.difference?.severity ?? 0);
    if (isWorst) found.worst = pair;
    if (recolored.length > 0 && (isWorst || !found.recolored)) found.recolored = { frame, colors: recolored };
  }

  if (found.worst && !saved.has(found.worst.frame)) found.stills.push(saveFrame(found.worst, outFolder, files));
  found.stills.sort((a, b) => a.frame - b.frame);
  const gif = sideBySide?.finish();
  if (gif) files.push({ path: (found.sideBySide = join(outFolder, SIDE_BY_SIDE)), content: [gif] });
  await replaceFiles(files);
  return found;
}

/** Frames from outside have no palette to be recoloured, whatever their files hold. */
function compareFrame(pair: FramePair, tolerance: Tolerance, hasPalette: boolean): FramePair {
  if (!pair.expected || !pair.actual) return pair;
  const [expected, actual] = sharedParts(pair.expected, pair.actual);
  const difference = tolerance.compare(expected, actual);
  const colors = isIndexed(expected) && isIndexed(actual) ? findColorChanges(expected, actual) : undefined;
  const recolored = (hasPalette && colors?.recolored) || [];
  const kinds: ChangeKind[] = recolored.length > 0 ? ['palette'] : [];
  const others = recolored.reduce((rest, { pixels }) => rest - pixels, difference.count);
  if (others > 0) kinds.push(colors?.keepsShapes ? 'colours' : 'drawing');
  return { ...pair, difference, recolored, kinds };
}

function picturesOf({ expected, actual, difference }: FramePair): Partial<Record<Side, AnyPicture>> {
  return { expected, actual, diff: actual && difference && drawDifference(inTrueColor(actual), difference) };
}

/** Adds a frame's PNGs to `files`, and gives what is said of it. */
function saveFrame(pair: FramePair, outFolder: string, files: NewFile[]): FrameEvidence {
  const { frame, difference, recolored } = pair;
  const facts = difference && { changedPixels: difference.count, area: difference.area, recolored };
  const evidence: FrameEvidence = { frame, differs: true, ...facts };
  const pictures = picturesOf(pair);
  for (const side of SIDES) {
    const picture = pictures[side];
    if (picture)
      files.push({ path: (evidence[side] = framePath(outFolder, frame, side)), content: [encodePng(picture)] });
  }
  return evidence;
}
