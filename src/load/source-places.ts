// Traces an error back from bundled code to the user's own file and line.
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { dirname, isAbsolute, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { showPath } from '../files/file-errors.js';
import { unlessRefused } from '../files/look-up.js';
import { packagePath } from '../files/paths.js';
import { decodeText } from '../formats/text.js';

/** A spot in a source file. Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

/** The files that are compiled with one line of ours before their first. */
export const SCRIPT = /\.[cm]?[jt]sx?$/i;
export const IN_PACKAGE = /[/\\]node_modules[/\\]/;

/** How the modules that we provide are named in a bundle. */
export const LIBRARY = 'library';

/** The name by which a bundle's code reaches what it is given. */
export const HOST = '__putpixel';

/** A user's module with all that it imports, as plain data. */
export interface Bundle {
  path: string;
  code: string;
  /** The source map, as JSON. */
  map: string;
  files: string[];
  /** Whether it imports `putpixel/node`. */
  importsNode: boolean;
}

/** Stack traces know a bundle by its module's path, and this. */
export const BUNDLED = '.bundled.cjs';

/** The latest bundle of each module that this thread has run. */
const sourceMaps = new Map<string, SourceMap>();

/** Gives the name under which the bundle's code is to run. */
export function registerBundle({ path, map }: Bundle): string {
  sourceMaps.set(path + BUNDLED, new SourceMap(JSON.parse(map)));
  return path + BUNDLED;
}

/** The place in a file as it was saved, from one in the file as it was compiled. */
export function savedPlace({ file, line, column }: Place): Place {
  return { file, line: SCRIPT.test(file) ? line - 1 : line, column };
}

/** Where each call of an error's stack trace stands in the code that ran, innermost first. */
export function traceOf(error: unknown): Place[] {
  const lines = (error instanceof Error ? (error.stack ?? '') : '').split('\n').filter((line) => /^\s+at /.test(line));
  return lines.map((text) => {
    const [, file = '', line, column] = /^\s+at (?:async )?(?:.*? \((?=.*\)$))?(.+):(\d+):(\d+)\)?$/.exec(text) ?? [];
    return { file: file.startsWith('file:') ? fileURLToPath(file) : file, line: Number(line), column: Number(column) };
  });
}

/** The place in the user's source, if the code that ran is a bundle. */
export function unbundle({ file, line, column }: Place): Place | undefined {
  // The map counts from 0, and from the line after the function's head.
  const entry = sourceMaps.get(file)?.findEntry(line - 2, column - 1);
  if (!entry || !('originalSource' in entry) || entry.originalSource.startsWith(`${LIBRARY}:`)) return undefined;
  const source = resolve(dirname(file), decodeURIComponent(entry.originalSource));
  return savedPlace({ file: source, line: entry.originalLine + 1, column: entry.originalColumn + 1 });
}

/** The innermost place in the user's own code that an error passed through. */
export function findThrow(error: unknown): Place | undefined {
  const places = traceOf(error).map((place) => unbundle(place));
  return places.find((place) => place && !IN_PACKAGE.test(place.file));
}

/** The same, as `file:line:column`. */
export function placeOfThrow(error: unknown): string | undefined {
  const place = findThrow(error);
  return place && showPlace(place);
}

function showPlace({ file, line, column }: Place): string {
  return `${showPath(file)}:${line}:${column}`;
}

/** The file that called the function in which an error was made, whether we or Node loaded it. */
export function callerOf(error: unknown): string | undefined {
  const place = traceOf(error).at(1);
  return place && isAbsolute(place.file) ? (unbundle(place) ?? place).file : undefined;
}

/** Thousands of traces may be judged, and to find these is to search the disk. */
let libraryFolders: string[] | undefined;

/** Code that is in no file is the engine's, which counts as the library's. */
export function isLibrary(file: string | undefined): boolean {
  libraryFolders ??= ['dist', 'src'].map((folder) => packagePath(folder) + sep);
  return file === undefined || libraryFolders.some((folder) => file.startsWith(folder));
}

/** A line of a source file; empty if that has gone. */
export function sourceLine({ file, line }: Omit<Place, 'column'>): string {
  return unlessRefused(() => decodeText(readFileSync(file)))?.split('\n')[line - 1] ?? '';
}

/** A problem after its place, and then the source line with a mark under the spot. */
export function describeAt(place: Place, problem: string): string {
  const text = sourceLine(place);
  const margin = text.slice(0, place.column - 1).replace(/[^\t]/g, ' ');
  const excerpt = text.trim() === '' || text.length > 200 ? '' : `\n  ${text}\n  ${margin}^`;
  return `${showPlace(place)}: ${problem}${excerpt}`;
}
