import { existsSync, realpathSync } from 'node:fs';
import { dirname, parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Modules } from '../containment/containment.js';
import { DEFINED_AT, defineScene, type Traced } from '../scene/define.js';
import { InputError } from '../messages/errors.js';
import type { AnyScene, Scene, SceneDefinition } from '../scene/scene.js';
import { unknownName } from '../messages/suggest.js';
import { isFolder } from '../files/look-up.js';
import { showPath } from '../files/file-errors.js';
import { readInput } from '../files/read-input.js';
import { commandLine } from '../messages/shell.js';
import { callerOf, describeRefusal, knownModules } from './module/source-places.js';
import { BUILT_INS } from './built-ins.js';
import { guardScene } from './guard-scene.js';
import { superviseScene } from './supervise-scene.js';

/** A built-in name, the path or `file:` URL of a scene file, or a scene. */
export type SceneSource = string | URL | AnyScene;

export interface LoadedScene {
  /** The built-in name, or the file's name without its extension. */
  name: string;
  scene: AnyScene;
  /** Where the paths that the scene declares start from. */
  folder: string;
  /** Its own file, if it was loaded from one. */
  file?: string;
  /** The source files that it was built from; none for a built-in one. */
  files: string[];
}

type Warn = (message: string) => void;

const EXTENSIONS = ['.ts', '.js', '.mjs', '.mts', '.cjs', '.cts'];

/** The same source, with a path in place of a URL. */
export function withoutUrl(source: SceneSource): string | AnyScene {
  if (!(source instanceof URL || (typeof source === 'string' && source.startsWith('file://')))) return source;
  try {
    return fileURLToPath(source);
  } catch (cause) {
    throw new InputError(`A scene's URL must name a file on this machine, and ${source} does not.`, { cause });
  }
}

/** Loads a built-in scene by its name, or a scene file by its path from `cwd`. `onWarning` hears of slips as it runs. */
export async function loadScene(given: SceneSource, cwd: string, onWarning?: Warn): Promise<LoadedScene> {
  const source = withoutUrl(given);
  const modules = knownModules();
  if (typeof source !== 'string') {
    const scene = checkScene(source, modules, onceEach(onWarning));
    return { name: 'scene', scene, folder: homeOf(source, modules) ?? cwd, files: [] };
  }
  const builtIn = BUILT_INS.get(source);
  if (builtIn) return { name: source, scene: superviseScene((await builtIn.load()).default), folder: cwd, files: [] };

  const path = resolve(cwd, source);
  const { name, ext } = parse(path);
  if (!EXTENSIONS.includes(ext.toLowerCase())) {
    const meant = EXTENSIONS.find((extension) => existsSync(path + extension));
    if (meant) throw new InputError(`Unknown scene "${source}". Did you mean the file ${source}${meant}?`);
    if (isFolder(path))
      throw new InputError(`"${source}" is a folder, not a scene. For frames in it, give it as the "source".`);
    const advice = `Give a name from "${commandLine(['putpixel', 'list'])}", or a .ts, .js or .mjs file.`;
    throw unknownName('scene', source, [...BUILT_INS.keys()], advice);
  }

  return { name, ...(await loadSceneFile(path, modules)), file: path };
}

async function loadSceneFile(path: string, modules: Modules): Promise<Omit<LoadedScene, 'name'>> {
  await readInput('the scene', path, () => undefined);
  const { value, files } = await (await import('./module/load-module.js')).loadModule(path, modules);
  if (value === undefined) {
    throw new InputError(`${showPath(path)} has no default export. Write: export default defineScene({ … });`);
  }
  try {
    const scene = checkScene(value, modules);
    return { scene, folder: homeOf(value, modules) ?? dirname(realpathSync(path)), files };
  } catch (error) {
    throw error instanceof InputError ? new InputError(describeRefusal(error, path, modules)) : error;
  }
}

/** A plain object serves as well as one that went through `defineScene`. */
function checkScene(definition: unknown, modules: Modules, warn?: Warn): AnyScene {
  return superviseScene(guardScene(defineScene(definition as SceneDefinition) as Scene, modules, warn));
}

/** The folder of the file that called `defineScene`. */
function homeOf(scene: unknown, modules: Modules): string | undefined {
  const file = callerOf((scene as Traced)[DEFINED_AT], modules);
  return file && dirname(file);
}

function onceEach(warn: Warn | undefined): Warn {
  const said = new Set<string>();
  return (message) => void (said.has(message) || (said.add(message), warn?.(message)));
}
