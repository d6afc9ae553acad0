// Starts a worker's thread. It imports little, so that the command can do this before it loads the rest of itself.
import { Worker } from 'node:worker_threads';
import { packagePath } from '../files/paths.js';

/** The memory that both threads see, for what must be known while the worker is busy. */
export interface Shared {
  /** One of `STATE`. */
  state: Int32Array;
  /** Under a time limit: where the scene is, as UTF-8 that ends in a zero. */
  where: Uint8Array;
}

/** A worker is never ended while it replaces files, and replaces none once it is to be ended. */
export const STATE = { working: 0, writing: 1, written: 2, ended: 3 } as const;

export interface Thread {
  worker: Worker;
  shared: Shared;
}

export function startThread(): Thread {
  const shared = {
    state: new Int32Array(new SharedArrayBuffer(4)),
    where: new Uint8Array(new SharedArrayBuffer(1024)),
  };
  const worker = new Worker(packagePath('dist', 'worker.cjs'), {
    workerData: shared,
    // Node calls it experimental to let a scene's own import() start from the scene's folder.
    execArgv: ['--disable-warning=ExperimentalWarning'],
    // Nothing in a render lives long, yet V8 would keep doubling the space for young objects as it goes on.
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });
  return { worker, shared };
}
