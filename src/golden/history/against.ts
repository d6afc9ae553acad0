// Finds the goldens that `--against` compares with.
import { dirname } from 'node:path';
import { showPath } from '../../files/file-errors.js';
import { InputError, show } from '../../messages/errors.js';
import type { Against } from '../golden-check.js';
import { NoHistory, Repository, UNSHALLOW } from './git.js';
import { withOldTree } from './old-tree.js';

/** Runs `work` on a copy of the goldens as they were where the project's branch left a revision. */
export async function withGoldensAt<Result>(
  revision: string,
  { config, goldenDir }: { config: string; goldenDir: string },
  work: (against: Against) => Promise<Result>,
): Promise<Result> {
  try {
    const [project, store] = [dirname(config), goldenDir].map((path) => new Repository(path, { mayFetch: true }));
    const commit = mergeBase(project, revision);
    // Of a submodule, the project records the commit.
    const submodule = project.pathOf(store.root);
    const stored = submodule === '' ? commit : submodule && project.submoduleAt(commit, submodule);
    if (!stored || !store.commitOf(stored)) {
      throw new NoHistory(
        `${showPath(goldenDir)} is in another repository. Make that a submodule of the project, with its whole history.`,
      );
    }
    return await withOldTree(store, { commit: stored, folder: goldenDir }, (tree) =>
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
  const base = named && project.mergeBase(named);
  if (base) return base;
  const problem = named ? 'it has no commit in common with HEAD.' : 'git has no such revision.';
  const fix = project.isShallow ? `This is a shallow clone. ${UNSHALLOW}` : 'Check its name, or fetch it.';
  throw new NoHistory(`${problem} ${fix}`);
}
