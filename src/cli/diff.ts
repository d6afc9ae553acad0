import type { Command } from 'commander';
import type { DiffFlags } from './run-diff.js';

const EXAMPLES = `
Examples:
  putpixel diff old.gif new.gif -o diff.png
  putpixel diff expected/ actual/ --ignore 0,0,64x8
  putpixel diff expected/ actual/ --html diff.html
  putpixel diff lap.apng lap.gif --time-tolerance 40

Exit status: 0 the same, 1 different, 2 bad input.`;

export function addDiff(program: Command): void {
  program
    .command('diff')
    .description('compare what two images, animations or folders of them show')
    .argument('<a>', 'an image, an animation or a folder; other files are compared by their bytes')
    .argument('<b>', 'another')
    .option('--color-tolerance <n>', 'let each channel differ by this much, of 255')
    .option('--max-changed-pixels <n>', 'let this many pixels differ at a time')
    .option('--time-tolerance <ms>', 'let a picture come this early or late')
    .option('--perceptual', 'count only the pixels that pixelmatch counts')
    .option('--ignore <X,Y,WxH>', 'leave out a rectangle; may be repeated', (area: string, areas: string[] = []) => [
      ...areas,
      area,
    ])
    .option('-o, --out <path>', 'draw the first difference: a PNG, or a folder for folders')
    .option('--html <file>', 'write a page that plays both sides and their difference')
    .option('--json', 'print JSON')
    .addHelpText('after', EXAMPLES)
    .action(async (a: string, b: string, flags: DiffFlags) => {
      process.exitCode = await (await import('./run-diff.js')).runDiff(a, b, flags);
    });
}
