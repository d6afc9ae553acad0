// The parameters that a player can change during a run: all but those that name a file.
import { InputError, show } from '../messages/errors.js';
import type { ChoiceParam, Param, Params, Settings } from '../scene/param-types.js';
import { defaultSetting, isPlain, kindOf, readParam } from '../scene/params.js';
import type { AnyScene } from '../scene/scene.js';
import { unknownName } from '../messages/suggest.js';
import { readPoint, type NumberRange } from '../scene/values.js';

interface Turned<Kind, Value> {
  kind: Kind;
  name: string;
  label?: string;
  help?: string;
  /** The scene's `controls` leave it out. */
  isHidden?: boolean;
  default: Value;
  value: Value;
}

export type NumberDial = Turned<'number', number> & NumberRange;

/** A parameter's declaration and its value, as plain data. A value is what `--set` would take. */
export type Dial =
  | NumberDial
  | Turned<'boolean', boolean>
  | (Turned<'choice', string> & { choices: readonly string[] })
  | Turned<'text', string>
  | Turned<'point', string>
  | Turned<'color', string>;

/** The dials of a scene, in the order of their declaration. */
export function dialsOf(params: Params, set: Settings, controls?: AnyScene['controls']): Dial[] {
  return Object.entries(params).flatMap(([name, param]) => {
    const given = Object.hasOwn(set, name) ? set[name] : undefined;
    const dial = dialOf(name, param, given);
    return dial ? { ...dial, ...controls?.[name], isHidden: controls && !Object.hasOwn(controls, name) } : [];
  });
}

function dialOf(name: string, param: Param, given: Settings[string] | undefined): Dial | undefined {
  if (!isPlain(param)) return undefined;
  const kind = kindOf(param);
  const read = (setting: Settings[string]): unknown => {
    if (kind === 'point') return Object.values(readPoint(`Parameter "${name}"`, setting)).join();
    return kind === 'text' ? String(setting) : readParam(name, param, { [name]: setting });
  };
  const { help, min, max, integer, choices } = param as NumberRange & Partial<ChoiceParam>;
  const usual = defaultSetting(param);
  return { kind, name, help, min, max, integer, choices, default: read(usual), value: read(given ?? usual) } as Dial;
}

/** The power of ten that takes between 3 and 30 notches to reach a number's default from 0. */
function notchExponent({ min = -Infinity, max = Infinity, integer, default: usual }: NumberDial): number {
  const range = Number.isFinite(max - min) ? max - min : 0;
  const size = Math.abs(usual) || range / 2 || 10;
  return Math.max(exponentOf(size / 3), integer ? 0 : -Infinity);
}

/** The exponent of the greatest power of ten that does not exceed a positive number. */
export function exponentOf(value: number): number {
  return Number(value.toExponential().split('e')[1]);
}

/** The value one notch up or down. A number stops at its limits, choices go round, and the rest stay. */
export function turnDial(dial: Dial, direction: 1 | -1): Dial['value'] {
  if (dial.kind === 'choice')
    return dial.choices.at((dial.choices.indexOf(dial.value) + direction) % dial.choices.length) ?? dial.value;
  if (dial.kind === 'boolean') return !dial.value;
  if (dial.kind !== 'number') return dial.value;
  const { min = -Infinity, max = Infinity, integer } = dial;
  const exponent = notchExponent(dial);
  const value = dial.value + direction * Number(`1e${exponent}`);
  // Rounding keeps 0.1 + 0.2 from showing as 0.30000000000000004.
  const tidy = Number(value.toFixed(Math.min(Math.max(6 - exponent, 0), 100)));
  const [lowest, highest] = integer ? [Math.ceil(min), Math.floor(max)] : [min, max];
  return Math.min(Math.max(tidy, lowest), highest);
}

/** Refuses a choice of controls that is not a list of the dials' names. */
export function checkControls(controls: readonly string[] | undefined, dials: readonly Dial[] = []): void {
  if (controls === undefined) return;
  if (!Array.isArray(controls))
    throw new InputError(`\`controls\` must be a list of parameters, not ${show(controls)}.`);
  const names = dials.map(({ name }) => name);
  const stray = controls.find((name) => !names.includes(name));
  const advice =
    names.length > 0 ? `Choose from: ${names.join(', ')}.` : 'This scene has no parameter that can have one.';
  if (stray !== undefined) throw unknownName('control', String(stray), names, advice);
}
