import { callScene } from './call.js';
import { defineScene } from './define.js';
import { InputError, show } from '../messages/errors.js';
import type { Settings } from './param-types.js';
import { defaultSetting, isPlain, readParam } from './params.js';
import type { AnyScene, Scene } from './scene.js';
import { checkFields } from '../messages/suggest.js';

const ADAPTABLE = ['frames', 'fps', 'size', 'loop', 'palette'] as const;

/** The scene with the length, rate, size and palette that its `adapt` gives it for these settings. */
export function adaptScene(given: AnyScene, set: Settings = {}): AnyScene {
  const scene = given as Scene;
  if (scene.adapt === undefined) return given;
  const values = Object.entries(scene.params).flatMap(([name, param]) => {
    const setting = Object.hasOwn(set, name) ? set[name] : undefined;
    return isPlain(param) ? [[name, readParam(name, param, setting ?? defaultSetting(param))]] : [];
  });

  // The declared fields come first, so that a scene which is adapted again keeps nothing of the first time.
  const adapt: Scene['adapt'] = (params) => {
    const changes = callScene(
      () => 'in adapt',
      () => scene.adapt?.(params) || {},
    );
    if (typeof changes !== 'object' || changes instanceof Promise) {
      throw new InputError(`The scene's adapt must give fields, such as { frames: 200 }, not ${show(changes)}.`);
    }
    checkFields("field from the scene's adapt:", changes, ADAPTABLE);
    return Object.fromEntries(ADAPTABLE.map((field) => [field, changes[field] ?? scene[field]]));
  };
  return defineScene({ ...scene, ...adapt(Object.fromEntries(values)), adapt });
}
