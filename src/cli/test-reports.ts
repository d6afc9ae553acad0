// Where the reports of `test` go.
import { appendFileSync, existsSync, statSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { isDevice } from '../files/look-up.js';
import { isSelected } from '../load/select-entries.js';
import { dashForStdout, STDOUT } from '../files/standard-output.js';
import { WriteError } from '../files/file-errors.js';
import { withPathsFrom } from '../files/paths.js';
import { replaceFiles } from '../files/replace-files.js';
import { outDirOf, readGoldenEntries } from '../golden/entries.js';
import { planStanding, type Standing } from '../golden/reports/standing.js';
import type { GoldenResult } from '../golden/result.js';
import type { LoadedConfig } from '../load/config.js';
import { InputError, show } from '../messages/errors.js';
import type { Stdout } from './stdout.js';

const KINDS = {
  html: { extension: '.html', load: async () => (await import('../golden/reports/html.js')).htmlReport },
  junit: { extension: '.xml', load: async () => (await import('../golden/reports/junit.js')).junitReport },
  json: { extension: '.json', load: async () => (await import('../golden/reports/json.js')).jsonReport },
};

type Kind = keyof typeof KINDS;
export type ReportFlags = Partial<Record<Kind, string | true>>;

export interface Report {
  kind: Kind;
  /** Absolute, or `-`. */
  path: string;
}

export function usualPageOf(config: LoadedConfig): string {
  return join(outDirOf(config), 'report.html');
}

/** The reports that the flags ask for. A word after a flag is its file only if it looks like one, and else the filter. */
export function readReportFlags(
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
export function forReport({ viewing, ...result }: GoldenResult, { folder }: LoadedConfig): GoldenResult {
  const text = (words: string): string => withPathsFrom(folder, words).replace(/cd '?\.'? && /, '');
  return {
    ...result,
    summary: text(result.summary),
    details: result.details.map(text),
    viewing: viewing && { ...viewing, whyCommand: viewing.whyCommand && text(viewing.whyCommand) },
  };
}

/** Gives the path of the page, if one was asked for or has something to show: a failure, or a change that was accepted. */
export async function writeReports(
  reports: readonly Report[],
  results: readonly GoldenResult[],
  { config, stdout, against }: { config: LoadedConfig; stdout: Stdout; against?: string },
): Promise<string | undefined> {
  const milliseconds = performance.now();
  async function write({ kind, path }: Report, standing?: Standing): Promise<void> {
    // GitLab looks for a test's attachments from the top of the repository.
    const root = (kind === 'junit' && process.env.CI_PROJECT_DIR) || config.folder;
    const text = await (await KINDS[kind].load())(results, root, { milliseconds, against, ...standing });
    if (path === STDOUT) stdout.print(text);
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
