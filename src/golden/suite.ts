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
  /** The git revision whose goldens count, in place of the working tree's. */
  against?: string;
  jobs?: number;
  /** Whether an obsolete golden fails the run. */
  strict?: boolean;
  /** The command line that leads to this config, up to its `-u`. */
  command: string;
  onResult?(result: GoldenResult): void;
}

export async function runSuite(config: LoadedConfig, options: SuiteOptions): Promise<GoldenResult[]> {
  if (options.against === undefined) return checkAll(config, options);
  const { withGoldensAt } = await import('./history/against.js');
  const places = { config: config.path, goldenDir: goldenDirOf(config) };
  return withGoldensAt(options.against, places, (against) => checkAll(config, options, against));
}

async function checkAll(config: LoadedConfig, options: SuiteOptions, against?: Against): Promise<GoldenResult[]> {
  const { update = false, strict = false, command, onResult, shard } = options;
  const entries = readGoldenEntries(config);
  if (entries.length === 0) {
    throw configError(config, `it lists no goldens. Add some, as in "goldens": [{ "scene": "./lap.ts" }].`);
  }
  const [goldenDir, outDir] = [goldenDirOf(config), outDirOf(config)];
  const names = entries.map(({ name }) => name);
  const select = createSelector(names);

  const results: GoldenResult[] = [];
  const report = (result: GoldenResult): void => {
    results.push(result);
    onResult?.(result);
  };
  const shared = { goldenDir, outDir, config: config.path, against, update: update ? 'all' : 'none' } as const;
  const checks = selectEntries(entries, options, 'golden').map(({ name, keep, ...entry }): GoldenCheck => {
    return { ...shared, name, keep, entry, updateCommand: `${command} ${commandLine(['-u', ...select(name)])}` };
  });
  for await (const result of inOrder(checks, readJobs(options.jobs), verifyGolden)) report(result);
  // One shard speaks for all, so that an obsolete golden is reported once.
  if (shard === undefined || shard.index === 1) {
    const policy = { config: config.path, prune: false, strict, pruneCommand: `${command} --prune` };
    const unlisted = against ? findRemoved(against, names, shared) : await sweepObsolete(goldenDir, names, policy);
    unlisted.forEach(report);
  }
  return results;
}

/** Removes the obsolete goldens. It runs no scene, so it can accept no change. */
export async function pruneSuite(
  config: LoadedConfig,
  { strict = false, onResult }: SuiteOptions,
): Promise<GoldenResult[]> {
  const names = readGoldenEntries(config).map(({ name }) => name);
  const results = await sweepObsolete(goldenDirOf(config), names, { config: config.path, prune: true, strict });
  for (const result of results) onResult?.(result);
  return results;
}
