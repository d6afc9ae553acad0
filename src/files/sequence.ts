// Which files on disk belong to a numbered sequence, and in what order.
import { basename, dirname, join } from 'node:path';
import { existingFiles, type FileUse } from './check-files.js';
import { escapeRegExp } from './paths.js';

/** `%d` or `%04d` in a file's name. Any other `%`, as in `my%20demo.png`, is just a character. */
export const COUNTER = /%(?:0(\d{1,2}))?d/;

/** The path of one file of a sequence. */
export function numberedPath(pattern: string, number: number): string {
  const name = basename(pattern).replace(COUNTER, (_, digits = '0') => String(number).padStart(Number(digits), '0'));
  return join(dirname(pattern), name);
}

/** All the files that some number makes of a pattern. */
export function sequenceFiles(pattern: string, by: string): FileUse {
  const counter = (_: string, digits = '1'): string => `(\\d{${Number(digits) || 1}}|[1-9]\\d{${Number(digits)},})`;
  const names = escapeRegExp(basename(pattern)).replace(COUNTER, counter);
  // With 10, %d meets %02d.
  return { path: numberedPath(pattern, 10), family: RegExp(`^${names}$`), by };
}

/** The names that fit a pattern in which a star stands for any text. */
export function starNames(pattern: string): RegExp {
  return RegExp(`^${basename(pattern).split(/\*+/).map(escapeRegExp).join('.*')}$`);
}

/** The files that fit a pattern, sorted. */
export function listSequence(pattern: string): string[] {
  return existingFiles(sequenceFiles(pattern, '')).sort();
}

/** Compares names so that numbers sort as numbers: `frame9` before `frame10`. It is the same in every locale. */
export function naturalOrder(a: string, b: string): number {
  const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(24, '0'));
  const [first, second] = padded(a) === padded(b) ? [a, b] : [padded(a), padded(b)];
  return first < second ? -1 : Number(first > second);
}
