// Builds a config, and then again whatever a save touches.
import { resolve } from 'node:path';
import { failureOf, showPath } from '../files/file-errors.js';
import { watch } from '../files/watch.js';
import { loadConfig } from '../runner/config.js';
import type { EntryReport } from './build-entry.js';
import { planBuild, type BuildEntry } from './plan.js';
import type { BuildResult } from './result.js';

export interface WatchHooks {
  build(entry: BuildEntry): Promise<EntryReport>;
  onResult(result: BuildResult): void;
  /** Given the results of a round that had any, just before the wait for the next. */
  onIdle(results: BuildResult[]): void;
}

/** The config or one of its entries, and the files that it was last made from. */
interface Part {
  make(): Promise<EntryReport>;
  files: string[];
  isLoaded?: boolean;
}

/** Runs until the process is ended. */
export function watchBuild(path: string, filter: string | undefined, hooks: WatchHooks): Promise<void> {
  const parts: Part[] = [{ make: readConfig, files: [path] }];

  async function readConfig(): Promise<EntryReport> {
    parts.length = 1;
    try {
      const config = await loadConfig(path);
      for (const entry of await planBuild(config, filter)) {
        const files = typeof entry.scene === 'string' ? [resolve(entry.cwd, entry.scene)] : [];
        parts.push({ make: () => hooks.build(entry), files });
      }
      return { results: [], files: config.files };
    } catch (error) {
      return { results: [{ name: showPath(path), ...failureOf(error), bytes: 0 }] };
    }
  }

  return watch([path], async ({ saved, isNews }) => {
    const news: BuildResult[] = [];
    for (const part of parts) {
      if (part.isLoaded && !part.files.some((file) => saved.has(file))) continue;
      const { results, files } = await part.make();
      Object.assign(part, { files: files ?? part.files, isLoaded: files !== undefined });
      if (!isNews(JSON.stringify(results))) continue;
      results.forEach(hooks.onResult);
      news.push(...results);
    }
    if (news.length > 0) hooks.onIdle(news);
    return { files: parts.flatMap(({ files }) => files), isPartial: parts.some(({ isLoaded }) => !isLoaded) };
  });
}
