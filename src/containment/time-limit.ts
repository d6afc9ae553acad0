// Stops a scene that has failed, or runs too long.
import { createContext, Script, type Context } from 'node:vm';
import { SceneError } from '../messages/errors.js';
import { currentContainment, startClock, type TimeLimit } from './containment.js';

/** Runs a call into a scene, and may cut it short. `where` is as in "in draw, on frame 3". */
export type Supervisor = <Result>(where: string, call: () => Result) => Result;

/** Gives the rest of the current work this long; by default, as long as it had at first. */
export function restartClock(name: string, seconds = currentContainment()?.limit?.seconds): void {
  const containment = currentContainment();
  if (containment && seconds) containment.limit = startClock(seconds, name);
}

export function createSupervisor(): Supervisor {
  let runner: { script: Script; context: Context } | undefined;
  return (where, call) => {
    const { failure, limit } = currentContainment() ?? {};
    if (failure) throw failure;
    if (!limit) return call();
    const timeout = millisecondsLeft(limit);
    if (timeout === 0) throw ranOut(limit, where);
    // Only a script that node:vm runs can be interrupted, along with all that it calls.
    const { script, context } = (runner ??= { script: new Script('call()'), context: createContext() });
    try {
      return script.runInContext(Object.assign(context, { call }), { timeout, displayErrors: false });
    } catch (error) {
      throw (error as NodeJS.ErrnoException)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? ranOut(limit, where) : error;
    }
  };
}

/** Nothing can interrupt a module that awaits, so under a limit it is first tried on a thread that can be ended. */
export async function tryLoading(bundle: object, where: string): Promise<void> {
  const { host, limit } = currentContainment() ?? {};
  if (host && limit && !(await host.loadsWithin(bundle, millisecondsLeft(limit)))) throw ranOut(limit, where);
}

function millisecondsLeft({ endsAt }: TimeLimit): number {
  return Math.max(0, Math.ceil(1000 * (endsAt - process.uptime())));
}

function ranOut({ name, seconds }: TimeLimit, where: string): SceneError {
  const message = `${name} was stopped after ${seconds} s, ${where}. Look for an endless loop, or raise --timeout.`;
  return Object.assign(new SceneError(where, undefined), { message });
}
