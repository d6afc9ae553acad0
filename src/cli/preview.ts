import { Argument, type Command } from 'commander';
import { InputError } from '../messages/errors.js';
import type { SceneOptions } from '../scene/scene.js';
import { warn } from './stderr.js';
import { A_SCENE, withSceneOptions } from './scene-options.js';
import { print } from './stdout.js';

const EXAMPLES = `
Examples:
  putpixel preview                  the project's scenes and the built-in ones
  putpixel preview ./ball.ts        one scene, reloaded when it is saved
  putpixel preview kart --port 8000`;

interface PreviewFlags extends SceneOptions {
  port?: string;
  config?: string;
}

export function addPreview(program: Command): void {
  const command = program.command('preview').description('play and tune scenes in a browser');
  withSceneOptions(command, new Argument('[scene]', `${A_SCENE} (default: a gallery)`))
    .option('--port <n>', 'the port to listen on, on this machine only (default: 7320, or a free one)')
    .option('-c, --config <file>', 'the config whose scenes the gallery shows (default: the nearest)')
    .addHelpText('after', EXAMPLES)
    .action(async (scene: string | undefined, { port, config, ...options }: PreviewFlags) => {
      const [stray] = Object.keys(options);
      if (scene === undefined && stray)
        throw new InputError(`--${stray} is for one scene. Name it, or leave --${stray} out.`);
      if (scene !== undefined && config)
        throw new InputError('--config is for the gallery. Leave out either it or the scene.');
      const { startPreview } = await import('../web/preview/server.js');
      const only = scene === undefined ? undefined : { ...options, scene };
      const url = await startPreview({ only, config, port, onWarning: warn });
      print(`The preview is at ${url}\nPress Ctrl-C to stop it.\n`);
      // The command ends when its action does.
      await new Promise(() => {});
    });
}
