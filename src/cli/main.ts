import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { isolateEveryTask } from '../runner/pool.js';
import type { Thread } from '../runner/thread.js';
import { addBuild } from './build.js';
import { addDiff } from './diff.js';
import { reportFailure } from './stderr.js';
import { addListAndInfo } from './info.js';
import { addNew } from './new.js';
import { addPlay } from './play.js';
import { addPreview } from './preview.js';
import { addRender } from './render.js';
import { readTimeout } from './scene-options.js';
import { addWhyAndState } from './why.js';
import { addTest } from './test.js';
import { drained, print } from './stdout.js';

const COMMANDS = [addListAndInfo, addNew, addRender, addPlay, addPreview, addBuild, addTest, addWhyAndState, addDiff];

/** `thread` is for the first task. */
export async function main(thread: Thread): Promise<void> {
  try {
    await createProgram(thread).parseAsync();
  } catch (error) {
    process.exitCode = reportFailure(error);
  }
  await drained();
  // Nothing that is still open, such as a pipe of frames, may keep the process alive.
  process.exit();
}

function createProgram(thread: Thread): Command {
  const program = new Command('putpixel')
    .description('Draws scenes, pixel by pixel, into exact PNGs and small GIFs.')
    .version(manifest.version)
    .configureOutput({ writeOut: print })
    .addHelpText('after', '\nExample:\n  putpixel render mode7 --scale 2')
    .hook('preAction', (_, command) => isolateEveryTask(readTimeout(command.opts().timeout), thread))
    .exitOverride();
  for (const addCommand of COMMANDS) addCommand(program);
  return program;
}
