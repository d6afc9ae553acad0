import { Argument, Option, type Command } from 'commander';
import { namesFrames } from '../frames/outside/recognize.js';
import { InputError } from '../messages/errors.js';
import { GRAPHICS } from '../terminal/display/screen.js';
import type { PlayOptions } from '../terminal/play.js';
import { A_SCENE, withSceneOptions } from './scene-options.js';
import { drained, print } from './stdout.js';

const HELP = `
Keys:
  arrows, Space, Enter, letters   steer (Space is fire, and Enter alt)
  Tab  pause      , .  step       0  restart      /  save a PNG
  [ ]  choose a parameter         - +  change it  q  quit

Examples:
  putpixel play kart
  putpixel play ./ball.ts                      reloads when the file is saved
  putpixel play racing-car --record lap.keys   keeps the run, for render --keys`;

export function addPlay(program: Command): void {
  withSceneOptions(
    program.command('play').description('play a scene in the terminal, and steer it'),
    new Argument('<scene>', `${A_SCENE}; or frames: a folder, a pattern such as f%04d.png, or a GIF`),
  )
    .option('--source-fps <n>', 'the rate of frames from elsewhere (default: their own, or 50)')
    .option('--record <file>', 'write the run as a key script')
    .addOption(new Option('--graphics <kind>', 'how to draw (default: ask the terminal)').choices(GRAPHICS))
    .addHelpText('after', HELP)
    .action(async (scene: string, options: Omit<PlayOptions, 'scene'>) => {
      const isFrames = namesFrames(scene);
      if (isFrames && options.record)
        throw new InputError(
          '--record keeps the keys that steer a scene, and these frames are already drawn. Leave it out.',
        );
      const { play } = await import('../terminal/play.js');
      const signal = await play({ ...options, scene, isFrames }, print);
      if (!signal) return;
      // Dying of the signal tells the shell why play ended.
      await drained();
      process.kill(process.pid, signal);
    });
}
