import type { KeyName } from '../scene/keys.js';
import type { Params } from '../scene/param-types.js';
import { startRun } from '../scene/run.js';
import type { Run, Scene, SceneOptions } from '../scene/scene.js';
import { checkFields } from '../messages/suggest.js';
import type { SceneSource } from './load-scene.js';
import { prepareClip, type ClipOptions } from './prepare.js';

/** The options of `runScene`, any of which may name a file. */
export type LoadRunOptions = SceneOptions & Pick<ClipOptions, 'cwd' | 'onWarning'>;

/** As `runScene`, for any scene: it first loads the scene's images, maps, palette and key script. */
export function loadRun<P extends Params, State, Key extends KeyName>(
  scene: Scene<P, State, Key>,
  options?: LoadRunOptions,
): Promise<Run<State>>;
export function loadRun(scene: SceneSource, options?: LoadRunOptions): Promise<Run>;
export async function loadRun(scene: SceneSource, options: LoadRunOptions = {}): Promise<Run> {
  checkFields('option', options, ['size', 'set', 'keys', 'seed', 'palette', 'cwd', 'onWarning']);
  return startRun((await prepareClip({ ...options, scene })).stage);
}
