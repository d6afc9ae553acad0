// A scene as a parameter of another: how it is declared and set.
import { InputError, show } from '../messages/errors.js';
import type { SceneParam, Settings } from './param-types.js';
import type { SceneOptions } from './scene.js';

/** The scenes that hold the one at hand, outermost first. */
export type Nesting = readonly { readonly scene: unknown; readonly settings: string }[];

/** The settings `NAME.X` of a scene, as the settings `X` of the scene in its parameter `NAME`. */
export function settingsWithin<Value>(name: string, set: Readonly<Record<string, Value>>): Record<string, Value> {
  const within = Object.entries(set).filter(([setting]) => setting.startsWith(`${name}.`));
  return Object.fromEntries(within.map(([setting, value]) => [setting.slice(name.length + 1), value]));
}

/** How to run an inner scene. The declared settings and keys are for the declared scene, and not for one set in its place. */
export function innerOptions(name: string, param: SceneParam, set: Settings): SceneOptions & { set: Settings } {
  const declared = Object.hasOwn(set, name) ? undefined : param;
  const { size, seed } = param;
  return { size, seed, keys: declared?.keys, set: { ...declared?.set, ...settingsWithin(name, set) } };
}

/** Refuses a declaration that is malformed. Its size, seed and keys are checked with the scene that they are for. */
export function checkSceneParam(name: string, { scene, set = {} }: SceneParam): void {
  if (typeof scene === 'string' ? scene.trim() === '' : typeof scene?.draw !== 'function') {
    const cause = scene === undefined ? ' A scene that imports itself, even through another, gets undefined.' : '';
    throw new InputError(
      `The scene of parameter "${name}" must be a built-in name, a path or a scene, not ${show(scene)}.${cause}`,
    );
  }
  if (typeof set !== 'object' || set === null || Array.isArray(set)) {
    throw new InputError(`The set of parameter "${name}" must be an object, such as { speed: 2 }, not ${show(set)}.`);
  }
}

/** Goes into one more scene. A scene may hold itself with other settings, as that can come to an end. */
export function nest(outer: Nesting, scene: unknown, set: Settings): Nesting {
  const settings = JSON.stringify(set);
  if (outer.some((other) => other.scene === scene && other.settings === settings)) {
    throw new InputError('It contains itself, so it would never end. Give that parameter another scene.');
  }
  return [...outer, { scene, settings }];
}

/** A message from an inner scene, as the outer one gives it. */
export function aboutInner(name: string, message: string): string {
  return `In the scene of parameter "${name}": ${message}`;
}

/** Bad input to an inner scene gets the name of its parameter. Any other error stays as it is. */
export function blameInner(name: string, error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  return new InputError(aboutInner(name, error.message), { cause: error });
}
