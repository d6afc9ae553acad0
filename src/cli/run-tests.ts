// Runs `test`, and sends its reports where they go.
import { appendFileSync, existsSync, statSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import type { FileUse } from '../files/check-files.js';
import { showPath, WriteError } from '../files/file-errors.js';
import { isDevice } from '../files/look-up.js';
import { withPathsFrom } from '../files/paths.js';
import { checkWritable, replaceFiles } from '../files/replace-files.js';
import { dashForStdout, STDOUT } from '../files/standard-output.js';
import { checkAgainstConfig } from '../frames/inputs.js';
import { outDirOf, readGoldenEntries } from '../golden/entries.js';
import { findUnlisted } from '../golden/obsolete.js';
import { planStanding, type Standing } from '../golden/reports/standing.js';
import type { GoldenResult } from '../golden/result.js';
import { listChecks, runSuite, type SuiteOptions } from '../golden/suite.js';
import { failurePath, goldenFiles, writesOf } from '../golden/writes.js';
import type { LoadedConfig } from '../load/config.js';
import { isSelected } from '../load/select-entries.js';
import { InputError, show } from '../messages/errors.js';
import { loadConfig } from '../runner/config.js';
import { commandFor, exitStatus, statusLines, tally } from './status-lines.js';
import { warn } from './stderr.js';
import { print } from './stdout.js';

const KINDS = {
  html: { extension: '.html', load: async () => (await import('../golden/reports/html.js')).htmlReport },
  junit: { extension: '.xml', load: async () => (await import('../golden/reports/junit.js')).junitReport },
  json: { extension: '.json', load: async () => (await import('../golden/reports/json.js')).jsonReport },
};

type Kind = keyof typeof KINDS;
type ReportFlags = Partial<Record<Kind, string | true>>;

interface Report {
  kind: Kind;
  /** Absolute, or `-`. */
  path: string;
}

export type TestFlags = Omit<SuiteOptions, 'strict' | 'command'> & ReportFlags & { config?: string; github?: boolean };

/** Runs the suite, prints each result as it comes, writes the reports, and gives the exit status. */
export async function runTests(given: TestFlags): Promise<number> {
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
  const tell = isPiped ? (text: string) => void process.stderr.write(text) : print;

  const results: GoldenResult[] = [];
  await runSuite(config, flags, (result) => {
    results.push(result);
    tell(statusLines([result], isPiped ? process.stderr : process.stdout));
  });
  const reported = results.map((result) => forReport(result, config));
  const page = await writeReports(reports, reported, config, flags.against);
  if (flags.github || isSet(process.env.GITHUB_ACTIONS)) await reportToGithub(reported, tell);

  tell(flags.prune && results.length === 0 ? 'No golden is obsolete.\n' : `\n${tally(results, 'golden')}\n`);
  if (page && page !== STDOUT) tell(`Report: ${showPath(page)}\n`);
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

function usualPageOf(config: LoadedConfig): string {
  return join(outDirOf(config), 'report.html');
}

/** The reports that the flags ask for. A word after a flag is its file only if it looks like one, and else the filter. */
function readReportFlags(
  flags: ReportFlags & { filter?: string },
  config: LoadedConfig,
): { reports: Report[]; filter?: string } {
  const reports: Report[] = [];
  let { filter } = flags;
  for (const kind of Object.keys(KINDS) as Kind[]) {
    const [word, { extension }] = [flags[kind], KINDS[kind]];
    if (word === undefined) continue;
    let path = kind === 'html' ? usualPageOf(config) : STDOUT;
    if (word !== true) {
      const isFile = extname(word).toLowerCase().replace(/htm$/, 'html') === extension;
      if (dashForStdout(word) === STDOUT) path = STDOUT;
      else if (isFile || isDevice(word)) path = resolve(word);
      else if (filter === undefined && readGoldenEntries(config).some((entry) => isSelected(entry, { filter: word })))
        filter = word;
      else throw new InputError(`--${kind} takes a file that ends in ${extension}, not ${show(word)}.`);
    }
    reports.push({ kind, path });
  }
  return { reports, filter };
}

/** A result whose words hold no folder of this machine. */
function forReport({ viewing, ...result }: GoldenResult, { folder }: LoadedConfig): GoldenResult {
  const text = (words: string): string => withPathsFrom(folder, words).replace(/cd '?\.'? && /, '');
  return {
    ...result,
    summary: text(result.summary),
    details: result.details.map(text),
    viewing: viewing && { ...viewing, whyCommand: viewing.whyCommand && text(viewing.whyCommand) },
  };
}

/** Gives the path of the page, if one was asked for or has something to show: a failure, or a change that was accepted. */
async function writeReports(
  reports: readonly Report[],
  results: readonly GoldenResult[],
  config: LoadedConfig,
  against?: string,
): Promise<string | undefined> {
  const milliseconds = performance.now();
  async function write({ kind, path }: Report, standing?: Standing): Promise<void> {
    // GitLab looks for a test's attachments from the top of the repository.
    const root = (kind === 'junit' && process.env.CI_PROJECT_DIR) || config.folder;
    const text = await (await KINDS[kind].load())(results, root, { milliseconds, against, ...standing });
    if (path === STDOUT) print(text);
    else await replaceFiles([{ path, content: [Buffer.from(text)] }, ...(standing?.files ?? [])], standing?.obsolete);
  }

  const usualPage = usualPageOf(config);
  const own = reports.find(({ path }) => path === usualPage);
  const isNews = results.some(({ failed, viewing }) => failed || viewing);
  for (const report of reports) if (report !== own) await write(report);
  // The usual page shows every failure that stands, whichever run found it, and none that has been mended.
  if (own || existsSync(usualPage) || isNews) {
    await write({ kind: 'html', path: usualPage }, planStanding(config, results, against));
  }
  return reports.find(({ kind }) => kind === 'html')?.path ?? (isNews ? usualPage : undefined);
}

async function reportToGithub(results: readonly GoldenResult[], tell: (text: string) => void): Promise<void> {
  const { githubAnnotations, githubSummary } = await import('../golden/reports/github.js');
  const { GITHUB_WORKSPACE: root, GITHUB_STEP_SUMMARY: summary } = process.env;
  tell(githubAnnotations(results, root || resolve()));
  if (!summary) return;
  try {
    appendFileSync(summary, githubSummary(results, statSync(summary, { throwIfNoEntry: false })?.size ?? 0));
  } catch (error) {
    // As in a container that was given the variable but not the file: the verdict must not depend on it.
    warn(new WriteError(summary, error).message);
  }
}
