// Which files a config's entries read, so that nothing is written over them.
import { basename, join, resolve } from 'node:path';
import { checkFiles, existingFiles, usedBy, type FileUse } from '../files/check-files.js';
import { isFolder } from '../files/look-up.js';
import { COUNTER, sequenceFiles, starNames } from '../files/sequence.js';
import { supervisor } from '../files/supervisor.js';
import { BUILT_INS } from '../load/built-ins.js';
import { readEntries, type LoadedConfig } from '../load/config.js';
import { loadScene } from '../load/load-scene.js';
import { inWorker } from '../runner/pool.js';
import { adaptScene } from '../scene/define.js';
import { openSource, variedSource, type SourceOptions } from './open-source.js';
import { STILL_FILE } from './outside/recognize.js';

type Entry = SourceOptions & { vary?: string };

/** What loading an entry tells. */
interface Inputs {
  files: readonly string[];
  /** The length of its scene. */
  frames?: number;
}

/** A worker keeps every module that it has loaded, so it gets only this many entries. */
const BATCH = 50;

/** Checks `writes` against the config itself and all that its renders and goldens read. */
export async function checkAgainstConfig(config: LoadedConfig, writes: readonly FileUse[]): Promise<void> {
  const entries = (['renders', 'goldens'] as const).flatMap((list) =>
    readEntries<Entry>(config, list).map((entry, n) => ({ ...entry, by: `entry ${n + 1} of "${list}"` })),
  );
  // Loading every scene is spared while there is no file to lose.
  const unknown = writes.some((use) => existingFiles(use).length > 0) ? entries.filter(needsLoading) : [];
  const reads = [
    ...usedBy('loading the config', config.files),
    ...entries.flatMap((entry) => sourceFiles(entry, entry.by)),
    ...(await loadEntries(unknown)).flatMap(({ files }, n) => usedBy(unknown[n].by, files)),
  ];
  checkFiles(reads, writes);
}

/** What a `source` stands for, now and once more frames have been made, or the files that a `command` names. */
export function sourceFiles({ source, command, cwd = '.' }: SourceOptions, by: string): FileUse[] {
  if (command)
    return usedBy(
      by,
      pathsFrom(cwd, [command]).filter((path) => !isFolder(path)),
    );
  return pathsFrom(cwd, [source]).map((path) => {
    if (basename(path).includes('*')) return { path, family: starNames(path), by };
    // A new still in a folder of frames would become a frame.
    if (isFolder(path)) return { path: join(path, '*.png'), family: RegExp(`^[^/]+${STILL_FILE.source}`, 'i'), by };
    return COUNTER.test(basename(path)) ? sequenceFiles(path, by) : { path, by };
  });
}

/** A built-in scene reads only what it is given, and of a source only a folder does not name its files. */
function needsLoading({ scene, source, set, keys, palette, vary, cwd = '.' }: Entry): boolean {
  if (scene === undefined) return typeof source === 'string' && isFolder(resolve(cwd, source));
  const isGivenText = [keys, palette, vary, ...Object.values(set ?? {})].some((value) => typeof value === 'string');
  return isGivenText || !BUILT_INS.has(scene as string);
}

/** Loads entries in a worker, and those that are alike just once. One that fails says why when its turn comes. */
export async function loadEntries(given: readonly Entry[]): Promise<Inputs[]> {
  const keys = given.map(({ scene, source, set, keys, palette, vary, cwd }) =>
    JSON.stringify({ scene, source, set, keys, palette, vary, cwd }),
  );
  const found = new Map<string, Inputs>();
  for (let left = [...new Set(keys)]; left.length > 0; left = left.filter((key) => !found.has(key))) {
    const entries = left.slice(0, BATCH).map((key): Entry => JSON.parse(key));
    const onLoaded = (n: number, inputs: Inputs): void => void found.set(left[n], inputs);
    // Only the first is to blame for certain: a later one may have met an earlier one's timer.
    await inWorker<typeof listInputs>('listInputs', { entries, onLoaded }).catch(() => {
      if (!found.has(left[0])) onLoaded(0, { files: namedFiles(entries[0]) });
    });
  }
  return keys.map((key) => found.get(key) as Inputs);
}

/** The task behind `loadEntries`. */
export async function listInputs(task: { entries: Entry[]; onLoaded(n: number, inputs: Inputs): void }): Promise<void> {
  for (const [n, entry] of task.entries.entries()) {
    supervisor?.restartClock();
    const opening = entry.vary === undefined ? openSource(entry) : variedSource(entry, entry.vary);
    const inputs = await opening.then(
      ({ files, count }) => ({ files, frames: count }),
      () => declaredInputs(entry),
    );
    task.onLoaded(n, inputs);
  }
}

/** Of an entry whose art fails to load, only the files that it and its scene name are known. */
async function declaredInputs(entry: Entry): Promise<Inputs> {
  const { files, folder, scene } = await loadScene(entry.scene ?? '', entry.cwd ?? '.');
  const declared = [scene.script, scene.palette, ...Object.values(scene.params).map(Object.values)];
  const { frames } = adaptScene(scene, entry.set);
  return { files: [...files, ...pathsFrom(folder, declared), ...namedFiles(entry)], frames };
}

function namedFiles({ scene, set, keys, palette, cwd = '.' }: Entry): string[] {
  return pathsFrom(cwd, [scene, keys, palette, Object.values(set ?? {})]);
}

function pathsFrom(folder: string, values: unknown[]): string[] {
  return values.flat().flatMap((value) => (typeof value === 'string' ? resolve(folder, value) : []));
}
