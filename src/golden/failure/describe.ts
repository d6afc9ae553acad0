// Says how a run differs from its golden: in a headline, and in the lines below it.
import { describePlays } from '../../compare/describe.js';
import type { PixelChange } from '../../compare/pixels.js';
import { describeShift, findShift } from '../../compare/timeline.js';
import { showPath } from '../../files/file-errors.js';
import { counted } from '../../messages/amounts.js';
import { show } from '../../messages/errors.js';
import type { Change } from '../golden-check.js';
import type { FrameEvidence } from '../result.js';
import { digestOf } from '../stored/hashes.js';
import { delaysOf, microsecondsOf, type Manifest } from '../stored/manifest.js';
import { SIDES } from '../writes.js';

const MAX_COLORS = 3;

/** What can happen to a frame's pixels. */
export type ChangeKind = 'palette' | 'colours' | 'drawing';

/** What was found in the differing frames whose old pixels are known. */
export interface Findings {
  compared: number;
  /** By frame, for those in which a pixel changed. */
  changes: Map<number, PixelChange>;
  kinds: Set<ChangeKind>;
  /** The first of the frames that look worst. */
  worst?: { frame: number };
}

export const noFindings = (): Findings => ({ compared: 0, changes: new Map(), kinds: new Set() });

/** Undefined if the two show the same. */
export function describeChange(change: Change, findings = noFindings()): string | undefined {
  return Object.values(partsOf(change, findings)).filter(Boolean).join(' ') || undefined;
}

/** Each part of a change, in a word or two. */
export function nameChange(change: Change, findings: Findings): string[] {
  const { pixels, ...others } = partsOf(change, findings);
  const shift = shiftOf(change);
  const names = Object.entries(others).flatMap(([name, sentence]) => (sentence ? name : []));
  if (shift) return [...names, describeShift(shift)];
  return [...names, ...(pixels && findings.compared === 0 ? ['picture'] : findings.kinds)];
}

function partsOf(change: Change, findings: Findings): Record<string, string | false> {
  const { expected, actual } = change;
  const [was, is] = [expected.hashes.frames, actual.hashes.frames];
  const span = (frames: number[]): string => `${counted(frames.length, 'frame')} (${frames[0]} to ${frames.at(-1)})`;
  const shared = change.frames.filter((frame) => expected.hashes.get(frame) && actual.hashes.get(frame));
  const hasOtherFrames = shared.length < change.frames.length;
  return {
    size: expected.size !== actual.size && `The size changed from ${expected.size} to ${actual.size}.`,
    timing: describeTiming(expected, actual),
    length:
      hasOtherFrames &&
      `The ${was.length === is.length ? 'range' : 'length'} changed from ${span(was)} to ${span(is)}.`,
    pixels: shared.length > 0 && describePictures(change, shared, findings),
  };
}

/** How many frames late the golden's frames now come, if that is all that happened to them. */
export function shiftOf({ expected, actual, frames }: Change): number | undefined {
  const isShared = (frame: number): boolean => Boolean(expected.hashes.get(frame) && actual.hashes.get(frame));
  const first = frames.find(isShared) ?? Infinity;
  const rest = actual.hashes.frames.filter((frame) => frame >= first && isShared(frame));
  const [was, is] = [expected, actual].map(({ hashes }) => rest.map((frame) => hashes.get(frame)));
  const shift = findShift(was, is);
  // A golden with a rate of its own watches only some of the frames.
  return shift && Math.sign(shift) * (rest[Math.abs(shift)] - first);
}

