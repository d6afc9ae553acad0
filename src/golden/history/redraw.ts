// Loads a golden's scene as a commit has it.
import { copyFileSync, existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { loadConfig } from '../../runner/config.js';
import { InputError } from '../../messages/errors.js';
import { readGoldenEntries } from '../entries.js';
import type { GoldenCheck } from '../golden-check.js';
import type { Manifest } from '../stored/manifest.js';
import { recallOptions, type CurrentFrames, type FrameOptions } from '../current.js';
import { existingPart, type Repository } from './git.js';

const LOCK_FILES = ['package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock'];

/** A copy of a commit's files. */
export interface OldTree {
  repository: Repository;
  root: string;
}

/** Where a path of the working tree is in the copy. One that is outside the repository stays as it is. */
function inTree({ repository, root }: OldTree, path: string): string {
  const inside = repository.pathOf(resolve(path));
  return inside === undefined ? path : join(root, inside);
}

/** A folder and those above it, nearest first. */
function foldersUp(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUp(dirname(folder))];
}

/** What git does not hold, such as packages and generated art, is taken as it is today. The hashes are the judge. */
export function fillGaps(tree: OldTree, { entry, config, sceneFile }: GoldenCheck, current: CurrentFrames): void {
  // A link of the old tree may lead out of it, and nothing must be written there.
  const isGap = (path: string): boolean =>
    !lstatSync(path, { throwIfNoEntry: false }) &&
    `${realpathSync.native(existingPart(path))}${sep}`.startsWith(tree.root + sep);
  const files = [...current.source.files, config ?? [], sceneFile ?? []]
    .flat()
    .filter((file) => !file.includes(`${sep}node_modules${sep}`));
  for (const file of files.filter((file) => existsSync(file) && isGap(inTree(tree, file)))) {
    mkdirSync(dirname(inTree(tree, file)), { recursive: true });
    copyFileSync(file, inTree(tree, file));
  }
  for (const folder of new Set([resolve(entry.cwd ?? '.'), ...files.map(dirname)].flatMap(foldersUp))) {
    const packages = join(folder, 'node_modules');
    const isAbove = tree.repository.pathOf(folder) === undefined;
    const link = join(isAbove ? tree.root : inTree(tree, folder), 'node_modules');
    if (existsSync(packages) && existsSync(dirname(link)) && isGap(link)) symlinkSync(packages, link, 'junction');
  }
}

/** The entry that a manifest was recorded from, with its paths in the copy. */
export async function oldEntry(
  tree: OldTree,
  check: GoldenCheck,
  current: CurrentFrames,
  manifest: Manifest,
): Promise<FrameOptions> {
  const move = (_: string, value: unknown): unknown =>
    typeof value === 'string' && isAbsolute(value) && existsSync(value) ? inTree(tree, value) : value;
  const entry = {
    ...recallOptions(JSON.parse(JSON.stringify(manifest.options), move)),
    cwd: inTree(tree, check.entry.cwd ?? resolve()),
  };
  const { scene } = entry;
  // A whole path or a URL may be that of another machine.
  if (typeof scene === 'string' && !isAbsolute(scene) && !scene.startsWith('file:')) return entry;
  const file = current.source.clip?.file ?? check.sceneFile;
  if (check.config === undefined || (file && scene !== undefined))
    return { ...entry, scene: file && inTree(tree, file) };

  const listed = readGoldenEntries(await loadConfig(inTree(tree, check.config))).find(
    ({ name }) => name === check.name,
  );
  if (listed === undefined) throw new InputError('Its config does not list the golden.');
  return { ...entry, scene: listed.scene };
}

/** The lock file that says that other packages are installed today. */
export function changedLockFile(tree: OldTree, cwd: string): string | undefined {
  const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, 'utf8').replaceAll('\r', '') : '');
  return foldersUp(cwd)
    .flatMap((folder) => LOCK_FILES.map((name) => join(folder, name)))
    .find((path) => existsSync(inTree(tree, path)) && textOf(path) !== textOf(inTree(tree, path)));
}
