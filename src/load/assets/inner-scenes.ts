// Finds the scenes that a scene's parameters name, and loads what each of them needs.
import { readText } from '../../scene/file-options.js';
import { aboutInner, blameInner, innerOptions, nest, settingsWithin, type Nesting } from '../../scene/inner-scene.js';
import type { SceneParam } from '../../scene/param-types.js';
import { checkSettings } from '../../scene/params.js';
import type { SceneOptions } from '../../scene/scene.js';
import type { Assets, InnerAssets } from '../../scene/stage.js';
import { loadScene, type LoadedScene, type SceneSource } from '../load-scene.js';
import { folderOf, type PathOrigins } from './file-params.js';
import { loadKeys } from './keys.js';

/** What a scene takes over from those that hold it. */
export interface Surroundings extends Pick<PathOrigins, 'declaredIn'> {
  nesting?: Nesting;
}

/** The scene in a parameter, as it was loaded. */
export interface NamedScene extends Pick<LoadedScene, 'scene' | 'reload'> {
  /** Its built-in name or its absolute path. It has none if the declaration holds the scene itself. */
  source: string | undefined;
}

export interface Findings {
  /** As `stageScene` takes them. */
  named: Record<string, NamedScene>;
  files: string[];
  warnings: string[];
}

type AssetLoader = (
  loaded: LoadedScene,
  options: SceneOptions,
  cwd: string,
  surroundings: Surroundings,
) => Promise<Assets & Findings>;

export async function loadInnerScenes(
  outer: LoadedScene,
  origins: PathOrigins & Surroundings,
  loadAssets: AssetLoader,
): Promise<Findings & { inner: Record<string, InnerAssets> }> {
  const { set, cwd, folder, declaredIn = {} } = origins;
  const inner: Record<string, InnerAssets> = {};
  const named: Findings['named'] = {};
  const files: string[] = [];
  const warnings: string[] = [];

  async function load(name: string, param: SceneParam): Promise<InnerAssets> {
    const isSet = Object.hasOwn(set, name);
    const given = isSet ? readText(`Parameter "${name}"`, set[name]) : param.scene;
    const loaded = await loadScene(given as SceneSource, isSet ? folderOf(name, origins) : folder);
    const { scene } = loaded;
    const source = typeof given === 'string' ? (loaded.file ?? given) : undefined;

    const options = innerOptions(name, param, set);
    checkSettings(scene.params, options.set);
    const nesting = nest(origins.nesting ?? nest([], outer.file, set), source ?? given, options.set);
    const scriptFolder = options.keys === undefined ? loaded.folder : folder;
    const script = await loadKeys(options.keys ?? scene.script, scene, scriptFolder);

    const declaredHere = Object.keys(options.set).filter((setting) => !Object.hasOwn(set, `${name}.${setting}`));
    const folders = Object.fromEntries(declaredHere.map((setting) => [setting, folder]));
    const surroundings = { nesting, declaredIn: { ...folders, ...settingsWithin(name, declaredIn) } };
    const assets = await loadAssets(loaded, options, cwd, surroundings);
    files.push(...loaded.files, ...script.files, ...assets.files);
    warnings.push(...assets.warnings.map((warning) => aboutInner(name, warning)));
    named[name] = { scene, source, reload: loaded.reload };
    for (const [path, deeper] of Object.entries(assets.named)) named[`${name}.${path}`] = deeper;
    return { palette: assets.palette, params: assets.params, inner: assets.inner, keys: script.keys };
  }

  for (const [name, param] of Object.entries(outer.scene.params)) {
    try {
      if ('scene' in param) inner[name] = await load(name, param);
    } catch (error) {
      throw blameInner(name, error);
    }
  }
  return { inner, named, files, warnings };
}
