// A config that is code runs in a worker, like a scene file. What it holds of code stays there.
import { resolve } from 'node:path';
import { supervisor } from '../files/supervisor.js';
import { EXAMPLE, findConfig, isJson, plainScene, runConfig, type LoadedConfig } from '../load/config.js';
import { InputError } from '../messages/errors.js';
import { inWorker } from './pool.js';
import { isData } from './protocol.js';
import { isFields } from '../formats/fields.js';

export async function loadConfig(given?: string): Promise<LoadedConfig> {
  const path = given === undefined ? findConfig(resolve()) : resolve(given);
  if (path === undefined) {
    throw new InputError(
      `There is no putpixel.config.json, .ts or .js here or above. Create one, such as:\n${EXAMPLE}`,
    );
  }
  return supervisor || isJson(path) ? runConfig(path) : inWorker<typeof readConfig>('readConfig', { path });
}

/** Stands for a value that cannot leave a worker, such as a scene itself: a config's path, and the way to it there. */
interface Reference {
  inConfig: [path: string, ...keys: string[]];
}

/** The task that runs a config, and gives it as plain data. */
export async function readConfig({ path }: { path: string }): Promise<LoadedConfig> {
  const config = await runConfig(path);
  // The keys of an entry's field are its list's name, its place in that, and its own name.
  function toData(value: unknown, keys: string[]): unknown {
    const plain = plainScene(value, config.folder);
    if (isData(plain)) return plain;
    if (keys.length < 3 && typeof value === 'object')
      return mapValues(value, (part, key) => toData(part, [...keys, key]));
    return { inConfig: [path, ...keys] } satisfies Reference;
  }
  return { ...config, fields: toData(config.fields, []) as LoadedConfig['fields'] };
}

/** The same task, which runs a config again if its options refer to values in that. */
export function withConfigValues<Options, Result>(
  task: (options: Options) => Result,
): (options: Options) => Promise<Result> {
  const referencesIn = (value: unknown): Reference[] =>
    isReference(value) ? [value] : typeof value === 'object' && value ? Object.values(value).flatMap(referencesIn) : [];
  return async (options) => {
    const [first] = referencesIn(options);
    if (first === undefined) return task(options);
    const { fields } = await runConfig(first.inConfig[0]);
    const fill = (value: unknown): unknown =>
      isReference(value)
        ? value.inConfig.slice(1).reduce((part: object, key) => Reflect.get(part, key), fields)
        : mapValues(value, fill);
    return task(fill(options) as Options);
  };
}

const isReference = (value: unknown): value is Reference => isFields(value) && Array.isArray(value.inConfig);

/** A list or a record with each of its values changed. Anything else stays as it is. */
function mapValues(value: unknown, change: (value: unknown, key: string) => unknown): unknown {
  if (Array.isArray(value)) return value.map((part, n) => change(part, String(n)));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, change(part, key)]));
}
