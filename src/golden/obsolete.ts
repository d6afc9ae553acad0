import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isFolder, isSameFile } from '../files/look-up.js';
import { decodeText } from '../formats/text.js';
import { showPath, WriteError } from '../files/file-errors.js';
import { readFile } from '../files/read-input.js';
import type { Against } from './golden-check.js';
import { createResult, type GoldenResult } from './result.js';
import type { Manifest } from './stored/manifest.js';
import { folderName, manifestPath, picturePaths, readManifest } from './stored/store.js';
import { uninterrupted } from '../files/supervisor.js';

interface Policy {
  /** The config's path. */
  config: string;
  prune: boolean;
  /** Whether an obsolete golden fails the run. */
  strict: boolean;
  pruneCommand?: string;
}

/** The names of the folders that hold a golden, sound or not. */
function listGoldens(goldenDir: string, skip: ReadonlySet<string>): string[] {
  const entries = isFolder(goldenDir) ? readdirSync(goldenDir, { withFileTypes: true }) : [];
  const folders = entries.filter((entry) => entry.isDirectory() && !skip.has(entry.name)).map(({ name }) => name);
  return folders.filter((folder) => holdsManifest(manifestPath(join(goldenDir, folder)))).sort();
}

/** The paths of the goldens that are not in the `claimed` folders. On macOS and Windows, `lap` claims the folder `Lap`. */
export function findObsolete(goldenDir: string, claimed: ReadonlySet<string>): string[] {
  const spellings = new Map(Array.from(claimed, (folder) => [folder.toLowerCase(), folder]));
  return listGoldens(goldenDir, claimed).flatMap((stray) => {
    const [folder, spelling] = [join(goldenDir, stray), spellings.get(stray.toLowerCase())];
    return spelling !== undefined && isSameFile(folder, join(goldenDir, spelling)) ? [] : folder;
  });
}

/** The paths of the goldens that are a config's, and that it does not list. */
export function findUnlisted(goldenDir: string, names: readonly string[], config: string): string[] {
  return findObsolete(goldenDir, new Set(names.map(folderName))).filter((folder) => mayBelongTo(config, folder));
}

/** Whether the golden in a folder, or in a `copy` of that, names this config or cannot tell. */
function mayBelongTo(config: string, folder: string, copy = folder): boolean {
  const manifest = ownManifest(copy, basename(folder));
  if (manifest === undefined || manifest.old) return true;
  if (manifest.config === undefined) return false;
  const named = resolve(folder, manifest.config);
  // A config may have been renamed, as from .json to .ts.
  return existsSync(named) ? isSameFile(named, config) : dirname(named) === dirname(config);
}

/** Reports the obsolete goldens. Pruning removes only the files that a sound manifest accounts for. */
export async function sweepObsolete(
  goldenDir: string,
  names: readonly string[],
  policy: Policy,
): Promise<GoldenResult[]> {
  const results: GoldenResult[] = [];
  for (const folder of findUnlisted(goldenDir, names, policy.config)) {
    const [stray, file] = [basename(folder), manifestPath(folder)];
    const manifest = ownManifest(folder, stray);
    const facts = { name: manifest?.name ?? stray, file, summary: `The config does not list ${showPath(folder)}.` };
    if (manifest && policy.prune) {
      await uninterrupted(() => remove(folder, manifest));
      results.push(createResult({ ...facts, status: 'pruned' }));
      continue;
    }
    const advice = manifest
      ? `To remove every obsolete golden: ${policy.pruneCommand}`
      : 'It is damaged, renamed or from a newer putpixel, so it is never pruned. Remove it by hand.';
    results.push(createResult({ ...facts, status: 'obsolete', failed: policy.strict, details: [advice] }));
  }
  return results;
}

/** The goldens of a revision that the config no longer lists. There is nothing to compare them with, or to remove. */
export function findRemoved(
  against: Against,
  names: readonly string[],
  { config, goldenDir }: { config: string; goldenDir: string },
): GoldenResult[] {
  const summary = `${against.revision} has this golden, and the config does not list it.`;
  return listGoldens(against.goldenDir, new Set(names.map(folderName)))
    .filter((name) => mayBelongTo(config, join(goldenDir, name), join(against.goldenDir, name)))
    .map((name) => createResult({ name, file: config, status: 'obsolete', failed: false, summary }));
}

function holdsManifest(file: string): boolean {
  try {
    return /^putpixel golden \d+\s*$/m.test(decodeText(readFile(file)));
  } catch {
    return false;
  }
}

/** The manifest, if putpixel wrote it in this very folder; a copy that someone made is theirs. */
function ownManifest(folder: string, folderIs: string): Manifest | undefined {
  try {
    const manifest = readManifest(folder);
    return manifest && folderName(manifest.name).toLowerCase() === folderIs.toLowerCase() ? manifest : undefined;
  } catch {
    return undefined;
  }
}

function remove(folder: string, manifest: Manifest): void {
  try {
    for (const path of picturePaths(folder, manifest)) rmSync(path, { force: true });
    rmSync(manifestPath(folder));
    if (readdirSync(folder).length === 0) rmdirSync(folder);
  } catch (error) {
    throw new WriteError(folder, error);
  }
}
