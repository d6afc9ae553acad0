import { join } from 'node:path';
import { InputError, show } from '../../messages/errors.js';
import type { Against } from '../golden-check.js';
import { NoHistory, Repository, UNSHALLOW } from './git.js';
import { withOldTree } from './old-tree.js';

/** Runs `work` on a copy of the goldens that a revision has. */
export async function withGoldensAt<Result>(
  revision: string,
  goldenDir: string,
  work: (against: Against) => Promise<Result>,
): Promise<Result> {
  try {
    const repository = new Repository(goldenDir);
    const commit = repository.commitOf(revision);
    if (commit === undefined) {
      const fix = repository.isShallow ? `This is a shallow clone. ${UNSHALLOW}` : 'Check its name, or fetch it.';
      throw new NoHistory(`git has no such revision. ${fix}`);
    }
    const folder = repository.pathOf(goldenDir) ?? '';
    return await withOldTree(repository, { commit, folder, widen: false }, (root) =>
      work({ revision, commit, goldenDir: join(root, folder) }),
    );
  } catch (error) {
    throw error instanceof NoHistory
      ? new InputError(`Cannot compare with ${show(revision)}: ${error.message}`)
      : error;
  }
}
