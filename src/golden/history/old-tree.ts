// Copies files as a commit has them into a temporary folder: a scene's, to run it, or the goldens for `--against`.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix, resolve, sep } from 'node:path';
import { reasonFor, showPath } from '../../files/file-errors.js';
import { existingPart } from '../../files/look-up.js';
import { foldersUp } from '../../files/paths.js';
import { scratchFolder } from '../../files/supervisor.js';
import { showBytes } from '../../messages/amounts.js';
import { InputError, show } from '../../messages/errors.js';
import type { Against } from '../golden-check.js';
import { NoHistory, Repository, UNSHALLOW, type GitFile } from './git.js';

/** Of a larger repository, only a folder is copied. Each file counts as a little more than its size. */
const MAX_BYTES = 256e6;
const FILE_BYTES = 16e3;

export interface OldTree {
  /** In short. */
  commit: string;
  root: string;
  /** Where a path of the working tree is in the copy. One that is outside the repository stays as it is. */
  pathOf(path: string): string;
  /** The other way round. */
  todayOf(path: string): string;
}

/**
 * Runs `work` on a copy of a commit's `folder`. Code needs more than its folder: given the files that it reads today,
 * the copy is as wide as is reasonable, and what git does not hold of those is `borrowed` from the working tree.
 */
export async function withOldTree<Result>(
  repository: Repository,
  { commit, folder, borrowed }: { commit: string; folder: string; borrowed?: readonly string[] },
  work: (tree: OldTree) => Promise<Result>,
): Promise<Result> {
  const inside = repository.pathOf(folder) ?? '';
  const needed = new Set(borrowed?.map((file) => repository.pathOf(file)));
  const listed = repository.list(commit, borrowed ? '' : inside, (path) => !borrowed || needed.has(path));
  const files = borrowed ? filesAround(listed, inside) : listed;
  const root = copying(scratchFolder);
  function pathOf(path: string): string {
    const known = repository.pathOf(resolve(path));
    return known === undefined ? path : join(root, known);
  }
  const todayOf = (path: string): string => path.replace(root, () => repository.root);
  const tree = { commit: commit.slice(0, 7), root, pathOf, todayOf };
  try {
    const contents = repository.read(files);
    copying(() => writeFiles(files, contents, root));
    if (borrowed) copying(() => borrow(tree, folder, borrowed));
    return await work(tree);
  } finally {
    fs.rmSync(root, { recursive: true, force: true });
  }
}

function copying<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new NoHistory(
      `its files cannot be copied to ${tmpdir()}: ${reasonFor(error)}. Set TMPDIR to another folder.`,
    );
  }
}

/** The widest folder around `folder` that fits, with the files such as tsconfig.json that stand directly above it. */
function filesAround(files: readonly GitFile[], folder: string): GitFile[] {
  const parts = folder === '' ? [] : folder.split('/');
  for (let depth = 0; depth <= parts.length; depth++) {
    const prefix = ['', ...parts.slice(0, depth), ''].join('/');
    const near = files.filter(
      ({ path }) => `/${path}`.startsWith(prefix) || prefix.startsWith(posix.join('/', path, '../')),
    );
    if (near.reduce((sum, { size }) => sum + size + FILE_BYTES, 0) <= MAX_BYTES) return near;
  }
  throw new NoHistory(
    `its folder has more than ${showBytes(MAX_BYTES)} in git. Move the goldens and their config to a smaller one.`,
  );
}

function writeFiles(files: readonly GitFile[], contents: readonly Buffer[], root: string): void {
  for (const { path } of files) fs.mkdirSync(dirname(join(root, path)), { recursive: true });
  files.forEach(({ isLink, path }, n) => isLink || fs.writeFileSync(join(root, path), contents[n]));
  // Links come last, so that nothing is written through one. Windows lets few users make them.
  if (process.platform === 'win32') return;
  files.forEach(({ isLink, path }, n) => isLink && fs.symlinkSync(contents[n], join(root, path)));
}

/** Fills the copy's gaps, such as packages and generated art, with today's. The hashes are the judge. */
function borrow({ root, pathOf }: OldTree, cwd: string, given: readonly string[]): void {
  // A link of the old tree may lead out of it, and nothing must be written there.
  const isGap = (path: string): boolean =>
    !fs.lstatSync(path, { throwIfNoEntry: false }) &&
    `${fs.realpathSync.native(existingPart(path))}${sep}`.startsWith(root + sep);
  const files = given.filter((file) => !file.includes(`${sep}node_modules${sep}`) && fs.existsSync(file));
  for (const file of files) if (isGap(pathOf(file))) fs.cpSync(file, pathOf(file), { dereference: true });
  for (const folder of new Set([cwd, ...files.map(dirname)].flatMap(foldersUp))) {
    const packages = join(folder, 'node_modules');
    const link = join(pathOf(folder) === folder ? root : pathOf(folder), 'node_modules');
    if (fs.existsSync(packages) && fs.existsSync(dirname(link)) && isGap(link))
      fs.symlinkSync(packages, link, 'junction');
  }
}

/** Runs `work` on a copy of the goldens as they were where the branch of the project in `folder` left a revision. */
export async function withGoldensAt(
  revision: string,
  folder: string,
  goldenDir: string,
  work: (against: Against) => Promise<void>,
): Promise<void> {
  try {
    const [project, store] = [folder, goldenDir].map((path) => new Repository(path, { mayFetch: true }));
    const commit = mergeBase(project, revision);
    // Of a submodule, the project records the commit.
    const submodule = project.pathOf(store.root);
    const listing = submodule ? project.ask('ls-tree', commit, '--', submodule) : '';
    const stored = submodule === '' ? commit : /^160000 commit (\w+)/.exec(listing)?.[1];
    if (!stored || !store.commitOf(stored)) {
      throw new NoHistory(
        `${showPath(goldenDir)} is in another repository. Make that a submodule of the project, with its whole history.`,
      );
    }
    await withOldTree(store, { commit: stored, folder: goldenDir }, (tree) =>
      work({ revision, commit, goldenDir: tree.pathOf(goldenDir) }),
    );
  } catch (error) {
    if (!(error instanceof NoHistory)) throw error;
    throw new InputError(`Cannot compare with ${show(revision)}: ${error.message}`);
  }
}

function mergeBase(project: Repository, revision: string): string {
  // A checkout for CI has only the remote's branches.
  const named = project.commitOf(revision) ?? project.commitOf(`origin/${revision}`);
  const base = named && project.ask('merge-base', 'HEAD', named);
  if (base) return base;
  const problem = named ? 'it has no commit in common with HEAD.' : 'git has no such revision.';
  const fix = project.isShallow ? `This is a shallow clone. ${UNSHALLOW}` : 'Check its name, or fetch it.';
  throw new NoHistory(`${problem} ${fix}`);
}
