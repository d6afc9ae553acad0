import { lerp } from '../math/range.js';
import type { Vector } from '../math/vector.js';
import { InputError, show } from '../messages/errors.js';
import { unknownName } from '../messages/suggest.js';
import { MAX_FRAMES } from './values.js';

// prettier-ignore
/** The keys that a scene may declare. `q`, Esc, Tab, digits and punctuation belong to the player. */
export const KEY_NAMES = [
  'up', 'down', 'left', 'right', 'fire', 'alt',
  'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l', 'm', 'n', 'o', 'p', 'r', 's', 't', 'u', 'v', 'w', 'x', 'y', 'z',
] as const;

export type KeyName = (typeof KEY_NAMES)[number];

/** Whether each key is down. */
export type HeldKeys<Key extends KeyName = KeyName> = Readonly<Record<Key, boolean>>;

/** A key, or the pointer's button. */
export type Control = KeyName | 'button';

/** The mouse, or a finger. It is at (0, 0) until it first moves. */
export interface Pointer extends Readonly<Vector> {
  readonly down: boolean;
  /** True on the frame that it goes down. */
  readonly pressed: boolean;
}

/** Where the pointer is, and whether its button is down. */
export type PointerInput = Omit<Pointer, 'pressed'>;

/** What the player does on one frame. */
export type Input = Partial<HeldKeys> & { pointer?: PointerInput };

/** From frame `first` to frame `last`, both included, a key is held, or the pointer glides to a place. */
export type ScriptEntry = { first: number; last: number } & ({ key: Control } | { to: Vector });

/** In order of their first frame. */
export type KeyScript = readonly ScriptEntry[];

export const DECLARE_POINTER = "Say in the scene what it is for, as in pointer: 'aim'.";

const MAX_KEY_SCRIPT_LENGTH = 4_000_000;

