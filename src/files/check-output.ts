// What an output must not be. Each check comes before the work.
import { closeSync, constants, existsSync, openSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../messages/errors.js';
import { showPath } from './file-errors.js';
import { identityOf, isDevice, statOf } from './look-up.js';

/** The names of a golden's manifest, of its animation, and of all its files. */
export const MANIFEST = 'golden.txt';
export const ANIMATION = 'animation.png';
const GOLDEN_FILE = /^(golden\.txt|animation\.png|frame-\d{4,}\.png)$/i;

/** The path that stands for standard output. */
export const STDOUT = '-';

/** Opening standard output by a name would replace a file that the shell has opened, and fails for a socket. */
export function dashForStdout(path: string): string {
  return /^\/(dev\/stdout|(dev|proc\/self)\/fd\/1)$/.test(path) ? STDOUT : path;
}

/** Refuses outputs that would replace any of `inputs`, of which `reader` is said, as in "the scene reads". */
export function refuseInputs(outputs: readonly string[], inputs: readonly string[], reader: string): void {
  const replaced = new Set(outputs.filter((path) => !isDevice(path)).map(identityOf));
  replaced.delete(undefined);
  const input = replaced.size > 0 ? inputs.find((file) => replaced.has(identityOf(file))) : undefined;
  if (input) throw new InputError(`The output would replace ${showPath(input)}, which ${reader}. Name another.`);
}

/** Only recording a golden may write its files. */
export function refuseGolden(path: string): void {
  const real = existsSync(path) && !isDevice(path) ? realpathSync(path) : path;
  if (!GOLDEN_FILE.test(basename(real)) || !existsSync(join(dirname(real), MANIFEST))) return;
  throw new InputError(`The output would replace ${showPath(real)}, which belongs to a golden. Name another.`);
}

/** The refusal of binary data for a terminal. */
export function garbling(): InputError {
  return new InputError('Binary data would garble the terminal. Pipe it, or name a file with -o.');
}

/** Refuses a path such as /dev/tty. */
export function refuseTerminal(path: string): void {
  if (!statOf(path)?.isCharacterDevice()) return;
  // It is slow to load, and seldom needed.
  const { isatty } = createRequire(import.meta.url)('node:tty') as typeof import('node:tty');
  let file: number;
  try {
    file = openSync(path, constants.O_WRONLY | constants.O_NONBLOCK | constants.O_NOCTTY);
  } catch {
    // The write will say why.
    return;
  }
  const isTerminal = isatty(file);
  closeSync(file);
  if (isTerminal) throw garbling();
}
