// The worker's own side: it runs the tasks that it is sent, and reports whatever a user's code does to it.
import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { superviseBy } from '../files/supervisor.js';
import { described } from '../load/describe-error.js';
import { SceneError } from '../messages/errors.js';
import { sceneCalls } from '../scene/call.js';
import { createLink, sendError, type Task, type TaskName } from './protocol.js';
import { STATE, type Shared } from './thread.js';

/** Enough to reach the user's own line from deep inside a package. */
const TRACE_DEPTH = 50;

export function serveTasks(tasks: Record<TaskName, () => Promise<Task>>): void {
  const port = parentPort as MessagePort;
  const { state, where } = workerData as Shared;
  const encoder = new TextEncoder();
  let hasUsersCode = false;

  async function serve(name: string, args: unknown[]): Promise<unknown> {
    const [data, hooks, isTimed] = args as [object, string[], boolean];
    const task = await tasks[name as TaskName]();
    const stub = (hook: string): unknown => (hook.startsWith('on') ? link.tell : link.call).bind(undefined, hook);
    where[0] = 0;
    sceneCalls.onCall = isTimed ? showWhere : undefined;
    if (isTimed) link.tell('restartClock');
    try {
      const result = await task({ ...data, ...Object.fromEntries(hooks.map((hook) => [hook, stub(hook)])) } as never);
      await meetStrayErrors();
      return result;
    } catch (error) {
      throw described(error);
    }
  }

  // While the port held the thread open, a module that awaits what can never come would go unnoticed.
  const link = createLink(port, serve, (isWaiting, isServing) => (isServing && !isWaiting ? port.unref() : port.ref()));

  function showWhere(place: string): void {
    where[encoder.encodeInto(place, where.subarray(0, -1)).written] = 0;
  }

  /** Rejections, and timers that are due, only come to light in a later turn of the event loop. */
  async function meetStrayErrors(): Promise<void> {
    if (hasUsersCode && Atomics.load(state, 0) === STATE.working) await setTimeout();
  }

  function fail(thrown: unknown): void {
    const error = hasUsersCode ? new SceneError(sceneCalls.where || 'in a timer or a promise', thrown) : thrown;
    link.tell('fail', sendError(described(error)));
    Atomics.compareExchange(state, 0, STATE.working, STATE.ended);
  }

  function failUnlessWritten(thrown: unknown): void {
    if (Atomics.load(state, 0) === STATE.working) fail(thrown);
  }

  process.on('uncaughtException', failUnlessWritten).on('unhandledRejection', failUnlessWritten);
  process.on('beforeExit', () => fail(new Error('It awaits a promise that never settles.')));
  process.on('exit', () => fail(new Error('It called process.exit. Throw an error instead, or give fewer frames.')));

  // A worker's own streams hold text back while it is busy, and so lose it when it is ended.
  const printed = new Writable({ write: (bytes, _, done) => done(void link.tell('print', new Uint8Array(bytes))) });
  process.stdout.write = process.stderr.write = printed.write.bind(printed) as typeof process.stdout.write;
  globalThis.console = new Console(printed);
  Error.stackTraceLimit = TRACE_DEPTH;

  superviseBy({
    compile(path, names) {
      hasUsersCode = true;
      return link.call('compile', path, names);
    },
    keep: (leftover, isThere) => link.tell('keep', leftover, isThere),
    restartClock: () => link.tell('restartClock'),
    async commit(write) {
      await meetStrayErrors();
      if (Atomics.compareExchange(state, 0, STATE.working, STATE.writing) === STATE.ended) throw new Error('Ended.');
      Atomics.store(state, 0, STATE.writing);
      try {
        write();
      } finally {
        Atomics.store(state, 0, STATE.written);
        Atomics.notify(state, 0);
      }
    },
  });
}
