import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Pair } from '../compare/pixels.js';
import type { ByteComparison, DiffOptions, FileComparison } from '../compare/files.js';
import type { FolderComparison } from '../compare/folders.js';
import { printableLine } from '../messages/printable.js';
import { InputError } from '../messages/errors.js';
import { EXIT, warn } from './stderr.js';
import type { Stdout } from './stdout.js';

const EXAMPLES = `
Examples:
  putpixel diff old.gif new.gif -o diff.png
  putpixel diff expected/ actual/ --ignore 0,0,64x8
  putpixel diff expected/ actual/ --html diff.html
  putpixel diff lap.apng lap.gif --time-tolerance 40

Exit status: 0 the same, 1 different, 2 bad input.`;

const GIF_TIMING_HINT =
  'hint: a GIF rounds times to 10 ms and shows at most 50 frames a second. --time-tolerance 40 allows for both.\n';

interface Outcome {
  data: FileComparison | ByteComparison | FolderComparison;
  lines: string[];
  status: number;
}

/** Adds `putpixel diff`. */
export function addDiff(program: Command, stdout: Stdout): void {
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
    .action(
      async (a: string, b: string, { json, html, ...options }: DiffOptions & { json?: boolean; html?: string }) => {
        const { isFolder } = await import('../files/look-up.js');
        const [folder, other] = isFolder(a) ? [a, b] : [b, a];
        if (isFolder(folder) && !isFolder(other) && existsSync(other)) {
          throw new InputError(`${folder} is a folder and ${other} is a file. Give two files or two folders.`);
        }
        const writePage =
          html === undefined ? undefined : (await import('./diff-page.js')).planPage(html, { a, b }, options);
        const { data, lines, status } = await (isFolder(folder) ? diffFolders : diffFiles)({ a, b }, options);
        stdout.print(`${json ? JSON.stringify(data, null, 2) : lines.map(printableLine).join('\n')}\n`);
        await writePage?.(data);
        process.exitCode = status;
      },
    );
}

async function diffFiles(paths: Pair<string>, options: DiffOptions): Promise<Outcome> {
  const { compareAnyFiles } = await import('../compare/files.js');
  const { describeFiles } = await import('../compare/describe.js');
  const data = await compareAnyFiles(paths.a, paths.b, options);
  if (options.out !== undefined && !data.same && !('picture' in data)) {
    warn('No diff picture was written: it takes two images whose pixels differ.');
  }
  const isGifAndApng = 'a' in data && [data.a.format, data.b.format].sort().join() === 'apng,gif';
  if (isGifAndApng && data.changes?.first.milliseconds && !options.timeTolerance) process.stderr.write(GIF_TIMING_HINT);
  return { data, lines: describeFiles(data, paths), status: data.same ? EXIT.done : EXIT.different };
}

async function diffFolders(paths: Pair<string>, options: DiffOptions): Promise<Outcome> {
  const { compareFolders } = await import('../compare/folders.js');
  const { describeFolders } = await import('../compare/describe.js');
  const data = await compareFolders(paths.a, paths.b, options);
  const isBroken = data.files.some(({ status }) => status === 'unreadable');
  const status = isBroken ? EXIT.badInput : data.same ? EXIT.done : EXIT.different;
  return { data, lines: describeFolders(data, paths), status };
}
