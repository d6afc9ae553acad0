// Frames as people name them: which files are one set, and what order the numbers in their names mean.
import { basename, dirname, join } from 'node:path';
import { showPath } from '../../files/file-errors.js';
import { naturalOrder, sequenceFiles } from '../../files/sequence.js';
import { InputError } from '../../messages/errors.js';

/** A number, after its dashes. Three numbers with dots between, as in 9.41.07, are not decimals. */
const NUMBER = /(-{0,2})\+?((?:(?<!\d\.)\d+\.\d+(?!\.?\d)|\d+)(?:e[-+]\d+)?)/g;
const TWELVE_HOUR_TIME = /(?<!\d)(\d\d?)((?:[-.:_]\d\d){1,2})[\s_]?([AP])M\b/g;
const YEAR_LAST = /(?<![-.\d])(\d\d?)([-._])(\d\d?)\2((?:19|20)\d\d)(?!\d)/;

/** A name as its numbers and the texts around them, of which there is one more. */
interface Name {
  path: string;
  texts: string[];
  numbers: number[];
}

/** Only the other names tell whether a dash is a minus sign, and whether 1.10 comes after 1.9. */
function readNames(paths: readonly string[]): Name[] {
  // For each place of a number: how many dashes there only separate, and what follows the dots.
  const columns = new Map<string, { dashes: number; widths: Set<number>; endsInZero: boolean }>();
  const names = paths.map((path) => {
    const name = basename(path).replace(
      TWELVE_HOUR_TIME,
      (_, hour, rest, half) => (hour % 12) + (half === 'P' ? 12 : 0) + rest,
    );
    const pieces = name.split(NUMBER);
    const texts = pieces.filter((_, at) => at % 3 === 0);
    const found = texts.slice(0, -1).map((text, n) => {
      const [dashes, digits] = [pieces[3 * n + 1].length, pieces[3 * n + 2]];
      const key = `${n} ${text}`;
      const column = columns.get(key) ?? { dashes: 1, widths: new Set(), endsInZero: false };
      columns.set(key, column);
      const canSeparate = /[\p{L}\p{N}]$/u.test(text) || (text === '' && n > 0);
      if (!canSeparate || dashes === 0) column.dashes = 0;
      column.widths.add(digits.replace(/^\d+/, '').length);
      column.endsInZero ||= /\.\d+0$/.test(digits);
      return { dashes, digits, column };
    });
    return { path, texts, found };
  });
  return names.map(({ path, texts, found }) => ({
    path,
    texts: texts.map((text, n) => text + '-'.repeat(found[n]?.column.dashes ?? 0)),
    numbers: found.map(({ dashes, digits, column }) => {
      const [whole, part = 0] = digits.split('.').map(Number);
      const size = column.endsInZero && column.widths.size > 1 ? whole + part / 1e9 : Number(digits);
      return dashes > column.dashes ? -size : size;
    }),
  }));
}

function sortNames(paths: readonly string[]): Name[] {
  const names = readNames(paths.toSorted());
  const numbers = [...new Set(names.flatMap((name) => name.numbers))].sort((a, b) => a - b);
  const ranks = new Map(numbers.map((number, rank) => [number, rank]));
  const keyOf = ({ texts, numbers }: Name): string =>
    texts.map((text, n) => text + (ranks.get(numbers[n]) ?? '')).join('');
  const keyed = names.map((name) => ({ name, key: keyOf(name) }));
  return keyed.sort((a, b) => naturalOrder(a.key, b.key)).map(({ name }) => name);
}

/** By name, where a number counts as its value. */
export function sortFrames(paths: readonly string[]): string[] {
  return sortNames(paths).map(({ path }) => path);
}

/** The same, if the files are one set whose order is beyond doubt. */
export function sortOneSet(paths: readonly string[], onWarning?: (message: string) => void): string[] {
  const names = sortNames(paths);
  const sets = setsOf(names);
  const folder = dirname(paths[0]);
  if (sets.length > 1 && sets.some((set) => set.length > 1)) {
    const patterns = sets.sort((a, b) => b.length - a.length).map((set) => showPath(patternOf(set)));
    throw new InputError(
      `${showPath(folder)} holds more than one set of images. Name one of them: ${patterns.slice(0, 6).join(', ')}. For all of them, in the order of their names, give "${showPath(join(folder, '*'))}".`,
    );
  }
  const dates = paths.map((path) => YEAR_LAST.exec(basename(path)));
  const varying = [1, 3, 4].filter((field) => dates.some((date) => date?.[field] !== dates[0]?.[field]));
  if (varying.length > 1 && !dates.includes(null))
    throw new InputError(`${dates[0]?.[0]} may start with its day or its month. List the files in order.`);
  if (sets.length === 1) checkSteps(names, onWarning);
  return names.map(({ path }) => path);
}

