import type { Command } from 'commander';
import type { BuildFlags } from './run-build.js';
import { JOBS_FLAG, timeoutOption } from './scene-options.js';

const EXAMPLES = `
Examples:
  putpixel build                 write the renders that are missing or stale
  putpixel build --check         in CI: fail if any is
  putpixel build lap --watch     rebuild those with "lap" in their name at each save`;

export function addBuild(program: Command): void {
  program
    .command('build')
    .description("bring the config's renders up to date")
    .argument(
      '[filter]',
      "only renders whose scene's name or an output's path contains this, or whose scene is this file",
    )
    .option('--check', 'write nothing, and fail if a file is missing, stale, unreadable or over budget')
    .option('-w, --watch', 'run again when a scene, its files or the config change')
    .option('-c, --config <file>', 'the config (default: the nearest putpixel.config.*)')
    .option(...JOBS_FLAG)
    .addOption(timeoutOption('an entry'))
    .addHelpText('after', EXAMPLES)
    .action(async (filter: string | undefined, flags: BuildFlags) => {
      const { runBuild } = await import('./run-build.js');
      process.exitCode = await runBuild({ ...flags, filter });
    });
}
