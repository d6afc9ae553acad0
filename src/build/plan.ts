// From a config to the entries that a build runs.
import { parse, resolve, sep } from 'node:path';
import { pathFrom } from '../files/paths.js';
import { dashForStdout } from '../files/standard-output.js';
import { configError, readEntries, type LoadedConfig } from '../load/config.js';
import { checkAgainstConfig, loadEntries } from '../frames/inputs.js';
import { RENDER_OPTIONS, type RenderEntry } from '../render/plan.js';
import { selectEntries } from '../load/select-entries.js';
import { filesOf, planTargets, STDOUT, type Target } from '../render/targets.js';
import { InputError } from '../messages/errors.js';

/** One of a config's `renders`, with the folder that its paths start from. */
export type BuildEntry = RenderEntry & { cwd: string };

/** The entries whose scene's name or an output's path contains the filter. Those left out are checked for clashes too. */
export async function planBuild(config: LoadedConfig, filter?: string): Promise<BuildEntry[]> {
  const entries = readEntries<BuildEntry>(config, 'renders', RENDER_OPTIONS);
  if (entries.length === 0) {
    throw configError(config, 'it lists no renders. Add some, as in "renders": [{ "scene": "orbit" }].');
  }
  // Only a default output's extension depends on the scene.
  const unsure = entries.filter(
    ({ scene, out = [], frame, frames }) => scene && !out?.length && (frame ?? frames) === undefined,
  );
  const lengths = new Map((await loadEntries(unsure)).map(({ frames }, n) => [unsure[n], frames]));
  const outputs: (Target & { n: number })[] = [];
  for (const [n, entry] of entries.entries()) {
    if ([entry.out].flat().some((out) => typeof out === 'string' && dashForStdout(out) === STDOUT)) {
      throw configError(config, `entry ${n + 1} of "renders" writes to "-", but a build keeps files. Name one.`);
    }
    for (const target of foreseeTargets(entry, lengths.get(entry))) outputs.push({ ...target, n });
  }
  const writes = outputs.map((output) => filesOf(output, `entry ${output.n + 1} of "renders"`));
  await checkAgainstConfig(config, writes);

  const names = [
    ...entries.map((entry, n) => ({ n, name: sceneName(entry), scene: entry.scene, cwd: entry.cwd })),
    ...outputs.map(({ n, path }) => ({ n, name: pathFrom(config.folder, path) })),
  ];
  // A path that the shell completed starts from the working directory.
  const named = outputs.find(({ path }) => filter !== undefined && path === resolve(filter));
  const chosen = named ? [named] : selectEntries(names, { filter: filter?.replaceAll(sep, '/') }, 'render');
  const picked = new Set(chosen.map(({ n }) => n));
  return entries.filter((_, n) => picked.has(n));
}

/** What an entry's scene is called, without loading it. */
export function sceneName({ command, source, scene = source }: Record<string, unknown>): string {
  return typeof scene === 'string' ? parse(scene).name : command ? 'command' : 'scene';
}

/** An entry that is wrong has none here, and says why when its turn comes. */
function foreseeTargets(entry: BuildEntry, frames = entry.frame === undefined ? entry.frames : 1): Target[] {
  if (entry.scene === undefined && entry.out === undefined) return [];
  try {
    return planTargets(entry, sceneName(entry), Number(frames) === 1);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
