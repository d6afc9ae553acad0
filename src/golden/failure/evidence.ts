// Goes through the frames that differ, finds the worst, and makes the pictures that show them.
import { join } from 'node:path';
import type { NewFile } from '../../files/replace-files.js';
import type { FrameEvidence } from '../result.js';
import { openAnimation, type Animation } from '../stored/animation.js';
import { spread } from '../stored/keep.js';
import type { CurrentFrames } from '../current.js';
import { compareFrame, evidenceOf, kindsOf, type FramePair } from './compare-frame.js';
import { SIDE_BY_SIDE } from './evidence-files.js';
import type { Change, Findings } from './headline.js';
import { startSideBySide } from './side-by-side.js';

/** How many differing frames are saved as stills, of those whose old pixels are known and of the others. */
const MAX_KNOWN = 48;
const MAX_UNKNOWN = 8;

/** How many go side by side, unless the golden keeps all its frames as PNGs. */
const MAX_SIDE_BY_SIDE = 64;

export interface Evidence {
  findings: Findings;
  worst?: FramePair;
  /** By frame, for each that differs and could be compared. */
  changedPixels: Map<number, number>;
  frames: FrameEvidence[];
  sideBySide?: string;
  files: NewFile[];
}

export async function gatherEvidence(
  { expected, actual, frames, current, outFolder }: Change & { current: CurrentFrames; outFolder: string },
  old: Animation | undefined,
): Promise<Evidence> {
  const isKnown = (frame: number): boolean => old?.hashes.get(frame) !== undefined;
  const isDrawn = (frame: number): boolean => actual.hashes.indexOf(frame) >= 0;
  const known = frames.filter(isKnown);
  const unknown = frames.filter((frame) => !isKnown(frame) && isDrawn(frame));
  const comparable = expected.size === actual.size ? known.filter(isDrawn) : [];
  const stills = new Set([...frames.slice(0, 1), ...spread(known, MAX_KNOWN), ...spread(unknown, MAX_UNKNOWN)]);
  const keepsAll = comparable.length > 0 && expected.keyframes.length === expected.hashes.frames.length;
  const animated = new Set(keepsAll ? expected.keyframes.filter(isDrawn) : spread(comparable, MAX_SIDE_BY_SIDE));
  const sideBySide = animated.size > 1 ? startSideBySide(current.fps) : undefined;

  const found: Evidence = {
    findings: { compared: 0, kinds: new Set() },
    changedPixels: new Map(),
    frames: [],
    files: [],
  };
  function save(pair: FramePair): void {
    const { evidence, files } = evidenceOf(pair, outFolder);
    found.frames.push(evidence);
    found.files.push(...files);
  }
  const [readOld, draw] = [old && openAnimation(old), current.open()];
  for (const frame of [...new Set([...comparable, ...stills, ...animated])].sort((a, b) => a - b)) {
    const now = isDrawn(frame) ? await draw(frame) : undefined;
    const differs = expected.hashes.get(frame) !== actual.hashes.get(frame);
    const sides = { frame, actual: now, expected: differs ? await readOld?.(frame) : now };
    const pair = compareFrame(sides, current.hasPalette);
    if (stills.has(frame)) save(pair);
    if (animated.has(frame)) sideBySide?.add(pair);
    if (!differs || !pair.difference) continue;
    found.findings.compared++;
    found.changedPixels.set(frame, pair.difference.count);
    for (const kind of kindsOf(pair.difference)) found.findings.kinds.add(kind);
    if (pair.difference.count <= (found.findings.worst?.changedPixels ?? 0)) continue;
    [found.worst, found.findings.worst] = [pair, { frame, changedPixels: pair.difference.count }];
  }

  if (found.worst && !stills.has(found.worst.frame)) save(found.worst);
  found.frames.sort((a, b) => a.frame - b.frame);
  const gif = sideBySide?.finish();
  if (gif) found.files.push({ path: (found.sideBySide = join(outFolder, SIDE_BY_SIDE)), content: [gif] });
  return found;
}
