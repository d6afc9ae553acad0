import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildEntry, type BuildTask, type BuildResult, type EntryReport } from '../build/build-entry.js';
import { planBuild, type BuildEntry } from '../build/plan.js';
import { failureOf, showPath } from '../files/file-errors.js';
import { watch, type Round } from '../files/watch.js';
import { findConfig } from '../load/config.js';
import { showBytes } from '../messages/amounts.js';
import { loadConfig } from '../runner/config.js';
import { inOrder, readJobs } from '../runner/pool.js';
import { clearProgress, startProgress } from './stderr.js';
import { commandFor, exitStatus, statusLines, tally } from './status-lines.js';
import { print, printing } from './stdout.js';

export interface BuildFlags {
  filter?: string;
  check?: boolean;
  watch?: boolean;
  config?: string;
  jobs?: number;
}

/** The config or one of its entries, and the files that it was last made from. */
interface Watched {
  make(round: Pick<Round, 'signal' | 'onRead'>): Promise<EntryReport>;
  files: string[];
  isLoaded?: boolean;
}

const MANY_ENTRIES = 8;

/** Builds or checks the config's renders, prints each result as it comes, and gives the exit status. */
export async function runBuild(flags: BuildFlags): Promise<number> {
  const jobs = readJobs(flags.jobs);
  // A watch outlasts a config that is wrong, but there must be one.
  const path = flags.config === undefined ? findConfig(resolve()) : resolve(flags.config);
  if (flags.watch && path !== undefined && existsSync(path)) {
    await Promise.race([watchBuild(path, flags), once(printing.signal, 'abort')]);
    return 0;
  }

  const results: BuildResult[] = [];
  const entries = await planBuild(await loadConfig(path), flags.filter);
  // Threads take an entry each if there are many, and otherwise share each entry's frames.
  const [overEntries, overFrames] = entries.length >= MANY_ENTRIES ? [jobs, 1] : [1, jobs];
  for await (const report of inOrder(entries, overEntries, (entry) => build(entry, flags, { jobs: overFrames }))) {
    print(statusLines(report.results));
    results.push(...report.results);
  }
  print(total(results));
  return exitStatus(results);
}

/** Builds a config, and then again whatever a save touches. */
function watchBuild(path: string, flags: BuildFlags): Promise<void> {
  const parts: Watched[] = [{ make: readConfig, files: [path] }];

  async function readConfig(): Promise<EntryReport> {
    parts.length = 1;
    try {
      const config = await loadConfig(path);
      for (const entry of await planBuild(config, flags.filter)) {
        const files = typeof entry.scene === 'string' ? [resolve(entry.cwd, entry.scene)] : [];
        parts.push({ make: (round) => build(entry, flags, round), files });
      }
      return { results: [], files: config.files };
    } catch (error) {
      return { results: [{ name: showPath(path), ...failureOf(error), bytes: 0 }] };
    }
  }

  return watch([path], async ({ saved, isNews, signal, onRead }) => {
    const news: BuildResult[] = [];
    for (const part of parts) part.isLoaded &&= !part.files.some((file) => saved.has(file));
    for (const part of parts) {
      if (part.isLoaded) continue;
      // Another save ends a scene that hangs, and the next round takes up what is left.
      const { results, files } = await part.make({ signal, onRead }).catch((error): EntryReport => {
        if (signal.aborted) return { results: [] };
        throw error;
      });
      Object.assign(part, { files: files ?? part.files, isLoaded: files !== undefined });
      if (results.length === 0 || !isNews(JSON.stringify(results))) continue;
      print(statusLines(results));
      news.push(...results);
    }
    if (news.length > 0) {
      print(total(news));
      process.stderr.write('Watching for changes. Ctrl-C stops.\n\n');
    }
    return { files: parts.flatMap(({ files }) => files), isPartial: parts.some(({ isLoaded }) => !isLoaded) };
  });
}

function build(entry: BuildEntry, flags: BuildFlags, more: Partial<BuildTask>): Promise<EntryReport> {
  const [command, onProgress] = [commandFor('build', flags.config), startProgress()];
  return buildEntry({ entry, check: flags.check, command, jobs: flags.jobs, onProgress, ...more }).finally(
    clearProgress,
  );
}

function total(results: readonly BuildResult[]): string {
  const bytes = results.reduce((sum, result) => sum + result.bytes, 0);
  return `\n${tally(results, 'output')}${bytes > 0 ? `; ${showBytes(bytes)} in all` : ''}\n`;
}