function describePictures(change: Change, shared: number[], findings: Findings): string | false {
  const { compared, changes, kinds, worst } = findings;
  const isResized = change.expected.size !== change.actual.size;
  const frames = isResized ? [...changes.keys()] : shared;
  const scope = compared < shared.length ? `Of the ${compared} whose old pixels are known, the` : 'The';
  if (frames.length === 0) return compared > 0 && `${scope} frames are the same in the area that both sizes have.`;

  const shift = shiftOf(change);
  const what = shift ? `the frames are the same, but come ${describeShift(shift)}` : describeKinds(kinds);
  const total = change.actual.hashes.frames.length;
  const amount = worst ? `: ${counted(changes.get(worst.frame)?.count ?? 0, 'pixel')} changed` : '';
  const largest = [...changes.values()].reduce((most, { largest }) => Math.max(most, largest), 0);
  const sentences = [
    isResized ? `In the area that both sizes have, ${what}.` : `${what[0].toUpperCase()}${what.slice(1)}.`,
    frames.length === 1
      ? `Frame ${frames[0]} differs (1 of ${total})${amount}.`
      : `Frame ${frames[0]} is the first that differs (${frames.length} of ${total} do).`,
    frames.length > 1 && amount && `${scope} worst is frame ${worst?.frame}${amount}.`,
    largest > 0 && `Colours differ by up to ${largest} of 255.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function describeKinds(kinds: Set<ChangeKind>): string {
  const parts = [
    kinds.has('palette') && 'the palette was recoloured',
    kinds.has('drawing')
      ? 'the drawing changed'
      : kinds.has('colours') && 'the drawing has the same shapes in other colours',
  ];
  return parts.filter(Boolean).join(', and ') || 'the picture changed';
}

export function describeOptions(was: Manifest['options'], is: Manifest['options']): string[] {
  const value = (given: unknown): string => (given === undefined ? 'not set' : show(given));
  return Object.keys({ ...was, ...is })
    .filter((option) => JSON.stringify(was[option]) !== JSON.stringify(is[option]))
    .map((option) => `The option ${option} was ${value(was[option])}, and is now ${value(is[option])}.`);
}

/** `isNew` is for a frame that the golden does not have. */
export function describeFrame(evidence: FrameEvidence, isNew: boolean): string[] {
  const paths = SIDES.flatMap((side) => (evidence[side] ? `  ${side.padEnd(8)} ${showPath(evidence[side])}` : []));
  return [`Frame ${evidence.frame}: ${isNew ? 'it is new.' : describePixels(evidence)}`, ...paths];
}

function describePixels({ expected, actual, changedPixels = 0, area, recolored = [] }: FrameEvidence): string {
  if (actual === undefined) return 'it is no longer drawn.';
  if (expected === undefined) return 'its old pixels are not known.';
  if (area === undefined) return 'only its size changed.';
  const where = `${counted(changedPixels, 'pixel')} changed, in the ${area.width}x${area.height} box at ${area.x},${area.y}.`;
  if (recolored.length === 0) return where;

  const changes = recolored.slice(0, MAX_COLORS).map(({ from, to }) => `${from} became ${to}`);
  if (recolored.length > MAX_COLORS) changes.push(`and ${recolored.length - MAX_COLORS} more`);
  const others = changedPixels - recolored.reduce((sum, { pixels }) => sum + pixels, 0);
  const rest = others === 0 ? 'nothing else changed' : `${counted(others, 'other pixel')} changed`;
  return `${where} The palette was recoloured (${changes.join(', ')}); ${rest}.`;
}

/** How long the frames are shown, and how often they play. A still has no timing. */
function describeTiming(was: Manifest, is: Manifest): string | false {
  if (was.hashes.frames.length < 2 || is.hashes.frames.length < 2) return false;
  const [before, now] = [was, is].map(({ plays }) => describePlays(plays || 'forever'));
  const plays = !was.old && !is.old && before !== now && `It played ${before}, and now plays ${now}.`;
  return [describeDelays(was, is), plays].filter(Boolean).join(' ');
}

function describeDelays(was: Manifest, is: Manifest): string | undefined {
  // Formats 1 and 2 have at most a digest of the delays, and under the option `fps` only that rate.
  const hasOnlyRate = [was, is].some(({ old, options }) => old && options.fps !== undefined);
  if (!hasOnlyRate && (was.old?.delays ?? is.old?.delays)) {
    return digestOfDelays(was) === digestOfDelays(is) ? undefined : 'The delays of the frames changed.';
  }
  if (hasOnlyRate || was.delays.size + is.delays.size === 0) {
    return was.fps === is.fps ? undefined : `The rate changed from ${was.fps} to ${is.fps} frames a second.`;
  }
  const frame = is.hashes.frames.find((n) => was.hashes.get(n) && microsecondsOf(was, n) !== microsecondsOf(is, n));
  if (frame === undefined) return undefined;
  const [before, now] = [was, is].map((side) => microsecondsOf(side, frame) / 1000);
  return `The delays of the frames changed: frame ${frame} lasted ${before} ms, and now lasts ${now} ms.`;
}

function digestOfDelays(manifest: Manifest): string {
  return manifest.old?.delays ?? digestOf(delaysOf(manifest).join(' '));
}
