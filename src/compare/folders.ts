import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { checkFiles } from '../files/check-files.js';
import { reasonFor, showPath } from '../files/file-errors.js';
import { naturalOrder } from '../files/natural-order.js';
import { InputError } from '../messages/errors.js';
import { checkFields } from '../messages/suggest.js';
import { isFolder } from '../files/look-up.js';
import { compareFiles, type DiffOptions, type FileComparison } from './files.js';
import { readTolerance, TOLERANCE_OPTIONS } from './tolerance.js';

/** What became of one path, which is relative to both folders and has forward slashes. */
export type FolderEntry = { path: string } & (
  | ({ status: 'same' | 'different' } & FileComparison)
  | { status: 'only-in-a' | 'only-in-b' }
  | { status: 'unreadable'; error: string }
);

/** The result of comparing two folders. */
export interface FolderComparison {
  same: boolean;
  /** Sorted by path. */
  files: FolderEntry[];
}

/** macOS leaves a `._` file of metadata beside each real one on other systems' disks. */
const IMAGE_NAME = /^(?!\._).*\.(a?png|gif|jpe?g|bmp|pcx)$/is;

/** Compares the images below two folders, matched by path. One that cannot be read is listed, and the rest go on. */
export async function compareFolders(a: string, b: string, options: DiffOptions = {}): Promise<FolderComparison> {
  const { out } = options;
  checkFields('option', options, [...TOLERANCE_OPTIONS, 'out']);
  const { options: checked } = await readTolerance(options);
  if (out !== undefined) checkOutputFolder(out, [a, b]);
  const errors = new Map<string, string>();
  const [inA, inB] = [a, b].map((folder) => new Set(listImages(folder, errors)));
  if (errors.has('')) throw new InputError(errors.get(''));
  const paths = [...new Set([...inA, ...inB, ...errors.keys()])].sort(naturalOrder);
  if (paths.length === 0) {
    throw new InputError(
      `Neither ${showPath(a)} nor ${showPath(b)} holds a .png, .gif, .apng, .jpg, .bmp or .pcx file. Check the paths.`,
    );
  }

  async function compare(path: string): Promise<FolderEntry> {
    try {
      if (errors.has(path)) throw new InputError(errors.get(path));
      if (!inA.has(path) || !inB.has(path)) return { path, status: inA.has(path) ? 'only-in-a' : 'only-in-b' };
      const picture = out === undefined ? undefined : join(out, `${path}.diff.png`);
      const comparison = await compareFiles(join(a, path), join(b, path), { ...checked, out: picture });
      return { path, status: comparison.same ? 'same' : 'different', ...comparison };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { path, status: 'unreadable', error: error.message };
    }
  }

  const files: FolderEntry[] = [];
  for (const path of paths) files.push(await compare(path));
  return { same: files.every(({ status }) => status === 'same'), files };
}

/** Follows links, but not back to a folder that it is in. A folder that cannot be listed goes into `errors`. */
function listImages(root: string, errors: Map<string, string>, below = '', ancestors: string[] = []): string[] {
  const folder = join(root, below);
  try {
    const real = realpathSync(folder);
    if (ancestors.includes(real)) return [];
    return readdirSync(folder).flatMap((name) => {
      if (isFolder(join(folder, name))) return listImages(root, errors, `${below}${name}/`, [...ancestors, real]);
      return IMAGE_NAME.test(name) ? [below + name] : [];
    });
  } catch (error) {
    errors.set(below, `Cannot read the folder ${showPath(folder)}: ${reasonFor(error)}. Check the path.`);
    return [];
  }
}

/** Pictures written inside a compared folder would be compared on the next run. */
function checkOutputFolder(out: string, inputs: string[]): void {
  if (existsSync(out) && !isFolder(out))
    throw new InputError(`For folders, -o names a folder, but ${showPath(out)} is a file.`);
  const reads = inputs.map((input) => ({ path: join(input, '*.png'), family: /./, by: 'the comparison' }));
  checkFiles(reads, [{ path: join(out, '*.diff.png'), by: 'the diff pictures' }]);
}
