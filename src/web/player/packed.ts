// A scene with all that it reads from files, as src/web/pack.ts puts it into a module for a page.
import { adaptScene } from '../../scene/define.js';
import { scenePalette } from '../../scene/scene-palette.js';
import { InputError } from '../../messages/errors.js';
import type { Settings } from '../../scene/param-types.js';
import { isPlain } from '../../scene/params.js';
import type { AnyScene, SceneOptions } from '../../scene/scene.js';
import { stageScene, withDefaults, type Assets, type NamedScenes, type Stage } from '../../scene/stage.js';

/** The name of the symbol under which a scene carries what was `Loaded`, and the scenes that it names. */
export const PACK = 'putpixel.pack';

/** The options that a scene was loaded with, and what that gave. */
export interface Loaded {
  options: SceneOptions;
  assets?: Assets;
}

/** How a figure shows its scene. */
export interface FigureOptions {
  /** Opens paused on this frame. */
  frame?: number;
  /** The first frame. Default: 0. */
  from?: number;
  /** How many frames. Default: the scene's length. */
  frames?: number;
  /** The parameters that get a control, in this order. Default: all that are not files. */
  controls?: readonly string[];
}

/** Stages a scene, packed or not. The options that it is given go over those that it was packed with. */
export function stagePacked(packed: AnyScene, given: SceneOptions): { stage: Stage; set: Settings } {
  const scene = withDefaults(packed);
  const pack: Loaded & { named?: NamedScenes } = Reflect.get(packed, Symbol.for(PACK)) ?? { options: {} };
  refuseFiles(scene, given.set);
  const defined = Object.entries(given).filter(([, value]) => value !== undefined);
  const set = { ...pack.options.set, ...given.set };
  const assets = pack.assets && {
    ...pack.assets,
    palette: paletteFor(pack.assets, adaptScene(scene, pack.options.set), adaptScene(scene, set)),
    shownIn: given.palette === undefined ? pack.assets.shownIn : undefined,
  };
  const options = { ...pack.options, ...Object.fromEntries(defined), set };
  return { stage: { ...stageScene(scene, options, assets, pack.named), origin: packed }, set };
}

/** Images have the indices of the palette that they were loaded into, which the scene's `adapt` may replace. */
function paletteFor(assets: Assets, before: AnyScene, now: AnyScene): Assets['palette'] {
  if (JSON.stringify(before.palette) === JSON.stringify(now.palette)) return assets.palette;
  if (Object.keys(assets.params).length === 0) return scenePalette(now);
  throw new InputError(
    'This setting gives the scene another palette, and a page cannot fit its files to that. Set it when the page is made.',
  );
}

/** Refuses to set a parameter whose value was settled when the scene was loaded. */
export function refuseFiles({ params }: AnyScene, set: Settings = {}): void {
  const name = Object.keys(params).find((name) => !isPlain(params[name]) && Object.hasOwn(set, name));
  if (name !== undefined)
    throw new InputError(`Parameter "${name}" is a file, which a page cannot load. Set it where the scene is packed.`);
}
