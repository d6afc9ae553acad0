import { setImmediate } from 'node:timers/promises';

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
