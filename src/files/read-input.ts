// The one way to open an input, which never waits for ever, nor reads a device that has no end.
import { closeSync, constants, createReadStream, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError, prefixed } from '../messages/errors.js';
import { nearestName } from '../messages/suggest.js';
import { codeOf, reasonFor, showPath } from './file-errors.js';
import { namesIn } from './look-up.js';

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

/** The path that stands for standard input, on every system. */
export const STDIN = resolve('/dev/stdin');

/** Reads and decodes a file that the user named. Either failure names the file and `what` it was wanted as. */
export async function readInput<Value>(
  what: string,
  path: string,
  decode: (bytes: Uint8Array) => Value | Promise<Value>,
  maxBytes?: number,
): Promise<Value> {
  let bytes: Uint8Array;
  try {
    bytes = readFile(path, maxBytes);
  } catch (error) {
    throw cannotRead(what, path, error);
  }
  try {
    return await decode(bytes);
  } catch (error) {
    throw prefixed(`Cannot use ${showPath(path)} as ${what}.`, error);
  }
}

/** The bytes of a file, a pipe or standard input, as they come. */
export async function* streamInput(what: string, path: string): AsyncGenerator<Uint8Array> {
  try {
    for await (const chunk of path === STDIN ? await openStdin() : readChunks(path)) {
      if (chunk.length > 0) yield chunk;
      else await new Promise(setImmediate);
    }
  } catch (error) {
    throw error instanceof InputError ? error : cannotRead(what, path, error);
  }
}

/** By its descriptor, since a worker's `process.stdin` is not the real one. A socket's read never blocks a thread. */
async function openStdin(): Promise<AsyncIterable<Buffer>> {
  const stats = fstatSync(0);
  if (stats.isFile()) return createReadStream('', { fd: 0, autoClose: false });
  if (stats.isCharacterDevice())
    throw new InputError('Nothing is piped to standard input. Pipe it in, or name a file.');
  return new (await import('node:net')).Socket({ fd: 0, writable: false });
}

function cannotRead(what: string, path: string, cause: unknown): InputError {
  const guess = codeOf(cause) === 'ENOENT' ? nearestName(basename(path), namesIn(dirname(path))) : undefined;
  const advice = guess === undefined ? 'Check the path.' : `Did you mean ${showPath(join(dirname(path), guess))}?`;
  return new InputError(`Cannot read ${what}, ${showPath(path)}: ${reasonFor(cause)}. ${advice}`, { cause });
}

/** Runs a later step of reading a file, and names the file if the step fails. */
export function usingFile<Value>(what: string, path: string, step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    throw prefixed(`Cannot use ${showPath(path)} as ${what}.`, error);
  }
}
