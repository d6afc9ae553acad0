// A scene's state: as text, and where it first differs between two versions of the scene.
import { inspect, isDeepStrictEqual } from 'node:util';
import { prepareClip, type Clip, type ClipOptions } from '../load/prepare.js';
import { callScene } from '../scene/call.js';
import { startRun } from '../scene/run.js';

const MAX_VALUES = 4;

export interface StateDifference {
  /** It is -1 if `setup` made the difference. */
  frame: number;
  /** The first few that differ, each with its path, as in `state.cars[2].x`. */
  values: { path: string; was: string; is: string }[];
}

/** Two values at one place of their states. */
interface Pair {
  was: unknown;
  is: unknown;
  path: string;
}

/** The state as a frame's update leaves it. */
export async function printState(options: ClipOptions): Promise<string> {
  const { stage, from } = await prepareClip(options);
  const run = startRun(stage);
  while (run.frame < from) run.step();
  return inspect(run.state, { depth: Infinity, maxArrayLength: Infinity, maxStringLength: Infinity });
}

/** Runs both side by side, up to a frame. A field that only one has is the answer only if no value differs. */
export async function findStateDifference(old: Clip, now: Clip, last: number): Promise<StateDifference | undefined> {
  const [was, is] = [startRun(await old.freshStage()), startRun(await now.freshStage())];
  let ofFields: StateDifference | undefined;
  for (let frame = -1; frame <= last; frame++) {
    if (frame >= 0) for (const run of [was, is]) run.step();
    const { values, fields } = callScene('when its state was read', () => compare(was.state, is.state));
    if (values.length > 0) return { frame, values: values.map(describe) };
    if (fields.length > 0) ofFields ??= { frame, values: fields.slice(0, MAX_VALUES).map(describe) };
  }
  return ofFields;
}

/** Goes breadth first, so that the shortest paths come first. */
function compare(oldState: unknown, state: unknown): { values: Pair[]; fields: Pair[] } {
  const [values, fields]: Pair[][] = [[], []];
  const pending: Pair[] = [{ was: oldState, is: state, path: 'state' }];
  const seen = new Set<unknown>();
  for (const parent of pending) {
    if (seen.has(parent.is) || isDeepStrictEqual(parent.was, parent.is)) continue;
    const [was, is] = [partsOf(parent.was), partsOf(parent.is)];
    if (was === undefined || is === undefined) {
      // Each version has its own copy of a function.
      if (typeof parent.is !== 'function' && values.push(parent) === MAX_VALUES) break;
    } else {
      seen.add(parent.is);
      for (const key of new Set([...was.keys(), ...is.keys()])) {
        const pair = { was: was.get(key), is: is.get(key), path: parent.path + key };
        (was.has(key) && is.has(key) ? pending : fields).push(pair);
      }
    }
  }
  return { values, fields };
}

/** What an object holds, by the words that lead to each part. */
function partsOf(value: unknown): Map<string, unknown> | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const parts = new Map<string, unknown>();
  if (value instanceof Map) {
    parts.set('.size', value.size);
    for (const [key, part] of value) parts.set(`.get(${show(key)})`, part);
  } else if (Array.isArray(value) || value instanceof Set || (ArrayBuffer.isView(value) && 'length' in value)) {
    const items = [...(value as Iterable<unknown>)];
    parts.set(value instanceof Set ? '.size' : '.length', items.length);
    items.forEach((item, n) => parts.set(`[${n}]`, item));
  } else {
    for (const [key, part] of Object.entries(value)) parts.set(`.${key}`, part);
  }
  return parts;
}

function describe({ path, was, is }: Pair): StateDifference['values'][number] {
  return { path, was: show(was), is: show(is) };
}

function show(value: unknown): string {
  return inspect(value, { depth: 0, maxArrayLength: 4, maxStringLength: 60, breakLength: Infinity });
}
