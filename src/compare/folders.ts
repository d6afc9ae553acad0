import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { checkFiles, type FileUse } from '../files/check-files.js';
import { reasonFor, showPath } from '../files/file-errors.js';
import { naturalOrder } from '../files/sequence.js';
import type { Animation } from '../formats/animation.js';
import type { Image } from '../formats/image.js';
import { InputError } from '../messages/errors.js';
import { checkFields } from '../messages/suggest.js';
import { isFolder } from '../files/look-up.js';
import { compareAnimations } from './animations.js';
import { compareAnyFiles, readAnimation, type ByteComparison, type DiffOptions, type FileComparison } from './files.js';
import { isSameSize, type Pair } from './pixels.js';
import type { Playable } from './timeline.js';
import { describeTolerance, readTolerance, TOLERANCE_OPTIONS } from './tolerance.js';

/** What became of one path, which is relative to both folders and has forward slashes. */
export type FolderEntry = { path: string } & (
  | ({ status: 'same' | 'different' } & (FileComparison | ByteComparison))
  | { status: 'only-in-a' | 'only-in-b' }
  | { status: 'unreadable'; error: string }
);

/** The result of comparing two folders. */
export interface FolderComparison {
  same: boolean;
  /** Sorted by path. */
  files: FolderEntry[];
  /** By the pattern of their names, the numbered stills that `b` has this many frames late, or early if it is negative. */
  framesLate?: Record<string, number>;
  tolerance?: string;
}

/** What the file managers of macOS and Windows leave in any folder. */
const LITTER = /^(\._.*|\.DS_Store|Thumbs\.db|desktop\.ini)$/is;

/** Numbered stills play at the rate that `render` gives them. */
const STILL_MILLISECONDS = 20;

/** Compares the files below two folders, matched by path. One that cannot be read is listed, and the rest go on. */
export async function compareFolders(a: string, b: string, options: DiffOptions = {}): Promise<FolderComparison> {
  const { out } = options;
  checkFields('option', options, [...TOLERANCE_OPTIONS, 'out']);
  const { options: checked } = await readTolerance(options);
  if (out !== undefined) checkOutputFolder(out, [a, b]);
  const errors = new Map<string, string>();
  const [inA, inB] = [a, b].map((folder) => new Set(listFiles(folder, errors)));
  if (errors.has('')) throw new InputError(errors.get(''));
  const paths = [...new Set([...inA, ...inB, ...errors.keys()])].sort(naturalOrder);
  if (paths.length === 0)
    throw new InputError(`Neither ${showPath(a)} nor ${showPath(b)} holds a file. Check the paths.`);

  async function compare(path: string): Promise<FolderEntry> {
    try {
      if (errors.has(path)) throw new InputError(errors.get(path));
      if (!inA.has(path) || !inB.has(path)) return { path, status: inA.has(path) ? 'only-in-a' : 'only-in-b' };
      const picture = out === undefined ? undefined : join(out, `${path}.diff.png`);
      const comparison = await compareAnyFiles(join(a, path), join(b, path), { ...checked, out: picture });
      return { path, status: comparison.same ? 'same' : 'different', ...comparison };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { path, status: 'unreadable', error: error.message };
    }
  }

  const files: FolderEntry[] = [];
  for (const path of paths) files.push(await compare(path));
  const result: FolderComparison = { same: files.every(({ status }) => status === 'same'), files };
  for (const [pattern, group] of groupByNumber(files)) {
    // A file on one side only may be damaged, and has no part in a shift.
    const stills = await openStills(
      group.filter((file) => 'same' in file),
      { a, b },
    );
    const late = stills && (await compareAnimations(stills.a, stills.b, checked)).changes?.framesLate;
    if (late) result.framesLate = { ...result.framesLate, [pattern]: late };
  }
  const tolerance = describeTolerance(checked);
  return { ...result, ...(tolerance && { tolerance }) };
}

/** Files whose names differ only in the number at their end, by a pattern such as `run/frame-*.png`. Others stand alone. */
export function groupByNumber(files: readonly FolderEntry[]): Map<string, FolderEntry[]> {
  const groups = new Map<string, FolderEntry[]>();
  for (const file of files) {
    const pattern = file.path.replace(/(?<!\d)\d+(?=\.\w+$)/, '*');
    if (!groups.get(pattern)?.push(file)) groups.set(pattern, [file]);
  }
  return groups;
}

/** Numbered files that differ, as two animations, if each side's are stills of one size and neither has a gap. */
export async function openStills(files: FolderEntry[], folders: Pair<string>): Promise<Pair<Playable> | undefined> {
  async function open(side: 'a' | 'b', lacking: FolderEntry['status']): Promise<Playable | undefined> {
    const count = files.findLastIndex(({ status }) => status !== lacking) + 1;
    const paths = files.slice(0, count).map(({ path }) => join(folders[side], path));
    let first: Animation | undefined;
    for (const path of paths) {
      const still = await readAnimation(path).catch(() => undefined);
      if (still?.frameCount !== 1 || !isSameSize((first ??= still), still)) return undefined;
    }
    async function* frames(): AsyncGenerator<Image> {
      for (const path of paths) yield* (await readAnimation(path)).frames();
    }
    const delays = (): number[] => paths.map(() => STILL_MILLISECONDS);
    return (
      first && { ...first, format: 'png', frameCount: count, milliseconds: count * STILL_MILLISECONDS, delays, frames }
    );
  }
  if (files.length < 2 || files.every(({ status }) => status === 'same')) return undefined;
  if (files.some((file) => 'error' in file)) return undefined;
  const [a, b] = [await open('a', 'only-in-b'), await open('b', 'only-in-a')];
  return a && b && { a, b };
}

/** Follows links, but not back to a folder that it is in. A folder that cannot be listed goes into `errors`. */
function listFiles(root: string, errors: Map<string, string>, below = '', ancestors: string[] = []): string[] {
  const folder = join(root, below);
  try {
    const real = realpathSync(folder);
    if (ancestors.includes(real)) return [];
    return readdirSync(folder).flatMap((name) => {
      if (isFolder(join(folder, name))) return listFiles(root, errors, `${below}${name}/`, [...ancestors, real]);
      return LITTER.test(name) ? [] : [below + name];
    });
  } catch (error) {
    errors.set(below, `Cannot read the folder ${showPath(folder)}: ${reasonFor(error)}. Check the path.`);
    return [];
  }
}

/** What a comparison of folders reads. A file that is written inside one would be compared on the next run. */
export function allBelow(folders: string[]): FileUse[] {
  return folders.map((folder) => ({ path: join(folder, '*'), family: /./, by: 'the comparison' }));
}

function checkOutputFolder(out: string, inputs: string[]): void {
  if (existsSync(out) && !isFolder(out))
    throw new InputError(`For folders, -o names a folder, but ${showPath(out)} is a file.`);
  checkFiles(allBelow(inputs), [{ path: join(out, '*.diff.png'), by: 'the diff pictures' }]);
}
