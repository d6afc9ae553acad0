// The files that checking a golden may write or delete.
import { join } from 'node:path';
import { GOLDEN_FILE, type FileUse } from '../files/check-files.js';
import { EVIDENCE_FILE, framePath } from './failure/evidence-files.js';
import type { GoldenCheck } from './golden-check.js';
import { folderName, keyframePath } from './stored/store.js';

export function goldenFiles(folder: string, by: string): FileUse {
  return { path: keyframePath(folder, 0), family: GOLDEN_FILE, by };
}

export function writesOf(check: Pick<GoldenCheck, 'name' | 'goldenDir' | 'outDir' | 'update'>): FileUse[] {
  const { name, goldenDir, outDir, update } = check;
  const evidence = framePath(join(outDir, folderName(name)), 0, 'actual');
  return [
    { path: evidence, family: EVIDENCE_FILE, by: `the pictures of a failure of "${name}"` },
    ...(update === 'none' ? [] : [goldenFiles(join(goldenDir, folderName(name)), `the golden "${name}"`)]),
  ];
}
