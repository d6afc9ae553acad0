// Compresses the encoders' jobs on this thread and, once there is enough to do, on workers. Results keep their order.
import { setImmediate } from 'node:timers/promises';
import type { Codec } from '../formats/codec.js';
import { startWorker, type TaskWorker } from '../runner/worker.js';
import type { compress, Compression } from './formats.js';

export interface Compressor {
  /** `write` gets the bytes when those of all earlier jobs are written. */
  add(codec: Codec, compression: Compression, write: (bytes: Uint8Array) => Promise<void>): Promise<void>;
  /** Waits until all is written. */
  flush(): Promise<void>;
  close(): void;
}

/** A worker takes about 100 ms to start and warm up, so one is started only for each this much work that is left. */
const MS_PER_WORKER = 200;
/** How long to time the work before trusting the estimate. */
const SAMPLE_MS = 20;
/** A worker has jobs waiting, so that it does not idle while this thread draws or compresses. */
const JOBS_PER_WORKER = 4;

interface Pending {
  write(bytes: Uint8Array): Promise<void>;
  bytes: Uint8Array | Promise<Uint8Array>;
}

/** `workLeft` tells how many times the work done so far is still to come. */
export function createCompressor(threads: number, workLeft: () => number): Compressor {
  const workers: { thread: TaskWorker; jobs: number; isReady: boolean }[] = [];
  const queue: Pending[] = [];
  let spentMs = 0;

  function compressHere(codec: Codec, compression: Compression): Uint8Array {
    const started = Date.now();
    const bytes = codec.compress(compression.job, compression.options);
    spentMs += Date.now() - started;
    if (
      workers.length + 1 < threads &&
      spentMs > SAMPLE_MS &&
      spentMs * workLeft() > MS_PER_WORKER * (workers.length + 1)
    ) {
      const worker = { thread: startWorker(), jobs: 0, isReady: false };
      workers.push(worker);
      // It repeats this job to load and warm its code, so that no frame waits for that. One that fails to gets no others.
      worker.thread.call<typeof compress>('compress', compression).then(
        () => (worker.isReady = true),
        () => {},
      );
    }
    return bytes;
  }

  async function writeReady(mostLeft: number): Promise<void> {
    while (queue.length > mostLeft || queue[0]?.bytes instanceof Uint8Array) {
      const [{ write, bytes }] = queue.splice(0, 1);
      await write(await bytes);
    }
  }

  return {
    async add(codec, compression, write) {
      // Lets the workers' answers in.
      if (workers.length > 0) await setImmediate();
      const worker = workers.find(({ isReady, jobs }) => isReady && jobs < JOBS_PER_WORKER);
      if (worker === undefined) queue.push({ write, bytes: compressHere(codec, compression) });
      else {
        worker.jobs++;
        const answer = worker.thread.call<typeof compress>('compress', compression).then((bytes) => {
          worker.jobs--;
          return (pending.bytes = bytes);
        });
        // A failure is met when its turn comes.
        answer.catch(() => {});
        const pending: Pending = { write, bytes: answer };
        queue.push(pending);
      }
      await writeReady(2 * JOBS_PER_WORKER * (workers.length + 1));
    },
    flush: () => writeReady(0),
    close: () => workers.forEach(({ thread }) => thread.stop()),
  };
}
