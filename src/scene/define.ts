import { InputError, show } from '../messages/errors.js';
import { checkFields } from '../messages/suggest.js';
import { AUTO_PALETTE, readPalette } from './colors.js';
import { DECLARE_POINTER, declaredKeys, isKeyFile, parseKeyScript, type KeyName } from './keys.js';
import type { Params, Settings } from './param-types.js';
import { checkParam, isPlain, readParam } from './params.js';
import { callScene } from './call.js';
import type { AnyScene, Scene, SceneDefinition } from './scene.js';
import { FRAME_COUNT, FRAME_RATE, readNumber, readSize } from './values.js';

const DEFAULTS = {
  size: [320, 200],
  fps: 50,
  frames: 100,
  loop: false,
  seekable: false,
  clear: true,
  palette: AUTO_PALETTE,
  params: {},
  keys: {},
  script: '',
};

/** The fields whose check is no more than their type. */
const TYPES = {
  title: 'string',
  description: 'string',
  loop: 'boolean',
  seekable: 'boolean',
  clear: 'boolean',
  pointer: 'string',
  params: 'object',
  controls: 'object',
  script: 'string',
  adapt: 'function',
  setup: 'function',
  update: 'function',
  draw: 'function',
};

/** What the context offers and a bitmap does not. */
export const ONLY_IN_CONTEXT = [
  'frame',
  'time',
  'params',
  'state',
  'keys',
  'pointer',
  'fade',
  'palette',
  'random',
  'makecol',
  'spritecol',
];

/** A scene keeps the trace of its definition, so that its paths can start from its file however it was imported. */
export const DEFINED_AT = Symbol.for('putpixel.definedAt');
export interface Traced {
  [DEFINED_AT]?: Error;
}

/** Checks a scene and fills in its defaults. The types of `params`, `state` and `keys` follow from the definition. */
export function defineScene<
  const P extends Params = Record<never, never>,
  State = undefined,
  Key extends KeyName = never,
>(definition: SceneDefinition<P, State, Key>): Scene<P, State, Key> {
  if (typeof definition !== 'object' || definition === null) {
    throw new InputError(`A scene is an object with a draw function, not ${show(definition)}.`);
  }
  checkFields('scene field', definition, [...new Set(Object.keys({ ...TYPES, ...DEFAULTS }))]);
  const given = Object.entries(definition).filter(([, value]) => value !== undefined);
  const scene = { ...DEFAULTS, ...Object.fromEntries(given) } as unknown as Scene<P, State, Key>;

  checkTypes(scene);
  if (scene.seekable && !scene.clear) {
    throw new InputError('With clear: false, each draw builds on the last, so none can be skipped. Remove seekable.');
  }
  if (typeof scene.palette !== 'string') readPalette(scene.palette);
  for (const [name, param] of Object.entries(scene.params)) checkParam(name, param);
  checkFields("parameter in the scene's controls:", scene.controls ?? {}, Object.keys(scene.params));
  for (const [name, control] of Object.entries(scene.controls ?? {})) {
    checkFields(`field of control "${name}":`, control ?? {}, ['label', 'min', 'max', 'integer']);
  }
  const keys = declaredKeys(scene);
  if (!isKeyFile(scene.script)) parseKeyScript(scene.script, keys);
  return {
    ...scene,
    ...{ [DEFINED_AT]: (definition as Traced)[DEFINED_AT] ?? new Error() },
    size: readSize("The scene's size", scene.size),
    fps: readNumber("The scene's fps", scene.fps, FRAME_RATE),
    frames: readNumber("The scene's frames", scene.frames, FRAME_COUNT),
  };
}

function checkTypes(scene: Record<string, unknown>): void {
  if (scene.pointer === true) throw new InputError(`The scene's pointer is text. ${DECLARE_POINTER}`);
  if (scene.draw === undefined)
    throw new InputError('The scene has no draw function. Add draw(screen, context) { … }.');
  for (const [field, type] of Object.entries(TYPES)) {
    const value = scene[field];
    if (value !== undefined && (typeof value !== type || value === null)) {
      throw new InputError(`The scene's ${field} must be of type ${type}, not ${show(value)}.`);
    }
    if (typeof value === 'function' && value.constructor.name === 'AsyncFunction') {
      throw new InputError(
        `The scene's ${field} is async, but a frame cannot wait. Remove async, and load files as parameters or at the top of the module.`,
      );
    }
  }
}

const ADAPTABLE = ['frames', 'fps', 'size', 'loop', 'palette', 'controls'] as const;

/** The scene with the length, rate, size, palette and controls that its `adapt` gives it for these settings. */
export function adaptScene(given: AnyScene, set: Settings = {}): AnyScene {
  const scene = given as Scene;
  if (scene.adapt === undefined) return given;
  const values = Object.entries(scene.params).flatMap(([name, param]) =>
    isPlain(param) ? [[name, readParam(name, param, set)]] : [],
  );

  // The declared fields come first, so that a scene which is adapted again keeps nothing of the first time.
  const adapt: Scene['adapt'] = (params) => {
    const changes = callScene('in adapt', () => scene.adapt?.(params) || {});
    if (typeof changes !== 'object' || changes instanceof Promise) {
      throw new InputError(`The scene's adapt must give fields, such as { frames: 200 }, not ${show(changes)}.`);
    }
    checkFields("field from the scene's adapt:", changes, ADAPTABLE);
    return Object.fromEntries(ADAPTABLE.map((field) => [field, changes[field] ?? scene[field]]));
  };
  return defineScene({ ...scene, ...adapt(Object.fromEntries(values)), adapt });
}
