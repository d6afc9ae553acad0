// A scene as a program, with its art: a whole page, or a module for `<putpixel-figure>`.
import type { Clip } from '../load/prepare.js';
import { checkControls, dialsOf } from '../playback/dials.js';
import { bundleClip } from './bundle.js';
import { makePage } from './make-page.js';
import { MODULE_FORMAT } from './player/module.js';
import type { FigureOptions } from './player/packed.js';

export type { FigureOptions };

export async function makeFigure(
  clip: Clip,
  options: FigureOptions,
  isPage: boolean,
): Promise<{ text: string; warnings: string[] }> {
  const { title = clip.name, params } = clip.stage.scene;
  checkControls(options.controls, dialsOf(params, {}));
  const { script, warnings } = await bundleClip(clip, isPage ? 'page' : 'module');
  const text = isPage
    ? makePage({ title, script, data: options })
    : `export default { format: ${MODULE_FORMAT}, options: ${JSON.stringify(options)}, scene: ${script} };\n`;
  return { text, warnings };
}
