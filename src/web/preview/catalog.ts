// The scenes that a preview offers. A page can ask for these, by their ids, and for no other.
import { parse, resolve } from 'node:path';
import { BUILT_INS } from '../../load/built-ins.js';
import { CLIP_OPTIONS, type ClipOptions } from '../../load/prepare.js';
import { findConfig, readEntries } from '../../load/config.js';
import { loadConfig } from '../../runner/config.js';
import { InputError, show } from '../../messages/errors.js';
import type { Gallery, Listing } from './protocol.js';

/** What the command line asked for: one scene, or else a gallery. */
export interface Offer {
  only?: ClipOptions;
  config?: string;
}

export interface Entry extends Listing {
  options: ClipOptions;
  /** The config's own files. */
  files: string[];
}

/** The id of the scene that was named on the command line. */
export const ONLY = 'scene';

const BUILT_IN_ENTRIES = [...BUILT_INS].map(([name, { topic }]): Entry => ({
  id: name,
  name,
  group: topic.title,
  options: { scene: name },
  files: [],
}));

/** The topics begin with bare dots, so these few go before them. */
const SHOWCASE = ['kart', 'raycast-textured', 'banana-duel', 'solar-system'].map((name) => ({
  id: name,
  name,
  group: 'Start here',
}));

export async function listGallery(offer: Offer): Promise<Gallery> {
  const listed = (entries: Entry[]): Listing[] =>
    [...entries, ...SHOWCASE, ...BUILT_IN_ENTRIES].map(({ id, name, group }) => ({ id, name, group }));
  if (offer.only) return { listings: [] };
  return projectEntries(offer).then(
    (own) => ({ listings: listed(own) }),
    (error: Error) => ({ listings: listed([]), problem: error.message }),
  );
}

export async function findEntry(offer: Offer, id: string): Promise<Entry> {
  if (offer.only && id === ONLY) return { id, name: id, group: '', options: offer.only, files: [] };
  const hasId = (entry: Entry): boolean => entry.id === id;
  const entry = offer.only ? undefined : (BUILT_IN_ENTRIES.find(hasId) ?? (await projectEntries(offer)).find(hasId));
  if (entry) return entry;
  throw new InputError(`This preview has no scene ${show(id)}.`);
}

/** Each way in which the config's renders and goldens run a scene, once. */
async function projectEntries({ config: given }: Offer): Promise<Entry[]> {
  if (given === undefined && findConfig(resolve()) === undefined) return [];
  const config = await loadConfig(given);
  const written = (['renders', 'goldens'] as const).flatMap((list) => readEntries<ClipOptions>(config, list));
  const seen = new Set(BUILT_IN_ENTRIES.map(({ options }) => JSON.stringify(options)));
  const counts = new Map<string, number>();
  return written.flatMap((entry) => {
    const options = Object.fromEntries(CLIP_OPTIONS.map((option) => [option, entry[option]])) as unknown as ClipOptions;
    const key = JSON.stringify(options);
    if (options.scene === undefined || seen.has(key)) return [];
    seen.add(key);
    const stem = typeof options.scene === 'string' ? parse(options.scene).name : 'scene';
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    const name = count > 1 ? `${stem} (${count})` : stem;
    return {
      id: `./${name}`,
      name,
      group: 'This project',
      options: { ...options, cwd: config.folder },
      files: config.files,
    };
  });
}
