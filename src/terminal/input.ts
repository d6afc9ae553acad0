/* eslint-disable no-control-regex -- Escape sequences are made of control characters. */
// Cuts what a terminal sends into keys and reports, however it was split between reads.

/** A key, the mouse on a cell, the window losing the focus, or the answer to a question about the keyboard or the size of a cell. */
export type InputEvent =
  | KeyEvent
  | { kind: 'mouse'; column: number; row: number; isDown: boolean }
  | { kind: 'blur' }
  | { kind: 'keyboard'; hasReleases: boolean }
  | { kind: 'cell'; width: number; height: number };

/** Keeps an unfinished sequence until its rest comes. */
export interface InputParser {
  read(text: string): InputEvent[];
  /** How long the rest of an unfinished sequence may take, if there is one. */
  patienceMs(): number | undefined;
  /** Stops waiting: a lone ESC was the Esc key, and anything longer is dropped. */
  expire(): InputEvent[];
}

const ESC = '\x1b';
const CONTROL_SEQUENCE = /^\x1b(?:\[([0-?]*)[ -/]*|O)([@-~])/;
/** Replies come as APC, DCS or OSC strings. Any control character ends one, so Ctrl-C is never swallowed. */
const STRING = /^\x1b[_P\]][^\0-\x1f]*(?:\x07|\x1b\\|(?=[\0-\x1a]|\x1b[^\\]))/;
const UNFINISHED = /^\x1b(?:\[[ -?]*|O|[_P\]][^\0-\x1f]*\x1b?)?$/;
const WITH_ALT = /^\x1b(?:\[[ -?]*|[ -~])/;
/** The kitty protocol's flags for event types and for all keys; it takes both to learn of a letter's release. */
const RELEASE_FLAGS = 2 | 8;
const [ESCAPE_MS, SEQUENCE_MS] = [50, 1000];

/** Starts a parser. Replies that it does not know, such as late ones to detection, give no event. */
export function createInputParser(): InputParser {
  let pending = '';
  return {
    read(text) {
      const events: InputEvent[] = [];
      for (pending += text; pending !== '' && !UNFINISHED.test(pending);) {
        const sequence = CONTROL_SEQUENCE.exec(pending);
        const ignored = sequence ? null : (STRING.exec(pending) ?? WITH_ALT.exec(pending));
        const event = sequence ? eventOf(sequence[1] ?? '', sequence[2]) : ignored ? undefined : typedKey(pending[0]);
        if (event) events.push(event);
        pending = pending.slice((sequence ?? ignored)?.[0].length ?? 1);
      }
      return events;
    },
    patienceMs: () => (pending === '' ? undefined : pending === ESC ? ESCAPE_MS : SEQUENCE_MS),
    expire() {
      const key = pending === ESC ? typedKey(ESC) : undefined;
      pending = '';
      return key ? [key] : [];
    },
  };
}

function eventOf(parameters: string, final: string): InputEvent | undefined {
  if (final === 'O' && parameters === '') return { kind: 'blur' };
  if (parameters.startsWith('<')) return mouseEvent(parameters.slice(1), final);
  if (final === 'u' && parameters.startsWith('?')) {
    return { kind: 'keyboard', hasReleases: (Number(parameters.slice(1)) & RELEASE_FLAGS) === RELEASE_FLAGS };
  }
  const [report, height, width] = parameters.split(';').map(Number);
  if (final === 't' && report === 6 && width > 0 && height > 0) return { kind: 'cell', width, height };
  return encodedKey(parameters, final);
}

/** The bits of a mouse report that say which button it is about, and the one that is set for a move. */
const [BUTTON_BITS, MOVE_BIT] = [0b1100_0011, 32];

/** xterm's SGR report, `CSI < code ; column ; row M`, which ends in `m` for a release. Only the left button counts. */
function mouseEvent(parameters: string, final: string): InputEvent | undefined {
  const [code, column, row] = parameters.split(';').map(Number);
  const isLeft = (code & BUTTON_BITS) === 0;
  if (!(/m/i.test(final) && column >= 0 && row >= 0 && (isLeft || code & MOVE_BIT))) return undefined;
  return { kind: 'mouse', column: column - 1, row: row - 1, isDown: isLeft && final === 'M' };
}

// What the bytes of one key mean: https://sw.kovidgoyal.net/kitty/keyboard-protocol/

/** A key going down, repeating or coming up. A terminal without the kitty protocol sends a repeat as a press. */
export interface KeyEvent {
  kind: 'key';
  /** A scene's name for it, a printable character, `tab`, `escape`, or as in `ctrl+c`. */
  name: string;
  action: 'press' | 'repeat' | 'release';
}

const ACTIONS = ['press', 'repeat', 'release'] as const;
const ARROWS: Record<string, string> = { A: 'up', B: 'down', C: 'right', D: 'left' };
// prettier-ignore
const NAMES: Record<number, string> = {
  9: 'tab', 10: 'alt', 13: 'alt', 27: 'escape', 32: 'fire',
  // The keypad.
  57399: '0', 57409: '.', 57410: '/', 57412: '-', 57413: '+', 57414: 'alt',
  57417: 'left', 57418: 'right', 57419: 'up', 57420: 'down',
};
const [ALT, CTRL, SUPER] = [2, 4, 8];

/** The key that sends one character by itself. */
function typedKey(character: string): KeyEvent | undefined {
  const code = character.charCodeAt(0);
  const name = nameOf(code) ?? (code >= 1 && code <= 26 ? `ctrl+${nameOf(code + 96)}` : undefined);
  return name === undefined ? undefined : { kind: 'key', name, action: 'press' };
}

/** The key in `CSI code:shifted:base ; modifiers:action ; text u`, or the arrow whose letter ends the sequence. */
function encodedKey(parameters: string, final: string): KeyEvent | undefined {
  if (!/^[\d:;]*$/.test(parameters)) return undefined;
  const fields = parameters.split(';').map((field) => field.split(':').map(Number));
  const [[code, shifted, base], [modifiers, type] = [], [text] = []] = fields;
  // A letter goes by its key, so that a release matches its press. Punctuation goes by what the layout types there.
  const codes = code >= 97 && code <= 122 ? [code] : [text, shifted, code, base];
  const name = final === 'u' ? codes.map(nameOf).find(Boolean) : ARROWS[final];
  const action = ACTIONS[(type || 1) - 1];
  if (name === undefined || action === undefined) return undefined;

  const held = action === 'release' ? 0 : (modifiers || 1) - 1;
  if (held & (ALT | SUPER) && !text) return undefined;
  return { kind: 'key', name: held & CTRL ? `ctrl+${name}` : name, action };
}

function nameOf(code: number): string | undefined {
  return NAMES[code] ?? (code > 32 && code < 127 ? String.fromCharCode(code).toLowerCase() : undefined);
}
