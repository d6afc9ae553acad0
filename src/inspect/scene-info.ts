import { adaptScene } from '../scene/define.js';
import { optionsOf, readFileOptions, type FileOption } from '../scene/file-options.js';
import type { Param } from '../scene/param-types.js';
import { defaultSetting, defaultSource, isPlain, kindOf, type ParamKind } from '../scene/params.js';
import type { NumberRange } from '../scene/values.js';
import { BUILT_INS } from '../load/built-ins.js';
import { runTask } from '../runner/pool.js';
import { isSceneFile, loadScene, withoutUrl, type SceneSource } from '../load/load-scene.js';

export interface ParamInfo extends NumberRange {
  type: ParamKind;
  /** Null where the scene makes the default in code. */
  default: string | number | boolean | null;
  choices?: readonly string[];
  help?: string;
  /** For a file, what `NAME.OPTION` sets, each with its default or else null. */
  options?: Partial<Record<FileOption, string | boolean | null>>;
}

/** A scene's declaration as plain data: what `list --json` and `info --json` print. */
export interface SceneInfo {
  name: string;
  /** Only built-in scenes have one. */
  topic?: string;
  title: string;
  description: string;
  size: readonly [number, number];
  fps: number;
  frames: number;
  loop: boolean;
  params: Record<string, ParamInfo>;
  keys: Partial<Record<string, string>>;
  /** What it uses the pointer for, if it does. */
  pointer?: string;
  script: string;
}

/** What a scene declares. It takes a built-in name, a path from the working directory, or a scene. */
export async function sceneInfo(source: SceneSource): Promise<SceneInfo> {
  return runTask('sceneInfo', describeScene, { scene: withoutUrl(source) }, isSceneFile(source));
}

export async function describeScene({ scene: source }: { scene: SceneSource }): Promise<SceneInfo> {
  const { name, scene, files } = await loadScene(source, '.');
  const { title = name, description = '', size, fps, frames, loop, keys, pointer, script } = adaptScene(scene);
  const topic = files.length > 0 ? undefined : BUILT_INS.get(name)?.topic.title;
  const params = Object.fromEntries(
    Object.entries(scene.params).map(([key, param]) => [key, describeParam(key, param)]),
  );
  return { name, topic, title, description, size, fps, frames, loop, params, keys, pointer, script };
}

/** Every built-in scene, by topic. */
export function listScenes(): Promise<SceneInfo[]> {
  return Promise.all([...BUILT_INS.keys()].map((scene) => describeScene({ scene })));
}

function describeParam(name: string, param: Param): ParamInfo {
  const { min, max, integer, choices, help } = param as Partial<ParamInfo>;
  if ('scene' in param) return { type: 'scene', default: typeof param.scene === 'string' ? param.scene : null, help };
  const value = isPlain(param) ? defaultSetting(param) : defaultSource(param);
  const shown = typeof value === 'function' ? null : value;
  const info = { type: kindOf(param), default: shown, min, max, integer, choices, help };
  if (isPlain(param)) return info;
  const declared = { dither: false, ...readFileOptions(name, param) };
  const asSet = (value: unknown): unknown => (typeof value === 'boolean' ? value : [value].flat().join('x') || null);
  return { ...info, options: Object.fromEntries(optionsOf(param).map((option) => [option, asSet(declared[option])])) };
}
