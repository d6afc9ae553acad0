// A copy of the library whose calls can be listened to.
import { Pen } from '../figure/pen.js';

/** Makes a call, by way of `run`, and may give it other arguments. */
export type CallListener = (name: string, args: unknown[], run: (args: unknown[]) => unknown) => unknown;

/** There is one only while a frame is drawn, and nothing else runs meanwhile. */
let listener: CallListener | undefined;

export function listenToCalls(given: CallListener | undefined): void {
  listener = given;
}

/** Makes a call by way of the listener, if there is one. */
export const makeCall: CallListener = (name, args, run) => (listener ? listener(name, args, run) : run(args));

/** Takes what `putpixel` exports, and gives what the scene's code must import in its place. */
export function watchLibrary(library: object): object {
  return Object.fromEntries(Object.entries(library).map(([name, value]) => [name, watchMember(name, value)]));
}

function watchMember(name: string, original: unknown, owner?: object): unknown {
  if (typeof original !== 'function') return original;
  const watched: unknown = new Proxy(original, {
    apply: (_, self, args) => watchPen(makeCall(name, args, (given) => original.apply(owner ?? self, given))),
    construct(_, args, target) {
      const made = Reflect.construct(original, args, target);
      return target === watched ? (watchPen(made) as object) : made;
    },
  });
  return watched;
}

function watchPen(value: unknown): unknown {
  if (!(value instanceof Pen)) return value;
  return new Proxy(value, { get: (pen, name) => watchMember(`pen.${String(name)}`, Reflect.get(pen, name), pen) });
}
