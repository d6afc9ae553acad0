// A figure as an output. It holds the scene and not its frames, which are still drawn: a scene that fails
// must replace no file.
import { supervisor } from '../files/supervisor.js';
import type { FrameSource } from '../frames/source.js';
import { readRange, type ClipOptions } from '../load/prepare.js';
import { InputError } from '../messages/errors.js';
import { checkControls, dialsOf } from '../playback/dials.js';
import { makePage } from '../web/make-page.js';
import { MODULE_FORMAT } from '../web/player/module.js';
import type { FigureOptions } from '../web/player/packed.js';

/** These change what is seen when, and a figure plays the scene as it is. */
const REFUSED = ['pingPong', 'startFrame', 'loop', 'vary', 'speed', 'plays', 'pause', 'transparent'];

/** Refuses the options that a figure would contradict, or those that only a figure has if there is none. */
export function checkFigureOptions(options: object, hasFigure: boolean): void {
  const given = (name: string): boolean => ![undefined, false].includes(Reflect.get(options, name));
  const stray = REFUSED.find(given);
  if (hasFigure && stray) {
    throw new InputError(
      `A figure plays the scene as it is, so it cannot take \`${stray}\`. Leave that out, or render the figure by itself.`,
    );
  }
  if (!hasFigure && given('controls'))
    throw new InputError('`controls` is for a figure. Give `out` a name such as a.html or a.js.');
}

/** With one frame picked, a figure opens paused on it, and still has all the others. */
export function readFigureOptions(options: Partial<ClipOptions> & Pick<FigureOptions, 'controls'>): FigureOptions {
  const { from, count } = readRange(options);
  const { controls } = options;
  return options.frame === undefined ? { from: from || undefined, frames: count, controls } : { frame: from, controls };
}

/** A whole page, or else a module for the element. */
export async function figureBytes(
  { clip }: FrameSource,
  options: FigureOptions,
  isPage: boolean,
  onWarning?: (message: string) => void,
): Promise<Uint8Array> {
  if (!clip)
    throw new InputError('A figure runs a scene, and these frames are already drawn. Make a GIF or a video of them.');
  const { title = clip.name, params } = clip.stage.scene;
  checkControls(options.controls, dialsOf(params, {}));
  const [{ bundleClip }, { packClip }] = [await import('../web/bundle.js'), await import('../web/pack.js')];
  const { script, warnings } = await bundleClip({ ...clip, packed: packClip(clip) }, isPage ? 'page' : 'module');
  // A worker that is ended would leave its esbuild behind.
  if (supervisor) await (await import('esbuild')).stop();
  for (const warning of warnings) onWarning?.(warning);
  if (isPage) return Buffer.from(makePage({ title, script, data: options }));
  return Buffer.from(
    `export default { format: ${MODULE_FORMAT}, options: ${JSON.stringify(options)}, scene: ${script} };\n`,
  );
}