const ENTRY =
  /(\d+)(?:[ \t]*[-–][ \t]*(\d+))?[ \t]*:((?:(?:(?<=:)|[ \t]*[+,])[ \t]*(?:[a-z]+|@-?\d{1,6}, ?-?\d{1,6}))+)(?=[\s,;#]|$)/iy;
const GAP = /[\s,;]+|#[^\r\n]*/y;

/** Whether text starts as a key script does. */
export function startsAsScript(text: string): boolean {
  return /^[\s,;]*(#|$|\d[\d\s–-]*:)/.test(text);
}

/** Whether what stands for a key script is, by its look alone, the path of one. */
export function isKeyFile(text: unknown): boolean {
  return typeof text === 'string' && !startsAsScript(text) && !text.includes('\n') && /[/\\]|\.[a-z]\w*$/i.test(text);
}

/** The keys that a scene takes, in the order of its declaration, and then the button if it uses the pointer. */
export function declaredKeys({ keys, pointer }: { keys: object; pointer?: string }): Control[] {
  if (typeof keys !== 'object' || keys === null || Array.isArray(keys)) {
    throw new InputError(
      `The scene's keys must say what each does, as in { left: 'turn left' }, not ${show(keys)}. A key script goes in script.`,
    );
  }
  const names = Object.keys(keys).map((name) => {
    const key = KEY_NAMES.find((known) => known === name);
    if (key !== undefined) return key;
    throw unknownKey(name, KEY_NAMES, 'A scene may take up, down, left, right, fire, alt and any letter but q.');
  });
  return pointer === undefined ? names : [...names, 'button'];
}

/** The error for a key that is not among `known`. */
function unknownKey(name: string, known: readonly Control[], advice: string): InputError {
  if (/^(space(bar)?| )$/i.test(name))
    return new InputError(`The space bar is called "fire", not ${show(name)}. ${advice}`);
  return unknownName('key', name, known, advice);
}

/** Reads `0-449:up 100-150:left+fire 200:@160,100`, for a scene that takes the controls `declared`. `#` starts a comment. */
export function parseKeyScript(text: string, declared: readonly Control[]): KeyScript {
  if (typeof text !== 'string') throw new InputError(`A key script is text, such as "0-449:up", not ${show(text)}.`);
  if (text.length > MAX_KEY_SCRIPT_LENGTH) {
    throw new InputError(`The key script has ${text.length} characters; the limit is ${MAX_KEY_SCRIPT_LENGTH}.`);
  }
  const entries: ScriptEntry[] = [];
  for (let at = 0; at < text.length;) {
    GAP.lastIndex = ENTRY.lastIndex = at;
    const match = GAP.exec(text) ?? ENTRY.exec(text);
    try {
      if (match === null) {
        const word = show(text.slice(at, at + 80).split(/\s/)[0]);
        const example = declared.includes('button') ? '10-40:@160,100 50:button' : '0-449:up 200:fire';
        throw new InputError(`Cannot read ${word}. Write FRAME:KEY or FIRST-LAST:KEY, as in "${example}".`);
      }
      if (match[1] !== undefined) for (const entry of readEntry(match, declared)) entries.push(entry);
    } catch (error) {
      const line = /[\r\n]/.test(text) ? `, line ${text.slice(0, at).split(/\r\n?|\n/).length}` : '';
      throw new InputError(`Key script${line}: ${(error as InputError).message}`);
    }
    at += match[0].length;
  }
  return entries.sort((a, b) => a.first - b.first);
}

function readEntry([entry, from, to = from, names]: RegExpExecArray, declared: readonly Control[]): ScriptEntry[] {
  const [first, last] = [Number(from), Number(to)];
  if (last < first) throw new InputError(`${show(entry)} ends before it starts. Write ${last}-${first}.`);
  if (last >= MAX_FRAMES) throw new InputError(`${show(entry)} is past the last frame allowed, ${MAX_FRAMES - 1}.`);
  return Array.from(names.toLowerCase().matchAll(/[a-z]+|@(-?\d+), ?(-?\d+)/g), ([name, x, y]) => {
    const key = declared.find((known) => known === (x ? 'button' : name));
    if (key) return x ? { to: { x: Number(x), y: Number(y) }, first, last } : { key, first, last };
    if (x || name === 'button') throw new InputError(`${show(entry)} needs a pointer. ${DECLARE_POINTER}`);
    const advice = declared.length > 0 ? `This scene takes: ${declared.join(', ')}.` : 'This scene declares no keys.';
    throw unknownKey(name, declared, advice);
  });
}

/** Each entry as it is written. */
export function scriptEntries(script: KeyScript): string[] {
  return script.map((entry) => {
    const frames = entry.first === entry.last ? entry.first : `${entry.first}-${entry.last}`;
    return `${frames}:${'key' in entry ? entry.key : `@${entry.to.x},${entry.to.y}`}`;
  });
}

/** Plays a script: the function gives the input of a frame, and must be asked for frames in rising order. */
export function playKeyScript(script: KeyScript): (frame: number) => Input {
  const heldUntil = new Map<Control, number>();
  let glide = { from: { x: 0, y: 0 }, to: { x: 0, y: 0 }, first: 0, last: 0 };
  let next = 0;

  function placeOn(frame: number): Vector {
    const { from, to, first, last } = glide;
    const share = frame < last ? (frame - first) / (last - first) : 1;
    return { x: Math.round(lerp(from.x, to.x, share)) + 0, y: Math.round(lerp(from.y, to.y, share)) + 0 };
  }

  return (frame) => {
    for (; next < script.length && script[next].first <= frame; next++) {
      const entry = script[next];
      if ('to' in entry) glide = { ...entry, from: placeOn(entry.first) };
      else heldUntil.set(entry.key, Math.max(entry.last, heldUntil.get(entry.key) ?? -1));
    }
    const input = { pointer: { ...placeOn(frame), down: frame <= (heldUntil.get('button') ?? -1) } };
    for (const [key, last] of heldUntil) if (key !== 'button' && frame <= last) Object.assign(input, { [key]: true });
    return input;
  };
}
