import { createReadStream, fstatSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../messages/errors.js';
import { nearestName } from '../messages/suggest.js';
import { codeOf, reasonFor, showPath } from './file-errors.js';
import { namesIn } from './look-up.js';
import { readChunks, readFile } from './read-file.js';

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
    throw blameFile(what, path, error);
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
    throw blameFile(what, path, error);
  }
}

/** Bad input gets the file's name. Any other error stays as it is. */
function blameFile(what: string, path: string, error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  return new InputError(`Cannot use ${showPath(path)} as ${what}. ${error.message}`, { cause: error });
}
