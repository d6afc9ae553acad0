import type { FileUse } from '../files/check-files.js';
import { showPath } from '../files/file-errors.js';
import { isDevice } from '../files/look-up.js';
import { checkWritable } from '../files/replace-files.js';
import { STDOUT } from '../files/standard-output.js';
import { checkAgainstConfig } from '../frames/inputs.js';
import { findUnlisted } from '../golden/obsolete.js';
import { listChecks, runSuite, type SuiteOptions } from '../golden/suite.js';
import { failurePath, goldenFiles, writesOf } from '../golden/writes.js';
import type { LoadedConfig } from '../load/config.js';
import { loadConfig } from '../runner/config.js';
import { InputError } from '../messages/errors.js';
import { commandFor, exitStatus, statusLines, tally } from './status-lines.js';
import type { Stdout } from './stdout.js';
import {
  forReport,
  readReportFlags,
  reportToGithub,
  usualPageOf,
  writeReports,
  type Report,
  type ReportFlags,
} from './test-reports.js';
import type { GoldenResult } from '../golden/result.js';

export type TestFlags = Omit<SuiteOptions, 'strict' | 'command'> & ReportFlags & { config?: string; github?: boolean };

/** Runs the suite, prints each result as it comes, writes the reports, and gives the exit status. */
export async function runTests(given: TestFlags, stdout: Stdout): Promise<number> {
  const config = await loadConfig(given.config);
  const { reports, filter } = readReportFlags(given, config);
  const flags = { ...given, filter, strict: isSet(process.env.CI), command: commandFor('test', given.config) };
  if (flags.prune && flags.filter !== undefined) {
    throw new InputError(
      '--prune removes every obsolete golden, and takes no filter. To remove one, delete its folder.',
    );
  }
  await checkAgainstConfig(config, listWrites(config, flags, reports));
  for (const { path } of reports) if (path !== STDOUT && !isDevice(path)) checkWritable(path);
  const isPiped = reports.some(({ path }) => path === STDOUT);
  const print = isPiped ? (text: string) => void process.stderr.write(text) : stdout.print;

  const results: GoldenResult[] = [];
  await runSuite(config, flags, (result) => {
    results.push(result);
    print(statusLines([result], isPiped ? process.stderr : process.stdout));
  });
  const reported = results.map((result) => forReport(result, config));
  const page = await writeReports(reports, reported, { config, stdout, against: flags.against });
  if (flags.github || isSet(process.env.GITHUB_ACTIONS)) await reportToGithub(reported, print);

  print(flags.prune && results.length === 0 ? 'No golden is obsolete.\n' : `\n${tally(results, 'golden')}\n`);
  if (page && page !== STDOUT) print(`Report: ${showPath(page)}\n`);
  return exitStatus(results);
}

/** All that the run may write or delete, but the usual page, which no entry can take for its own. */
function listWrites(config: LoadedConfig, options: SuiteOptions, reports: readonly Report[]): FileUse[] {
  const named = reports.filter(({ path }) => path !== usualPageOf(config));
  const ofGoldens = options.prune
    ? findUnlisted(config).map((folder) => ({ ...goldenFiles(folder, 'pruning'), isDeleted: true }))
    : listChecks(config, options).flatMap((check) => [
        ...writesOf(check),
        { path: failurePath(check.outDir, check.name), by: `the record of a failure of "${check.name}"` },
      ]);
  return [...named.map(({ kind, path }) => ({ path, by: `the report of --${kind}` })), ...ofGoldens];
}

function isSet(variable = ''): boolean {
  return !['', '0', 'false'].includes(variable.toLowerCase());
}
