// From a config to the entries that a build runs.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, parse, relative, resolve, sep } from 'node:path';
import { dashForStdout } from '../files/check-output.js';
import { configError, isRecord, readEntries, type LoadedConfig } from '../load/config.js';
import { filesOf, inputsOf } from '../frames/inputs.js';
import { RENDER_OPTIONS, type RenderEntry } from '../render/plan.js';
import { showPath } from '../files/file-errors.js';
import { selectEntries } from '../load/select-entries.js';
import { planTargets, protectFiles, STDOUT, type Target } from '../render/targets.js';
import { InputError } from '../messages/errors.js';
import { COUNTER, isInSequence, numberedPath } from '../files/sequence.js';

/** One of a config's `renders`, with the folder that its paths start from. */
export type BuildEntry = RenderEntry & { cwd: string };

/** The entries whose scene's name or an output's path contains the filter. Those left out are checked for clashes too. */
export async function planBuild(config: LoadedConfig, filter?: string): Promise<BuildEntry[]> {
  const entries = readEntries<BuildEntry>(config, 'renders', RENDER_OPTIONS);
  if (entries.length === 0) {
    throw configError(
      config,
      'it lists no renders. Add some, as in "renders": [{ "scene": "orbit", "out": "a.gif" }].',
    );
  }
  const outputs: Output[] = [];
  for (const [n, entry] of entries.entries()) {
    if ([entry.out].flat().some((out) => typeof out === 'string' && dashForStdout(out) === STDOUT)) {
      throw configError(config, `entry ${n + 1} of "renders" writes to "-", but a build keeps files. Name one.`);
    }
    for (const target of await foreseeTargets(entry)) outputs.push({ ...target, n, key: keyOf(target.path) });
  }
  refuseClashes(config, outputs);

  const names = [
    ...entries.map((entry, n) => ({ n, name: sceneName(entry), scene: entry.scene, cwd: entry.cwd })),
    ...outputs.map(({ n, path }) => ({ n, name: filterFor(path, config.folder) })),
  ];
  // A path that the shell completed starts from the working directory.
  const named = outputs.find(({ path }) => filter !== undefined && path === resolve(filter));
  const chosen = named ? [named] : selectEntries(names, { filter: filter?.replaceAll(sep, '/') }, 'render');
  const picked = new Set(chosen.map(({ n }) => n));

  // Finding the inputs means loading every scene, which is spared while there is no file to lose.
  const replaces = outputs.some(({ n, path, isSequence }) => picked.has(n) && (isSequence || existsSync(path)));
  const goldens = [config.fields.goldens].flat().map((entry) => (isRecord(entry) ? entry : { scene: entry }));
  const readers = replaces ? [...entries, ...goldens.map((entry) => ({ ...entry, cwd: config.folder }))] : [];
  protectFiles(outputs, [...config.files, ...(await inputsOf(readers))], 'an entry of the config reads');
  return entries.filter((_, n) => picked.has(n));
}

/** The filter that picks an output: its path from the config's folder. */
export function filterFor(path: string, folder: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}

/** What an entry's scene is called, without loading it. */
export function sceneName({ source, scene = source }: Record<string, unknown>): string {
  return typeof scene === 'string' ? parse(scene).name : 'scene';
}

interface Output extends Target {
  /** Its entry's place in the list. */
  n: number;
  /** The same for any two paths that may be one file. */
  key: string;
}

/** An entry that is wrong has none here, and says why when its turn comes. */
async function foreseeTargets(entry: BuildEntry): Promise<Target[]> {
  if (entry.scene === undefined && entry.out === undefined) return [];
  let frames = entry.frame === undefined ? entry.frames : 1;
  // Only the default output's extension depends on the scene.
  const { scene } = entry;
  if (scene !== undefined && frames === undefined && [entry.out ?? []].flat().length === 0) {
    frames = (await filesOf(entry)).frames;
  }
  try {
    return planTargets(entry, sceneName(entry), Number(frames) === 1);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

function refuseClashes(config: LoadedConfig, outputs: readonly Output[]): void {
  const covers = (a: Output, b: Output): boolean =>
    a.isSequence && isInSequence(a.key, b.isSequence ? numberedPath(b.key, 10) : b.key);
  /** Only outputs whose paths are alike but for their numbers can clash with a sequence. */
  const shapeOf = ({ key }: Output): string => key.replace(new RegExp(`(${COUNTER.source}|\\d)+`, 'g'), '0');
  const byKey = new Map<string, Output>();
  const byShape = new Map<string, { sequences: Output[]; all: Output[] }>();
  for (const b of outputs) {
    const alike = byShape.get(shapeOf(b)) ?? { sequences: [], all: [] };
    const a =
      byKey.get(b.key) ?? (b.isSequence ? alike.all : alike.sequences).find((a) => covers(a, b) || covers(b, a));
    byKey.set(b.key, b);
    byShape.set(shapeOf(b), alike);
    alike.all.push(b);
    if (b.isSequence) alike.sequences.push(b);
    if (a === undefined) continue;
    const who = a.n === b.n ? `two outputs of entry ${a.n + 1}` : `entries ${a.n + 1} and ${b.n + 1}`;
    const path = showPath((b.isSequence ? a : b).path);
    throw configError(config, `${who} of "renders" both write ${path}. Give each its own "out".`);
  }
}

/** Paths that differ only in case are one file on macOS and Windows. */
function keyOf(path: string): string {
  if (existsSync(path)) return realpathSync(path).toLowerCase();
  return dirname(path) === path ? path : join(keyOf(dirname(path)), basename(path).toLowerCase());
}
