// Writes a loaded scene as a module that a bundler can take into a page: its code by import, and its files as data.
import { basename, isAbsolute } from 'node:path';
import { uneval } from 'devalue';
import { builtInSource } from '../load/built-ins.js';
import { isSceneFile } from '../load/load-scene.js';
import { runTask } from '../runner/pool.js';
import { prepareClip, type Clip } from '../load/prepare.js';
import { InputError } from '../messages/errors.js';
import type { Settings } from '../scene/param-types.js';
import { isPlain } from '../scene/params.js';
import type { AnyScene, SceneOptions } from '../scene/scene.js';
import { checkFields } from '../messages/suggest.js';
import { PACK, type Loaded } from './player/packed.js';

/** A scene, and the options to load its files with. */
export interface PackOptions extends SceneOptions {
  /** A built-in name, or the path of a scene file. */
  scene: string;
  /** Where relative paths start from. Default: the working directory. */
  cwd?: string;
  onWarning?(message: string): void;
}

/** A module that stands in for a scene's own, and the files that it was made from. */
export function loadPacked(options: PackOptions): ReturnType<typeof pack> {
  return runTask('packScene', pack, options, isSceneFile(options.scene));
}

export async function pack(options: PackOptions): Promise<{ code: string; files: string[] }> {
  checkFields('option', options, ['scene', 'size', 'set', 'keys', 'seed', 'palette', 'cwd', 'onWarning']);
  const clip = await prepareClip(options);
  return {
    code: `${packClip(clip)}export * from ${JSON.stringify(fileOf(clip.file ?? clip.name))};\n`,
    files: clip.files,
  };
}

/** The source of a module whose default export is the scene with its files inside, for `mount` under any bundler. */
export async function packScene(options: PackOptions): Promise<string> {
  return (await loadPacked(options)).code;
}

/** The module's default export is the scene, for `mount`. */
export function packClip(clip: Clip): string {
  const { options, assets } = clip.loaded;
  const { palette, shownIn, params, inner } = assets;
  const loaded: Loaded = {
    options: { ...options, set: withoutFolders(options.set ?? {}, clip) },
    assets: { palette, shownIn, params, inner },
  };
  const inners = Object.entries(clip.named).flatMap(([name, { source }]) => (source ? { name, source } : []));
  const sources = [clip.file ?? clip.name, ...inners.map(({ source }) => source)];
  const named = inners.map(({ name }, n) => `${JSON.stringify(name)}: { scene: scene${n + 1} }`);
  return [
    ...sources.map((source, n) => `import scene${n} from ${JSON.stringify(fileOf(source))};`),
    BYTES,
    `const pack = { ...${uneval(loaded, bytesAsText)}, named: { ${named.join(', ')} } };`,
    `export default { ...scene0, [Symbol.for('${PACK}')]: pack };`,
    '',
  ].join('\n');
}

/** A character for each byte compresses as well as the bytes would. Base64 comes out a fifth larger. */
const bytesAsText: Parameters<typeof uneval>[1] = (value, js) =>
  value instanceof Uint8Array && js`bytes(${Buffer.from(value).toString('latin1')})`;
const BYTES = 'const bytes = (text) => new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));';

function fileOf(source: string): string {
  const path = isAbsolute(source) ? source : builtInSource(source);
  if (path !== undefined) return path;
  throw new InputError("A page needs the scene's source code. Give the path of its file, and not the scene itself.");
}

/** A file that has been loaded is not looked for again, and a page should not tell where it lay on this machine. */
function withoutFolders(set: Settings, { stage, named }: Clip): Settings {
  const filesOf = ({ params }: AnyScene, prefix = ''): string[] =>
    Object.keys(params).flatMap((name) => (isPlain(params[name]) ? [] : [prefix + name, `${prefix}${name}.tileset`]));
  const files = [filesOf(stage.scene), ...Object.entries(named).map(([name, { scene }]) => filesOf(scene, `${name}.`))];
  const paths = Object.keys(set).filter((name) => files.flat().includes(name));
  return { ...set, ...Object.fromEntries(paths.map((name) => [name, basename(String(set[name]))])) };
}
