// What a thread of the command does once, before it runs any scene.
import { Console } from 'node:console';
import { currentContainment, type Host } from '../containment/containment.js';
import { SceneError } from '../messages/errors.js';

/** Enough to reach the user's own line from deep inside a package. */
const TRACE_DEPTH = 50;

/** Sends the console to standard error, and hands each stray error to the work that it came from. */
export function hostScenes(): Host {
  Error.stackTraceLimit = TRACE_DEPTH;
  globalThis.console = new Console(process.stderr);
  process.on('uncaughtException', blame).on('unhandledRejection', blame);
  return { loadsWithin };
}

function blame(thrown: unknown): void {
  const containment = currentContainment();
  if (containment === undefined) throw thrown;
  // Where no module of the user's has run, the fault is our own.
  containment.fail(
    containment.modules.size > 0 ? new SceneError('in a timer or a promise', thrown) : (thrown as Error),
  );
}

async function loadsWithin(bundle: object, milliseconds: number): Promise<boolean> {
  const thread = (await import('./thread.js')).startThread({ onLog() {} });
  return new Promise<boolean>((resolve) => {
    setTimeout(resolve, milliseconds, false).unref();
    void thread.call('runBundle', bundle).then(() => resolve(true));
  }).finally(thread.stop);
}
