import type { Bitmap } from '../raster/bitmap.js';
import type { Palette } from '../raster/palette.js';
import { cutSprites, type SheetGaps } from '../raster/sprite-sheet.js';
import { adaptScene, defineScene } from './define.js';
import { RunPalette } from './run-palette.js';
import { hasAutoPalette, scenePalette } from './scene-palette.js';
import { readPalette } from './colors.js';
import { InputError, messageOf, needsLoading, show } from '../messages/errors.js';
import { readFileOptions } from './file-options.js';
import { blameInner, innerOptions, nest, settingsWithin, type Nesting } from './inner-scene.js';
import { declaredKeys, isKeyFile, parseKeyScript, type KeyScript } from './keys.js';
import { mergePalettes } from './palette-mapping.js';
import { checkSettings, defaultSource, isPlain, makeDefault, readParam } from './params.js';
import type { Param, SceneParam } from './param-types.js';
import type { AnyScene, SceneOptions, SceneDefinition } from './scene.js';
import { createSprites, type SpriteData } from './sprites.js';
import type { Notes } from './warnings.js';
import { readNumber, readSize, type Size } from './values.js';

/** What was loaded from files, which the core cannot do itself. */
export interface Assets {
  palette: Palette;
  /** What the `palette` option named. */
  shownIn?: Palette;
  params: Readonly<Record<string, unknown>>;
  /** By the name of their parameter. */
  inner?: Readonly<Record<string, InnerAssets>>;
}

/** What was loaded for the scene in a parameter. */
export interface InnerAssets extends Assets {
  /** The text of its key script. */
  keys?: string;
}

/**
 * Inner scenes as they were loaded. They are code, and so travel apart from the assets. A key is a parameter's name, or
 * `outer.inner` for a parameter of an inner scene. One that its declaration holds as an object may be left out.
 */
export type NamedScenes = Readonly<Record<string, { scene: AnyScene }>>;

/** All that a frame is a function of, besides its number. */
export interface Stage {
  readonly scene: AnyScene;
  /** The object that the user's code made. Runs with one origin share the variables of its module. */
  readonly origin: object;
  readonly width: number;
  readonly height: number;
  readonly params: Readonly<Record<string, unknown>>;
  /** The scenes among the parameters, which `params` leaves out. */
  readonly inner: Readonly<Record<string, Stage>>;
  readonly palette: Palette;
  /** The palette that finished frames are mapped to, if any. */
  readonly shownIn?: Palette;
  readonly script: KeyScript;
  readonly seed: number;
  /** Where its runs note what may not be as meant, if anyone asks. */
  readonly notes?: Notes;
  /** Its writes are being traced, so a frame is wanted even if it is refused. */
  readonly isTraced?: boolean;
}

/** Validates the options against the scene, and fills in the scene's defaults. */
export function stageScene(
  declared: AnyScene,
  options: SceneOptions,
  assets?: Assets,
  named: NamedScenes = {},
  nesting: Nesting = [],
): Stage {
  const { set = {} } = options;
  checkSettings(declared.params, set);
  const scene = adaptScene(declared, set);
  const [width, height] = readSize('The size', options.size ?? scene.size);
  const seed = readNumber('The seed', options.seed ?? 0, { min: 0, max: 0xffffffff, integer: true });
  const keys = options.keys ?? scene.script;
  if (isKeyFile(keys)) throw needsLoading(`The key script ${show(keys)}`);
  const script = parseKeyScript(keys, declaredKeys(scene));
  const palette = [...(assets?.palette ?? scenePalette(scene))];
  const { lookups, grows } = new RunPalette(palette, hasAutoPalette(scene));
  const shownIn = assets?.shownIn ?? (options.palette === undefined ? undefined : readPalette(options.palette));

  const valueOf = (name: string, param: Exclude<Param, SceneParam>): unknown => {
    if (isPlain(param)) {
      const value = readParam(name, param, set);
      return 'color' in param ? lookups.makecol(value as string) : value;
    }
    const { cell, margin, spacing, tileset } = readFileOptions(name, param, set);
    const source = defaultSource(param);
    let value: unknown;
    if (assets && Object.hasOwn(assets.params, name)) value = assets.params[name];
    else if (Object.hasOwn(set, name) || typeof source === 'string' || tileset !== undefined) {
      throw needsLoading(`Parameter "${name}"`);
    } else value = makeDefault<unknown>(name, source, lookups);
    if ('sprites' in param) return createSprites(value as SpriteData);
    return 'image' in param && cell ? cutSheet(name, value as Bitmap, cell, { margin, spacing }) : value;
  };
  const stageInner = (name: string, param: SceneParam): Stage => {
    const loaded = assets?.inner?.[name];
    const given = named[name]?.scene ?? (Object.hasOwn(set, name) ? set[name] : param.scene);
    if (typeof given !== 'object') throw needsLoading(`Parameter "${name}"`, 'names a scene');
    const own = innerOptions(name, param, set);
    try {
      const chosen = { ...own, seed: own.seed ?? seed, keys: loaded?.keys ?? own.keys };
      const within = settingsWithin(name, named);
      return stageScene(withDefaults(given), chosen, loaded, within, nest(nesting, given, own.set));
    } catch (error) {
      throw blameInner(name, error);
    }
  };

  const params: Record<string, unknown> = {};
  const inner: Record<string, Stage> = {};
  for (const [name, param] of Object.entries(scene.params)) {
    if ('scene' in param) inner[name] = stageInner(name, param);
    else params[name] = valueOf(name, param);
  }
  const innerColors = grows ? [] : Object.values(inner).flatMap((stage) => stage.palette);
  return {
    ...{ scene, origin: declared, width, height, inner, shownIn, script, seed },
    params: Object.freeze(params),
    palette: mergePalettes(palette, innerColors),
  };
}

/** A plain object serves as well as one that went through `defineScene`. */
export function withDefaults(scene: AnyScene): AnyScene {
  return scene?.params && scene.size ? scene : defineScene(scene as SceneDefinition);
}

function cutSheet(name: string, sheet: Bitmap, cell: Size, gaps: SheetGaps): Bitmap[] {
  try {
    return cutSprites(sheet, ...cell, gaps);
  } catch (error) {
    throw new InputError(`Parameter "${name}.cell": ${messageOf(error)}`, { cause: error });
  }
}
