import { Option, type Command } from 'commander';
import { parseShard } from '../load/select-entries.js';
import type { TestFlags } from './run-tests.js';
import { JOBS_FLAG, timeoutOption } from './scene-options.js';

const EXAMPLES = `
Examples:
  putpixel test                  check every golden
  putpixel test -u lap           record the goldens with "lap" in their name
  putpixel test --against main   show what has changed since main, also after -u
  putpixel test --shard 2/4 --junit out/junit.xml`;

export function addTest(program: Command): void {
  program
    .command('test')
    .description("check every frame of the config's goldens")
    .argument('[filter]', 'only goldens whose name contains this, or whose scene is this file')
    .option('-u, --update', 'record goldens that are missing or changed')
    .addOption(new Option('--prune', 'remove obsolete goldens, and do nothing else').conflicts(['update', 'shard']))
    .addOption(
      new Option('--against <ref>', 'compare with the goldens where this branch left that git revision').conflicts([
        'update',
        'prune',
      ]),
    )
    .option('--exact', 'the filter is a whole name')
    .option('-c, --config <file>', 'the config (default: the nearest putpixel.config.*)')
    .option('--shard <i/n>', 'run the ith of n parts', parseShard)
    .option(...JOBS_FLAG)
    .addOption(timeoutOption('a golden'))
    .option('--html [file]', 'write an HTML report (default: out/goldens/report.html, when something fails)')
    .option('--junit [file]', 'write a JUnit report (default: standard output)')
    .option('--json [file]', 'write a JSON report (default: standard output)')
    .option('--github', 'print GitHub annotations (default: under GitHub Actions)')
    .addHelpText('after', EXAMPLES)
    .action(async (filter: string | undefined, flags: TestFlags) => {
      const { runTests } = await import('./run-tests.js');
      process.exitCode = await runTests({ ...flags, filter });
    });
}
