// Keeps each failure beside its pictures, so that the usual page can show it after a run that left that golden out.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathFrom } from '../../files/paths.js';
import { readFile } from '../../files/read-file.js';
import type { NewFile } from '../../files/replace-files.js';
import type { LoadedConfig } from '../../load/config.js';
import { outDirOf, readGoldenEntries } from '../entries.js';
import { createResult, type GoldenResult } from '../result.js';
import { folderName } from '../stored/store.js';

const PATH_FIELDS = ['file', 'path', 'expected', 'actual', 'diff', 'sideBySide'];
const EARLIER = 'This is from an earlier run. The last one left this golden out.';

export function failurePath(outDir: string, name: string): string {
  return join(outDir, folderName(name), 'failure.json');
}

/** A run's results with the earlier failures of the config's other goldens, and the changes that put the run on record. */
export function planStanding(
  config: LoadedConfig,
  results: readonly GoldenResult[],
): { shown: GoldenResult[]; files: NewFile[]; obsolete: string[] } {
  const [root, outDir] = [config.folder, outDirOf(config)];
  const listed = new Set(readGoldenEntries(config).map(({ name }) => name));
  const checked = results.filter(({ name }) => listed.has(name));
  const files = checked
    .filter(({ failed }) => failed)
    .map((result) => ({
      path: failurePath(outDir, result.name),
      content: [Buffer.from(JSON.stringify(result, eachPath(pathFrom, root)))],
    }));
  const mended = checked.filter(({ failed }) => !failed).map(({ name }) => failurePath(outDir, name));

  for (const { name } of checked) listed.delete(name);
  const earlier = [...listed].flatMap((name) => readFailure(failurePath(outDir, name), root));
  return { shown: [...results, ...earlier], files, obsolete: mended.filter(existsSync) };
}

/** For `JSON.stringify` and `JSON.parse`: converts the fields of a result that hold paths. */
function eachPath(
  convert: (root: string, path: string) => string,
  root: string,
): (field: string, value: unknown) => unknown {
  return (field, value) => (typeof value === 'string' && PATH_FIELDS.includes(field) ? convert(root, value) : value);
}

function readFailure(path: string, root: string): GoldenResult[] {
  try {
    const result = createResult(JSON.parse(readFile(path).toString(), eachPath(resolve, root)) as GoldenResult);
    return [{ ...result, details: [...result.details, EARLIER] }];
  } catch {
    // The golden did not fail, or its folder has been cleaned.
    return [];
  }
}
