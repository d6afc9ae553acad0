import { existsSync } from 'node:fs';
import { describeFiles, describeFolders } from '../compare/describe.js';
import { compareAnyFiles, type DiffOptions } from '../compare/files.js';
import { allBelow, compareFolders } from '../compare/folders.js';
import { checkFiles, usedBy } from '../files/check-files.js';
import { isFolder } from '../files/look-up.js';
import { checkWritable, replaceFiles } from '../files/replace-files.js';
import { InputError, show } from '../messages/errors.js';
import { printableLine } from '../messages/printable.js';
import { EXIT, warn } from './stderr.js';
import { print } from './stdout.js';

export type DiffFlags = DiffOptions & { json?: boolean; html?: string };

/** Compares, prints what differs, writes the page, and gives the exit status. */
export async function runDiff(a: string, b: string, flags: DiffFlags): Promise<number> {
  const { json, html, ...options } = flags;
  const [folder, other] = isFolder(a) ? [a, b] : [b, a];
  const areFolders = isFolder(folder);
  if (areFolders && !isFolder(other) && existsSync(other)) {
    throw new InputError(`${folder} is a folder and ${other} is a file. Give two files or two folders.`);
  }
  if (html !== undefined) {
    if (!/\.html?$/i.test(html)) throw new InputError(`--html takes a file that ends in .html, not ${show(html)}.`);
    checkWritable(html);
    checkFiles(areFolders ? allBelow([a, b]) : usedBy('the comparison', [a, b]), usedBy('the page', [html]));
  }

  const found = await (areFolders ? compareFolders : compareAnyFiles)(a, b, options);
  if (options.out !== undefined && !areFolders && !found.same && !('picture' in found)) {
    warn('No diff picture was written: it takes two images whose pixels differ.');
  }
  const lines = 'files' in found ? describeFolders(found, { a, b }) : describeFiles(found, { a, b });
  print(`${json ? JSON.stringify(found, null, 2) : lines.map(printableLine).join('\n')}\n`);
  if (html !== undefined) {
    const { diffReport } = await import('../web/report/diff-report.js');
    await replaceFiles([{ path: html, content: [Buffer.from(await diffReport(found, { a, b }, options))] }]);
  }
  if ('files' in found && found.files.some(({ status }) => status === 'unreadable')) return EXIT.badInput;
  return found.same ? EXIT.done : EXIT.different;
}
