import { resolve } from 'node:path';
import { InputError } from '../../messages/errors.js';
import { readFileOptions, readText } from '../../scene/file-options.js';
import type { FileParam, Settings } from '../../scene/param-types.js';
import { defaultSource, makeDefault } from '../../scene/params.js';
import { loadFont, loadImageParam, type LoadedParam } from './image.js';
import { existsSync } from 'node:fs';
import { decodeExactText } from '../../formats/text.js';
import { declaredKeys, isKeyFile, parseKeyScript, startsAsScript } from '../../scene/keys.js';
import type { AnyScene } from '../../scene/scene.js';
import { MAX_BYTES, readInput } from '../../files/read-input.js';
import type { Nesting } from '../../scene/inner-scene.js';

/** A path that the user set starts from `cwd`, and one that the scene declared from its `folder`. */
export interface PathOrigins {
  set: Settings;
  cwd: string;
  folder: string;
  /** The settings that an outer scene declared, each with that scene's folder. */
  declaredIn?: Readonly<Record<string, string>>;
  /** The scenes that hold this one. */
  nesting?: Nesting;
}

/** Where a path in a setting starts from. */
export function folderOf(setting: string, { cwd, declaredIn = {} }: PathOrigins): string {
  return Object.hasOwn(declaredIn, setting) ? declaredIn[setting] : cwd;
}

/** Reads a parameter's files. There are none while it is left to the scene's code. */
export async function loadFileParam(
  name: string,
  param: FileParam,
  origins: PathOrigins,
): Promise<LoadedParam | undefined> {
  const { set, folder } = origins;
  function pathOf(setting: string, declared: unknown): string | undefined {
    if (Object.hasOwn(set, setting))
      return resolve(folderOf(setting, origins), readText(`Parameter "${setting}"`, set[setting]));
    return typeof declared === 'string' ? resolve(folder, declared) : undefined;
  }
  const options = readFileOptions(name, param, set);
  const { dither = false } = options;
  const path = pathOf(name, defaultSource(param));
  if (!('tilemap' in param)) {
    if (path === undefined) return undefined;
    if ('font' in param) return loadFont(name, path, options);
    if ('image' in param) return { ...(await loadImageParam(name, path)), dither };
    return { ...(await (await import('./sprites.js')).loadSprites(name, path, dither)), dither };
  }

  const tileset = pathOf(`${name}.tileset`, param.tileset);
  if (path === undefined && tileset === undefined) {
    const idle = ['cell', 'margin', 'spacing', 'legend']
      .map((option) => `${name}.${option}`)
      .find((setting) => Object.hasOwn(set, setting));
    if (idle === undefined) return undefined;
    throw new InputError(
      `"${idle}" says how to read a file, but none is given. Set "${name}" or "${name}.tileset" too.`,
    );
  }
  const { loadTilemap } = await import('./tilemap.js');
  const map = await loadTilemap({ ...options, name, path, tileset });
  const make = param.tilemap;
  return {
    ...map,
    build: (fitted, colors) =>
      map.build(fitted, typeof make === 'function' ? makeDefault(name, make, colors) : undefined),
  };
}

/** The text of a key script that was given either as it is or as the path of a file. */
export async function loadKeys(
  keys: string | undefined,
  scene: AnyScene,
  cwd: string,
): Promise<{ keys?: string; files: string[] }> {
  if (typeof keys !== 'string' || startsAsScript(keys)) return { keys, files: [] };
  const path = resolve(cwd, keys);
  if (!isKeyFile(keys) && !existsSync(path)) return { keys, files: [] };
  function decode(bytes: Uint8Array): string {
    const script = `${decodeExactText(bytes, (text) => text.replace(/#.*/g, ''))}\n`;
    parseKeyScript(script, declaredKeys(scene));
    return script;
  }
  return { keys: await readInput('the key script', path, decode, MAX_BYTES.keys), files: [path] };
}
