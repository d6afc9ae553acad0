// Runs a scene on this thread, be that a page's or a worker's.
import type { Picture } from '../../raster/picture.js';
import { followTargets, outlineOf, type Outline } from '../../playback/source.js';
import type { Target } from '../../playback/session.js';
import type { Settings } from '../../scene/param-types.js';
import type { AnyScene, SceneOptions } from '../../scene/scene.js';
import { FRAME_COUNT, FRAME_NUMBER, readNumber } from '../../scene/values.js';
import { unpack } from './packed.js';

/** How to run a scene, and which range of it to play. */
export interface PlayOptions extends SceneOptions {
  /** The first frame. Default: 0. */
  from?: number;
  /** How many frames. Default: the scene's length. */
  frames?: number;
}

/** A source whose request is the settings that the viewer has changed, and which answers at once. */
export interface SceneSource {
  load(changes: Settings): Outline;
  draw(target: Target): Picture;
}

export function createSceneSource(scene: AnyScene, { from = 0, frames, ...given }: PlayOptions): SceneSource {
  const first = readNumber('`from`', from, FRAME_NUMBER);
  const count = frames === undefined ? undefined : readNumber('`frames`', frames, FRAME_COUNT);
  const stageWith = unpack(scene);
  let follow: (target: Target) => Picture;
  return {
    load(changes) {
      const { stage, options } = stageWith({ ...given, set: { ...given.set, ...changes } });
      const outline = outlineOf(stage, options.set);
      follow = followTargets(stage);
      return { ...outline, range: { first, last: first + (count ?? outline.frames) - 1 } };
    },
    draw: (target) => follow(target),
  };
}
