// The numbers in the names of frames.
import { basename, dirname, join } from 'node:path';
import { showPath } from '../../files/file-errors.js';
import { InputError } from '../../messages/errors.js';

/** A path cut round the last number of its name. Files of one series differ only in that. */
function split(path: string): { series: string; digits: string; at(number: number): string } {
  const [, before, digits = '', after] = /^(.*?)(\d+)(\D*)$/s.exec(basename(path)) ?? [];
  const at = (number: number): string =>
    join(dirname(path), before + String(number).padStart(digits.length, '0') + after);
  return { series: digits ? join(dirname(path), `${before}\0${after}`) : path, digits, at };
}

/** Gives the sorted files back, unless a series among them skips or repeats a number. */
export function checkNumbering(files: string[]): string[] {
  for (let n = 1; n < files.length; n++) {
    const [last, next] = [split(files[n - 1]), split(files[n])];
    const step = Number(next.digits) - Number(last.digits);
    if (last.series !== next.series || step === 1) continue;
    const [a, b] = [files[n - 1], files[n]].map(showPath);
    if (step === 0) throw new InputError(`${a} and ${b} have the same number. Remove one.`);
    throw new InputError(
      `${showPath(last.at(Number(last.digits) + 1))} is missing: ${a} is followed by ${b}. Add it, or name the files one by one.`,
    );
  }
  return files;
}

/** Whether one series is in the order that a shell gives for `f*.png`, where `f10` comes before `f9`. */
export function isFromGlob(files: readonly string[]): boolean {
  const parts = files.map(split);
  if (parts.some(({ series }) => series !== parts[0].series)) return false;
  // Shells differ in whether `f1.png` comes before `f10.png`.
  return parts
    .slice(1)
    .every(
      ({ digits }, n) => parts[n].digits < digits || (parts[n].digits.startsWith(digits) && parts[n].digits !== digits),
    );
}
