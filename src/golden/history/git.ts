// Reads a repository. Nothing here writes to it, runs its filters or hooks, or reaches a remote.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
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

export class Repository {
  readonly root: string;
  readonly isShallow: boolean;
  /** Where Git LFS keeps the files that have been fetched. */
  readonly lfsObjects: string;

  /** The repository that holds a path, which need not exist. */
  constructor(path: string) {
    this.root = existingPart(path);
    const lines = this.ask('rev-parse', '--show-toplevel', '--is-shallow-repository', '--git-common-dir').split('\n');
    this.lfsObjects = resolve(this.root, lines[2], 'lfs', 'objects');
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

  ask(...args: string[]): string {
    return this.run(args).toString().trimEnd();
  }

  run(args: string[], input?: string): Buffer {
    const env = { ...process.env, ...HOOK_VARIABLES, ...OFFLINE, GIT_LITERAL_PATHSPECS: '1', LC_ALL: 'C' };
    const { status, stdout, stderr, error } = spawnSync('git', args, {
      cwd: this.root,
      env,
      input,
      maxBuffer: Infinity,
    });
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

export function partialClone(): NoHistory {
  return new NoHistory('this is a partial clone, which lacks the old files. Clone it with no --filter.');
}

/** The path, or the nearest folder above it that exists. */
export function existingPart(path: string): string {
  return existsSync(path) || basename(path) === '' ? path : existingPart(dirname(path));
}
