// A worker thread, as the thread that starts it sees it. It is ended on a time-out, an exit or a stray error.
import { rmSync } from 'node:fs';
import { beforeSignal, supervisor, type Leftover } from '../files/supervisor.js';
import { sceneFailure } from '../messages/errors.js';
import {
  createLink,
  receiveError,
  type OptionsOf,
  type ResultOf,
  type SentError,
  type Task,
  type TaskName,
} from './protocol.js';
import { startThread, STATE } from './thread.js';

export interface TaskWorker {
  /**
   * Runs one task at a time, unless they take no functions. A `signal` among the options ends the worker,
   * and an `onRead` hears of the source files of each module before that runs.
   */
  call<Given extends Task>(name: TaskName, options: OptionsOf<Given>, seconds?: number): ResultOf<Given>;
  /** It is alive, and has run none of a user's code, which may have left timers or globals behind. */
  isClean(): boolean;
  /** Ends it whatever it is doing, and fails its task. */
  stop(cause?: unknown): void;
}

const printError = (bytes: Uint8Array): void => void process.stderr.write(bytes);

/** What the worker prints goes to `onPrint`, or else to standard error. */
export function startWorker(onPrint = printError, { worker, shared } = startThread()): TaskWorker {
  const leftovers = new Set<Leftover>();
  let hooks: Record<string, unknown> = {};
  let clock: NodeJS.Timeout | undefined;
  let [isClean, limit] = [true, 0];

  const services = {
    print: onPrint,
    async compile(path: string, names: string[]): Promise<unknown> {
      isClean = false;
      const bundle = await (await import('../load/compile.js')).compile(path, names);
      serve('onRead', [bundle.files]);
      return bundle;
    },
    keep: (leftover: Leftover, isThere: boolean) => leftovers[isThere ? 'add' : 'delete'](leftover),
    restartClock(): void {
      clearTimeout(clock);
      if (limit) clock = setTimeout(() => fail(ranOut(limit, shared.where)), 1000 * limit).unref();
    },
    fail: (error: SentError) => stop(receiveError(error)),
  };

  function serve(name: string, args: unknown[]): unknown {
    const served = Reflect.get(services, name) ?? hooks[name];
    if (!name.startsWith('on')) return served(...args);
    // The worker does not wait for a listener, so it cannot be told that one threw.
    try {
      return served?.(...args);
    } catch (error) {
      return fail(error);
    }
  }

  // A worker that waits for this thread, or for its next task, must not keep the process alive.
  const link = createLink(worker, serve, (isWaiting, isServing) =>
    isWaiting && !isServing ? worker.ref() : worker.unref(),
  );
  worker.unref();
  worker.on('error', (error) => stop(sceneFailure(`The scene's thread failed: ${error.message}`)));
  worker.on('exit', (status) => stop(sceneFailure(`The scene's thread ended, with status ${status}.`)));

  /** Once its files are being replaced, it is too late to fail a task. */
  function fail(cause: unknown): void {
    if (Atomics.compareExchange(shared.state, 0, STATE.working, STATE.ended) === STATE.working) stop(cause);
  }

  function stop(cause: unknown = sceneFailure('The scene was stopped.')): void {
    while (Atomics.compareExchange(shared.state, 0, STATE.working, STATE.ended) === STATE.writing) {
      Atomics.wait(shared.state, 0, STATE.writing);
    }
    isClean = false;
    link.close(cause);
    worker.unref();
    void worker.terminate();
    leftovers.forEach(clearAway);
    leftovers.clear();
  }

  return {
    async call(name, given, seconds = 0) {
      const { signal, ...options } = given as { signal?: AbortSignal };
      signal?.throwIfAborted();
      const fields = Object.entries(options);
      hooks = Object.fromEntries(fields.filter(([, value]) => typeof value === 'function'));
      const data = Object.fromEntries(fields.filter(([field]) => !Object.hasOwn(hooks, field)));
      limit = seconds;
      const abort = (): void => fail(signal?.reason);
      signal?.addEventListener('abort', abort);
      // Only the main thread hears of signals, and a worker's own workers end with it.
      const forgetSignals = supervisor ? undefined : beforeSignal(stop);
      try {
        return await link.call<never>(name, data, Object.keys(hooks), seconds > 0);
      } finally {
        clearTimeout(clock);
        signal?.removeEventListener('abort', abort);
        Atomics.compareExchange(shared.state, 0, STATE.written, STATE.working);
        await forgetSignals?.();
      }
    },
    isClean: () => isClean,
    stop,
  };
}

function ranOut(seconds: number, where: Uint8Array): Error {
  const place = Buffer.from(where.slice(0, where.indexOf(0))).toString();
  return sceneFailure(
    `Stopped after ${seconds} s${place && `, ${place}`}. Look for an endless loop, or raise --timeout.`,
  );
}

function clearAway(leftover: Leftover): void {
  try {
    if (typeof leftover === 'number') process.kill(leftover, 'SIGKILL');
    else rmSync(leftover, { recursive: true, force: true });
  } catch {
    // The failure to report is the one that ended the worker.
  }
}
