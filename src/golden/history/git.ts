// Reads a repository. Nothing here runs its filters or hooks, and only with `mayFetch` does git reach a remote.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { codeOf, showPath } from '../../files/file-errors.js';
import { existingPart } from '../../files/look-up.js';
import { InputError } from '../../messages/errors.js';
import { commandLine } from '../../messages/shell.js';
import { lfsIdOf } from '../stored/store.js';

/** Why the past cannot be had, and the fix. */
export class NoHistory extends InputError {}

export const UNSHALLOW = 'Run "git fetch --unshallow", or give actions/checkout "fetch-depth: 0".';

/** A hook is run with these set for the top of its repository, and they would mislead git anywhere else. */
const HOOK_VARIABLES = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

/** A partial clone would fetch what it lacks. The second variable stops a git that does not know the first. */
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' };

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
  readonly #mayFetch: boolean;

  /** The repository that holds a path, which need not exist. `mayFetch` lets a partial clone get the files that are needed. */
  constructor(path: string, { mayFetch }: { mayFetch: boolean }) {
    this.#mayFetch = mayFetch;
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

  /** A folder's files. Of those that a partial clone lacks, it leaves out all but the needed ones. */
  list(commit: string, folder: string, isNeeded: (path: string) => boolean): GitFile[] {
    const listing = this.ask('ls-tree', '-r', '-z', commit, ...(folder ? ['--', folder] : []));
    const lacking = new Set(
      this.ask('rev-list', '--objects', '--missing=print', `${commit}^{tree}`).match(/(?<=^\?)\w+/gm),
    );
    const files = Array.from(listing.matchAll(/(\d+) blob (\w+)\t([^\0]+)\0/g), ([, mode, object, path]) => ({
      path,
      object,
      isLink: mode === '120000',
    })).filter(({ path, object }) => !path.split(/[/\\]/).includes('..') && (!lacking.has(object) || isNeeded(path)));
    const sizes = this.#catFiles('--batch-check=%(objectsize)', files).toString().split('\n', files.length).map(Number);
    if (sizes.some(Number.isNaN)) throw partialClone();
    return files.map((file, n) => ({ ...file, size: sizes[n] }));
  }

  /** The files' contents. A Git LFS pointer gives way to what it stands for, if that has been fetched. */
  read(files: readonly GitFile[]): Buffer[] {
    const batch = this.#catFiles('--batch', files);
    let at = 0;
    return files.map(({ size }) => {
      const start = batch.indexOf('\n', at) + 1;
      at = start + size + 1;
      const content = batch.subarray(start, start + size);
      const id = lfsIdOf(content);
      const fetched = id && join(this.#lfsObjects, id.slice(0, 2), id.slice(2, 4), id);
      return fetched && existsSync(fetched) ? readFileSync(fetched) : content;
    });
  }

  #catFiles(mode: string, files: readonly { object: string }[]): Buffer {
    return this.run(['cat-file', mode], files.map(({ object }) => `${object}\n`).join(''));
  }

  ask(...args: string[]): string {
    return this.run(args).toString().trimEnd();
  }

  run(args: string[], input?: string): Buffer {
    const network = this.#mayFetch ? { GIT_TERMINAL_PROMPT: '0' } : OFFLINE;
    const env = { ...process.env, ...HOOK_VARIABLES, ...network, GIT_LITERAL_PATHSPECS: '1', LC_ALL: 'C' };
    const options = { cwd: this.root, env, input, maxBuffer: Infinity };
    const { status, stdout, stderr, error } = spawnSync('git', args, options);
    // Status 1 with no complaint means that there is no answer.
    if (status === 0 || (status === 1 && stderr.length === 0)) return stdout;
    if (codeOf(error) === 'ENOENT') throw new NoHistory('git is not installed. Install it.');
    const complaint = error?.message ?? stderr.toString();
    if (complaint.includes('not a git repository')) {
      throw new NoHistory(`${showPath(this.root)} is not in a git repository. Commit the project to one.`);
    }
    const [, foreign] = /dubious ownership in repository at '(.*)'/.exec(complaint) ?? [];
    if (foreign) {
      const fix = commandLine(['git', 'config', '--global', '--add', 'safe.directory', foreign]);
      throw new NoHistory(`the repository is another user's, so git refuses it. If you trust it, run: ${fix}`);
    }
    if (/promisor|lazy fetch/.test(complaint)) throw partialClone();
    throw new NoHistory(`git says "${complaint.trim().split('\n')[0]}". Mend that.`);
  }
}

function partialClone(): NoHistory {
  return new NoHistory('this is a partial clone, which lacks the old files. Clone it with no --filter.');
}
