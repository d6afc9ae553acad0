// The page of `diff --html`.
import { basename, join } from 'node:path';
import type { Pair } from '../../compare/animations.js';
import { describeDifferences } from '../../compare/describe.js';
import type { FileComparison } from '../../compare/files.js';
import type { FolderComparison, FolderEntry } from '../../compare/folders.js';
import { readCompareOptions, type CompareOptions } from '../../compare/options.js';
import { counted } from '../../messages/amounts.js';
import { InputError } from '../../messages/errors.js';
import { caseOfFiles } from './diff-case.js';
import { makeReport, type Case } from './make-report.js';
import type { Entry } from './model.js';

/** `names` are the two files or folders, as the user gave them. */
export async function diffReport(
  comparison: FileComparison | FolderComparison,
  names: Pair<string>,
  given: CompareOptions,
): Promise<string> {
  const options = readCompareOptions(given);
  const areFolders = 'files' in comparison;
  const files: FolderEntry[] = areFolders
    ? comparison.files
    : [{ ...comparison, path: basename(names.b), status: comparison.same ? 'same' : 'different' }];
  // Two files are worth playing even if they are the same.
  const isShown = ({ status }: FolderEntry): boolean => status !== 'same' || !areFolders;

  const cases: Case[] = [];
  for (const file of files.filter(isShown)) {
    const paths = areFolders ? { a: join(names.a, file.path), b: join(names.b, file.path) } : names;
    cases.push(await caseOf(file, paths, names, options));
  }
  const rows = files.flatMap((file) =>
    !isShown(file) && 'a' in file ? { name: file.path, note: counted(file.a.frameCount, 'frame') } : [],
  );
  const { colorTolerance, ignore } = options;
  const head = {
    command: 'putpixel diff',
    verdict: areFolders
      ? verdictOf(cases.length, files.length)
      : `The files ${comparison.same ? 'are the same' : 'differ'}`,
    about: `A is ${names.a}, and B is ${names.b}`,
    sides: { a: 'A', b: 'B' },
    tolerance: { colorTolerance, ignore },
    passes: { status: 'same', rows },
  };
  return makeReport(head, cases);
}

function verdictOf(differing: number, total: number): string {
  const files = counted(total, 'file');
  return differing === 0
    ? `${files}, all the same`
    : `${differing} of ${files} ${differing === 1 ? 'differs' : 'differ'}`;
}

async function caseOf(
  file: FolderEntry,
  { a, b }: Pair<string>,
  names: Pair<string>,
  options: Required<CompareOptions>,
): Promise<Case> {
  const entry = (kind: Entry['kind'], status: string, [summary = '', ...details]: string[]): Entry => ({
    name: file.path,
    kind,
    status,
    summary,
    details,
  });
  const unreadable = (error: string): Case => ({ entry: entry('error', 'unreadable', error.split('\n')) });
  if ('error' in file) return unreadable(file.error);
  if ('same' in file) {
    const found = entry(file.same ? 'notice' : 'change', file.status, describeDifferences(file));
    return caseOfFiles(found, { a, b }, options);
  }

  const [side, paths] = file.status === 'only-in-a' ? (['a', { a }] as const) : (['b', { b }] as const);
  try {
    return await caseOfFiles(
      entry('lone', `only in ${side.toUpperCase()}`, [`It is only in ${names[side]}.`]),
      paths,
      options,
    );
  } catch (error) {
    // The comparison had no need to read it.
    if (error instanceof InputError) return unreadable(error.message);
    throw error;
  }
}
