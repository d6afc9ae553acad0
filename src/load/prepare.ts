import { InputError } from '../messages/errors.js';
import type { AnyScene, Run, Scene, SceneOptions } from '../scene/scene.js';
import { stageScene, type Assets, type NamedScenes, type Stage } from '../scene/stage.js';
import { FRAME_COUNT, FRAME_NUMBER, readNumber } from '../scene/values.js';
import { loadAssets, type NamedScene } from './assets/assets.js';
import { loadScene, type SceneSource } from './load-scene.js';
import type { KeyName } from '../scene/keys.js';
import type { Params } from '../scene/param-types.js';
import { startRun } from '../scene/run.js';
import { checkFields } from '../messages/suggest.js';

/** A scene, how to run it, and which of its frames are wanted. */
export interface ClipOptions extends SceneOptions {
  /** A built-in name, the path or URL of a scene file, or a scene. */
  scene: SceneSource;
  /** This frame alone. */
  frame?: number;
  /** The first frame. Default: 0. */
  from?: number;
  /** How many frames. Default: the scene's length. */
  frames?: number;
  /** Where relative paths start from. Default: the working directory. */
  cwd?: string;
  /** Is told of what may not be as the user meant, such as quantised colours. */
  onWarning?(message: string): void;
}

export const CLIP_OPTIONS = ['scene', 'size', 'set', 'keys', 'seed', 'palette', 'frame', 'from', 'frames'] as const;

/** A stretch of a scene, with all that it needs loaded and checked. */
export interface Clip {
  name: string;
  stage: Stage;
  from: number;
  count: number;
  /** The scene's own file, if it has one. */
  file?: string;
  /** Every file that was read for it. */
  files: string[];
  /** The inner scenes, by the names of their parameters. */
  named: Record<string, NamedScene>;
  /** With the scene and `named`, all that `stageScene` needs to stage it again, as a page does. */
  loaded: { options: SceneOptions; assets: Assets };
  /** A stage that no run has touched: `stage` at first, and then one from fresh modules. `wrap` is as for `reload`. */
  freshStage(wrap?: (library: object) => object): Promise<Stage>;
}

export async function prepareClip(options: ClipOptions): Promise<Clip> {
  const { cwd = '.', set = {} } = options;
  const range = readRange(options);
  const loaded = await loadScene(options.scene, cwd);
  const { named, keys, files, warnings, ...assets } = await loadAssets(loaded, options, cwd);
  const sceneOptions = { set, size: options.size, seed: options.seed, keys };
  const stageOf = (scene: AnyScene, inner: NamedScenes): Stage => ({
    // A scene may draw on its own art, so each stage has a copy.
    ...stageScene(scene, sceneOptions, structuredClone(assets), inner),
    origin: typeof options.scene === 'object' && !loaded.file ? options.scene : scene,
  });
  const stage = stageOf(loaded.scene, named);
  let unused: Stage | undefined = stage;

  async function freshStage(wrap?: (library: object) => object): Promise<Stage> {
    const first = wrap ? undefined : unused;
    unused = undefined;
    if (first) return first;
    const inner: Record<string, { scene: AnyScene }> = {};
    // One that is declared in place comes with the modules of the scene that holds it.
    for (const [path, { source, reload }] of Object.entries(named))
      if (source) inner[path] = { scene: await reload(wrap) };
    return stageOf(await loaded.reload(wrap), inner);
  }

  for (const warning of warnings) options.onWarning?.(warning);
  return {
    name: loaded.name,
    stage,
    from: range.from,
    count: range.count ?? stage.scene.frames,
    file: loaded.file,
    files,
    named,
    loaded: { options: sceneOptions, assets },
    freshStage,
  };
}

/** The first frame that was asked for, and how many if that was said. */
export function readRange({ frame, from, frames }: Pick<ClipOptions, 'frame' | 'from' | 'frames'>): {
  from: number;
  count: number | undefined;
} {
  if (frame === undefined) {
    const count = frames === undefined ? undefined : readNumber('`frames`', frames, FRAME_COUNT);
    return { from: readNumber('`from`', from ?? 0, FRAME_NUMBER), count };
  }
  if (from === undefined && frames === undefined) return { from: readNumber('`frame`', frame, FRAME_NUMBER), count: 1 };
  throw new InputError('`frame` picks one frame, and `from` and `frames` a range. Give one or the other.');
}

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
