import { join } from 'node:path';
import { showPath } from '../../files/file-errors.js';
import { decodeText } from '../../formats/text.js';
import type { GoldenCheck } from '../golden-check.js';
import { parseManifest, type Manifest } from '../stored/manifest.js';
import { folderName, manifestPath } from '../stored/store.js';
import { NoHistory, UNSHALLOW, type Repository } from './git.js';

/**
 * The commits that may draw a golden's frames, the likeliest first: the one that recorded it; the next, in case the scene
 * was committed after its golden; and the latest. If none does, `doubt` is the likely reason.
 */
export function findCommits(
  repository: Repository,
  { goldenDir, name, against }: GoldenCheck,
  manifest: Manifest,
): { commits: string[]; doubt?: string } {
  const file = manifestPath(join(goldenDir, folderName(name)));
  const path = repository.pathOf(file) ?? '';
  const uncommitted = `${showPath(file)} has not been committed as it is. Commit a golden together with its scene.`;
  const latest = against?.commit ?? repository.commitOf('HEAD');
  if (latest === undefined) throw new NoHistory(uncommitted);
  const recorded = repository.ask('rev-list', '-1', latest, '--', path);
  if (!holds(repository, `${latest}:${path}`, manifest)) return { commits: [latest], doubt: uncommitted };

  const [next] = repository.ask('rev-list', '--reverse', '--ancestry-path', `${recorded}..${latest}`).split('\n');
  const commits = [...new Set([recorded, next || latest, latest])];
  const isCutOff = repository.isShallow && repository.commitOf(`${recorded}^`) === undefined;
  return { commits, doubt: isCutOff ? `this is a shallow clone. ${UNSHALLOW}` : undefined };
}

function holds(repository: Repository, blob: string, { hashes }: Manifest): boolean {
  try {
    return (
      parseManifest(decodeText(repository.run(['cat-file', 'blob', blob]))).hashes.differences(hashes).length === 0
    );
  } catch {
    return false;
  }
}
