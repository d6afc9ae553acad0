// Makes sure, before a run, that its reports can be written and will destroy nothing that it reads.
import { statSync } from 'node:fs';
import { refuseGolden, refuseInputs } from '../../files/check-output.js';
import { readEntries, type LoadedConfig } from '../../load/config.js';
import { showPath } from '../../files/file-errors.js';
import { inputsOf } from '../../frames/inputs.js';
import { readFile } from '../../files/read-file.js';
import { isDevice } from '../../files/look-up.js';
import { checkWritable } from '../../files/replace-files.js';
import { InputError } from '../../messages/errors.js';
import { GOLDEN_FIELDS } from '../entries.js';

/** An earlier HTML or JUnit report, which is no scene's input. */
const EARLIER_REPORT = /^<!doctype html|<testsuites /i;

/** Takes absolute paths. */
export async function checkReportPaths(paths: readonly string[], config: LoadedConfig): Promise<void> {
  const files = paths.filter((path) => !isDevice(path));
  const twice = files.find((path, n) => files.indexOf(path) < n);
  if (twice) throw new InputError(`Two reports would go to ${showPath(twice)}. Give each its own file.`);
  for (const path of files) {
    checkWritable(path);
    refuseInputs([path], config.files, 'is part of the config');
    refuseGolden(path);
  }
  const doubtful = files.filter(mayBeInput);
  if (doubtful.length === 0) return;
  refuseInputs(doubtful, await inputsOf(readEntries(config, 'goldens', GOLDEN_FIELDS)), 'a golden is drawn from');
}

function mayBeInput(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })) return false;
  try {
    return !EARLIER_REPORT.test(readFile(path).toString('utf8', 0, 100));
  } catch {
    return true;
  }
}
