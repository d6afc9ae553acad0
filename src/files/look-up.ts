// Questions about the file system whose answer is "nothing" wherever the system refuses to say.
import { existsSync, readdirSync, statSync, type BigIntStats } from 'node:fs';
import { dirname } from 'node:path';

export function unlessRefused<Answer>(ask: () => Answer): Answer | undefined {
  try {
    return ask();
  } catch {
    return undefined;
  }
}

/** What is at a path; with `lstatSync`, a link and not what it leads to. */
export function statOf(path: string, stat = statSync): BigIntStats | undefined {
  return unlessRefused(() => stat(path, { bigint: true, throwIfNoEntry: false }));
}

export function namesIn(folder: string): string[] {
  return unlessRefused(() => readdirSync(folder)) ?? [];
}

/** The path, or the nearest folder above it that exists. */
export function existingPart(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : existingPart(dirname(path));
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false;
}

/** Whether a path is a device or a pipe, such as /dev/null, which is written to and not replaced. */
export function isDevice(path: string): boolean {
  const stats = statOf(path);
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

/** The same for all paths that lead to one file or folder, whatever links or letter case lie between. */
export function identityOf(path: string): string | undefined {
  const stats = statOf(path);
  return stats && `${stats.dev}:${stats.ino}`;
}

/** Whether two paths lead to one existing file or folder. */
export function isSameFile(a: string, b: string): boolean {
  const identity = identityOf(a);
  return identity !== undefined && identity === identityOf(b);
}
