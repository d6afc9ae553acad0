import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildEntry, type BuildTask, type EntryReport } from '../build/build-entry.js';
import { planBuild, type BuildEntry } from '../build/plan.js';
import type { BuildResult, BuildStatus } from '../build/result.js';
import { watchBuild } from '../build/watch.js';
import { findConfig } from '../load/config.js';
import { loadConfig } from '../runner/config.js';
import { showBytes } from '../messages/amounts.js';
import { commandLine } from '../messages/shell.js';
import { inOrder, readJobs } from '../runner/pool.js';
import { createProgressBar, EXIT } from './stderr.js';
import { statusLines, tally, type Tone } from './status-lines.js';
import type { Stdout } from './stdout.js';

export interface BuildFlags {
  filter?: string;
  check?: boolean;
  watch?: boolean;
  config?: string;
  jobs?: number;
  timeout?: string;
}

const MANY_ENTRIES = 8;

const STATUSES: Record<BuildStatus, number> = {
  fresh: EXIT.done,
  built: EXIT.done,
  rebuilt: EXIT.done,
  missing: EXIT.different,
  stale: EXIT.different,
  damaged: EXIT.different,
  oversize: EXIT.different,
  invalid: EXIT.badInput,
  crashed: EXIT.failed,
};

/** Builds or checks the config's renders, prints each result as it comes, and gives the exit status. */
export async function runBuild(flags: BuildFlags, stdout: Stdout): Promise<number> {
  const { filter, check = false } = flags;
  const command = commandLine(['putpixel', 'build', ...(flags.config === undefined ? [] : ['--config', flags.config])]);
  const onResult = (result: BuildResult): void =>
    stdout.print(statusLines({ ...result, tone: toneOf(result) }, process.stdout.isTTY));

  const jobs = readJobs(flags.jobs);

  async function work(task: BuildTask): Promise<EntryReport> {
    const bar = createProgressBar();
    return buildEntry(task, { onProgress: bar.update }).finally(bar.clear);
  }

  // A watch outlasts a config that is wrong, but there must be one.
  const path = flags.config === undefined ? findConfig(resolve()) : resolve(flags.config);
  if (flags.watch && path !== undefined && existsSync(path)) {
    function onIdle(results: BuildResult[]): void {
      stdout.print(total(results));
      process.stderr.write('Watching for changes. Ctrl-C stops.\n\n');
    }
    const hooks = { build: (entry: BuildEntry) => work({ entry, check, command, jobs }), onResult, onIdle };
    await Promise.race([watchBuild(path, filter, hooks), stdout.lost]);
    return EXIT.done;
  }

  const results: BuildResult[] = [];
  const entries = await planBuild(await loadConfig(flags.config), filter);
  // Threads take an entry each if there are many, and otherwise share each entry's frames.
  const [overEntries, overFrames] = entries.length >= MANY_ENTRIES ? [jobs, 1] : [1, jobs];
  const tasks = entries.map((entry) => ({ entry, check, command, jobs: overFrames }));
  for await (const report of inOrder(tasks, overEntries, work)) {
    report.results.forEach(onResult);
    results.push(...report.results);
  }
  stdout.print(total(results));
  return Math.max(...results.map(({ status }) => STATUSES[status]));
}

function total(results: readonly BuildResult[]): string {
  const bytes = results.reduce((sum, result) => sum + result.bytes, 0);
  return `\n${tally(results, 'output')}${bytes > 0 ? `; ${showBytes(bytes)} in all` : ''}\n`;
}

function toneOf({ status }: BuildResult): Tone {
  return STATUSES[status] !== EXIT.done ? 'bad' : status === 'fresh' ? 'good' : 'notable';
}
