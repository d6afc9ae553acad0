// Keeps each golden's last result, so that the usual page can show it after a run that left that golden out.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathFrom } from '../../files/paths.js';
import { unlessRefused } from '../../files/look-up.js';
import { readFile } from '../../files/read-input.js';
import type { NewFile } from '../../files/replace-files.js';
import type { LoadedConfig } from '../../load/config.js';
import { outDirOf, readGoldenEntries } from '../entries.js';
import { createResult, eachPath, type GoldenResult } from '../result.js';
import { failurePath } from '../writes.js';

const REPLACED = 'A run with --against has since replaced its pictures. Test it again to see them.';

export interface Standing {
  /** The last results of the config's goldens that this run left out, and how many of those have none. */
  earlier: GoldenResult[];
  unchecked: number;
  /** The changes that put this run on record. */
  files: NewFile[];
  obsolete: string[];
}

/** A run `against` a revision says nothing of how the goldens stand, though its pictures take the place of theirs. */
export function planStanding(config: LoadedConfig, results: readonly GoldenResult[], against?: string): Standing {
  const [root, outDir] = [config.folder, outDirOf(config)];
  const fromRoot = eachPath((path) => pathFrom(root, path));
  const fileOf = (path: string, data: unknown): NewFile => ({
    path,
    content: [Buffer.from(JSON.stringify(data, fromRoot))],
  });
  const readFailure = (name: string): GoldenResult | undefined => readResults(failurePath(outDir, name), root)[0];
  const recordFailure = (result: GoldenResult): NewFile => fileOf(failurePath(outDir, result.name), result);
  const others = new Set(readGoldenEntries(config).map(({ name }) => name));
  const checked = results.filter(({ name }) => others.delete(name));
  if (against !== undefined) {
    const pictured = checked.flatMap(({ name }) => readFailure(name) ?? []).filter(({ viewing }) => viewing);
    const files = pictured.map((old) =>
      recordFailure({ ...old, viewing: undefined, details: [...old.details, REPLACED] }),
    );
    return { earlier: [], unchecked: 0, files, obsolete: [] };
  }

  const passesPath = join(outDir, 'passed.json');
  const passes = new Map(readResults(passesPath, root).map((result) => [result.name, result]));
  const earlier = [...others].flatMap((name) => readFailure(name) ?? passes.get(name) ?? []);
  // What was accepted in this run is a pass to later ones.
  const passed = [...earlier, ...checked]
    .filter(({ failed }) => !failed)
    .map(({ name, frames, milliseconds, tolerance }) => ({ name, status: 'passed', frames, milliseconds, tolerance }));
  return {
    earlier,
    unchecked: others.size - earlier.length,
    files: [fileOf(passesPath, passed), ...checked.filter(({ failed }) => failed).map(recordFailure)],
    obsolete: checked.flatMap(({ name, failed }) => (failed ? [] : failurePath(outDir, name))).filter(existsSync),
  };
}

function readResults(path: string, root: string): GoldenResult[] {
  const withWholePaths = eachPath((each) => resolve(root, each));
  const read = (): GoldenResult[] => [JSON.parse(readFile(path).toString(), withWholePaths) as GoldenResult].flat();
  // There may have been nothing to record, or the folder has been cleaned.
  return unlessRefused(() => read().map(createResult)) ?? [];
}
