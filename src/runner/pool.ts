// Gives each task a worker to itself, so that a scene that throws, exits or hangs fails only its own task.
import { availableParallelism } from 'node:os';
import { supervisor } from '../files/supervisor.js';
import { readNumber } from '../scene/values.js';
import { isData, type OptionsOf, type ResultOf, type Task, type TaskName } from './protocol.js';
import type { Thread } from './thread.js';
import { startWorker, type TaskWorker } from './worker.js';

/** Workers that can take another task. They do not keep the process alive. */
const idle: TaskWorker[] = [];

/** What the command has settled for its whole process. */
const command = { isRunning: false, seconds: 0 };

/** From now on every task runs in a worker, and is stopped after so many seconds, unless that is 0. */
export function isolateEveryTask(seconds: number, first: Thread): void {
  idle.push(startWorker(undefined, first));
  Object.assign(command, { isRunning: true, seconds });
}

/** Starts a worker now, for a task that a person will wait for. */
export function keepWorkerReady(): void {
  if (idle.length === 0) idle.push(startWorker());
}

export async function inWorker<Given extends Task>(name: TaskName, options: OptionsOf<Given>): ResultOf<Given> {
  const worker = idle.pop() ?? startWorker();
  try {
    return await worker.call<Given>(name, options, command.seconds);
  } finally {
    if (worker.isClean() && idle.length < availableParallelism()) idle.push(worker);
    else worker.stop();
  }
}

/**
 * Runs a task in a worker if it loads a user's file, or is the command's. It runs in place if this is a worker already,
 * or if it was given something that no copy can stand in for, such as a scene itself.
 */
export async function runTask<Given extends Task>(
  name: TaskName,
  task: Given,
  options: OptionsOf<Given>,
  loadsUsersFile: boolean,
): ResultOf<Given> {
  const canLeave = ([field, value]: [string, unknown]): boolean =>
    isData(value) || field === 'signal' || (typeof value === 'function' && field !== 'scene' && field !== 'source');
  if (!supervisor && (loadsUsersFile || command.isRunning) && Object.entries(options).every(canLeave)) {
    return inWorker<Given>(name, options);
  }
  try {
    return (await task(options as never)) as Awaited<ReturnType<Given>>;
  } catch (error) {
    throw (await import('../load/describe-error.js')).described(error);
  }
}

/** How many threads may work at once: by default, one for each core. */
export function readJobs(jobs: number | undefined): number {
  return jobs === undefined ? availableParallelism() : readNumber('`jobs`', jobs, { min: 1, max: 256, integer: true });
}

/** Gives `work`'s result for each entry, in order, with up to `jobs` of them under way. */
export async function* inOrder<Entry, Result>(
  entries: readonly Entry[],
  jobs: number,
  work: (entry: Entry) => Promise<Result>,
): AsyncGenerator<Result> {
  const started: Promise<Result>[] = [];
  let next = 0;
  function startNext(): void {
    if (next === entries.length) return;
    const result = work(entries[next++]);
    started.push(result);
    result.then(startNext, () => {});
  }
  for (let job = 0; job < jobs; job++) startNext();
  while (started.length > 0) yield await (started.shift() as Promise<Result>);
}
