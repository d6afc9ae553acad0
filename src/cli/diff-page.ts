// Where the page of `diff --html` goes.
import type { Pair } from '../compare/pixels.js';
import type { ByteComparison, DiffOptions, FileComparison } from '../compare/files.js';
import { allBelow, type FolderComparison } from '../compare/folders.js';
import { checkFiles, usedBy } from '../files/check-files.js';
import { isFolder } from '../files/look-up.js';
import { checkWritable, replaceFiles } from '../files/replace-files.js';
import { diffReport } from '../web/report/diff-report.js';
import { InputError, show } from '../messages/errors.js';

/** Checks the path before the work. The function writes the page. */
export function planPage(
  path: string,
  names: Pair<string>,
  options: DiffOptions,
): (comparison: FileComparison | ByteComparison | FolderComparison) => Promise<void> {
  if (!/\.html?$/i.test(path)) throw new InputError(`--html takes a file that ends in .html, not ${show(path)}.`);
  checkWritable(path);
  const inputs = [names.a, names.b];
  checkFiles(isFolder(names.a) ? allBelow(inputs) : usedBy('the comparison', inputs), usedBy('the page', [path]));
  return async (comparison) =>
    replaceFiles([{ path, content: [Buffer.from(await diffReport(comparison, names, options))] }]);
}
