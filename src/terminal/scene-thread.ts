import type { Current, Playback } from '../playback/playback.js';
import type { Source } from '../playback/source.js';
import type { Picture } from '../raster/picture.js';
import { startWorker, type TaskWorker } from '../runner/worker.js';
import type { answer, SceneOutline, SceneRequest } from './scene-worker.js';

export type CurrentScene = Current<SceneRequest, SceneOutline>;
export type ScenePlayback = Playback<SceneRequest, SceneOutline>;
export type SceneThread = Required<Source<SceneRequest, SceneOutline>>;

/** A scene in a worker, which passes on whatever the scene prints. Each load of a user's code gets a new worker. */
export function createSceneThread(onLog: (text: string) => void): SceneThread {
  const start = (): TaskWorker => startWorker((bytes) => onLog(Buffer.from(bytes).toString()));
  let worker = start();
  let spare: TaskWorker | undefined;
  return {
    async load(request) {
      if (!worker.isClean()) {
        worker.stop();
        [worker, spare] = [spare ?? start(), undefined];
      }
      const outline = await worker.call<typeof answer>('play', { load: request });
      if (!worker.isClean()) spare ??= start();
      return outline as SceneOutline;
    },
    draw: (target) => worker.call<typeof answer>('play', { draw: target }) as Promise<Picture>,
    stop: () => worker.stop(),
  };
}
