// Where the page of `diff --html` goes.
import type { Pair } from '../compare/pixels.js';
import type { DiffOptions, FileComparison } from '../compare/files.js';
import type { FolderComparison } from '../compare/folders.js';
import { checkFiles, usedBy } from '../files/check-files.js';
import { checkWritable, replaceFiles } from '../files/replace-files.js';
import { diffReport } from '../web/report/diff-report.js';
import { InputError, show } from '../messages/errors.js';

/** Checks the path before the work. The function writes the page. */
export function planPage(
  path: string,
  names: Pair<string>,
  options: DiffOptions,
): (comparison: FileComparison | FolderComparison) => Promise<void> {
  // By its name it can then be neither a picture in a compared folder, nor the diff picture, nor a golden's file.
  if (!/\.html?$/i.test(path)) throw new InputError(`--html takes a file that ends in .html, not ${show(path)}.`);
  checkWritable(path);
  checkFiles(usedBy('the comparison', [names.a, names.b]), usedBy('the page', [path]));
  return async (comparison) =>
    replaceFiles([{ path, content: [Buffer.from(await diffReport(comparison, names, options))] }]);
}
