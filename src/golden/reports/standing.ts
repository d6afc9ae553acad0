// Keeps each failure beside its pictures, so that the usual page can show it after a run that left that golden out.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readFile } from '../../files/read-file.js';
import type { NewFile } from '../../files/replace-files.js';
import { createResult, type GoldenResult } from '../result.js';
import { folderName } from '../stored/store.js';

const EARLIER = 'This is from an earlier run. The last one left this golden out.';

export function failurePath(outDir: string, name: string): string {
  return join(outDir, folderName(name), 'failure.json');
}

/** A run's results with the earlier failures of the other `names`, and the changes that put the run on record. */
export function planStanding(
  outDir: string,
  names: readonly string[],
  results: readonly GoldenResult[],
): { shown: GoldenResult[]; files: NewFile[]; obsolete: string[] } {
  const listed = new Set(names);
  const checked = results.filter(({ name }) => listed.has(name));
  const files = checked
    .filter(({ failed }) => failed)
    .map((result) => ({ path: failurePath(outDir, result.name), content: [Buffer.from(JSON.stringify(result))] }));
  const mended = checked.filter(({ failed }) => !failed).map(({ name }) => failurePath(outDir, name));

  for (const { name } of checked) listed.delete(name);
  const earlier = [...listed].flatMap((name) => readFailure(failurePath(outDir, name)));
  return { shown: [...results, ...earlier], files, obsolete: mended.filter(existsSync) };
}

function readFailure(path: string): GoldenResult[] {
  try {
    const result = createResult(JSON.parse(readFile(path).toString()) as GoldenResult);
    return [{ ...result, details: [...result.details, EARLIER] }];
  } catch {
    // The golden did not fail, or its folder has been cleaned.
    return [];
  }
}
