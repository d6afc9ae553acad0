import type { FileUse } from '../files/check-files.js';
import { showPath } from '../files/file-errors.js';
import { isDevice } from '../files/look-up.js';
import { checkWritable } from '../files/replace-files.js';
import { STDOUT } from '../files/standard-output.js';
import { checkAgainstConfig } from '../frames/inputs.js';
import { goldenDirOf, outDirOf, readGoldenEntries } from '../golden/entries.js';
import { findUnlisted } from '../golden/obsolete.js';
import { failurePath } from '../golden/reports/standing.js';
import { pruneSuite, runSuite } from '../golden/suite.js';
import { goldenFiles, writesOf } from '../golden/writes.js';
import type { LoadedConfig } from '../load/config.js';
import { selectEntries, type Selection } from '../load/select-entries.js';
import { loadConfig } from '../runner/config.js';
import { InputError } from '../messages/errors.js';
import { commandFor, exitStatus, statusLines, tally } from './status-lines.js';
import type { Stdout } from './stdout.js';
import {
  deservesPage,
  forReport,
  readReportFlags,
  reportToGithub,
  usualPageOf,
  writeReports,
  type Report,
  type ReportFlags,
} from './test-reports.js';

export interface TestFlags extends Selection, ReportFlags {
  update?: boolean;
  prune?: boolean;
  against?: string;
  config?: string;
  jobs?: number;
  github?: boolean;
}

/** Runs the suite, prints each result as it comes, writes the reports, and gives the exit status. */
export async function runTests(given: TestFlags, stdout: Stdout): Promise<number> {
  const config = await loadConfig(given.config);
  const { reports, filter } = readReportFlags(given, config);
  const flags = { ...given, filter };
  if (flags.prune && flags.filter !== undefined) {
    throw new InputError(
      '--prune removes every obsolete golden, and takes no filter. To remove one, delete its folder.',
    );
  }
  await checkAgainstConfig(config, listWrites(config, flags, reports));
  for (const { path } of reports) if (path !== STDOUT && !isDevice(path)) checkWritable(path);
  const isPiped = reports.some(({ path }) => path === STDOUT);
  const print = isPiped ? (text: string) => void process.stderr.write(text) : stdout.print;

  const results = await (flags.prune ? pruneSuite : runSuite)(config, {
    ...flags,
    strict: isSet(process.env.CI),
    command: commandFor('test', flags.config),
    onResult: (result) => print(statusLines([result], isPiped ? process.stderr : process.stdout)),
  });
  const reported = results.map((result) => forReport(result, config));
  await writeReports(reports, reported, { config, stdout, against: flags.against });
  if (flags.github || isSet(process.env.GITHUB_ACTIONS)) await reportToGithub(reported, print);

  const status = exitStatus(results);
  print(flags.prune && results.length === 0 ? 'No golden is obsolete.\n' : `\n${tally(results, 'golden')}\n`);
  const page = reports.find(({ kind }) => kind === 'html')?.path ?? (results.some(deservesPage) && usualPageOf(config));
  if (page && page !== STDOUT) print(`Report: ${showPath(page)}\n`);
  return status;
}

/** All that the run may write or delete, but the usual page, which no entry can take for its own. */
function listWrites(config: LoadedConfig, flags: TestFlags, reports: readonly Report[]): FileUse[] {
  const [entries, goldenDir, outDir] = [readGoldenEntries(config), goldenDirOf(config), outDirOf(config)];
  const named = reports.filter(({ path }) => path !== usualPageOf(config));
  const writes = named.map(({ kind, path }): FileUse => ({ path, by: `the report of --${kind}` }));
  if (flags.prune) {
    const obsolete = findUnlisted(
      goldenDir,
      entries.map(({ name }) => name),
      config.path,
    );
    return [...writes, ...obsolete.map((folder) => ({ ...goldenFiles(folder, 'pruning'), isDeleted: true }))];
  }
  for (const { name } of selectEntries(entries, flags, 'golden')) {
    writes.push(...writesOf({ name, goldenDir, outDir, update: flags.update ? 'all' : 'none' }));
    writes.push({ path: failurePath(outDir, name), by: `the record of a failure of "${name}"` });
  }
  return writes;
}

function isSet(variable = ''): boolean {
  return !['', '0', 'false'].includes(variable.toLowerCase());
}
