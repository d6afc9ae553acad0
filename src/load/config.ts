// Finds and reads putpixel.config.*. Each command checks the entries that it uses.
import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, SceneError } from '../messages/errors.js';
import { checkFields } from '../messages/suggest.js';
import { showPath } from '../files/file-errors.js';
import { foldersUp, pathFrom } from '../files/paths.js';
import { MAX_BYTES, readInput } from '../files/read-input.js';
import { isFields } from '../formats/fields.js';

export interface LoadedConfig {
  path: string;
  /** Where its paths start from. */
  folder: string;
  fields: Record<string, unknown>;
  /** The source files that it was built from. */
  files: string[];
}

export const CONFIG_NAMES = ['ts', 'mts', 'js', 'mjs', 'json'].map((extension) => `putpixel.config.${extension}`);
const FIELDS = ['renders', 'goldens', 'goldenDir', '$schema'];
export const EXAMPLE = '{ "renders": [{ "scene": "orbit", "out": "orbit.gif" }], "goldens": [{ "scene": "orbit" }] }';

/** The config in a folder, or else in the nearest one above it. */
export function findConfig(from: string): string | undefined {
  const inEach = foldersUp(from).map((folder) => CONFIG_NAMES.map((name) => join(folder, name)).filter(existsSync));
  const found = inEach.find(({ length }) => length > 0) ?? [];
  if (found.length < 2) return found[0];
  throw new InputError(`There are two configs: ${found.map(showPath).join(' and ')}. Remove one, or give --config.`);
}

export const isJson = (path: string): boolean => /^\.jsonc?$/i.test(extname(path));

/** Reads a config on this thread, and runs it if it is code. */
export async function runConfig(path: string): Promise<LoadedConfig> {
  const files = [path];
  const read = async (bytes: Uint8Array): Promise<unknown> => {
    if (isJson(path)) return (await import('../formats/json.js')).decodeJson(bytes);
    const [{ loadModule }, { described }] = await Promise.all([import('./modules.js'), import('./describe-error.js')]);
    const module = await loadModule(path);
    files.push(...module.files);
    const value = await module.run().catch((error: Error) => {
      if (!(error instanceof SceneError)) throw error;
      throw new InputError(described(error).message.replace('The scene threw while loading', 'It threw'), {
        cause: error,
      });
    });
    if (value === undefined) throw new InputError('It has no default export.');
    return value;
  };
  const fields = await readInput('the config', path, async (bytes) => checked(await read(bytes)), MAX_BYTES.settings);
  return { path, folder: dirname(path), fields, files };
}

function checked(config: unknown): Record<string, unknown> {
  if (!isFields(config)) throw new InputError(`It must be an object, such as ${EXAMPLE}.`);
  checkFields('field', config, FIELDS);
  return config;
}

/** The entries of one list, with no field but the `known` ones, if given. A bare name or path stands for `{ scene }`. */
export function readEntries<Entry>(
  config: LoadedConfig,
  list: 'renders' | 'goldens',
  known?: readonly string[],
): Entry[] {
  const entries = config.fields[list] ?? [];
  if (!Array.isArray(entries)) throw configError(config, `"${list}" must be a list, as in ${EXAMPLE}.`);
  return entries.map((given: unknown, n) => {
    const entry = typeof given === 'string' ? { scene: given } : given;
    try {
      if (!isFields(entry) || (entry.scene ?? entry.source ?? entry.command) === undefined)
        throw new InputError('It needs a "scene", a "source" of frames, or a "command".');
      if (known) checkFields('option', entry, known);
    } catch (error) {
      throw configError(config, `entry ${n + 1} of "${list}": ${(error as InputError).message}`);
    }
    const field = entry.scene === undefined ? 'source' : 'scene';
    return { ...entry, [field]: plainScene(entry[field], config.folder), cwd: config.folder } as Entry;
  });
}

/** A file's URL becomes its path from the config, which a thread can be sent and a golden can record. */
export function plainScene(scene: unknown, folder: string): unknown {
  if (!(scene instanceof URL)) return scene;
  return scene.protocol === 'file:' ? pathFrom(folder, fileURLToPath(scene)) : scene.href;
}

export function configError({ path }: LoadedConfig, problem: string): InputError {
  return new InputError(`${showPath(path)}: ${problem}`);
}
