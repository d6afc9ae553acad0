import type { Clip } from '../load/prepare.js';
import { copyPicture } from '../raster/picture.js';
import { startRun } from '../scene/run.js';
import type { Run } from '../scene/scene.js';
import type { Stage } from '../scene/stage.js';
import type { FrameSource } from './source.js';

/** Few enough that progress and an abort are not kept waiting. */
const UPDATES_AT_ONCE = 64;

/** Each opening is a run from fresh modules. `alter` may change its stage first, so as to watch it. */
export function sceneSource(clip: Clip, alter = (stage: Stage) => stage): FrameSource {
  const { name, stage, from, count, files } = clip;
  const { width, height, scene } = stage;
  return {
    ...{ name, width, height, fps: scene.fps, from, count, files, clip },
    hasPalette: true,
    open(onSkip) {
      let run: Run | undefined;
      return async (frame) => {
        run ??= startRun(alter(await clip.freshStage()));
        while (run.frame + 1 < frame) {
          run.step();
          if (run.frame % UPDATES_AT_ONCE === UPDATES_AT_ONCE - 1) await onSkip?.(run.frame);
        }
        return copyPicture(run.draw(frame));
      };
    },
  };
}
