import { existsSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import type { FittedImages } from '../../formats/fit-images.js';
import type { Image } from '../../formats/image.js';
import { namedPalette } from '../../raster/named-palettes.js';
import type { Palette } from '../../raster/palette.js';
import { adaptScene } from '../../scene/define.js';
import { RunPalette, SPARE } from '../../scene/run-palette.js';
import { hasAutoPalette, paletteParam, scenePalette } from '../../scene/scene-palette.js';
import { readPalette } from '../../scene/colors.js';
import { readText } from '../../scene/file-options.js';
import { aboutInner, blameInner, innerOptions, nest, settingsWithin } from '../../scene/inner-scene.js';
import type { SceneParam } from '../../scene/param-types.js';
import { checkSettings, isPlain } from '../../scene/params.js';
import type { SceneOptions } from '../../scene/scene.js';
import type { Assets, InnerAssets } from '../../scene/stage.js';
import type { LoadedParam } from './image.js';
import { folderOf, loadFileParam, loadKeys, type PathOrigins } from './file-params.js';
import { loadScene, type LoadedScene, type SceneSource } from '../load-scene.js';
import { readInput } from '../../files/read-input.js';

/** The scene in a parameter, as it was loaded. */
export interface NamedScene extends Pick<LoadedScene, 'scene' | 'reload'> {
  /** Its built-in name or its absolute path. It has none if the declaration holds the scene itself. */
  source: string | undefined;
}

interface Found {
  keys: string | undefined;
  inner: Record<string, InnerAssets>;
  /** As `stageScene` takes them. */
  named: Record<string, NamedScene>;
  files: string[];
  warnings: string[];
}

/** Loads a scene's key script, its palettes and the files among its parameters. A path in the options starts from `cwd`. */
export async function loadAssets(
  owner: LoadedScene,
  options: SceneOptions,
  cwd: string,
  outer?: Omit<PathOrigins, 'set' | 'cwd'>,
): Promise<Assets & Found> {
  const { folder } = owner;
  const { set = {} } = options;
  checkSettings(owner.scene.params, set);
  const keysFolder = options.keys === undefined ? folder : (outer?.folder ?? cwd);
  const script = await loadKeys(options.keys ?? owner.scene.script, owner.scene, keysFolder);
  const scene = adaptScene(owner.scene, set);
  const origins = { ...outer, set, cwd, folder };
  const found: Found = {
    keys: script.keys,
    inner: {},
    named: {},
    files: [...owner.files, ...script.files],
    warnings: [],
  };
  const { files, warnings } = found;
  for (const [name, param] of Object.entries(owner.scene.params)) {
    if (!('scene' in param)) continue;
    await loadInner(name, param, owner, origins, found).catch((error) => Promise.reject(blameInner(name, error)));
  }
  async function paletteFile(source: unknown, from: string): Promise<Palette | undefined> {
    if (typeof source !== 'string' || source === '' || namedPalette(source)) return undefined;
    const path = resolve(from, source);
    if (!/[./\\]/.test(source) && !existsSync(path)) return undefined;
    files.push(path);
    const { decodePalette } = await import('../../formats/palette.js');
    return readInput('the palette', path, (bytes) => decodePalette(bytes, extname(path)));
  }

  const shownIn =
    options.palette === undefined
      ? undefined
      : ((await paletteFile(options.palette, cwd)) ?? readPalette(options.palette));
  const loaded = new Map<string, LoadedParam>();
  for (const [name, param] of Object.entries(scene.params)) {
    const value = isPlain(param) || 'scene' in param ? undefined : await loadFileParam(name, param, origins);
    if (!value) continue;
    loaded.set(name, value);
    files.push(...value.files);
    warnings.push(...(value.warnings ?? []));
  }

  const supplier = paletteParam(scene);
  const isAuto = hasAutoPalette(scene);
  const supplied = supplier
    ? loaded.get(supplier.name)?.images[0]
    : await paletteFile(!isAuto && scene.palette, folder);
  const base = supplied ?? scenePalette(scene);
  if (Array.isArray(base) && loaded.size === 0) return { ...found, shownIn, palette: base, params: {} };

  const dithered = [...loaded.values()].flatMap((param) => (param.dither ? param.images : []));
  const { fitInTurn } = await import('../../formats/fit-images.js');
  const fitted = fitInTurn(base, [...loaded.values()], dithered, isAuto ? SPARE : 0);
  if (fitted.overflow) warnings.push(describeOverflow(fitted.overflow, loaded, base));
  const colors = new RunPalette(fitted.palette, isAuto).lookups;
  const params = [...loaded].map(([name, param]) => [name, param.build(fitted, colors)]);
  return { ...found, shownIn, palette: fitted.palette, params: Object.fromEntries(params) };
}

/** Loads the scene that a parameter names, with all that it needs, and adds it to what was `found` for the outer one. */
async function loadInner(
  name: string,
  param: SceneParam,
  outer: LoadedScene,
  origins: PathOrigins,
  found: Found,
): Promise<void> {
  const { set, cwd, folder, declaredIn = {} } = origins;
  const { inner, named, files, warnings } = found;
  const isSet = Object.hasOwn(set, name);
  const given = isSet ? readText(`Parameter "${name}"`, set[name]) : param.scene;
  const loaded = await loadScene(given as SceneSource, isSet ? folderOf(name, origins) : folder);
  const { scene } = loaded;
  const source = typeof given === 'string' ? (loaded.file ?? given) : undefined;

  const options = innerOptions(name, param, set);
  const nesting = nest(origins.nesting ?? nest([], outer.file, set), source ?? given, options.set);
  const declaredHere = Object.keys(options.set).filter((setting) => !Object.hasOwn(set, `${name}.${setting}`));
  const folders = Object.fromEntries(declaredHere.map((setting) => [setting, folder]));
  const surroundings = { folder, nesting, declaredIn: { ...folders, ...settingsWithin(name, declaredIn) } };
  const assets = await loadAssets(loaded, options, cwd, surroundings);
  files.push(...assets.files);
  warnings.push(...assets.warnings.map((warning) => aboutInner(name, warning)));
  named[name] = { scene, source, reload: loaded.reload };
  for (const [path, deeper] of Object.entries(assets.named)) named[`${name}.${path}`] = deeper;
  inner[name] = { palette: assets.palette, params: assets.params, inner: assets.inner, keys: assets.keys };
}

/** Offers only the remedies that would help in this case. */
function describeOverflow(
  { wanted, room, images }: NonNullable<FittedImages['overflow']>,
  loaded: Map<string, LoadedParam>,
  base: Palette | Image,
): string {
  const inexact = [...loaded].filter(([, param]) =>
    [...param.images, ...(param.laterImages ?? [])].some((image) => images.includes(image)),
  );
  const names = inexact.map(([name]) => `"${name}"`).join(' and ');
  const couldFit = wanted < 256 && Array.isArray(base);
  const [name, { dither }] = inexact[0];
  const remedies = [
    room > 0 ? `reduce the images to ${room} colours` : "use only the palette's colours",
    ...(couldFit ? [`set the scene's palette to ${dither === undefined ? 'a shorter one' : `'${name}'`}`] : []),
  ];
  const undithered = inexact.find(([, param]) => param.dither === false)?.[0];
  return (
    `The images have ${wanted} colours that the palette lacks, and it has room for ${room}, so ${names} ${inexact.length > 1 ? 'were' : 'was'} quantised. ` +
    `To keep every colour exact, ${remedies.join(', or ')}.` +
    (undithered === undefined ? '' : ` To hide bands, set ${undithered}.dither=true.`)
  );
}
