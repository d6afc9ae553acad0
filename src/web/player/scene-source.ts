// Runs a scene on this thread, be that a page's or a worker's.
import { drawTarget, outlineOf, type Outline, type Source } from '../../playback/source.js';
import type { Settings } from '../../scene/param-types.js';
import { startRun } from '../../scene/run.js';
import type { AnyScene, Run, SceneOptions } from '../../scene/scene.js';
import type { Stage } from '../../scene/stage.js';
import { FRAME_COUNT, FRAME_NUMBER, readNumber } from '../../scene/values.js';
import { stagePacked, type FigureOptions } from './packed.js';

/** How to run a scene, and which of its frames to play. */
export type PlayOptions = SceneOptions & Pick<FigureOptions, 'from' | 'frames'>;

/** A source whose request is the settings that the viewer has changed. */
export interface SceneSource extends Source<Settings> {
  /** Loads at once, from a copy of the scene that has not run. */
  use(scene: AnyScene, changes: Settings): Outline;
  state(): unknown;
}

/** Every run takes its scene from `freshScene`, so that the scene's own variables start anew. */
export function createSceneSource(
  freshScene: () => AnyScene | Promise<AnyScene>,
  { from = 0, frames, ...given }: PlayOptions,
): SceneSource {
  const first = readNumber('`from`', from, FRAME_NUMBER);
  const count = frames === undefined ? undefined : readNumber('`frames`', frames, FRAME_COUNT);
  let loaded: { changes: Settings; stage: Stage; hasRun?: true };
  let run: Run;

  function use(scene: AnyScene, changes: Settings): Outline {
    const { stage, set } = stagePacked(scene, { ...given, set: { ...given.set, ...changes } });
    const outline = outlineOf(stage, set);
    loaded = { changes, stage };
    return { ...outline, range: { first, last: first + (count ?? outline.frames) - 1 } };
  }

  return {
    use,
    load: async (changes) => use(await freshScene(), changes),
    async draw(target) {
      if (target.isFresh) {
        const scene = loaded.hasRun && (await freshScene());
        // A scene that cannot be had afresh keeps its stage, on which a run that starts differently is refused.
        if (scene && scene !== loaded.stage.origin) use(scene, loaded.changes);
        loaded.hasRun = true;
        run = startRun(loaded.stage);
      }
      return drawTarget(run, target);
    },
    state: () => run?.state,
  };
}
