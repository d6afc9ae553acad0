// A scene in a worker, as a source for playback.
import type { Outline, Source } from '../../../playback/source.js';
import type { Settings } from '../../../scene/param-types.js';
import type { Build, Outcome } from '../protocol.js';
import type { Question } from './worker.js';

/** Each load runs the build that `latest` gives. */
export function createWorkerSource(latest: () => Build): Required<Source<Settings>> {
  let running: { build: Build; worker: Worker; url: string } | undefined;
  let open: { resolve(value: unknown): void; reject(error: Error): void } | undefined;
  let causeOfDeath: Error | undefined;

  const nextAnswer = <Value>(): Promise<Value> =>
    new Promise((resolve, reject) => (running ? (open = { resolve, reject }) : reject(causeOfDeath)));

  function ask<Value>(question: Question): Promise<Value> {
    running?.worker.postMessage(question);
    return nextAnswer();
  }

  function stop(why = 'The scene was stopped.'): void {
    running?.worker.terminate();
    if (running) URL.revokeObjectURL(running.url);
    [running, causeOfDeath] = [undefined, new Error(why)];
    open?.reject(causeOfDeath);
  }

  function start(build: Build): Promise<void> {
    stop();
    const url = URL.createObjectURL(new Blob([build.script], { type: 'text/javascript' }));
    const worker = new Worker(url, { type: 'module' });
    running = { build, worker, url };
    worker.onerror = ({ message }) => stop(message ?? 'The browser could not start the scene.');
    worker.onmessage = ({ data }: MessageEvent<Outcome<unknown>>) =>
      'value' in data ? open?.resolve(data.value) : open?.reject(new Error(data.error));
    return nextAnswer();
  }

  return {
    async load(changes) {
      const build = latest();
      if (running?.build !== build) await start(build);
      const { from, frames } = build.options;
      return ask<Outline>({ load: changes, range: { from, frames } });
    },
    draw: (target) => ask({ draw: target }),
    stop,
  };
}

/** What a player shows until its first load succeeds. */
export const NOTHING_YET: Outline = { width: 320, height: 200, fps: 50, frames: 1 };
