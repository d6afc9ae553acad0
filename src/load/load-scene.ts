import { existsSync, realpathSync } from 'node:fs';
import { dirname, parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { DEFINED_AT, defineScene, type Traced } from '../scene/define.js';
import { InputError } from '../messages/errors.js';
import type { AnyScene, Scene, SceneDefinition } from '../scene/scene.js';
import { unknownName } from '../messages/suggest.js';
import { isFolder } from '../files/look-up.js';
import { showPath } from '../files/file-errors.js';
import { readInput } from '../files/read-input.js';
import { commandLine } from '../messages/shell.js';
import { describeRefusal } from './describe-error.js';
import { loadModule } from './modules.js';
import { callerOf, isLibrary } from './source-places.js';
import { BUILT_INS, builtInSource } from './built-ins.js';
import { guardScene } from './guard-scene.js';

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
  /** The scene again, from a fresh copy of its modules if it has a file. `wrap` may change what `putpixel` gives them. */
  reload(wrap?: (library: object) => object): Promise<AnyScene>;
}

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

/** Whether loading it runs a user's file. */
export function isSceneFile(source: unknown): boolean {
  return source instanceof URL || (typeof source === 'string' && !BUILT_INS.has(source));
}

/** Loads a built-in scene by its name, or a scene file by its path from `cwd`. */
export async function loadScene(given: SceneSource, cwd: string): Promise<LoadedScene> {
  const source = withoutUrl(given);
  if (typeof source !== 'string') {
    const scene = checkScene(source);
    return { name: 'scene', scene, folder: homeOf(source) ?? cwd, files: [], reload: async () => scene };
  }
  const builtIn = BUILT_INS.get(source);
  if (builtIn) {
    const scene = (await builtIn.load()).default;
    // Only its source can be given another library.
    const reload: LoadedScene['reload'] = async (wrap) =>
      wrap ? ((await (await loadModule(builtInSource(source) as string)).run(wrap)) as AnyScene) : scene;
    return { name: source, scene, folder: cwd, files: [], reload };
  }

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

  await readInput('the scene', path, () => undefined);
  const { files, run } = await loadModule(path);
  const reload: LoadedScene['reload'] = async (wrap) => checkExport(await run(wrap), path);
  const scene = await reload();
  return { name, scene, folder: homeOf(scene) ?? dirname(realpathSync(path)), file: path, files, reload };
}

function checkExport(value: unknown, path: string): AnyScene {
  // A file with no export at all, such as a p5.js sketch, gives an empty object.
  if (value === undefined || isDeepStrictEqual(value, {})) {
    throw new InputError(`${showPath(path)} has no default export. Write: export default defineScene({ … });`);
  }
  try {
    return checkScene(value);
  } catch (error) {
    throw error instanceof InputError ? new InputError(describeRefusal(error, path)) : error;
  }
}

/** A plain object serves as well as one that went through `defineScene`. */
function checkScene(definition: unknown): AnyScene {
  return guardScene(defineScene(definition as SceneDefinition) as Scene);
}

/** The folder of the user's file that called `defineScene`. */
function homeOf(scene: unknown): string | undefined {
  const file = callerOf((scene as Traced)[DEFINED_AT]);
  return file === undefined || isLibrary(file) ? undefined : dirname(file);
}
