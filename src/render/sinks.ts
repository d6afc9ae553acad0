// Where an output's bytes go while it is being made.
import { tmpdir } from 'node:os';
import { ClosedPipe, WriteError } from '../files/file-errors.js';
import { isDevice } from '../files/look-up.js';
import { checkWritable, type NewFile } from '../files/replace-files.js';
import { numberedPath } from '../files/sequence.js';
import { Spool } from '../files/spool.js';
import { STDOUT, type Target } from './targets.js';

export interface Sink {
  /** In a sequence, each call is one file. */
  write(bytes: Uint8Array): void | Promise<void>;
  /** Takes what goes before all that was written. */
  end(head: Uint8Array | undefined): void | Promise<void>;
  bytes(): number;
  /** What to put in place once the whole render has succeeded. Each call gives content that can be read once. */
  files(): NewFile[];
  close(): void;
}

/** Hands bytes on at once, so a slow reader slows the render. A reader that leaves ends it, unless other outputs remain. */
export function streamSink(send: (bytes: Uint8Array) => Promise<void>, isOnlyOutput: boolean): Sink {
  let [isClosed, count] = [false, 0];
  async function write(bytes: Uint8Array): Promise<void> {
    count += bytes.length;
    try {
      if (!isClosed) await send(bytes);
    } catch (error) {
      if (isOnlyOutput || !(error instanceof ClosedPipe)) throw error;
      isClosed = true;
    }
  }
  return { write, end() {}, bytes: () => count, files: () => [], close() {} };
}

/** Spools a file, or a sequence whose files are numbered from `firstNumber`. */
export function spoolSink({ path, isSequence }: Target, firstNumber = 0): Sink {
  const spool = new Spool(path === STDOUT || isDevice(path) ? tmpdir() : checkWritable(path));
  const ends: number[] = [];
  let head: Uint8Array = new Uint8Array();
  function* whole(): Generator<Uint8Array> {
    yield head;
    yield* spool.read();
  }
  return {
    write(bytes) {
      try {
        spool.append(bytes);
      } catch (error) {
        throw new WriteError(path, error);
      }
      if (isSequence) ends.push(spool.size);
    },
    end: (bytes = head) => void (head = bytes),
    bytes: () => head.length + spool.size,
    files: () =>
      isSequence
        ? ends.map((end, n) => ({ path: numberedPath(path, firstNumber + n), content: spool.read(ends[n - 1], end) }))
        : [{ path, content: whole() }],
    close: () => spool.close(),
  };
}
