import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { showPath, WriteError } from '../files/file-errors.js';
import { isFolder, isSameFile } from '../files/look-up.js';
import { readFile } from '../files/read-input.js';
import { uninterrupted } from '../files/supervisor.js';
import { decodeText } from '../formats/text.js';
import type { LoadedConfig } from '../load/config.js';
import { goldenDirOf, readGoldenEntries } from './entries.js';
import type { Against } from './golden-check.js';
import { createResult, type GoldenResult } from './result.js';
import type { Manifest } from './stored/manifest.js';
import { folderName, manifestPath, picturePaths, readManifest } from './stored/store.js';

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
export function findUnlisted(config: LoadedConfig): string[] {
  return findObsolete(goldenDirOf(config), claimedBy(config)).filter((folder) => mayBelongTo(config.path, folder));
}

function claimedBy(config: LoadedConfig): Set<string> {
  return new Set(readGoldenEntries(config).map(({ name }) => folderName(name)));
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
export async function* sweepObsolete(
  config: LoadedConfig,
  { prune, strict = false, command }: { prune?: boolean; strict?: boolean; command: string },
): AsyncGenerator<GoldenResult> {
  for (const folder of findUnlisted(config)) {
    const [stray, file] = [basename(folder), manifestPath(folder)];
    const manifest = ownManifest(folder, stray);
    const facts = { name: manifest?.name ?? stray, file, summary: `The config does not list ${showPath(folder)}.` };
    const advice = manifest
      ? `To remove every obsolete golden: ${command} --prune`
      : 'It is damaged, renamed or from a newer putpixel, so it is never pruned. Remove it by hand.';
    if (manifest && prune) {
      await uninterrupted(() => remove(folder, manifest));
      yield createResult({ ...facts, status: 'pruned' });
    } else yield createResult({ ...facts, status: 'obsolete', failed: strict, details: [advice] });
  }
}

/** The goldens of a revision that the config no longer lists. There is nothing to compare them with, or to remove. */
export function findRemoved(config: LoadedConfig, { revision, goldenDir }: Against): GoldenResult[] {
  const summary = `${revision} has this golden, and the config does not list it.`;
  return listGoldens(goldenDir, claimedBy(config))
    .filter((name) => mayBelongTo(config.path, join(goldenDirOf(config), name), join(goldenDir, name)))
    .map((name) => createResult({ name, file: config.path, status: 'obsolete', failed: false, summary }));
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
