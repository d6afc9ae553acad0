import type { Command } from 'commander';
import { showPath } from '../files/file-errors.js';
import { asOperand, commandLine } from '../messages/shell.js';
import type { Starter } from '../starter/create.js';
import { say } from './stderr.js';
import { alignColumns } from './columns.js';

const EXAMPLES = `
Examples:
  putpixel new comet                  comet.ts, a small scene to change
  putpixel new scenes/comet.js        the same, in JavaScript
  putpixel new flight --from mode7    a copy of a built-in scene`;

export function addNew(program: Command): void {
  program
    .command('new')
    .description('start a scene of your own')
    .argument('<name>', 'a name or a path; it may end in .ts (the default), .js or .mjs')
    .option('--from <built-in>', 'start from a copy of this built-in scene')
    .addHelpText('after', EXAMPLES)
    .action(async (name: string, { from }: { from?: string }) => {
      const { createStarter } = await import('../starter/create.js');
      const starter = await createStarter(name, from);
      say(`${starter.report.join('\n')}\n\nNext:\n${nextSteps(starter).join('\n')}`);
    });
}

function nextSteps({ path, golden }: Starter): string[] {
  const file = asOperand(showPath(path));
  const steps = [
    { words: ['render', file, '--scale', '2'], purpose: 'render it into out/' },
    { words: ['play', file], purpose: 'watch it in the terminal' },
    { words: ['info', file], purpose: 'see what can be set' },
    {
      words: ['test', '-u', '--exact', ...(golden.startsWith('-') ? ['--'] : []), golden],
      purpose: 'record its golden',
    },
  ];
  return alignColumns(steps.map(({ words, purpose }) => [commandLine(['putpixel', ...words]), purpose]));
}
