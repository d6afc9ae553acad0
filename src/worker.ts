// What a worker thread runs. A failure ends the thread, and whoever called does the work again itself.
import type { MessagePort } from 'node:worker_threads';
import { contain, type Host } from './containment/containment.js';
import { hostScenes } from './threads/host-scenes.js';
import type { FromWorker, Task, ToWorker } from './threads/thread.js';

const TASKS: Record<Task, () => Promise<(input: never) => unknown>> = {
  compress: async () => (await import('./render/formats.js')).compress,
  checkEntry: async () => (await import('./golden/verify.js')).verifyGolden,
  buildEntry: async () => (await import('./build/build-entry.js')).buildEntry,
  doJob: async () => (await import('./web/preview/jobs.js')).doJob,
  // Only to see that it ends.
  runBundle: async () => async (bundle) =>
    void (await (await import('./load/module/run-bundle.js')).runBundle(bundle, new Map())),
};

export function serveTasks(port: MessagePort): void {
  const send = (message: FromWorker): void => port.postMessage(message);
  let calls = Promise.resolve();
  let onWritten: () => void;

  const host: Host = {
    ...hostScenes(),
    // Only the main thread can hold off a signal while files are put in place.
    async writeFiles(given, obsolete) {
      const files = given.map(({ path, content }) => ({
        path,
        content: Array.from(content, (part) => new Uint8Array(part)),
      }));
      send({ files, obsolete });
      port.ref();
      await new Promise<void>((resolve) => (onWritten = resolve));
      port.unref();
    },
  };

  port.on('message', (message: ToWorker) => {
    if ('written' in message) return onWritten();
    const { task, input, claims, limit } = message;
    async function answer(): Promise<unknown> {
      if (claims && Atomics.exchange(claims.taken, claims.index, 1) === 1) return undefined;
      return (await TASKS[task]())(input as never);
    }
    calls = calls.then(async () => {
      // While the port held the thread open, a module that awaits what can never come would go unnoticed.
      port.unref();
      send({ output: await contain(answer, () => process.exit(), { host, limit }) });
      port.ref();
    });
  });
}
