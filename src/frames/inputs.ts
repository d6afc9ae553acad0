// Which files a config's entries read, so that nothing is written over them.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { contain } from '../containment/containment.js';
import { openSource, type SourceOptions } from './open-source.js';
import { loadScene } from '../load/load-scene.js';

/** Loads each entry, but those that differ only in which frames they take or how they show them just once. */
export async function inputsOf(entries: readonly SourceOptions[]): Promise<string[]> {
  const files: string[] = [];
  const seen = new Set<string>();
  for (const { scene, source, raw, set, keys, palette, cwd = '.' } of entries) {
    const paths = (names: unknown[], folder = cwd): string[] =>
      names.flatMap((name) => (typeof name === 'string' ? resolve(folder, name) : []));
    const named = paths([scene, source, keys, palette, ...Object.values(set ?? {})].flat());
    files.push(...named);
    const key = JSON.stringify([named, Object.keys(set ?? {})]);
    if (typeof scene !== 'object' && seen.has(key)) continue;
    seen.add(key);
    // A built-in scene reads only what it is given, and frames in memory or in a raw file nothing more.
    if (typeof scene === 'string' ? !named.some(existsSync) : !scene && (typeof source !== 'string' || raw)) continue;

    const all = async (): Promise<readonly string[]> =>
      (await openSource({ scene, source, set, keys, palette, cwd })).files;
    async function declared(): Promise<string[]> {
      const {
        files,
        folder,
        scene: { params, script },
      } = await loadScene(scene ?? '', cwd);
      return [...files, ...paths([script, ...Object.values(params).flatMap(Object.values)], folder)];
    }
    // Of an entry that fails to load, only the files that it and its scene name are known.
    for (const file of await contain(all, () => contain(declared, () => []))) files.push(file);
  }
  return files;
}
