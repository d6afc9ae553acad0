import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { showPath, WriteError } from '../files/file-errors.js';
import { isFolder, isSameFile, unlessRefused } from '../files/look-up.js';
import { readFile } from '../files/read-input.js';
import { uninterrupted } from '../files/supervisor.js';
import { decodeText } from '../formats/text.js';
import type { LoadedConfig } from '../load/config.js';
import { goldenDirOf, readGoldenEntries } from './entries.js';
import type { Against } from './golden-check.js';
import { createResult, type GoldenResult } from './result.js';
import type { Manifest } from './stored/manifest.js';
import { folderName, manifestPath, picturePaths, readManifest } from './stored/store.js';

/**
 * The paths of the goldens, sound or not, that are not in the `claimed` folders. On macOS and Windows, `lap` claims the
 * folder `Lap`.
 */
export function findObsolete(goldenDir: string, claimed: ReadonlySet<string>): string[] {
  const spellings = new Map(Array.from(claimed, (folder) => [folder.toLowerCase(), folder]));
  const entries = isFolder(goldenDir) ? readdirSync(goldenDir, { withFileTypes: true }) : [];
  const strays = entries.filter((entry) => entry.isDirectory() && !claimed.has(entry.name)).map(({ name }) => name);
  return strays.sort().flatMap((stray) => {
    const [folder, spelling] = [join(goldenDir, stray), spellings.get(stray.toLowerCase())];
    const isClaimed = spelling !== undefined && isSameFile(folder, join(goldenDir, spelling));
    return isClaimed || !holdsManifest(folder) ? [] : folder;
  });
}

/** The paths of the goldens that are a config's, and that it does not list. `goldenDir` may be a revision's copy. */
export function findUnlisted(config: LoadedConfig, goldenDir = goldenDirOf(config)): string[] {
  const claimed = new Set(readGoldenEntries(config).map(({ name }) => folderName(name)));
  return findObsolete(goldenDir, claimed).filter((folder) => mayBelongTo(config, folder));
}

/** Whether the golden in a folder names this config, or cannot tell. */
function mayBelongTo(config: LoadedConfig, folder: string): boolean {
  const manifest = ownManifest(folder);
  if (manifest === undefined || manifest.old) return true;
  if (manifest.config === undefined) return false;
  const named = resolve(goldenDirOf(config), basename(folder), manifest.config);
  // A config may have been renamed, as from .json to .ts.
  return existsSync(named) ? isSameFile(named, config.path) : dirname(named) === config.folder;
}

/** Reports the obsolete goldens. Pruning removes only the files that a sound manifest accounts for. */
export async function* sweepObsolete(
  config: LoadedConfig,
  { prune, strict = false, command }: { prune?: boolean; strict?: boolean; command: string },
): AsyncGenerator<GoldenResult> {
  for (const folder of findUnlisted(config)) {
    const manifest = ownManifest(folder);
    const summary = `The config does not list ${showPath(folder)}.`;
    const facts = { name: manifest?.name ?? basename(folder), file: manifestPath(folder), summary };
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
  return findUnlisted(config, goldenDir).map((folder) =>
    createResult({ name: basename(folder), file: config.path, status: 'obsolete', failed: false, summary }),
  );
}

function holdsManifest(folder: string): boolean {
  return /^putpixel golden \d+\s*$/m.test(unlessRefused(() => decodeText(readFile(manifestPath(folder)))) ?? '');
}

/** The manifest, if putpixel wrote it in this very folder; a copy that someone made is theirs. */
function ownManifest(folder: string): Manifest | undefined {
  const manifest = unlessRefused(() => readManifest(folder));
  return manifest && folderName(manifest.name).toLowerCase() === basename(folder).toLowerCase() ? manifest : undefined;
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
