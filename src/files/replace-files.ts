import * as fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { codeOf, WriteError } from './file-errors.js';
import { existingPart, isDevice } from './look-up.js';
import { uninterrupted } from './supervisor.js';
import { temporaryPath } from './spool.js';

export interface NewFile {
  path: string;
  content: Iterable<Uint8Array>;
}

/** A file that waits under a temporary name. */
interface Rename {
  temporary: string;
  final: string;
  /** The outermost folder that was made for it, if any. */
  newFolder?: string;
}

/**
 * Writes each file under a temporary name beside its own, renames them once all are written, and removes the `obsolete`.
 * So a failure or an interrupt leaves every earlier file whole. Missing folders are created.
 */
export async function replaceFiles(given: Iterable<NewFile>, obsolete: readonly string[] = []): Promise<void> {
  // Making the files may run a scene, and a pipe may wait for its reader: Ctrl-C must get through to both.
  const files = [...given];
  const devices = new Set(files.filter(({ path }) => isDevice(path)));
  devices.forEach(writeDevice);

  await uninterrupted(() => {
    const renames: Rename[] = [];
    let current = '';
    try {
      for (const file of files) {
        current = file.path;
        if (!devices.has(file)) writeBeside(file, renames);
      }
      for (const { temporary, final } of renames) fs.renameSync(temporary, (current = final));
      for (current of obsolete) fs.rmSync(current, { force: true });
    } catch (error) {
      renames.reverse().forEach(abandon);
      throw new WriteError(current, error);
    }
  });
}

function writeBeside({ path, content }: NewFile, renames: Rename[]): void {
  const existing = statFile(path);
  const final = followLinks(path);
  // On Windows, making a drive's root fails although it exists.
  const newFolder = fs.existsSync(dirname(final)) ? undefined : fs.mkdirSync(dirname(final), { recursive: true });
  const temporary = temporaryPath(dirname(final));
  renames.push({ temporary, final, newFolder });
  writeAll(temporary, 'wx', content);
  if (existing) fs.chmodSync(temporary, existing.mode);
}

/** Takes away a temporary file, and the folders that were made for it unless they have been filled since. */
function abandon({ temporary, newFolder }: Rename): void {
  try {
    fs.rmSync(temporary, { force: true });
    if (newFolder === undefined) return;
    for (let folder = dirname(resolve(temporary)); folder.startsWith(resolve(newFolder)); folder = dirname(folder))
      fs.rmdirSync(folder);
  } catch {
    // The failure to report is the one that led here.
  }
}

function writeDevice({ path, content }: NewFile): void {
  try {
    writeAll(path, 'w', content);
  } catch (error) {
    if (codeOf(error) !== 'EPIPE') throw new WriteError(path, error);
  }
}

/** What is at a path that a file is to take, if anything. */
function statFile(path: string): fs.Stats | undefined {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw Object.assign(Error(), { code: 'EISDIR' });
  return stats;
}

/** Finds the existing folder that will hold `path`, and fails now, before any work, if it cannot. */
export function checkWritable(path: string): string {
  try {
    statFile(path);
    const folder = existingPart(dirname(followLinks(path)));
    fs.accessSync(folder, fs.constants.W_OK);
    return folder;
  } catch (error) {
    throw new WriteError(path, error);
  }
}

/** Renaming over a symbolic link would replace the link, and not the file that it names. */
function followLinks(path: string): string {
  while (fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
    path = resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path));
  }
  return path;
}

function writeAll(path: string, flags: string, content: Iterable<Uint8Array>): void {
  const file = fs.openSync(path, flags);
  try {
    for (const bytes of content) fs.writeFileSync(file, bytes);
  } finally {
    fs.closeSync(file);
  }
}
