// What `render -o a.js` writes, and `<putpixel-figure>` reads.
import { parseCssColor } from '../../raster/css-color.js';
import { defineScene } from '../../scene/define.js';
import type { AnyScene } from '../../scene/scene.js';
import type { FigureOptions } from './packed.js';

/** Goes up when the element can no longer play the modules of earlier releases. */
export const MODULE_FORMAT = 1;

/** The element has these anyway, and they would be half of the code of a small scene's module. */
export const SHARED = { defineScene, parseCssColor };

/** The default export. */
export interface FigureModule {
  format: number;
  options: FigureOptions;
  /** Runs a fresh copy of the scene's modules. */
  scene(shared: typeof SHARED): Promise<AnyScene>;
}
