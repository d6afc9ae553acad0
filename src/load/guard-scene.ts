// Stands between a scene and putpixel. It catches the mistakes that tsc would, since nothing checks a scene's types.
import { DEFINED_AT, ONLY_IN_CONTEXT, type Traced } from '../scene/define.js';
import type { Scene, SetupContext, UpdateContext } from '../scene/scene.js';
import { nearestName, unknownName } from '../messages/suggest.js';
import { callerOf, isLibrary } from './source-places.js';
import * as core from '../index.js';
import { show } from '../messages/errors.js';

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
    return { __proto__: trap, ...values };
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

/** The functions that start with two pictures. The others take a colour last, which is missing if their bitmap is. */
const PICTURES: Partial<Record<keyof typeof core, [string, string]>> = {
  blit: ['source', 'dest'],
  maskedBlit: ['source', 'dest'],
  stretchBlit: ['source', 'dest'],
  drawSprite: ['bitmap', 'sprite'],
  stretchSprite: ['bitmap', 'sprite'],
  pivotSprite: ['bitmap', 'sprite'],
  placeSprite: ['bitmap', 'sprite'],
  tileTexture: ['bitmap', 'texture'],
  drawMode7: ['bitmap', 'camera'],
  drawTilemap: ['bitmap', 'map'],
  rotozoom: ['bitmap', 'texture'],
  mode7: ['bitmap', 'texture'],
  mode7Ceiling: ['bitmap', 'texture'],
  mode7Sky: ['bitmap', 'panorama'],
  mode7Sprite: ['bitmap', 'sprite'],
  raycast: ['bitmap', 'map'],
};

/** What a user's module gets for `putpixel`. */
export function guardedLibrary(): object {
  const checked = Object.entries(PICTURES).map(([name, [first, second]]) => {
    const draw = Reflect.get(core, name) as (...args: unknown[]) => unknown;
    function drawChecked(...args: unknown[]): unknown {
      if (!isPicture(args[0])) refuse(name, first, args[0]);
      if (!isPicture(args[1])) refuse(name, second, args[1]);
      return draw(...args);
    }
    return [name, drawChecked];
  });
  return { ...core, ...Object.fromEntries(checked) };
}

const isPicture = (value: unknown): boolean => typeof value === 'object' && !Array.isArray(value);

function refuse(name: string, parameter: string, value: unknown): never {
  const given = Array.isArray(value) ? `a list of ${value.length}` : show(value);
  throw new TypeError(`${name} was given ${given} as its ${parameter}. ${adviceOn(parameter, value)}`);
}

function adviceOn(parameter: string, value: unknown): string {
  if (parameter === 'dest') return 'The source comes first, and then the bitmap to draw on.';
  if (parameter !== 'bitmap') {
    if (Array.isArray(value)) return 'If that is a sheet, pick one sprite of it, as in sheet[0].';
    if (value === undefined)
      return "If it comes from a sheet, is the index past the sheet's end, or not a whole number?";
  }
  if (parameter === 'source') return 'The source, a bitmap, comes first.';
  return 'The bitmap comes first: in draw, that is the screen.';
}
