// Notices calls to the globals whose results are not a function of their arguments, or not the same on every machine.
import { AsyncLocalStorage } from 'node:async_hooks';

export interface Impurity {
  call: string;
  fix: string;
  /** It differs from run to run, and not just from one engine to another. */
  isFault: boolean;
}

/** Says whether it took note of the call; if so it is not told of that function again. */
type Listener = (impurity: Impurity, trace: Error) => boolean;

const USE_RANDOM = 'Use random from the context, which is seeded.';
const USE_TIME = 'Use time or frame from the context.';
const PORTABLE = ['sin', 'cos', 'tan', 'atan', 'atan2', 'acos', 'hypot'];
const UNPORTABLE = ['asin', 'pow', 'exp', 'log', 'cbrt', 'tanh'];

const traps = (): [owner: object, property: string, impurity: Impurity][] => [
  [Math, 'random', { call: 'Math.random', fix: USE_RANDOM, isFault: true }],
  [crypto, 'getRandomValues', { call: 'crypto.getRandomValues', fix: USE_RANDOM, isFault: true }],
  [Date, 'now', { call: 'Date.now', fix: USE_TIME, isFault: true }],
  [globalThis, 'Date', { call: 'new Date()', fix: USE_TIME, isFault: true }],
  [performance, 'now', { call: 'performance.now', fix: USE_TIME, isFault: true }],
  [process.hrtime, 'bigint', { call: 'process.hrtime.bigint', fix: USE_TIME, isFault: true }],
  [process, 'hrtime', { call: 'process.hrtime', fix: USE_TIME, isFault: true }],
  ...[...PORTABLE, ...UNPORTABLE].map((name): [object, string, Impurity] => {
    const fix = PORTABLE.includes(name) ? `Import ${name} from 'putpixel'.` : 'Use + - * / and Math.sqrt.';
    return [Math, name, { call: `Math.${name}`, fix, isFault: false }];
  }),
];

/** A trap that is in place. Checks may overlap, so it stays until the last of them has ended. */
interface Trap {
  watchers: Set<(trace: () => Error | undefined) => void>;
  restore(): void;
}

/** Under this key, a trapped function gives its trap. */
const TRAP = Symbol('trap');

/** Tells the listener of the calls that `work` makes, and of none that other code makes while it waits. */
export async function watchImpurity<Result>(listener: Listener, work: () => Promise<Result>): Promise<Result> {
  const scope = new AsyncLocalStorage<true>();
  const stops = traps().map(([owner, property, impurity]) => {
    const { watchers, restore }: Trap = Reflect.get(owner, property)[TRAP] ?? install(owner, property);
    let isNoted = false;
    const watcher = (traceOf: () => Error | undefined): void => {
      const trace = !isNoted && scope.getStore() && traceOf();
      if (trace) isNoted = listener(impurity, trace);
    };
    watchers.add(watcher);
    return () => watchers.delete(watcher) && watchers.size === 0 && restore();
  });
  try {
    return await scope.run(true, work);
  } finally {
    scope.disable();
    for (const stop of stops) stop();
  }
}

function install(owner: object, property: string): Trap {
  const own = Object.getOwnPropertyDescriptor(owner, property);
  const trap: Trap = {
    watchers: new Set(),
    restore: () => void (own ? Object.defineProperty(owner, property, own) : Reflect.deleteProperty(owner, property)),
  };
  const notify = (caller: (...args: never[]) => unknown): void => {
    for (const watcher of trap.watchers) watcher(() => traceFrom(caller));
  };
  const handler = {
    get: (target: object, key: PropertyKey): unknown => (key === TRAP ? trap : Reflect.get(target, key)),
    apply(target: () => unknown, _self: unknown, args: unknown[]): unknown {
      notify(handler.apply);
      return Reflect.apply(target, owner, args);
    },
    construct(target: () => unknown, args: unknown[], newTarget: () => unknown): object {
      if (args.length === 0) notify(handler.construct);
      return Reflect.construct(target, args, newTarget) as object;
    },
  };
  const value = new Proxy(Reflect.get(owner, property) as () => unknown, handler);
  Object.defineProperty(owner, property, { value, configurable: true, writable: true });
  return trap;
}

/** The calls that led to a function. There are none for Node's own use, as in console.time, or for that of pngjs. */
function traceFrom(caller: (...args: never[]) => unknown): Error | undefined {
  const trace = new Error();
  Error.captureStackTrace(trace, caller);
  return /[( ]node:|[\\/]pngjs[\\/]/.test(trace.stack?.split('\n')[1] ?? '') ? undefined : trace;
}
