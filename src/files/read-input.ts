import { basename, dirname, join } from 'node:path';
import { InputError } from '../messages/errors.js';
import { nearestName } from '../messages/suggest.js';
import { codeOf, reasonFor, showPath } from './file-errors.js';
import { namesIn } from './look-up.js';
import { readFile } from './read-file.js';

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
    const guess = codeOf(error) === 'ENOENT' ? nearestName(basename(path), namesIn(dirname(path))) : undefined;
    const advice = guess === undefined ? 'Check the path.' : `Did you mean ${showPath(join(dirname(path), guess))}?`;
    throw new InputError(`Cannot read ${what}, ${showPath(path)}: ${reasonFor(error)}. ${advice}`, { cause: error });
  }
  try {
    return await decode(bytes);
  } catch (error) {
    throw blameFile(what, path, error);
  }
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
