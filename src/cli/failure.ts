import { CommanderError } from 'commander';
import { ClosedPipe, WriteError } from '../files/file-errors.js';
import { InputError, SceneError } from '../messages/errors.js';
import { say, withFlags } from './messages.js';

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
