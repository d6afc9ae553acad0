import { callScene } from './call.js';
import { formatHexColor } from '../raster/palette.js';
import { readColor, type ColorLookups } from './colors.js';
import { InputError, messageOf, show } from '../messages/errors.js';
import { optionsOf, readFileOptions, SHEET_OPTIONS } from './file-options.js';
import { checkSceneParam } from './inner-scene.js';
import type { FileParam, ImageParam, Param, Params, PlainParam, Settings, TilemapParam } from './param-types.js';
import { checkFields, unknownName } from '../messages/suggest.js';
import { readBoolean, readNumber, readPoint, type NumberRange } from './values.js';

const FIELDS = {
  number: ['default', 'min', 'max', 'integer', 'help'],
  boolean: ['default', 'help'],
  choice: ['default', 'choices', 'help'],
  text: ['default', 'parse', 'help'],
  point: ['point', 'help'],
  color: ['color', 'help'],
  image: ['image', 'dither', 'cell', 'margin', 'spacing', 'help'],
  sprites: ['sprites', 'dither', 'help'],
  tilemap: ['tilemap', 'tileset', 'cell', 'margin', 'spacing', 'legend', 'objects', 'help'],
  font: ['font', 'cell', 'margin', 'spacing', 'legend', 'help'],
  scene: ['scene', 'set', 'size', 'keys', 'seed', 'help'],
};

export type ParamKind = keyof typeof FIELDS;

/** These are declared by a field of their own name. */
const NAMED_KINDS = ['image', 'sprites', 'tilemap', 'point', 'color', 'font', 'scene'] as const;

export function kindOf(param: Param): ParamKind {
  const named = NAMED_KINDS.find((kind) => kind in param);
  if (named) return named;
  if ('choices' in param) return 'choice';
  const type = 'default' in param && typeof param.default;
  return type === 'number' || type === 'boolean' ? type : 'text';
}

export function isPlain(param: Param): param is PlainParam {
  return 'default' in param || 'point' in param || 'color' in param;
}

/** The default of a plain parameter, as `--set` would give it. */
export function defaultSetting(param: PlainParam): Settings[string] {
  if ('color' in param) return formatHexColor(readColor(param.color));
  return 'point' in param ? String(param.point) : param.default;
}

/** The path, or the function, that a file parameter comes from unless it is set. */
export function defaultSource(param: FileParam): ImageParam['image'] | TilemapParam['tilemap'] {
  if ('sprites' in param) return param.sprites;
  if ('font' in param) return param.font;
  return 'image' in param ? param.image : param.tilemap;
}

/** Runs the scene's function for the default of a file parameter. */
export function makeDefault<Value>(name: string, make: (colors: ColorLookups) => Value, colors: ColorLookups): Value {
  return callScene(`while making parameter "${name}"`, () => make(colors));
}

/** Refuses a declaration that is malformed, or whose default breaks its own rules. */
export function checkParam(name: string, param: Param): void {
  const advice = `Declare parameter "${name}" as { default: 5, min: 1, max: 9 }, { default: true }, { default: 'a', choices: ['a', 'b'] }, { point: [160, 100] }, { color: '#f80' } or { image: './art.png' }.`;
  if (typeof param !== 'object' || param === null) throw new InputError(advice);
  checkFields(`field of parameter "${name}":`, param, [...new Set(Object.values(FIELDS).flat())]);
  if ('scene' in param) {
    checkFields(`field of scene parameter "${name}":`, param, FIELDS.scene);
    return checkSceneParam(name, param);
  }
  if (!hasDefault(param)) throw new InputError(advice);
  checkFields(`field of ${kindOf(param)} parameter "${name}":`, param, FIELDS[kindOf(param)]);
  if (isPlain(param)) readParam(name, param, {});
  else readFileOptions(name, param);
}

function hasDefault(param: PlainParam | FileParam): boolean {
  if ('image' in param || 'tilemap' in param) return ['string', 'function'].includes(typeof defaultSource(param));
  if ('sprites' in param || 'font' in param) return typeof defaultSource(param) === 'string';
  if ('point' in param) return Array.isArray(param.point);
  if ('color' in param) return param.color !== undefined;
  if ('choices' in param && !(Array.isArray(param.choices) && param.choices.every((c) => typeof c === 'string')))
    return false;
  return ['number', 'boolean', 'string'].includes(typeof param.default);
}

/** Refuses a setting for a parameter, or an option of one, that the scene lacks. */
export function checkSettings(params: Params, settings: Settings): void {
  if (typeof settings !== 'object' || settings === null || Array.isArray(settings)) {
    throw new InputError(`"set" must be an object, such as { "height": 8 }, not ${show(settings)}.`);
  }
  const names = Object.keys(params);
  const dotted = (name: string): string[] => optionsOf(params[name]).map((option) => `${name}.${option}`);
  const known = [...names, ...names.flatMap(dotted)];
  // A setting for an inner scene is checked when that scene is known.
  const isPassedOn = (setting: string): boolean =>
    names.some((name) => 'scene' in params[name] && setting.startsWith(`${name}.`));
  const stray = Object.keys(settings).find((name) => !known.includes(name) && !isPassedOn(name));
  if (stray === undefined) return;

  const owner = names.find((name) => stray.startsWith(`${name}.`) && dotted(name).length > 0);
  if (owner !== undefined) {
    if ('image' in params[owner] && SHEET_OPTIONS.some((option) => stray === `${owner}.${option}`)) {
      throw new InputError(
        `Parameter "${owner}" is one image, not a sprite sheet, so it has no ${stray.slice(owner.length + 1)}. Remove "${stray}".`,
      );
    }
    throw unknownName(`option of parameter "${owner}":`, stray.slice(owner.length + 1), optionsOf(params[owner]));
  }
  const advice = names.length === 0 ? 'This scene has no parameters.' : `Choose from: ${names.join(', ')}.`;
  const alike = stray.includes('.') ? known.filter((name) => name.includes('.')) : known;
  throw unknownName('parameter', stray, alike, advice);
}

/** Validates the value of a parameter that is not a file: the one that is set, or else its default. */
export function readParam(name: string, param: PlainParam, set: Settings): unknown {
  const value = (Object.hasOwn(set, name) ? set[name] : undefined) ?? defaultSetting(param);
  const what = `Parameter "${name}"`;
  if ('point' in param) return readPoint(what, value);
  if ('color' in param) return formatHexColor(readColor(value, `${what}: `));
  if ('choices' in param) {
    const word = String(value).trim();
    const choice = param.choices.find((c) => c === word) ?? param.choices.find((c) => c === word.toLowerCase());
    if (choice === undefined) throw unknownName(`value of parameter "${name}":`, word, param.choices);
    return choice;
  }
  if (typeof param.default === 'number') return readNumber(what, value, param as NumberRange);
  if (typeof param.default === 'boolean') return readBoolean(what, value);
  try {
    return 'parse' in param && param.parse ? param.parse(String(value)) : String(value);
  } catch (error) {
    throw new InputError(`${what} cannot be ${show(value)}: ${messageOf(error)}`, { cause: error });
  }
}
