// Which files a config's entries read, so that nothing is written over them.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { inWorker } from '../runner/pool.js';
import { adaptScene } from '../scene/define.js';
import { openSource, type SourceOptions } from './open-source.js';
import { loadScene } from '../load/load-scene.js';

/** Loads each entry, but those that differ only in which frames they take or how they show them just once. */
export async function inputsOf(entries: readonly SourceOptions[]): Promise<string[]> {
  const files: string[] = [];
  const seen = new Set<string>();
  for (const { scene, source, raw, set, keys, palette, cwd = '.' } of entries) {
    const paths = (names: unknown[]): string[] =>
      names.flatMap((name) => (typeof name === 'string' ? resolve(cwd, name) : []));
    const named = paths([scene, source, keys, palette, ...Object.values(set ?? {})].flat());
    files.push(...named);
    const key = JSON.stringify([named, Object.keys(set ?? {})]);
    if (typeof scene !== 'object' && seen.has(key)) continue;
    seen.add(key);
    // A built-in scene reads only what it is given, and frames in memory or in a raw file nothing more.
    if (typeof scene === 'string' ? !named.some(existsSync) : !scene && (typeof source !== 'string' || raw)) continue;
    files.push(...(await filesOf({ scene, source, set, keys, palette, cwd })).files);
  }
  return files;
}

interface Inputs {
  files: readonly string[];
  /** The length of its scene. */
  frames?: number;
}

/** An entry that cannot be loaded at all says why when its turn comes. */
export function filesOf({ scene, source, set, keys, palette, cwd }: SourceOptions): Promise<Inputs> {
  return inWorker<typeof filesReadBy>('listInputs', { scene, source, set, keys, palette, cwd }).catch(() => ({
    files: [],
  }));
}

export async function filesReadBy(entry: SourceOptions): Promise<Inputs> {
  try {
    const { files, count } = await openSource(entry);
    return { files, frames: count };
  } catch {
    // Of an entry that fails to load, only the files that its scene names are known.
    const { files, folder, scene } = await loadScene(entry.scene ?? '', entry.cwd ?? '.');
    const names = [scene.script, ...Object.values(scene.params).flatMap(Object.values)];
    const declared = names.flatMap((name) => (typeof name === 'string' ? resolve(folder, name) : []));
    return { files: [...files, ...declared], frames: adaptScene(scene, entry.set).frames };
  }
}
