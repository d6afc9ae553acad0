// Outputs that are not files: standard output, and terminals.
import { closeSync, constants, openSync } from 'node:fs';
import { isatty } from 'node:tty';
import { InputError } from '../messages/errors.js';
import { statOf, unlessRefused } from './look-up.js';
import { showPath } from './file-errors.js';

/** The path that stands for standard output. */
export const STDOUT = '-';

export function showTarget(path: string): string {
  return path === STDOUT ? 'standard output' : showPath(path);
}

/** Opening standard output by a name would replace a file that the shell has opened, and fails for a socket. */
export function dashForStdout(path: string): string {
  return /^\/(dev\/stdout|(dev|proc\/self)\/fd\/1)$/.test(path) ? STDOUT : path;
}

/** The refusal of binary data for a terminal. */
export function garbling(): InputError {
  return new InputError('Binary data would garble the terminal. Pipe it, or name a file with -o.');
}

/** Refuses a path such as /dev/tty. */
export function refuseTerminal(path: string): void {
  if (!statOf(path)?.isCharacterDevice()) return;
  const file = unlessRefused(() => openSync(path, constants.O_WRONLY | constants.O_NONBLOCK | constants.O_NOCTTY));
  // The write will say why.
  if (file === undefined) return;
  const isTerminal = isatty(file);
  closeSync(file);
  if (isTerminal) throw garbling();
}
