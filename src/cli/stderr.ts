// All that the command says on standard error.
import { CommanderError } from 'commander';
import { ClosedPipe, WriteError } from '../files/file-errors.js';
import { InputError, SceneError } from '../messages/errors.js';
import { printable } from '../messages/printable.js';

export const EXIT = { done: 0, different: 1, badInput: 2, failed: 3 } as const;

/** Prints why a command stopped, and gives its exit status. Only a fault of putpixel's own gets a stack trace. */
export function reportFailure(error: unknown): number {
  if (error instanceof ClosedPipe) return EXIT.done;
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;

  if (error instanceof InputError || error instanceof WriteError || error instanceof SceneError) {
    // Only the first line is putpixel's own for certain: a line of the user's source may follow.
    const text = error.message;
    say(`error: ${error instanceof InputError ? text.replace(/.*/, withFlags) : text}`);
    return error instanceof InputError ? EXIT.badInput : EXIT.failed;
  }
  say(`error: putpixel itself failed; please report this.\n${(error as Error)?.stack ?? error}`);
  return EXIT.failed;
}

export function warn(message: string): void {
  say(`warning: ${withFlags(message)}`);
}

/** The library names an option in backticks, as in `maxSize`. On the command line that is a flag, --max-size. */
export function withFlags(message: string): string {
  return message.replace(
    /`([a-z][a-zA-Z]*)`/g,
    (_, name: string) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`,
  );
}

export function say(text: string): void {
  clearProgress();
  process.stderr.write(`${printable(text)}\n`);
}

/** Short work shows no bar, which would only flash. */
const QUIET_MS = 300;
const BAR_CELLS = 24;

let isBarShown = false;

/** The function shows a one-line bar, if standard error is a terminal. */
export function startProgress(): (done: number, total: number) => void {
  const { stderr } = process;
  const started = Date.now();
  return (done, total) => {
    const elapsed = Date.now() - started;
    if (!stderr.isTTY || process.env.TERM === 'dumb' || elapsed < QUIET_MS) return;
    const filled = Math.floor((BAR_CELLS * done) / total);
    const secondsLeft = Math.ceil((elapsed * (total - done)) / Math.max(done, 1) / 1000);
    const line = `${'█'.repeat(filled)}${'░'.repeat(BAR_CELLS - filled)} ${done}/${total}, ${secondsLeft} s left`;
    stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
    isBarShown = true;
  };
}

export function clearProgress(): void {
  if (isBarShown) process.stderr.write('\r\x1b[K');
  isBarShown = false;
}
