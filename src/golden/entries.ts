// The goldens that a config lists.
import { dirname, extname, join, parse, resolve } from 'node:path';
import { TOLERANCE_OPTIONS } from '../compare/tolerance.js';
import { withoutUrl } from '../load/load-scene.js';
import { configError, readEntries, type LoadedConfig } from '../load/config.js';
import type { Keep } from './record.js';
import { folderName } from './stored/store.js';
import { FRAME_OPTIONS, type FrameOptions } from './current.js';

/** One of a config's `goldens`. */
export interface GoldenEntry extends Omit<FrameOptions, 'cwd'> {
  /** Default: the name of the scene, or of the source's folder or file. */
  name?: string;
  /** The frames to keep as pictures. Default: the whole animation if it is under 200 kB, and else 4 evenly spaced ones. */
  keep?: Keep;
}

/** What such an entry may say. */
export const GOLDEN_FIELDS = ['name', 'keep', ...FRAME_OPTIONS, ...TOLERANCE_OPTIONS];

/** An entry's own name, or else that of its scene or source. One that is given as an object has none. */
export function goldenName({ name, scene, source }: GoldenEntry): string | undefined {
  const given = scene ?? source;
  const path = given instanceof URL || typeof given === 'string' ? withoutUrl(given) : undefined;
  // A pattern such as shots/%04d.png is known by its folder.
  const isPattern = scene === undefined && /%\d*d/.test(String(path));
  const found = name ?? (typeof path === 'string' ? parse(isPattern ? dirname(path) : path).name : undefined);
  return typeof found === 'string' && found !== '' && (name !== undefined || !/^\.\.?$/.test(found))
    ? found
    : undefined;
}

export function readGoldenEntries(config: LoadedConfig): (GoldenEntry & { name: string })[] {
  const folders = new Set<string>();
  return readEntries<GoldenEntry>(config, 'goldens', GOLDEN_FIELDS).map((entry, n) => {
    const name = goldenName(entry);
    if (name === undefined) throw configError(config, `entry ${n + 1} of "goldens" needs a "name".`);
    // Folders that differ only in case are one folder on macOS and Windows.
    const folder = folderName(name).toLowerCase();
    if (folders.has(folder)) throw configError(config, `two goldens are named "${name}". Give each its own "name".`);
    folders.add(folder);
    return { ...entry, name };
  });
}

/** Where a config's goldens are kept. */
export function goldenDirOf(config: LoadedConfig): string {
  const { goldenDir = 'goldens' } = config.fields;
  if (typeof goldenDir !== 'string') throw configError(config, '"goldenDir" must be the path of a folder.');
  return resolve(config.folder, goldenDir);
}

/** Where the pictures and reports of a config's failures go. */
export function outDirOf(config: LoadedConfig): string {
  return join(config.folder, 'out', 'goldens');
}

/** Gives the words that select one of the names and no other: a filter also matches a part of a name, or a file. */
export function createSelector(names: readonly string[]): (name: string) => string[] {
  const all = names.join('\0').toLowerCase();
  return (name) => {
    const part = name.toLowerCase();
    const isAmbiguous = all.indexOf(part) !== all.lastIndexOf(part) || extname(name) !== '';
    return [...(isAmbiguous ? ['--exact'] : []), ...(name.startsWith('-') ? ['--'] : []), name];
  };
}
