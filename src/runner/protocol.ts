// How a worker and the thread that started it call each other's functions.
import { ClosedPipe, WriteError } from '../files/file-errors.js';
import { InputError, SceneError } from '../messages/errors.js';

/** What a worker can be asked to do. src/tasks.ts has the function for each. */
export type TaskName =
  | 'render'
  | 'drawFrames'
  | 'compress'
  | 'decodeStill'
  | 'sceneInfo'
  | 'packScene'
  | 'why'
  | 'state'
  | 'readConfig'
  | 'listInputs'
  | 'judgeGolden'
  | 'buildEntry'
  | 'play'
  | 'preview';

/** A task takes one object. Its functions stay behind, and are called from the worker. The rest is copied. */
export type Task = (options: never) => unknown;
export type OptionsOf<Given extends Task> = Parameters<Given>[0];
export type ResultOf<Given extends Task> = Promise<Awaited<ReturnType<Given>>>;

export interface Link {
  /** Calls a function of the other side. */
  call<Result>(name: string, ...args: unknown[]): Promise<Result>;
  /** The same, with no answer. */
  tell(name: string, ...args: unknown[]): void;
  /** Fails the calls that wait, and all later ones. */
  close(cause: unknown): void;
}

interface Port {
  postMessage(message: unknown): void;
  on(event: 'message', listener: (message: Message) => void): unknown;
}

type Message = { id?: number; name: string; args: unknown[] } | { id: number; value?: unknown; error?: SentError };

/** `serve` answers the other side's calls. `onBusy` hears whether this side waits for an answer, and whether it owes one. */
export function createLink(
  port: Port,
  serve: (name: string, args: unknown[]) => unknown,
  onBusy: (isWaiting: boolean, isServing: boolean) => void,
): Link {
  const waiting = new Map<number, { resolve(value: never): void; reject(error: unknown): void }>();
  let [lastId, serving] = [0, 0];
  let closed: { cause: unknown } | undefined;
  const report = (): void => onBusy(waiting.size > 0, serving > 0);

  async function answer(id: number, name: string, args: unknown[]): Promise<void> {
    serving++;
    report();
    try {
      port.postMessage({ id, value: await serve(name, args) });
    } catch (error) {
      port.postMessage({ id, error: sendError(error) });
    }
    serving--;
    report();
  }

  port.on('message', (message) => {
    if (closed) return;
    if ('name' in message) {
      if (message.id === undefined) serve(message.name, message.args);
      else void answer(message.id, message.name, message.args);
      return;
    }
    const caller = waiting.get(message.id);
    waiting.delete(message.id);
    report();
    if (message.error) caller?.reject(receiveError(message.error));
    else caller?.resolve(message.value as never);
  });

  return {
    call: (name, ...args) =>
      new Promise((resolve, reject) => {
        if (closed) return reject(closed.cause);
        port.postMessage({ id: ++lastId, name, args });
        waiting.set(lastId, { resolve, reject });
        report();
      }),
    tell: (name, ...args) => port.postMessage({ name, args }),
    close(cause) {
      closed ??= { cause };
      for (const { reject } of waiting.values()) reject(cause);
      waiting.clear();
    },
  };
}

/** An error as data, since a copy between threads loses its class. */
export interface SentError {
  kind: number;
  fields: Pick<Error, 'name' | 'message' | 'stack' | 'cause'>;
}

const KINDS = [InputError, SceneError, WriteError, ClosedPipe, Error];

export function sendError(thrown: unknown): SentError {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  const { name, message, stack } = error;
  return {
    kind: KINDS.findIndex((kind) => error instanceof kind),
    fields: { name, message, stack, cause: copyOf(error.cause) },
  };
}

export function receiveError({ kind, fields }: SentError): Error {
  return Object.assign(Object.setPrototypeOf(new Error(), KINDS[kind].prototype), fields);
}

/** A scene may throw anything, even a function. */
function copyOf(value: unknown): unknown {
  try {
    return structuredClone(value);
  } catch {
    return String(value);
  }
}

/** Whether a copy of the value is as good as the value: it holds no function, and no instance of a class. */
export function isData(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return typeof value !== 'function' && typeof value !== 'symbol';
  // Under Jest, a test's own Object is not this one.
  const isRecord = Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) === null;
  return (Array.isArray(value) || isRecord) && Object.values(value).every(isData);
}
