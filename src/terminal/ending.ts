/** Why play ended: by the player's wish if neither field is set. */
export interface End {
  signal?: NodeJS.Signals;
  fault?: unknown;
}

/** Gathers every way in which play can end, so that all of them pass through one clean-up. */
export interface Ending {
  readonly reached: Promise<End>;
  quit(): void;
  /** From here on, a signal ends the process at once. */
  release(): void;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const FAULTS = ['uncaughtException', 'unhandledRejection'];

/** Catches signals, the terminal going away, and faults of our own in timers and listeners. */
export function catchEnding(): Ending {
  let end: (why: End) => void;
  const reached = new Promise<End>((resolve) => (end = resolve));
  const quit = (): void => end({});
  const onSignal = (signal: NodeJS.Signals): void => end({ signal });
  const onFault = (fault: unknown): void => end({ fault });

  for (const signal of SIGNALS) process.on(signal, onSignal);
  for (const event of FAULTS) process.on(event, onFault);
  // These stay, because restoring a terminal that has gone is an error on its input too.
  process.stdin.on('end', quit).on('error', quit);
  return {
    reached,
    quit,
    release() {
      for (const signal of SIGNALS) process.off(signal, onSignal);
      for (const event of FAULTS) process.off(event, onFault);
    },
  };
}
