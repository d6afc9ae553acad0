// The page of `diff --html`.
import { basename, join } from 'node:path';
import { compareAnimations } from '../../compare/animations.js';
import { describeDifferences } from '../../compare/describe.js';
import { isImage, readAnimation, type ByteComparison, type FileComparison } from '../../compare/files.js';
import { groupByNumber, openStills, type FolderComparison, type FolderEntry } from '../../compare/folders.js';
import { isSameSize, withoutMask, type Pair } from '../../compare/pixels.js';
import { describeShift, framesOf, playTogether, type Playable } from '../../compare/timeline.js';
import { describeTolerance, readTolerance, type CompareOptions } from '../../compare/tolerance.js';
import { withPathsFrom } from '../../files/paths.js';
import type { Image } from '../../formats/image.js';
import { counted } from '../../messages/amounts.js';
import { InputError } from '../../messages/errors.js';
import { makeReport, type Case } from './make-report.js';
import type { Entry, Side, Step } from './model.js';

/** `names` are the two files or folders, as the user gave them. */
export async function diffReport(
  comparison: FileComparison | ByteComparison | FolderComparison,
  names: Pair<string>,
  options: CompareOptions,
): Promise<string> {
  const areFolders = 'files' in comparison;
  const cases: Case[] = [];
  const add = async (file: FolderEntry, open: (side: Side) => Promise<Playable | undefined>): Promise<void> =>
    void cases.push(await caseOf(file, open, names, options));
  const openImage = async (path: string): Promise<Playable | undefined> =>
    (await isImage(path)) ? readAnimation(path) : undefined;

  if (!areFolders) {
    // Two files are worth playing even if they are the same.
    const status = comparison.same ? 'same' : 'different';
    await add({ ...comparison, path: basename(names.b), status }, (side) => openImage(names[side]));
  }
  for (const [path, files] of groupByNumber(areFolders ? comparison.files : [])) {
    const stills = await openStills(files, names);
    const played = stills && (await compareAnimations(stills.a, stills.b, options).catch(() => undefined));
    if (stills && played?.same === false)
      await add({ ...played, path, status: 'different' }, async (side) => stills[side]);
    else {
      for (const file of files)
        if (file.status !== 'same') await add(file, (side) => openImage(join(names[side], file.path)));
    }
  }

  const rows = (areFolders ? comparison.files : [])
    .filter(({ status }) => status === 'same')
    .map((file) => ({ name: file.path, note: 'a' in file ? counted(file.a.frameCount, 'frame') : 'by its bytes' }));
  const tolerance = describeTolerance(options);
  const head = {
    command: 'putpixel diff',
    verdict: areFolders
      ? verdictOf(comparison.files.length - rows.length, comparison.files.length)
      : `The files ${comparison.same ? 'are the same' : 'differ'}`,
    about: withPathsFrom('.', `A is ${names.a}, and B is ${names.b}`) + (tolerance ? `. Tolerance: ${tolerance}` : ''),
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

/** The files are opened again for their pictures, so that only one pair is held at a time. */
async function caseOf(
  file: FolderEntry,
  open: (side: Side) => Promise<Playable | undefined>,
  names: Pair<string>,
  options: CompareOptions,
): Promise<Case> {
  const entryOf = (kind: Entry['kind'], status: string, [summary = '', ...details]: string[]): Entry => {
    return { name: file.path, kind, status, summary, details };
  };
  if ('error' in file) return { entry: entryOf('error', file.status, file.error.split('\n')) };
  const lone = file.status === 'only-in-a' ? 'a' : 'b';
  const isPair = 'same' in file;
  const entry = isPair
    ? entryOf(file.same ? 'notice' : 'change', file.status, describeDifferences(file))
    : entryOf('lone', `only in ${lone.toUpperCase()}`, [withPathsFrom('.', `It is only in ${names[lone]}.`)]);

  const [tolerance, steps] = [await readTolerance(options), [] as Step[]];
  try {
    // A file on one side only is played against itself, which finds any damage that the comparison had no need to.
    const [a, b] = [await open(isPair ? 'a' : lone), await open(isPair ? 'b' : lone)];
    if (!a || !b) return { entry };
    for await (const { milliseconds, frames, difference } of playTogether(a, b, tolerance)) {
      const images: Step['images'] = isPair ? frames : { a: 'none', b: 'none', [lone]: frames.a };
      const differs = !isPair || difference !== undefined || !isSameSize(a, b);
      steps.push({ frame: steps.length, milliseconds, images, differs, change: difference && withoutMask(difference) });
    }
  } catch (error) {
    if (error instanceof InputError) return { entry: entryOf('error', 'unreadable', error.message.split('\n')) };
    throw error;
  }
  const late = 'changes' in file && file.changes?.framesLate;
  const kinds = isPair
    ? file.differences.map((kind) => (late && kind === 'pixels' ? describeShift(late) : kind))
    : undefined;
  return {
    entry,
    viewing: { steps, kinds, tolerance: tolerance.options },
    open(side) {
      let [read, image, reached]: [ReturnType<typeof framesOf>?, Image?, number?] = [];
      return async ({ images: { [side]: wanted } }) => {
        if (typeof wanted !== 'number') return undefined;
        read ??= framesOf((await open(side)) as Playable);
        for (reached ??= -1; reached < wanted; reached++) image = await read();
        return image;
      };
    },
  };
}
