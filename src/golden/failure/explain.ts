// The lines below a failure's headline.
import { showPath } from '../../files/file-errors.js';
import { counted } from '../../messages/amounts.js';
import { show } from '../../messages/errors.js';
import type { FrameEvidence } from '../result.js';
import type { Manifest } from '../stored/manifest.js';
import { SIDES } from './evidence-files.js';

const MAX_COLORS = 3;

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
