// The one way to open an input, which never waits for ever, nor reads a device that has no end.
import { closeSync, constants, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { codeOf } from './file-errors.js';

/** The most that is read of each kind of input. A pipe's size is not known beforehand, so it gets no more than text. */
export const MAX_BYTES = { image: 1e9, text: 100e6, keys: 16e6, settings: 4e6 };

/** How long a named pipe may be without a writer, and the longest wait before an empty one is asked again. */
const PATIENCE_MS = 1000;
const POLL_MS = 5;

/** The bytes of a file or a pipe. The message of a refusal is a reason, as `reasonFor` gives one. */
export function readFile(path: string, maxBytes = MAX_BYTES.text): Buffer {
  const stats = statSync(path);
  if (stats.size > maxBytes) throw new Error(`it has ${stats.size} bytes, and the limit is ${maxBytes}`);
  const limit = stats.isFile() ? maxBytes : Math.min(maxBytes, MAX_BYTES.text);
  const chunks: Buffer[] = [];
  let size = 0;
  for (const chunk of readChunks(path, stats.isFile() ? stats.size + 1 : undefined)) {
    if ((size += chunk.length) > limit) throw new Error(`it holds more than the limit of ${limit} bytes`);
    if (chunk.length > 0) chunks.push(chunk);
  }
  return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
}

/** The same bit by bit, with no limit. While a pipe has nothing to give, the chunks are empty. */
export function* readChunks(path: string, chunkBytes = 1 << 20): Generator<Buffer> {
  // Opening a named pipe would otherwise wait for a writer.
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(file);
    const isDevice = stats.isCharacterDevice() || stats.isBlockDevice();
    let awaitsWriter = stats.isFIFO();
    for (let block = Buffer.alloc(0), idleMs = 0; ;) {
      if (block.length === 0) block = Buffer.allocUnsafeSlow(chunkBytes);
      const count = readSome(file, block);
      if (count === 0 && !awaitsWriter) return;
      if (isDevice) throw new Error('it is a device, not a file');
      if (count === 0 && idleMs > PATIENCE_MS) throw new Error('it is a pipe that nothing writes to');
      yield block.subarray(0, count ?? 0);
      if (count) [block, awaitsWriter, idleMs] = [block.subarray(count), false, 0];
      else idleMs += sleep(Math.min(POLL_MS, idleMs + 0.01));
    }
  } finally {
    closeSync(file);
  }
}

function sleep(milliseconds: number): number {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
  return milliseconds;
}

/** How many bytes came: 0 at the end, and undefined if there are none yet. */
function readSome(file: number, block: Buffer): number | undefined {
  try {
    return readSync(file, block);
  } catch (error) {
    if (codeOf(error) === 'EAGAIN') return undefined;
    throw error;
  }
}
