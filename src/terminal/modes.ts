// Takes the terminal over, and gives it back as it was.
import { write } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { codeOf } from '../files/file-errors.js';

/** The alternate screen, no cursor, no wrapping at the right edge, and reports of focus. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h';
const LEAVE = '\x1b[m\x1b[?1004l\x1b[?7h\x1b[?25h\x1b[?1049l';
/** Asks for all of the kitty keyboard protocol, and then which parts were granted. */
const PUSH_KEYBOARD = '\x1b[>31u\x1b[?u';
const POP_KEYBOARD = '\x1b[<u';
/** Reports of every move and button of the mouse, as decimal numbers. */
const [MOUSE_ON, MOUSE_OFF] = ['\x1b[?1003h\x1b[?1006h', '\x1b[?1003l\x1b[?1006l'];
const [ASK_STATUS, STATUS_OK] = ['\x1b[5n', '\x1b[0n'];
const ANSWER_MS = 1000;

/** The terminal's modes. Entering or leaving twice is harmless. */
export interface Modes {
  readonly isEntered: boolean;
  enter(): void;
  /** Turns on the kitty keyboard protocol, now and at each later entry. */
  useKeyboardProtocol(): void;
  /** Takes the mouse, or leaves it for selecting text. Leaving turns it off. */
  setMouse(isOn: boolean): void;
  /** Settles when the terminal is as it was. `parting` is written first, to the screen that is left. */
  leave(parting: string): Promise<void>;
}

/** Changes nothing until it is entered. */
export function createModes(writer: Writer): Modes {
  let isEntered = false;
  let hasProtocol = false;
  let hasMouse = false;

  function setMouse(isOn: boolean): void {
    if (isOn !== hasMouse) void writer.write(isOn ? MOUSE_ON : MOUSE_OFF);
    hasMouse = isOn;
  }
  return {
    get isEntered() {
      return isEntered;
    },
    enter() {
      // Node skips a change to the mode that it last set, though a shell may have reset it while we were stopped.
      if (isEntered) process.stdin.setRawMode(false);
      // In the background this stops the process, before anything is written over the shell's screen.
      process.stdin.setRawMode(true);
      if (!isEntered) void writer.write(ENTER + (hasProtocol ? PUSH_KEYBOARD : ''));
      isEntered = true;
    },
    useKeyboardProtocol() {
      hasProtocol = true;
      if (isEntered) void writer.write(PUSH_KEYBOARD);
    },
    setMouse,
    async leave(parting) {
      if (!isEntered) return;
      isEntered = false;
      const getsCodes = hasProtocol || hasMouse;
      setMouse(false);
      await writer.write(parting + (hasProtocol ? POP_KEYBOARD : '') + LEAVE);
      // Keys and moves come as codes until the terminal has read that, and the shell would take those for typing.
      if (getsCodes) await discardInput(writer);
      if (!isEntered) process.stdin.setRawMode(false);
    },
  };
}

/** Reads input up to the answer to a question, and so all that the terminal sent before it had caught up. */
function discardInput(writer: Writer): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, ANSWER_MS);
    let text = '';
    function read(data: Buffer): void {
      text += data.toString('latin1');
      if (text.includes(STATUS_OK)) finish();
    }
    function finish(): void {
      clearTimeout(timer);
      process.stdin.off('data', read);
      resolve();
    }
    process.stdin.on('data', read);
    void writer.write(ASK_STATUS);
  });
}

/** Writes to the terminal in order, without holding up the thread. */
export interface Writer {
  /** Whether the terminal has yet to take something. */
  readonly isBusy: boolean;
  /** Settles when the terminal has taken the text, or is gone. */
  write(text: string): Promise<void>;
}

const STDOUT = 1;
const RETRY_MS = 2;

/** `process.stdout` blocks on a terminal, so a slow one would delay updates and keys. This writes from Node's pool. */
export function createWriter(print: (text: string) => void): Writer {
  // A Windows console reads plain bytes in its own code page, so there the stream must do it.
  const send = process.platform === 'win32' ? print : writeAll;
  let queue = Promise.resolve();
  let waiting = 0;
  return {
    get isBusy() {
      return waiting > 0;
    },
    write(text) {
      waiting++;
      return (queue = queue.then(() => send(text)).finally(() => waiting--));
    },
  };
}

async function writeAll(text: string): Promise<void> {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length;) {
    try {
      at += (await promisify(write)(STDOUT, bytes, at)).bytesWritten;
    } catch (error) {
      // Any other failure means that the terminal has gone, which its input or a signal reports.
      if (codeOf(error) !== 'EAGAIN') return;
      await sleep(RETRY_MS);
    }
  }
}
