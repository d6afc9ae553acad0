// Copies files as a commit has them into a temporary folder.
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { reasonFor } from '../../files/file-errors.js';
import { scratchFolder } from '../../files/supervisor.js';
import { showBytes } from '../../messages/amounts.js';
import { NoHistory, partialClone, type Repository } from './git.js';

/** Of a larger repository, only a folder is copied. Each file counts as a little more than its size. */
const MAX_BYTES = 256e6;
const FILE_BYTES = 16e3;

const LINK = '120000';
const LFS_POINTER = /^version https:\/\/git-lfs\S+\noid sha256:((\w\w)(\w\w)\w{60})\n/;

interface OldFile {
  mode: string;
  object: string;
  size: number;
  path: string;
}

/** Runs `work` on a copy of a commit's `folder`, and of as much around it as is reasonable if `widen` is set. */
export async function withOldTree<Result>(
  repository: Repository,
  { commit, folder, widen }: { commit: string; folder: string; widen: boolean },
  work: (root: string) => Promise<Result>,
): Promise<Result> {
  const files = listFiles(repository, commit, widen ? '' : folder);
  const chosen = widen ? filesAround(files, folder) : files;
  let root: string | undefined;
  try {
    try {
      root = scratchFolder();
      writeFiles(repository, chosen, root);
    } catch (error) {
      if (error instanceof NoHistory) throw error;
      throw new NoHistory(
        `its files cannot be copied to ${tmpdir()}: ${reasonFor(error)}. Set TMPDIR to another folder.`,
      );
    }
    return await work(root);
  } finally {
    if (root) rmSync(root, { recursive: true, force: true });
  }
}

function listFiles(repository: Repository, commit: string, folder: string): OldFile[] {
  const listing = repository.ask('ls-tree', '-r', '-l', '-z', commit, ...(folder ? ['--', folder] : []));
  return Array.from(listing.matchAll(/(\d+) blob (\w+) +(\w+)\t([^\0]+)\0/g), ([, mode, object, size, path]) => {
    if (Number.isNaN(Number(size))) throw partialClone();
    return { mode, object, size: Number(size), path };
  }).filter(({ path }) => !path.split(/[/\\]/).includes('..'));
}

/** The widest folder around `folder` that fits, with the files such as tsconfig.json that stand directly above it. */
function filesAround(files: readonly OldFile[], folder: string): OldFile[] {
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

function writeFiles(repository: Repository, files: readonly OldFile[], root: string): void {
  const batch = repository.run(['cat-file', '--batch'], files.map(({ object }) => `${object}\n`).join(''));
  let at = 0;
  const contents = files.map(({ size }) => {
    const start = batch.indexOf('\n', at) + 1;
    at = start + size + 1;
    return batch.subarray(start, start + size);
  });
  for (const { path } of files) mkdirSync(dirname(join(root, path)), { recursive: true });
  files.forEach(({ mode, path }, n) => {
    const content = mode === LINK ? undefined : withoutPointer(contents[n], repository);
    if (content) writeFileSync(join(root, path), content);
  });
  // Links come last, so that nothing is written through one. Windows lets few users make them.
  files.forEach(({ mode, path }, n) => {
    if (mode === LINK && process.platform !== 'win32') symlinkSync(contents[n], join(root, path));
  });
}

/** What a Git LFS pointer stands for, if that has been fetched. */
function withoutPointer(content: Buffer, { lfsObjects }: Repository): Buffer | undefined {
  const [, id, first, second] = LFS_POINTER.exec(content.toString('latin1', 0, 200)) ?? [];
  if (id === undefined) return content;
  const path = join(lfsObjects, first, second, id);
  return existsSync(path) ? readFileSync(path) : undefined;
}
