import type { Command } from 'commander';
import type { printState } from '../inspect/state.js';
import type { ClipOptions } from '../load/prepare.js';
import { printable } from '../messages/printable.js';
import { inWorker } from '../runner/pool.js';
import { timeoutOption, withSceneOptions } from './scene-options.js';
import { warn } from './stderr.js';
import type { Stdout } from './stdout.js';

export function addState(program: Command, stdout: Stdout): void {
  withSceneOptions(program.command('state').description("print a scene's state at one frame"))
    .option('--frame <n>', 'the frame (default: 0)')
    .addOption(timeoutOption('the answer'))
    .addHelpText('after', '\nExample:\n  putpixel state racing-car --frame 100')
    .action(async (scene: string, { size, set, keys, seed, palette, frame }: Omit<ClipOptions, 'scene'>) => {
      const options = { scene, size, set, keys, seed, palette, frame, onWarning: warn };
      stdout.print(`${printable(await inWorker<typeof printState>('state', options))}\n`);
    });
}