/** Names are a set if they differ only in their numbers, or are all told apart by their first, as 1-title and 2-menu are. */
function setsOf(names: Name[]): Name[][] {
  const valuesOf = (n: number): number => new Set(names.map(({ numbers }) => numbers[n])).size;
  const { texts, numbers } = names[0];
  if (valuesOf(0) === names.length && names.every((name) => name.texts[0] === texts[0])) return [names];
  // Where no number counts the frames alone, one that ends a word, as in cam2, names a set.
  const counts = numbers.map((_, n) => valuesOf(n));
  const labels = counts.map((count, n) => (count > 1 && /\p{L}{2}$/u.test(texts[n]) ? count : Infinity));
  const isGrid = !counts.includes(names.length) && counts.filter((count) => count > 1).length > 1;
  const label = isGrid ? labels.findIndex((count) => count < Infinity && count === Math.min(...labels)) : -1;
  const sets = new Map<string, Name[]>();
  for (const name of names) {
    const key = JSON.stringify([name.texts, name.numbers[label]]);
    if (!sets.has(key)) sets.set(key, []);
    sets.get(key)?.push(name);
  }
  return [...sets.values()];
}

/** With a counter such as %03d where one fits, and otherwise with a star. */
function patternOf(set: Name[]): string {
  const [first, ...others] = set.map(({ path }) => basename(path).split(/(\d+)/));
  const varies = (at: number): boolean => others.some((pieces) => pieces[at] !== first[at]);
  const fill = (mark: (piece: string) => string): string =>
    join(dirname(set[0].path), first.map((piece, at) => (varies(at) ? mark(piece) : piece)).join(''));
  const counted = fill((digits) => (digits.length > 1 ? `%0${digits.length}d` : '%d'));
  const { family } = sequenceFiles(counted, '');
  return set.every(({ path }) => family?.test(basename(path))) ? counted : fill(() => '*').replace(/\*.*\*/, '*');
}

function checkSteps(names: Name[], onWarning?: (message: string) => void): void {
  const steps = names.slice(1).map(({ numbers }, n) => numbers.map((number, at) => number - names[n].numbers[at]));
  const pair = (n: number): string[] => [names[n], names[n + 1]].map(({ path }) => showPath(path));
  const twin = steps.findIndex((step) => step.every((difference) => difference === 0));
  if (twin >= 0) throw new InputError(`${pair(twin).join(' and ')} have the same number. Remove one.`);
  const sizes = steps.map((step) => step.filter((difference) => difference !== 0).join());
  const gap = sizes.findIndex((size) => size !== '1');
  const isCounted =
    sizes.every((size) => /^\d+$/.test(size)) && 2 * sizes.filter((size) => size === '1').length >= sizes.length;
  if (gap >= 0 && isCounted) onWarning?.(`A frame may be missing: ${pair(gap).join(' is followed by ')}.`);
}

/** Files that a shell listed for `f*.png`, with `f10` before `f9`, in the order that was meant. Others stay as they are. */
export function undoShellOrder(paths: string[]): string[] {
  // Shells sort by character, or as a language does, which may pass over punctuation.
  const letters = (path: string): string => path.replace(/[^\p{L}\p{N}]/gu, '');
  const orders = [
    (a: string, b: string) => a < b,
    (a: string, b: string) => letters(a) <= letters(b),
    (a: string, b: string) => a.localeCompare(b, 'en') < 0,
  ];
  const isListing = paths.every((path) => dirname(path) === dirname(paths[0])) && new Set(paths).size === paths.length;
  if (!isListing || !orders.some((isBefore) => paths.slice(1).every((path, n) => isBefore(paths[n], path))))
    return paths;
  return setsOf(sortNames(paths)).length === 1 ? sortFrames(paths) : paths;
}
