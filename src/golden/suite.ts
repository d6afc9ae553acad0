// Runs the goldens of a config.
import { configError, type LoadedConfig } from '../load/config.js';
import { selectEntries, type Selection } from '../load/select-entries.js';
import { commandLine } from '../messages/shell.js';
import { inOrder, readJobs } from '../runner/pool.js';
import { createSelector, goldenDirOf, outDirOf, readGoldenEntries } from './entries.js';
import type { Against, GoldenCheck } from './golden-check.js';
import { findRemoved, sweepObsolete } from './obsolete.js';
import type { GoldenResult } from './result.js';
import { verifyGolden } from './verify.js';

export interface SuiteOptions extends Selection {
  update?: boolean;
  /** Only removes the obsolete goldens. It runs no scene, so it can accept no change. */
  prune?: boolean;
  /** The git revision whose goldens count, in place of the working tree's. */
  against?: string;
  jobs?: number;
  /** Whether an obsolete golden fails the run. */
  strict?: boolean;
  /** The command line that leads to this config, up to its `-u`. */
  command: string;
}

/** `onResult` gets each result as it comes, in the config's order. */
export async function runSuite(
  config: LoadedConfig,
  options: SuiteOptions,
  onResult: (result: GoldenResult) => void,
): Promise<void> {
  async function run(against?: Against): Promise<void> {
    const checks = options.prune ? [] : listChecks(config, options, against);
    for await (const result of inOrder(checks, readJobs(options.jobs), verifyGolden)) onResult(result);
    // One shard speaks for all, so that an obsolete golden is reported once.
    if (options.shard && options.shard.index !== 1) return;
    for await (const result of against ? findRemoved(config, against) : sweepObsolete(config, options))
      onResult(result);
  }
  if (options.against === undefined) return run();
  const { withGoldensAt } = await import('./history/old-tree.js');
  return withGoldensAt(options.against, config.folder, goldenDirOf(config), run);
}

export function listChecks(config: LoadedConfig, options: SuiteOptions, against?: Against): GoldenCheck[] {
  const entries = readGoldenEntries(config);
  if (entries.length === 0) {
    throw configError(config, `it lists no goldens. Add some, as in "goldens": [{ "scene": "./lap.ts" }].`);
  }
  const select = createSelector(entries.map(({ name }) => name));
  const places = { goldenDir: goldenDirOf(config), outDir: outDirOf(config), config: config.path, against };
  return selectEntries(entries, options, 'golden').map(({ name, keep, ...entry }) => {
    const updateCommand = `${options.command} ${commandLine(['-u', ...select(name)])}`;
    return { ...places, name, keep, entry, update: options.update ? 'all' : 'none', updateCommand };
  });
}
