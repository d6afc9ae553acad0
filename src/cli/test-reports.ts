// Where the reports of `test` go.
import { appendFileSync, existsSync, statSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { dashForStdout, STDOUT } from '../files/check-output.js';
import { WriteError } from '../files/file-errors.js';
import { replaceFiles, type NewFile } from '../files/replace-files.js';
import { outDirOf, readGoldenEntries } from '../golden/entries.js';
import { checkReportPaths } from '../golden/reports/check-paths.js';
import { planStanding } from '../golden/reports/standing.js';
import type { GoldenResult } from '../golden/result.js';
import type { LoadedConfig } from '../load/config.js';
import { InputError } from '../messages/errors.js';
import type { Stdout } from './stdout.js';

const WRITERS = {
  html: async () => (await import('../golden/reports/html.js')).htmlReport,
  junit: async () => (await import('../golden/reports/junit.js')).junitReport,
  json: async () => (await import('../golden/reports/json.js')).jsonReport,
};

type Kind = keyof typeof WRITERS;
export type ReportFlags = Partial<Record<Kind, string | true>>;

export interface Report {
  kind: Kind;
  /** Absolute, or `-`. */
  path: string;
}

export function usualPageOf(config: LoadedConfig): string {
  return join(outDirOf(config), 'report.html');
}

/** The reports that the flags ask for, once it is known that they can be written. */
export async function planReports(flags: ReportFlags, config: LoadedConfig): Promise<Report[]> {
  const reports = (Object.keys(WRITERS) as Kind[]).flatMap((kind): Report[] => {
    const given = flags[kind];
    if (!given) return [];
    if (given === true) return [{ kind, path: kind === 'html' ? usualPageOf(config) : STDOUT }];
    refuseFilter(kind, given, config);
    return [{ kind, path: dashForStdout(given) === STDOUT ? STDOUT : resolve(given) }];
  });
  const files = reports.map(({ path }) => path).filter((path) => path !== STDOUT);
  if (reports.length - files.length > 1) {
    throw new InputError('Only one report can go to standard output. Give the others a file.');
  }
  await checkReportPaths(files, config);
  return reports;
}

/** `test -u --html lap` would accept every change, and write a report named lap. */
function refuseFilter(kind: Kind, path: string, config: LoadedConfig): void {
  if (extname(path) !== '' || !readGoldenEntries(config).some(({ name }) => name.toLowerCase() === path.toLowerCase()))
    return;
  throw new InputError(
    `--${kind} takes "${path}" as its file, but that is the name of a golden. ` +
      `To run only that golden, put its name before --${kind}. To write that file, give it as ./${path}.`,
  );
}

export async function writeReports(
  reports: readonly Report[],
  results: readonly GoldenResult[],
  { config, stdout }: { config: LoadedConfig; stdout: Stdout },
): Promise<void> {
  async function write(
    { kind, path }: Report,
    shown: readonly GoldenResult[],
    files: NewFile[] = [],
    obsolete?: string[],
  ): Promise<void> {
    // GitLab looks for a test's attachments from the top of the repository.
    const root = (kind === 'junit' && process.env.CI_PROJECT_DIR) || config.folder;
    const text = await (await WRITERS[kind]())(shown, root);
    if (path === STDOUT) stdout.print(text);
    else await replaceFiles([{ path, content: [Buffer.from(text)] }, ...files], obsolete);
  }

  const usualPage = usualPageOf(config);
  const own = reports.find(({ path }) => path === usualPage);
  for (const report of reports) if (report !== own) await write(report, results);
  // The usual page shows every failure that stands, whichever run found it, and none that has been mended.
  if (own || existsSync(usualPage) || results.some(({ failed }) => failed)) {
    const names = readGoldenEntries(config).map(({ name }) => name);
    const { shown, files, obsolete } = planStanding(outDirOf(config), names, results);
    await write({ kind: 'html', path: usualPage }, shown, files, obsolete);
  }
}

export async function reportToGithub(results: readonly GoldenResult[], print: (text: string) => void): Promise<void> {
  const { githubAnnotations, githubSummary } = await import('../golden/reports/github.js');
  const { GITHUB_WORKSPACE: root, GITHUB_STEP_SUMMARY: summary } = process.env;
  print(githubAnnotations(results, root || resolve()));
  if (!summary) return;
  try {
    appendFileSync(summary, githubSummary(results, statSync(summary, { throwIfNoEntry: false })?.size ?? 0));
  } catch (error) {
    // As in a container that was given the variable but not the file: the verdict must not depend on it.
    process.stderr.write(`Warning: ${new WriteError(summary, error).message}\n`);
  }
}
