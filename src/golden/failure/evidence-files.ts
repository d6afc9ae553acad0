// The files that a failure leaves in its folder under out/goldens.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { WriteError } from '../../files/file-errors.js';
import { keyframePath } from '../stored/store.js';

export const SIDES = ['expected', 'actual', 'diff'] as const;
export type Side = (typeof SIDES)[number];

export const SIDE_BY_SIDE = 'side-by-side.gif';
export const EVIDENCE_FILE = /^((frame-\d+|animation)-(expected|actual|diff)\.png|side-by-side\.gif)$/;

export function framePath(outFolder: string, frame: number, side: Side): string {
  return keyframePath(outFolder, frame).replace(/\.png$/, `-${side}.png`);
}

export function animationPath(outFolder: string, side: Side): string {
  return join(outFolder, `animation-${side}.png`);
}

/** Removes what an earlier run saved, so that no stale picture is mistaken for a new one. */
export function clearEvidence(outFolder: string): void {
  if (!existsSync(outFolder)) return;
  try {
    for (const file of readdirSync(outFolder)) {
      if (EVIDENCE_FILE.test(file)) rmSync(join(outFolder, file), { force: true });
    }
  } catch (error) {
    throw new WriteError(outFolder, error);
  }
}
