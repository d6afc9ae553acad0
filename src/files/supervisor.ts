// What work in a worker asks of the thread that may end it at any moment, when no `finally` will run.
import type { ChildProcess } from 'node:child_process';
import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder's path, or a process's id. */
export type Leftover = string | number;

export interface Supervisor {
  /** Compiles a user's module there, where one esbuild serves every worker. */
  compile(path: string): Promise<unknown>;
  /** Says what to clear away if the worker is ended. */
  keep(leftover: Leftover, isThere: boolean): void;
  /** Gives the rest of the task the whole time limit. */
  restartClock(): void;
  /** The point of no return: unless the task has failed, `write` runs to its end, and nothing later can fail the task. */
  commit(write: () => void): Promise<void>;
}

/** There is none outside our workers. */
export let supervisor: Supervisor | undefined;

export function superviseBy(given: Supervisor): void {
  supervisor = given;
}

/** A new temporary folder. Remove it after use; if the worker is ended first, that is done for you. */
export function scratchFolder(): string {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'putpixel-')));
  supervisor?.keep(folder, true);
  return folder;
}

/** Ends a program along with the worker that started it. */
export function adopt<Child extends ChildProcess>(child: Child): Child {
  const { pid } = child;
  if (pid === undefined) return child;
  supervisor?.keep(pid, true);
  return child.once('exit', () => supervisor?.keep(pid, false));
}
