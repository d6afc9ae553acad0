// Builds a config, and then again whatever a save touches.
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { loadConfig } from '../project/config.js';
import { showPath } from '../files/file-errors.js';
import { nextDue, watchFiles, type Watch } from '../files/watch-files.js';
import type { EntryReport } from './build-entry.js';
import { planBuild, type BuildEntry } from './plan.js';
import { findingOf, type BuildResult } from './result.js';

export interface WatchHooks {
  build(entry: BuildEntry): Promise<EntryReport>;
  onResult(result: BuildResult): void;
  /** Given the results of a round that had any, just before the wait for the next. */
  onIdle(results: BuildResult[]): void;
}

/** Something that is made from files, and how its last making went. */
interface Watched {
  make(): Promise<EntryReport>;
  files: string[];
  results?: BuildResult[];
  watch?: Watch;
}

/** Runs until the process is ended. */
export async function watchBuild(path: string, filter: string | undefined, hooks: WatchHooks): Promise<never> {
  let entries: Watched[] = [];
  const config: Watched = { make: readConfig, files: [path] };

  async function readConfig(): Promise<EntryReport> {
    entries = [];
    try {
      const loaded = await loadConfig(path);
      entries = (await planBuild(loaded, filter)).map((entry) => ({
        make: () => hooks.build(entry),
        files: typeof entry.scene === 'string' ? [resolve(entry.cwd, entry.scene)] : [],
      }));
      return { results: [], files: loaded.files };
    } catch (error) {
      return { results: [{ name: showPath(path), ...findingOf(error) }] };
    }
  }

  for (let due: Watch[] = []; ;) {
    const round: BuildResult[] = [];
    const refresh = async (watched: Watched): Promise<void> => {
      if (watched.watch && !due.includes(watched.watch)) return;
      for (const result of await remake(watched)) {
        round.push(result);
        hooks.onResult(result);
      }
    };
    await refresh(config);
    for (const entry of entries) await refresh(entry);
    if (round.length > 0) hooks.onIdle(round);
    due = await nextDue([config, ...entries].flatMap(({ watch }) => watch ?? []));
  }
}

/** Gives the results that are news: a failure that comes again with nothing saved is not. */
async function remake(watched: Watched): Promise<BuildResult[]> {
  const wasSaved = watched.watch?.hasChanged();
  const readAt = Date.now();
  const { results, files } = await watched.make();
  const isNews = wasSaved || !isDeepStrictEqual(results, watched.results);
  watched.results = results;
  watched.files = files ?? watched.files;
  watched.watch = watchFiles(watched.files, { readAt, isPartial: files === undefined });
  return isNews ? results : [];
}
