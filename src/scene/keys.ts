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

/** One key, held from frame `first` to frame `last`, both included. */
export interface KeyPress {
  key: KeyName;
  first: number;
  last: number;
}

/** Presses in order of their first frame. */
export type KeyScript = readonly KeyPress[];

const MAX_KEY_SCRIPT_LENGTH = 4_000_000;

const ENTRY = /(\d+)(?:[ \t]*[-–][ \t]*(\d+))?[ \t]*:[ \t]*([a-z]+(?:[ \t]*[+,][ \t]*[a-z]+)*)(?=[\s,;#]|$)/iy;
const GAP = /[\s,;]+|#[^\r\n]*/y;

/** Whether text starts as a key script does. */
export function startsAsScript(text: string): boolean {
  return /^[\s,;]*(#|$|\d[\d\s–-]*:)/.test(text);
}

/** Whether what stands for a key script is, by its look alone, the path of one. */
export function isKeyFile(text: unknown): boolean {
  return typeof text === 'string' && !startsAsScript(text) && !text.includes('\n') && /[/\\]|\.[a-z]\w*$/i.test(text);
}

/** The error for a key that is not among `known`. */
export function unknownKey(name: string, known: readonly KeyName[], advice: string): InputError {
  if (/^(space(bar)?| )$/i.test(name))
    return new InputError(`The space bar is called "fire", not ${show(name)}. ${advice}`);
  return unknownName('key', name, known, advice);
}

/** Reads `0-449:up 100-150:left+fire 200:fire`, for a scene that declares the keys `declared`. `#` starts a comment. */
export function parseKeyScript(text: string, declared: readonly KeyName[]): KeyScript {
  if (typeof text !== 'string') throw new InputError(`A key script is text, such as "0-449:up", not ${show(text)}.`);
  if (text.length > MAX_KEY_SCRIPT_LENGTH) {
    throw new InputError(`The key script has ${text.length} characters; the limit is ${MAX_KEY_SCRIPT_LENGTH}.`);
  }
  const presses: KeyPress[] = [];
  for (let at = 0; at < text.length;) {
    GAP.lastIndex = ENTRY.lastIndex = at;
    const match = GAP.exec(text) ?? ENTRY.exec(text);
    try {
      if (match === null) {
        const word = show(text.slice(at, at + 80).split(/\s/)[0]);
        throw new InputError(`Cannot read ${word}. Write FRAME:KEY or FIRST-LAST:KEY, as in "0-449:up 200:fire".`);
      }
      if (match[1] !== undefined) for (const press of readEntry(match, declared)) presses.push(press);
    } catch (error) {
      const line = /[\r\n]/.test(text) ? `, line ${text.slice(0, at).split(/\r\n?|\n/).length}` : '';
      throw new InputError(`Key script${line}: ${(error as InputError).message}`);
    }
    at += match[0].length;
  }
  return presses.sort((a, b) => a.first - b.first);
}

function readEntry([entry, from, to = from, names]: RegExpExecArray, declared: readonly KeyName[]): KeyPress[] {
  const [first, last] = [Number(from), Number(to)];
  if (last < first) throw new InputError(`${show(entry)} ends before it starts. Write ${last}-${first}.`);
  if (last >= MAX_FRAMES) throw new InputError(`${show(entry)} is past the last frame allowed, ${MAX_FRAMES - 1}.`);
  return names.split(/[+,]/).map((name) => {
    const key = declared.find((known) => known === name.trim().toLowerCase());
    if (key !== undefined) return { key, first, last };
    const advice = declared.length > 0 ? `This scene takes: ${declared.join(', ')}.` : 'This scene declares no keys.';
    throw unknownKey(name.trim(), declared, advice);
  });
}

/** Plays a script: the function gives the keys held on a frame, and must be asked for frames in rising order. */
export function playKeyScript(script: KeyScript, declared: readonly KeyName[]): (frame: number) => HeldKeys {
  const heldUntil = new Map<KeyName, number>();
  let next = 0;
  return (frame) => {
    for (; next < script.length && script[next].first <= frame; next++) {
      const { key, last } = script[next];
      heldUntil.set(key, Math.max(last, heldUntil.get(key) ?? -1));
    }
    const held = {} as Record<KeyName, boolean>;
    for (const key of declared) held[key] = frame <= (heldUntil.get(key) ?? -Infinity);
    return held;
  };
}
