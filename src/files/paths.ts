import { dirname, join, relative, resolve, sep } from 'node:path';
import { createRequire } from 'node:module';

/** A path as it is written into a file that others will read: from the config's folder, with forward slashes. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/') || '.';
}

/** A folder and those above it, nearest first. */
export function foldersUp(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUp(dirname(folder))];
}

/** `pathFrom` for the absolute paths within a text, such as a scene's error, if they lead through the folder or its parents. */
export function withPathsFrom(folder: string, text: string): string {
  const starts = foldersUp(resolve(folder)).slice(0, -1).map(escapeRegExp);
  const path = RegExp(`(?<![\\w./\\\\])(${starts.join('|')})([/\\\\][^\\s'",]*|(?=$|['"]| &&))`, 'g');
  return starts.length === 0 ? text : text.replace(path, (_, start, rest) => pathFrom(folder, join(start, rest)));
}

export function escapeRegExp(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}

/** A path inside this package. The calling module may be in any chunk, or run from source; the package knows its root. */
export function packagePath(...parts: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve('putpixel/package.json')), ...parts);
}
