// Reads a repository. Nothing here writes to it, runs its filters or hooks, or reaches a remote.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { codeOf, showPath } from '../../files/file-errors.js';
import { InputError } from '../../messages/errors.js';

/** Why the past cannot be had, and the fix. */
export class NoHistory extends InputError {}

export const UNSHALLOW = 'Run "git fetch --unshallow", or give actions/checkout "fetch-depth: 0".';

/** A hook is run with these set for the top of its repository, and they would mislead git anywhere else. */
const HOOK_VARIABLES = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

/** A partial clone would fetch what it lacks. The second variable stops a git that does not know the first. */
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };

const LFS_POINTER = /^version https:\/\/git-lfs\S+\noid sha256:((\w\w)(\w\w)\w{60})\n/;

/** A file of a commit. */
export interface GitFile {
  path: string;
  object: string;
  size: number;
  isLink: boolean;
}

export class Repository {
  readonly root: string;
  readonly isShallow: boolean;
  /** Where Git LFS keeps the files that have been fetched. */
  readonly #lfsObjects: string;

  /** The repository that holds a path, which need not exist. */
  constructor(path: string) {
    this.root = existingPart(path);
    const lines = this.ask('rev-parse', '--show-toplevel', '--is-shallow-repository', '--git-common-dir').split('\n');
    this.#lfsObjects = resolve(this.root, lines[2], 'lfs', 'objects');
    this.root = resolve(lines[0]);
    this.isShallow = lines[1] === 'true';
  }

  /** A path as git writes it, from the root; undefined if it lies outside. */
  pathOf(path: string): string | undefined {
    const existing = existingPart(path);
    const real = join(realpathSync.native(existing), relative(existing, path));
    const inside = relative(this.root, real);
    return inside.split(sep)[0] === '..' || resolve(inside) === inside ? undefined : inside.replaceAll(sep, '/');
  }

  /** The commit that a revision names, if there is one. */
  commitOf(revision: string): string | undefined {
    const answer = this.run(['cat-file', '--batch-check=%(objectname)'], `${revision}^{commit}\n`).toString().trim();
    return /^[\da-f]+$/.test(answer) ? answer : undefined;
  }

  /**
   * The commits up to a revision that may belong with a file, the likeliest first: the last that changed it; the next, in
   * case the rest was committed after it; and the latest. If none does, `doubt` is the likely reason.
   */
  commitsAround(file: string, revision: string): { commits: string[]; doubt?: string } {
    const [latest, path] = [this.commitOf(revision), this.pathOf(file)];
    const last = latest && path && this.ask('rev-list', '-1', latest, '--', path);
    if (!last) return { commits: latest ? [latest] : [] };
    const [next] = this.ask('rev-list', '--reverse', '--ancestry-path', `${last}..${latest}`).split('\n');
    const isCutOff = this.isShallow && this.commitOf(`${last}^`) === undefined;
    const doubt = isCutOff ? `this is a shallow clone. ${UNSHALLOW}` : undefined;
    return { commits: [...new Set([last, next || latest, latest])], doubt };
  }

  list(commit: string, folder: string): GitFile[] {
    const listing = this.ask('ls-tree', '-r', '-l', '-z', commit, ...(folder ? ['--', folder] : []));
    return Array.from(listing.matchAll(/(\d+) blob (\w+) +(\w+)\t([^\0]+)\0/g), ([, mode, object, size, path]) => {
      if (Number.isNaN(Number(size))) throw partialClone();
      return { path, object, size: Number(size), isLink: mode === '120000' };
    }).filter(({ path }) => !path.split(/[/\\]/).includes('..'));
  }

  /** The files' contents. A Git LFS pointer gives way to what it stands for, if that has been fetched. */
  read(files: readonly GitFile[]): Buffer[] {
    const batch = this.run(['cat-file', '--batch'], files.map(({ object }) => `${object}\n`).join(''));
    let at = 0;
    return files.map(({ size }) => {
      const start = batch.indexOf('\n', at) + 1;
      at = start + size + 1;
      const [, id, first, second] =
        LFS_POINTER.exec(batch.toString('latin1', start, start + Math.min(size, 200))) ?? [];
      const fetched = id && join(this.#lfsObjects, first, second, id);
      return fetched && existsSync(fetched) ? readFileSync(fetched) : batch.subarray(start, start + size);
    });
  }

  ask(...args: string[]): string {
    return this.run(args).toString().trimEnd();
  }

  run(args: string[], input?: string): Buffer {
    const env = { ...process.env, ...HOOK_VARIABLES, ...OFFLINE, GIT_LITERAL_PATHSPECS: '1', LC_ALL: 'C' };
    const options = { cwd: this.root, env, input, maxBuffer: Infinity };
    const { status, stdout, stderr, error } = spawnSync('git', args, options);
    if (status === 0) return stdout;
    if (codeOf(error) === 'ENOENT') throw new NoHistory('git is not installed. Install it.');
    const complaint = error?.message ?? stderr.toString();
    if (complaint.includes('not a git repository')) {
      throw new NoHistory(`${showPath(this.root)} is not in a git repository. Commit the project to one.`);
    }
    if (/promisor|lazy fetch/.test(complaint)) throw partialClone();
    throw new NoHistory(`git says "${complaint.trim().split('\n')[0]}". Mend that.`);
  }
}

function partialClone(): NoHistory {
  return new NoHistory('this is a partial clone, which lacks the old files. Clone it with no --filter.');
}

/** The path, or the nearest folder above it that exists. */
export function existingPart(path: string): string {
  return existsSync(path) || basename(path) === '' ? path : existingPart(dirname(path));
}
