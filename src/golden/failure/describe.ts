// Says how a run differs from its golden: in a headline, and in the lines below it.
import { showPath } from '../../files/file-errors.js';
import { counted } from '../../messages/amounts.js';
import { show } from '../../messages/errors.js';
import type { FrameEvidence } from '../result.js';
import type { Manifest } from '../stored/manifest.js';
import { SIDES } from './evidence-files.js';

const MAX_COLORS = 3;

export interface Change {
  expected: Manifest;
  actual: Manifest;
  /** The frames whose colours differ, or that only one of the two has. */
  frames: readonly number[];
}

/** What can happen to a frame's pixels. */
export type ChangeKind = 'palette' | 'colors' | 'drawing';

/** What was found in the differing frames whose old pixels are known. */
export interface Findings {
  compared: number;
  kinds: Set<ChangeKind>;
  /** The first of the frames in which the most pixels changed. */
  worst?: { frame: number; changedPixels: number };
}

/** Undefined if the two show the same. */
export function describeChange(change: Change, findings?: Findings): string | undefined {
  const { expected, actual } = change;
  const [was, is] = [expected.hashes.frames, actual.hashes.frames];
  const span = (frames: number[]): string => `${counted(frames.length, 'frame')} (${frames[0]} to ${frames.at(-1)})`;
  const shared = change.frames.filter((frame) => expected.hashes.get(frame) && actual.hashes.get(frame));
  const isResized = expected.size !== actual.size;
  const isRetimed = expected.fps !== actual.fps && was.length > 1 && is.length > 1;
  const sentences = [
    isResized && `The size changed from ${expected.size} to ${actual.size}.`,
    isRetimed && `The rate changed from ${expected.fps} to ${actual.fps} frames a second.`,
    shared.length < change.frames.length
      ? `The ${was.length === is.length ? 'range' : 'length'} changed from ${span(was)} to ${span(is)}.`
      : expected.delays !== actual.delays && 'The delays of the frames changed.',
    !isResized &&
      shared.length > 0 &&
      `${describeKinds(findings?.kinds)} ${describeFrames(shared, is.length, findings)}`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

function describeKinds(kinds = new Set<ChangeKind>()): string {
  if (kinds.has('palette'))
    return `The palette was recoloured${kinds.has('drawing') ? ', and the drawing changed' : ''}.`;
  if (kinds.has('drawing')) return 'The drawing changed.';
  return kinds.has('colors') ? 'The drawing has the same shapes in other colours.' : 'The picture changed.';
}

function describeFrames(frames: readonly number[], total: number, findings?: Findings): string {
  const { worst, compared = 0 } = findings ?? {};
  const amount = worst ? `: ${counted(worst.changedPixels, 'pixel')} changed` : '';
  if (frames.length === 1) return `Frame ${frames[0]} differs (1 of ${total})${amount}.`;
  const first = `Frame ${frames[0]} is the first that differs (${frames.length} of ${total} do).`;
  if (worst === undefined) return first;
  const scope = compared < frames.length ? `Of the ${compared} whose old pixels are known, the` : 'The';
  return `${first} ${scope} worst is frame ${worst.frame}${amount}.`;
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
  if (area === undefined) return 'its size changed.';
  const where = `${counted(changedPixels, 'pixel')} changed, in the ${area.width}x${area.height} box at ${area.x},${area.y}.`;
  if (recolored.length === 0) return where;

  const changes = recolored.slice(0, MAX_COLORS).map(({ from, to }) => `${from} became ${to}`);
  if (recolored.length > MAX_COLORS) changes.push(`and ${recolored.length - MAX_COLORS} more`);
  const others = changedPixels - recolored.reduce((sum, { pixels }) => sum + pixels, 0);
  const rest = others === 0 ? 'nothing else changed' : `${counted(others, 'other pixel')} changed`;
  return `${where} The palette was recoloured (${changes.join(', ')}); ${rest}.`;
}
