// Work may be ended at any moment, by a signal or by the thread that supervises its worker, and no `finally` will run.
import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';

/** A folder's path, or a process's id. */
export type Leftover = string | number;

export interface Supervisor {
  /** Compiles a user's module there, where one esbuild serves every worker. */
  compile(path: string, names: string[]): Promise<unknown>;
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

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const actions = new Set<() => void>();

/** Until the function that it gives is called, a signal that would end the process does so only after `action`. */
export function beforeSignal(action: () => void): () => Promise<void> {
  const own = (): void => action();
  if (actions.size === 0) for (const signal of SIGNALS) process.on(signal, end);
  actions.add(own);
  return async () => {
    // A signal that has come is delivered when the event loop next polls, which may take two turns.
    await setImmediate();
    await setImmediate();
    actions.delete(own);
    if (actions.size === 0) for (const signal of SIGNALS) process.off(signal, end);
  };
}

function end(signal: NodeJS.Signals): void {
  // Whoever else listens decides whether the process ends.
  if (process.listenerCount(signal) > 1) return;
  for (const action of actions) action();
  process.off(signal, end);
  process.kill(process.pid, signal);
}

/** Neither a signal nor the end of its worker comes in the middle of `write`. */
export async function uninterrupted(write: () => void): Promise<void> {
  if (supervisor) return supervisor.commit(write);
  const forget = beforeSignal(() => {});
  try {
    write();
  } finally {
    await forget();
  }
}
