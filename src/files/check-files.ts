// The one check of what a command will write against what it reads. It comes before the work.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { InputError } from '../messages/errors.js';
import { showPath } from './file-errors.js';
import { identityOf, isDevice, namesIn } from './look-up.js';
import { STDOUT } from './standard-output.js';

/** A file that is read or written, or a family of them. */
export interface FileUse {
  path: string;
  /** Who uses it, as in "the scene". */
  by: string;
  /** The path is one of a family: all below its folder whose path from there matches, whether or not they exist yet. */
  family?: RegExp;
  isDeleted?: boolean;
}

/** The names of a golden's manifest, of its animation, and of all its files. */
export const MANIFEST = 'golden.txt';
export const ANIMATION = 'animation.png';
export const GOLDEN_FILE = /^(golden\.txt|animation\.png|frame-\d{4,}\.png)$/i;

export function usedBy(by: string, paths: readonly string[]): FileUse[] {
  return paths.map((path) => ({ path, by }));
}

/** The files of a use that are there now. */
export function existingFiles({ path, family }: FileUse): string[] {
  if (family === undefined) return existsSync(path) ? [path] : [];
  return namesIn(dirname(path)).flatMap((name) => (family.test(name) ? join(dirname(path), name) : []));
}

/**
 * Refuses a file that is both read and written, written twice, or taken from a golden. Links do not hide a clash, and
 * nor does letter case, which macOS and Windows ignore.
 */
export function checkFiles(reads: readonly FileUse[], writes: readonly FileUse[]): void {
  const written = new Set(writes.filter(({ path }) => !isDevice(path)));
  const uses = [...reads, ...written];
  const folderKeys = new Map<string, string>();
  function folderKey(folder: string): string {
    if (!folderKeys.has(folder)) folderKeys.set(folder, realFolder(folder).replaceAll(sep, '/').toLowerCase());
    return folderKeys.get(folder) as string;
  }
  const families = new Map<string, [FileUse, RegExp][]>();
  for (const use of uses) {
    const key = folderKey(dirname(use.path));
    if (use.family) families.set(key, [...(families.get(key) ?? []), [use, RegExp(use.family, 'i')]]);
  }

  function check(use: FileUse, other: FileUse, path: string): void {
    if (use === other) return;
    if (written.has(use) && written.has(other)) throw writtenTwice(other, use, path);
    if (written.has(use)) throw overwritten(use, other, path);
    if (written.has(other)) throw overwritten(other, use, path);
  }
  const firstUses = new Map<string, FileUse>();
  for (const use of uses) {
    for (const path of [...(use.family ? existingFiles(use) : []), use.path]) {
      const key = `${folderKey(dirname(path))}/${basename(path).toLowerCase()}`;
      for (const id of [key, identityOf(path) ?? key]) {
        if (!firstUses.has(id)) firstUses.set(id, use);
        check(use, firstUses.get(id) ?? use, path);
      }
      for (const { index } of key.matchAll(/\//g)) {
        for (const [other, family] of families.get(key.slice(0, index)) ?? []) {
          if (family.test(key.slice(index + 1))) check(use, other, path);
        }
      }
      if (written.has(use) && use.family !== GOLDEN_FILE) refuseGolden(use, path);
    }
  }
}

/** Follows links as far as the folder exists. */
function realFolder(folder: string): string {
  const path = resolve(folder);
  if (dirname(path) === path) return path;
  return existsSync(path) ? realpathSync(path) : join(realFolder(dirname(path)), basename(path));
}

/** Only recording or pruning a golden may touch its files. */
function refuseGolden(use: FileUse, path: string): void {
  const real = existsSync(path) ? realpathSync(path) : path;
  if (GOLDEN_FILE.test(basename(real)) && existsSync(join(dirname(real), MANIFEST))) {
    throw clash(`${use.by} would replace ${showPath(real)}, which belongs to a golden. Name another file.`);
  }
}

function overwritten(write: FileUse, read: FileUse, path: string): InputError {
  const isAdded = read.family && !existsSync(path);
  const verb = isAdded ? 'go inside' : write.isDeleted ? 'delete' : 'replace';
  const place = showPath(isAdded ? dirname(read.path) : path);
  return clash(`${write.by} would ${verb} ${place}, which ${read.by} reads. Give one of them another path.`);
}

function writtenTwice(first: FileUse, second: FileUse, path: string): InputError {
  const place = path === STDOUT ? 'standard output' : showPath(path);
  return clash(`${first.by} and ${second.by} both write ${place}. Give each a file of its own.`);
}

function clash(message: string): InputError {
  return new InputError(message[0].toUpperCase() + message.slice(1));
}
