// `why` and `state`, which each look into one frame.
import type { Command } from 'commander';
import { showPath } from '../files/file-errors.js';
import type { printState } from '../inspect/state.js';
import type { explainPixel, PixelHistory, PlacedWrite } from '../inspect/why.js';
import type { ClipOptions } from '../load/prepare.js';
import type { Place } from '../load/source-places.js';
import { counted } from '../messages/amounts.js';
import { printable, printableLine } from '../messages/printable.js';
import { inWorker } from '../runner/pool.js';
import { readPoint } from '../scene/values.js';
import { timeoutOption, withSceneOptions } from './scene-options.js';
import { warn } from './stderr.js';
import { print } from './stdout.js';

type WhyFlags = Omit<ClipOptions, 'scene'> & { at: string; json?: boolean };

/** A longer line is more likely to be minified code than something to read. */
const MAX_CODE = 200;

export function addWhyAndState(program: Command): void {
  withSceneOptions(program.command('why').description('list every write to one pixel, with its place in the source'))
    .requiredOption('--at <x,y>', 'the pixel, counted from 0,0 at the top left')
    .option('--frame <n>', 'the frame (default: 0)')
    .option('--json', 'print JSON')
    .addOption(timeoutOption('the answer'))
    .addHelpText('after', '\nExample:\n  putpixel why kart --frame 100 --at 160,170')
    .action(async (scene: string, flags: WhyFlags) => {
      const { at, json, size, set, keys, seed, palette, frame } = flags;
      const options = { scene, size, set, keys, seed, palette, frame, at: readPoint('--at', at), onWarning: warn };
      const history = await inWorker<typeof explainPixel>('why', options);
      const lines = json ? [JSON.stringify(history, null, 2)] : describeHistory(history).map(printableLine);
      print(`${lines.join('\n')}\n`);
    });

  withSceneOptions(program.command('state').description("print a scene's state at one frame"))
    .option('--frame <n>', 'the frame (default: 0)')
    .addOption(timeoutOption('the answer'))
    .addHelpText('after', '\nExample:\n  putpixel state racing-car --frame 100')
    .action(async (scene: string, { size, set, keys, seed, palette, frame }: Omit<ClipOptions, 'scene'>) => {
      const options = { scene, size, set, keys, seed, palette, frame, onWarning: warn };
      print(`${printable(await inWorker<typeof printState>('state', options))}\n`);
    });
}

function describeHistory({ x, y, frame, index, color, writes }: PixelHistory): string[] {
  const how = writes.length > 0 ? `after ${counted(writes.length, 'write')}:` : 'because nothing draws on it.';
  return [`Pixel ${x},${y} of frame ${frame} is index ${index}, ${color}, ${how}`, ...writes.flatMap(describeWrite)];
}

function describeWrite(write: PlacedWrite, n: number): string[] {
  const { index, color, code, call, callers, source } = write;
  const place =
    write.file === undefined ? 'through pixels.buffer, which leaves no trace of its line' : showPlace(write as Place);
  const details = [
    ...(code && code.length <= MAX_CODE ? [`line    ${code.replaceAll('\t', ' ')}`] : []),
    ...(call ? [`call    ${call}`] : []),
    ...callers.map((caller) => `from    ${showPlace(caller)}`),
    ...(source ? [`copies  ${source.x},${source.y} of ${source.bitmap}`] : []),
    ...(source?.writes ? describeHistory(source as PixelHistory).map((line) => line && `        ${line}`) : []),
  ];
  return [
    '',
    `${n + 1}. index ${index}, ${color}, ${write.file ? 'at ' : ''}${place}`,
    ...details.map((line) => line && `   ${line}`),
  ];
}

function showPlace({ file, line }: Place): string {
  return `${showPath(file)}:${line}`;
}
