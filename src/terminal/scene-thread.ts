import type { Round } from '../files/watch.js';
import type { Current, Playback } from '../playback/playback.js';
import type { Source } from '../playback/source.js';
import type { Picture } from '../raster/picture.js';
import { startWorker, type TaskWorker } from '../runner/worker.js';
import type { answer, SceneOutline, SceneRequest } from './scene-worker.js';
import { counted } from '../messages/amounts.js';

export type CurrentScene = Current<SceneRequest, SceneOutline>;
export type ScenePlayback = Playback<SceneRequest, SceneOutline>;
export type SceneThread = Required<Source<SceneRequest, SceneOutline>> & Partial<Pick<Round, 'onRead'>>;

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
      const outline = await worker.call<typeof answer>('play', { load: request, onRead: this.onRead });
      if (!worker.isClean()) spare ??= start();
      return outline as SceneOutline;
    },
    draw: (target) => worker.call<typeof answer>('play', { draw: target }) as Promise<Picture>,
    stop: () => worker.stop(),
  };
}

/** What a scene has printed, kept until the screen is free for it. */
export interface SceneLog {
  add(text: string): void;
  /** The last lines, and how many came before them. */
  text(): string;
}

const MAX_LINES = 200;
const MAX_LINE_LENGTH = 10_000;

/** A log of bounded size, as a scene may print on every frame for hours. */
export function createSceneLog(): SceneLog {
  let lines: string[] = [];
  let unfinished = '';
  let dropped = 0;
  return {
    add(text) {
      const added = (unfinished + text).split('\n').map((line) => line.slice(0, MAX_LINE_LENGTH));
      unfinished = added.pop() ?? '';
      dropped += Math.max(0, lines.length + added.length - MAX_LINES);
      lines = lines.concat(added).slice(-MAX_LINES);
    },
    text() {
      const note = dropped > 0 ? [`(${counted(dropped, 'earlier line')} left out; 2>FILE keeps them all)`] : [];
      return [...note, ...lines, ...(unfinished ? [unfinished] : [])].map((line) => `${line}\n`).join('');
    },
  };
}
