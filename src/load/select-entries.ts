import { extname, resolve } from 'node:path';
import { InputError, show } from '../messages/errors.js';
import { unknownName } from '../messages/suggest.js';
import { isSameFile } from '../files/look-up.js';

/** Part `index` of `count`, from 1. */
export interface Shard {
  index: number;
  count: number;
}

/** Which of a config's entries to run. */
export interface Selection {
  /** Only those whose name contains this, in any case, or whose scene is this file. */
  filter?: string;
  /** The filter is a whole name. */
  exact?: boolean;
  shard?: Shard;
}

export function parseShard(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InputError(`--shard takes I/N with I from 1 to N, such as 2/4, not ${show(text)}.`);
}

interface Named {
  name: string;
  scene?: unknown;
  cwd?: string;
}

export function isSelected({ name, scene, cwd = '.' }: Named, { filter, exact }: Selection): boolean {
  if (filter === undefined || name === filter) return true;
  const isFile = typeof scene === 'string' && extname(scene) !== '' && isSameFile(resolve(cwd, scene), filter);
  return !exact && (isFile || name.toLowerCase().includes(filter.toLowerCase()));
}

/** A filter that matches nothing is refused, as a run that checks nothing would pass. Shards take entries in turn. */
export function selectEntries<Entry extends Named>(
  entries: readonly Entry[],
  selection: Selection,
  kind: string,
): Entry[] {
  const { filter, shard = { index: 1, count: 1 } } = selection;
  const matching = entries.filter((entry) => isSelected(entry, selection));
  if (filter !== undefined && matching.length === 0) {
    const names = entries.map(({ name }) => name);
    throw unknownName(kind, filter, names, `No ${kind} in the config has that in its name, or as its scene.`);
  }
  return matching.filter((_, n) => n % shard.count === shard.index - 1);
}
