// The page of `diff --html`.
import { basename, join } from 'node:path';
import { withPathsFrom } from '../../files/paths.js';
import { describeDifferences } from '../../compare/describe.js';
import { readAnimation, type FileComparison } from '../../compare/files.js';
import type { FolderComparison, FolderEntry } from '../../compare/folders.js';
import { isSameSize, withoutMask, type Pair } from '../../compare/pixels.js';
import { framesOf, playTogether } from '../../compare/timeline.js';
import { readTolerance, type CompareOptions, type Tolerance } from '../../compare/tolerance.js';
import type { Image } from '../../formats/image.js';
import { counted } from '../../messages/amounts.js';
import { InputError } from '../../messages/errors.js';
import { extentOf, makeReport, type Case } from './make-report.js';
import type { Entry, Step } from './model.js';

/** `names` are the two files or folders, as the user gave them. */
export async function diffReport(
  comparison: FileComparison | FolderComparison,
  names: Pair<string>,
  given: CompareOptions,
): Promise<string> {
  const tolerance = await readTolerance(given);
  const areFolders = 'files' in comparison;
  const files: FolderEntry[] = areFolders
    ? comparison.files
    : [{ ...comparison, path: basename(names.b), status: comparison.same ? 'same' : 'different' }];
  // Two files are worth playing even if they are the same.
  const isShown = ({ status }: FolderEntry): boolean => status !== 'same' || !areFolders;

  const cases: Case[] = [];
  for (const file of files.filter(isShown)) {
    const paths = areFolders ? { a: join(names.a, file.path), b: join(names.b, file.path) } : names;
    cases.push(await caseOf(file, paths, names, tolerance));
  }
  const rows = files.flatMap((file) =>
    !isShown(file) && 'a' in file ? { name: file.path, note: counted(file.a.frameCount, 'frame') } : [],
  );
  const head = {
    command: 'putpixel diff',
    verdict: areFolders
      ? verdictOf(cases.length, files.length)
      : `The files ${comparison.same ? 'are the same' : 'differ'}`,
    about: withPathsFrom('.', `A is ${names.a}, and B is ${names.b}`),
    sides: { a: 'A', b: 'B' },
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
  paths: Pair<string>,
  names: Pair<string>,
  tolerance: Tolerance,
): Promise<Case> {
  const entryOf = (kind: Entry['kind'], status: string, [summary = '', ...details]: string[]): Entry => {
    return { name: file.path, kind, status, summary, details };
  };
  const lone = file.status === 'only-in-a' ? 'a' : file.status === 'only-in-b' ? 'b' : undefined;
  try {
    if ('error' in file) throw new InputError(file.error);
    const steps = await (lone ? stepsOfOne(paths[lone], lone) : stepsOfTwo(paths, tolerance));
    const entry = lone
      ? entryOf('lone', `only in ${lone.toUpperCase()}`, [`It is only in ${names[lone]}.`])
      : entryOf(file.status === 'same' ? 'notice' : 'change', file.status, describeDifferences(file as FileComparison));
    return {
      entry: { ...entry, extent: lone ? undefined : extentOf(steps) },
      viewing: { steps, tolerance: tolerance.options },
      open(side) {
        let [read, image, reached]: [ReturnType<typeof framesOf>?, Image?, number?] = [];
        return async ({ images: { [side]: wanted } }) => {
          if (typeof wanted !== 'number') return undefined;
          read ??= framesOf(await readAnimation(paths[side]));
          for (reached ??= -1; reached < wanted; reached++) image = await read();
          return image;
        };
      },
    };
  } catch (error) {
    if (error instanceof InputError) return { entry: entryOf('error', 'unreadable', error.message.split('\n')) };
    throw error;
  }
}

/** Every frame is decoded, as the comparison had no need to find damage in this file. */
async function stepsOfOne(path: string, side: 'a' | 'b'): Promise<Step[]> {
  return Array.from((await readAnimation(path)).frames(), ({ milliseconds }, frame) => {
    return { frame, milliseconds, images: { a: 'none', b: 'none', [side]: frame }, differs: true };
  });
}

async function stepsOfTwo(paths: Pair<string>, tolerance: Tolerance): Promise<Step[]> {
  const [a, b] = [await readAnimation(paths.a), await readAnimation(paths.b)];
  const steps: Step[] = [];
  for await (const { milliseconds, frames, difference } of playTogether(a, b, tolerance)) {
    const differs = difference !== undefined || !isSameSize(a, b);
    steps.push({ frame: steps.length, milliseconds, images: frames, differs, change: withoutMask(difference) });
  }
  return steps;
}
