// Stands between a scene and its run. It catches the mistakes that tsc would, since nothing checks a scene's types.
import { DEFINED_AT, ONLY_IN_CONTEXT, type Traced } from '../scene/define.js';
import type { Scene, SetupContext, UpdateContext } from '../scene/scene.js';
import { nearestName, unknownName } from '../messages/suggest.js';
import { callerOf, isLibrary } from './source-places.js';

/** A draw that takes the screen for the context would get undefined for all that it asks, and draw nothing. */
const NOT_THE_CONTEXT = Object.defineProperties(
  {},
  Object.fromEntries(ONLY_IN_CONTEXT.map((name) => [name, refusalOf(name)])),
);

/** The same scene, but it throws on reading a name that is not there, and on returning a promise or a new state. */
export function guardScene(scene: Scene): Scene {
  const definedAt = (scene as Traced)[DEFINED_AT];
  const home = callerOf(definedAt);
  const traps = {} as Partial<Record<string, object>>;

  /** A prototype that notices a missing name. A name that exists never reaches it, and so costs nothing. */
  function createTrap(kind: string, known: string[], phase?: string): object {
    const list = known.join(', ');
    const advice = phase ? `${phase} is given: ${list}.` : `The scene declares${list ? `: ${list}` : ` no ${kind}s`}.`;
    const seen = new Set<string>();
    const get = (target: object, name: string | symbol, receiver: unknown): unknown => {
      if (typeof name === 'symbol' || name in target || seen.has(name)) return Reflect.get(target, name, receiver);
      // The library, and code that several scenes share, may ask after a name that only some of them declare.
      const reader = callerOf(new Error());
      const isOwn = reader === home || isLibrary(home);
      if (!isLibrary(reader) && (isOwn || nearestName(name, known))) throw unknownName(kind, name, known, advice);
      return void seen.add(name);
    };
    return new Proxy({}, { get });
  }

  function strict<Values extends object>(kind: string, values: Values, phase?: string): Values {
    const trap = (traps[phase ?? kind] ??= createTrap(kind, Object.keys(values), phase));
    return Object.setPrototypeOf({ ...values }, trap);
  }

  // A scene may rely on `params` being the same object from frame to frame.
  const copies = new WeakMap<object, object>();
  function strictRecord(kind: string, values: object): object | undefined {
    if (!copies.has(values)) copies.set(values, Object.freeze(strict(kind, values)));
    return copies.get(values);
  }

  function strictContext<Context extends SetupContext & Partial<UpdateContext>>(
    phase: string,
    given: Context,
  ): Context {
    const keys = given.keys && { keys: strictRecord('key', given.keys) };
    const context = strict(
      'context field',
      { ...given, params: strictRecord('parameter', given.params), ...keys },
      phase,
    );
    return Object.isFrozen(given) ? Object.freeze(context) : context;
  }

  function badReturn(what: string): never {
    throw Object.assign(new Error(`It returned ${what}`), { stack: definedAt?.stack });
  }

  function settled<Result>(result: Result): Result {
    if (!(result instanceof Promise)) return result;
    result.catch(() => {});
    return badReturn(
      'a promise, but a frame cannot wait. Load files as parameters, or await them at the top of the module.',
    );
  }

  function update(context: UpdateContext): void {
    if (!isNewState(settled(scene.update?.(strictContext('update', context))), context.state)) return;
    badReturn('a new state, which would be lost. Keep the state in an object and change that, as in state.x += 1.');
  }

  return {
    ...scene,
    setup: scene.setup && ((context) => settled(scene.setup?.(strictContext('setup', context)))),
    update: scene.update && update,
    draw(screen, context) {
      if (scene.draw.length === 1) Object.setPrototypeOf(screen, NOT_THE_CONTEXT);
      settled(scene.draw(screen, strictContext('draw', context)));
    },
  };
}

function refusalOf(name: string): PropertyDescriptor {
  const message = `The scene's draw takes the screen first, and then the context. Write draw(screen, { ${name} }).`;
  return {
    get() {
      throw new Error(message);
    },
  };
}

/** `update: ({ state }) => (state.place = { x, y })` returns an object too, so only the whole state's like counts. */
function isNewState(result: unknown, state: unknown): boolean {
  if (result === undefined || result === state || typeof result !== typeof state) return false;
  if (typeof result !== 'object') return true;
  if (result === null || state === null || Array.isArray(state) || ArrayBuffer.isView(state)) return false;
  const fields = Object.entries(state as object);
  return fields.length > 0 && fields.every(([name, value]) => Object.hasOwn(result, name) && value !== result);
}
