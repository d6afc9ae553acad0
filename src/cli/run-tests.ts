import { STDOUT } from '../files/check-output.js';
import { showPath } from '../files/file-errors.js';
import type { GoldenResult } from '../golden/result.js';
import { pruneSuite, runSuite } from '../golden/suite.js';
import { commandLine } from '../messages/shell.js';
import { loadConfig } from '../runner/config.js';
import type { Selection } from '../load/select-entries.js';
import { InputError } from '../messages/errors.js';
import { EXIT } from './failure.js';
import { statusLines, tally, type Tone } from './status-lines.js';
import type { Stdout } from './stdout.js';
import { planReports, reportToGithub, usualPageOf, writeReports, type ReportFlags } from './test-reports.js';

export interface TestFlags extends Selection, ReportFlags {
  update?: boolean;
  prune?: boolean;
  against?: string;
  config?: string;
  jobs?: number;
  timeout?: string;
  github?: boolean;
}

/** Runs the suite, prints each result as it comes, writes the reports, and gives the exit status. */
export async function runTests(flags: TestFlags, stdout: Stdout): Promise<number> {
  if (flags.prune && flags.filter !== undefined) {
    throw new InputError(
      '--prune removes every obsolete golden, and takes no filter. To remove one, delete its folder.',
    );
  }
  const config = await loadConfig(flags.config);
  const reports = await planReports(flags, config);
  const isPiped = reports.some(({ path }) => path === STDOUT);
  const print = isPiped ? (text: string) => void process.stderr.write(text) : stdout.print;
  const isTerminal = (isPiped ? process.stderr : process.stdout).isTTY;

  const results = await (flags.prune ? pruneSuite : runSuite)(config, {
    ...flags,
    strict: isSet(process.env.CI),
    command: commandLine(['putpixel', 'test', ...(flags.config === undefined ? [] : ['--config', flags.config])]),
    onResult: (result) => print(statusLines({ ...result, tone: toneOf(result) }, isTerminal)),
  });
  await writeReports(reports, results, { config, stdout });
  if (flags.github || isSet(process.env.GITHUB_ACTIONS)) await reportToGithub(results, print);

  const status = results.reduce<number>((worst, result) => Math.max(worst, statusOf(result)), EXIT.done);
  print(flags.prune && results.length === 0 ? 'No golden is obsolete.\n' : `\n${tally(results, 'golden')}\n`);
  const page = reports.find(({ kind }) => kind === 'html')?.path ?? (status && usualPageOf(config));
  if (page && page !== STDOUT) print(`Report: ${showPath(page)}\n`);
  return status;
}

function isSet(variable = ''): boolean {
  return !['', '0', 'false'].includes(variable.toLowerCase());
}

function toneOf({ failed, status }: GoldenResult): Tone {
  return failed ? 'bad' : status === 'passed' ? 'good' : 'notable';
}

function statusOf({ failed, status }: GoldenResult): number {
  if (!failed) return EXIT.done;
  return status === 'crashed' ? EXIT.failed : status === 'invalid' ? EXIT.badInput : EXIT.different;
}
