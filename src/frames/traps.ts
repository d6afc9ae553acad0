// Notices calls to the globals whose results are not a function of their arguments, or not the same on every machine.
import { AsyncLocalStorage } from 'node:async_hooks';
import { placeOfThrow } from '../load/source-places.js';

export interface Impurity {
  call: string;
  fix: string;
  /** It differs from run to run, and not just from one engine to another. */
  isFault: boolean;
}

/** Says whether it took note of the call; if so it is not told of that function again. */
type Listener = (impurity: Impurity, trace: Error) => boolean;

type Trap = [owner: object, property: string, impurity: Impurity];

const USE_RANDOM = 'Use random from the context, which is seeded.';
const USE_TIME = 'Use time or frame from the context.';
const PORTABLE = ['sin', 'cos', 'tan', 'atan', 'atan2', 'acos', 'hypot'];
const UNPORTABLE = ['asin', 'pow', 'exp', 'log', 'cbrt', 'tanh'];

const faultTraps = (): Trap[] => [
  [Math, 'random', { call: 'Math.random', fix: USE_RANDOM, isFault: true }],
  [crypto, 'getRandomValues', { call: 'crypto.getRandomValues', fix: USE_RANDOM, isFault: true }],
  [Date, 'now', { call: 'Date.now', fix: USE_TIME, isFault: true }],
  [globalThis, 'Date', { call: 'new Date()', fix: USE_TIME, isFault: true }],
  [performance, 'now', { call: 'performance.now', fix: USE_TIME, isFault: true }],
  [process.hrtime, 'bigint', { call: 'process.hrtime.bigint', fix: USE_TIME, isFault: true }],
  [process, 'hrtime', { call: 'process.hrtime', fix: USE_TIME, isFault: true }],
];

const allTraps = (): Trap[] => [
  ...faultTraps(),
  ...[...PORTABLE, ...UNPORTABLE].map((name): Trap => {
    const fix = PORTABLE.includes(name) ? `Import ${name} from 'putpixel'.` : 'Use + - * / and Math.sqrt.';
    return [Math, name, { call: `Math.${name}`, fix, isFault: false }];
  }),
];

const watcher = new AsyncLocalStorage<{ listener: Listener; noted: Set<Impurity> }>();

/** Checks may overlap, so the traps stay until the last of them has ended. */
let watchers = 0;
let removers: (() => void)[] = [];

/** Tells the listener of the calls that `work` makes, and of none that other code makes while it waits. */
export async function watchImpurity<Result>(
  listener: Listener,
  work: () => Promise<Result>,
  traps = allTraps,
): Promise<Result> {
  if (watchers++ === 0) removers = traps().map(install);
  try {
    return await watcher.run({ listener, noted: new Set() }, work);
  } finally {
    if (--watchers === 0) for (const remove of removers) remove();
  }
}

/** `work` can ask at any time whether a user's file has made a call that differs from run to run. Nothing else is slowed. */
export function watchRandomness<Result>(work: (fault: () => string | undefined) => Promise<Result>): Promise<Result> {
  let fault: string | undefined;
  function listen(impurity: Impurity, trace: Error): boolean {
    const place = placeOfThrow(trace);
    if (place) fault ??= describeImpurity(impurity, place);
    return fault !== undefined;
  }
  return watchImpurity(listen, () => work(() => fault), faultTraps);
}

export function describeImpurity({ call, fix, isFault }: Impurity, place?: string): string {
  const effect = isFault ? 'so it differs from run to run' : 'whose last bits may differ on another machine';
  return `The scene calls ${call}${place ? ` at ${place}` : ''}, ${effect}. ${fix}`;
}

function install([owner, property, impurity]: Trap): () => void {
  const original = Reflect.get(owner, property) as (...args: unknown[]) => unknown;
  function notify(caller: (...args: never[]) => unknown): void {
    const { listener, noted } = watcher.getStore() ?? {};
    if (noted === undefined || noted.has(impurity)) return;
    const trace = new Error();
    Error.captureStackTrace(trace, caller);
    // Node's own use of a global, as in console.time, reaches no pixel, and nor does that of pngjs.
    const isOurs = /[( ]node:|[\\/]pngjs[\\/]/.test(trace.stack?.split('\n')[1] ?? '');
    if (!isOurs && listener?.(impurity, trace)) noted.add(impurity);
  }
  const handler = {
    apply(_target: unknown, _self: unknown, args: unknown[]): unknown {
      notify(handler.apply);
      return Reflect.apply(original, owner, args);
    },
    construct(_target: unknown, args: unknown[], newTarget: () => unknown): object {
      if (args.length === 0) notify(handler.construct);
      return Reflect.construct(original, args, newTarget) as object;
    },
  };
  Reflect.set(owner, property, new Proxy(original, handler));
  return () => Reflect.set(owner, property, original);
}
