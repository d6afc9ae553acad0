import { Worker } from 'node:worker_threads';
import type { Playback, Current } from '../playback/playback.js';
import type { Source } from '../playback/source.js';
import { workerScript } from '../threads/thread.js';
import { InputError, SceneError } from '../messages/errors.js';
import type { Answer, Question, SceneOutline, SceneRequest } from './scene-worker.js';

export type CurrentScene = Current<SceneRequest, SceneOutline>;
export type ScenePlayback = Playback<SceneRequest, SceneOutline>;

/** A scene in a worker. */
export interface SceneThread extends Source<SceneRequest, SceneOutline> {
  /** Ends the worker whatever it is doing, and fails the open question. The next load starts another. */
  stop(): void;
}

/** Gives a thread that starts at its first load, and passes on whatever the scene prints. */
export function createSceneThread(onLog: (text: string) => void): SceneThread {
  let worker: Worker | undefined;
  let open: { resolve(value: unknown): void; reject(error: Error): void } | undefined;
  let causeOfDeath: Error | undefined;

  function start(): Worker {
    const started = new Worker(workerScript(), { workerData: 'play', execArgv: [], stdout: true, stderr: true });
    for (const stream of [started.stdout, started.stderr]) stream.setEncoding('utf8').on('data', onLog);
    const die = (error: Error): void => void (worker === started && stop(error));
    return started
      .on('error', (error) => die(sceneFault(`The scene's thread failed: ${error.message}`)))
      .on('exit', (status) => die(sceneFault(`The scene ended its own thread, with status ${status}.`)))
      .on('message', (answer: Answer) => {
        if (worker !== started) return;
        if ('value' in answer) open?.resolve(answer.value);
        else if (answer.fault === 'stray') stop(sceneFault(answer.message));
        else open?.reject(FAULTS[answer.fault](answer.message));
      });
  }

  function stop(cause: Error): void {
    void worker?.terminate();
    [worker, causeOfDeath] = [undefined, cause];
    open?.reject(cause);
  }

  function ask<Value>(question: Question): Promise<Value> {
    if ('load' in question) worker ??= start();
    return new Promise((resolve, reject) => {
      open = { resolve, reject };
      if (worker) worker.postMessage(question);
      else reject(causeOfDeath);
    });
  }

  return {
    load: (request) => ask({ load: request }),
    draw: (target) => ask({ draw: target }),
    stop: () => stop(sceneFault('The scene was stopped.')),
  };
}

function sceneFault(message: string): SceneError {
  return Object.assign(new SceneError('', undefined), { message });
}

const FAULTS = {
  input: (message: string) => new InputError(message),
  scene: sceneFault,
  own: (stack: string) => Object.assign(new Error(stack), { stack }),
};
