// The files that checking a golden may write or delete.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { GOLDEN_FILE, type FileUse } from '../files/check-files.js';
import { WriteError } from '../files/file-errors.js';
import type { GoldenCheck } from './golden-check.js';
import { folderName, keyframePath } from './stored/store.js';

export const SIDES = ['expected', 'actual', 'diff'] as const;
export type Side = (typeof SIDES)[number];

export const SIDE_BY_SIDE = 'side-by-side.gif';
const EVIDENCE_FILE = /^((frame-\d+|animation)-(expected|actual|diff)\.png|side-by-side\.gif)$/;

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

export function goldenFiles(folder: string, by: string): FileUse {
  return { path: keyframePath(folder, 0), family: GOLDEN_FILE, by };
}

/** Where the usual page finds a failure that a later run left out. */
export function failurePath(outDir: string, name: string): string {
  return join(outDir, folderName(name), 'failure.json');
}

export function writesOf({ name, goldenDir, outDir, update }: GoldenCheck): FileUse[] {
  const evidence = framePath(join(outDir, folderName(name)), 0, 'actual');
  return [
    { path: evidence, family: EVIDENCE_FILE, by: `the pictures of a failure of "${name}"` },
    ...(update === 'none' ? [] : [goldenFiles(join(goldenDir, folderName(name)), `the golden "${name}"`)]),
  ];
}
