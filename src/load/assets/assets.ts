import { existsSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import type { FittedImages } from '../../formats/fit-images.js';
import type { Image } from '../../formats/image.js';
import { namedPalette } from '../../raster/named-palettes.js';
import type { Palette } from '../../raster/palette.js';
import { adaptScene } from '../../scene/define.js';
import { paletteParam, scenePalette } from '../../scene/scene-palette.js';
import { createColorLookups, readPalette } from '../../scene/colors.js';
import { isPlain } from '../../scene/params.js';
import type { SceneOptions } from '../../scene/scene.js';
import type { Assets } from '../../scene/stage.js';
import type { LoadedParam } from './loaded-param.js';
import { loadFileParam } from './file-params.js';
import { loadInnerScenes, type Findings, type Surroundings } from './inner-scenes.js';
import type { LoadedScene } from '../load-scene.js';
import { readInput } from '../../files/read-input.js';

export type LoadedAssets = Assets & Findings;

/** Loads a scene's palettes and the files among its parameters. A path in the options starts from `cwd`. */
export async function loadAssets(
  owner: LoadedScene,
  options: SceneOptions,
  cwd: string,
  surroundings: Surroundings = {},
): Promise<LoadedAssets> {
  const { folder } = owner;
  const scene = adaptScene(owner.scene, options.set);
  const origins = { ...surroundings, set: options.set ?? {}, cwd, folder };
  const { inner, named, files, warnings } = await loadInnerScenes(owner, origins, loadAssets);
  async function paletteFile(source: unknown, from: string): Promise<Palette | undefined> {
    if (typeof source !== 'string' || source === '' || namedPalette(source)) return undefined;
    const path = resolve(from, source);
    if (!/[./\\]/.test(source) && !existsSync(path)) return undefined;
    files.push(path);
    const { decodePalette } = await import('../../formats/palette-read.js');
    return readInput('the palette', path, (bytes) => decodePalette(bytes, extname(path)));
  }

  const shownIn =
    options.palette === undefined
      ? undefined
      : ((await paletteFile(options.palette, cwd)) ?? readPalette(options.palette));
  const loaded = new Map<string, LoadedParam>();
  for (const [name, param] of Object.entries(scene.params)) {
    const found = isPlain(param) || 'scene' in param ? undefined : await loadFileParam(name, param, origins);
    if (found) loaded.set(name, found);
    files.push(...(found?.files ?? []));
  }

  const supplier = paletteParam(scene);
  const supplied = supplier ? loaded.get(supplier.name)?.images[0] : await paletteFile(scene.palette, folder);
  const fitted = await fitParams(supplied ?? scenePalette(scene), loaded);
  return { ...fitted, inner, named, shownIn, files, warnings: [...warnings, ...fitted.warnings] };
}

async function fitParams(
  base: Palette | Image,
  loaded: Map<string, LoadedParam>,
): Promise<Omit<LoadedAssets, 'files' | 'named'>> {
  if (Array.isArray(base) && loaded.size === 0) return { palette: base, params: {}, warnings: [] };
  const dithered = [...loaded.values()].flatMap((param) => (param.dither ? param.images : []));
  const { fitInTurn } = await import('../../formats/fit-images.js');
  const fitted = fitInTurn(base, [...loaded.values()], dithered);
  const { palette, bitmapOf, overflow } = fitted;

  const colors = createColorLookups(palette);
  const params = [...loaded].map(([name, param]) => [name, param.build(param.images.map(bitmapOf), colors, fitted)]);
  return {
    palette,
    params: Object.fromEntries(params),
    warnings: [
      ...[...loaded.values()].flatMap((param) => param.warnings ?? []),
      ...(overflow ? [describeOverflow(overflow, loaded, base)] : []),
    ],
  };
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
