// The terminal as the player sees it: events in, views out, and restored however play ends.
import { write as writeTo } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { codeOf } from '../files/file-errors.js';
import { detectTerminal, readUntil } from './display/detect.js';
import { ESC, type Graphics, type Viewport } from './display/screen.js';
import { createInputParser, type InputEvent } from './input.js';
import { Screen, type View } from './layout.js';

/** What a terminal tells its user. */
export interface TerminalHooks {
  onEvent(event: InputEvent): void;
  /** The terminal has taken what it was sent, or needs everything again. */
  onReady(): void;
  /** The process was stopped, and goes on. */
  onResume(): void;
}

/** The terminal on standard input and output. */
export interface Terminal extends Pick<Screen['display'], 'pixelAt'> {
  /** Takes it over, and finds what it can do. */
  open(graphics: Graphics | undefined): Promise<void>;
  listen(hooks: TerminalHooks): void;
  /** Shows a view, unless the terminal is still busy with the last. Gives whether it did. */
  show(view: View): boolean;
  /** Gives the terminal back, and stops the whole job until the shell continues it. */
  suspend(): void;
  close(): Promise<void>;
}

/** The alternate screen, no cursor, no wrapping at the right edge, and reports of focus. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h';
const LEAVE = '\x1b[m\x1b[?1004l\x1b[?7h\x1b[?25h\x1b[?1049l';
/** Asks for all of the kitty keyboard protocol, and then which parts were granted. */
const PUSH_KEYBOARD = '\x1b[>31u\x1b[?u';
const POP_KEYBOARD = '\x1b[<u';
/** Reports of every move and button of the mouse, as decimal numbers. */
const [MOUSE_ON, MOUSE_OFF] = ['\x1b[?1003h\x1b[?1006h', '\x1b[?1003l\x1b[?1006l'];
const [ASK_STATUS, STATUS_OK] = ['\x1b[5n', new RegExp(`${ESC}\\[0n`)];
const ANSWER_MS = 1000;
const ASK_CELL_SIZE = '\x1b[16t';

/** Changes nothing until it is opened. `print` writes to the real standard output. */
export function createTerminal(print: (text: string) => void): Terminal {
  const { stdin, stdout, env } = process;
  // A Windows console reads plain bytes in its own code page, so there the stream must do the writing.
  const send = process.platform === 'win32' ? print : writeAll;
  const parser = createInputParser();
  let queue = Promise.resolve();
  let waiting = 0;
  let screen: Screen | undefined;
  let hooks: TerminalHooks | undefined;
  let cell: Viewport['cell'];
  let typedEarly = '';
  let patience: NodeJS.Timeout | undefined;
  let isEntered = false;
  let isClosed = false;
  let hasProtocol = false;
  let hasMouse = false;

  /** Settles when the terminal has taken the text, or is gone. */
  function write(text: string): Promise<void> {
    waiting++;
    return (queue = queue.then(() => send(text)).finally(() => waiting--));
  }

  function enter(): void {
    // Node skips a change to the mode that it last set, though a shell may have reset it while we were stopped.
    if (isEntered) stdin.setRawMode(false);
    // In the background this stops the process, before anything is written over the shell's screen.
    stdin.setRawMode(true);
    if (!isEntered) void write(ENTER + (hasProtocol ? PUSH_KEYBOARD : ''));
    isEntered = true;
  }

  /** Takes the mouse, or leaves it for selecting text. */
  function setMouse(isOn: boolean): void {
    if (isOn !== hasMouse) void write(isOn ? MOUSE_ON : MOUSE_OFF);
    hasMouse = isOn;
  }

  async function leave(): Promise<void> {
    if (!isEntered) return;
    isEntered = false;
    const getsCodes = hasProtocol || hasMouse;
    setMouse(false);
    await write((screen?.display.close() ?? '') + (hasProtocol ? POP_KEYBOARD : '') + LEAVE);
    if (getsCodes) {
      // Keys and moves come as codes until the terminal has read that, and the shell would take those for typing.
      void write(ASK_STATUS);
      await readUntil(stdin, STATUS_OK, ANSWER_MS);
    }
    if (!isEntered) stdin.setRawMode(false);
  }

  function dispatch(events: InputEvent[]): void {
    for (const event of events) {
      if (event.kind === 'cell') cell = { width: event.width, height: event.height };
      if (isEntered) hooks?.onEvent(event);
    }
  }

  function read(data: Buffer | string): void {
    clearTimeout(patience);
    dispatch(parser.read(data.toString('latin1')));
    const waitMs = parser.patienceMs();
    if (waitMs === undefined) return;
    // Timers run before reads, so after a stall the rest may be there already: look once more.
    patience = setTimeout(() => (patience = setTimeout(() => dispatch(parser.expire()), 1)), waitMs);
  }

  function redraw(): void {
    if (!isEntered) return;
    if (screen) screen.shown = undefined;
    // Zooming the font changes the size of a cell.
    void write(ASK_CELL_SIZE).then(hooks?.onReady);
  }

  function resume(): void {
    if (isClosed) return;
    enter();
    // A window that was resized meanwhile told only the shell.
    if (process.platform !== 'win32') process.kill(process.pid, 'SIGWINCH');
    hooks?.onResume();
    redraw();
  }

  /** `pid` 0 is the whole job, with any `npx` above us, as the terminal's own Ctrl-Z would stop. */
  async function stop(pid: number): Promise<void> {
    if (!isEntered || process.platform === 'win32') return;
    await leave();
    if (isClosed) return;
    process.off('SIGTSTP', stopAlone);
    process.kill(pid, 'SIGTSTP');
    // This is reached when the job is continued, or at once if there is no shell to continue it.
    process.on('SIGTSTP', stopAlone);
    resume();
  }
  const stopAlone = (): void => void stop(process.pid);

  return {
    async open(graphics) {
      enter();
      const found = await detectTerminal({ write, input: stdin, env, graphics });
      ({ cell, leftover: typedEarly } = found);
      screen = new Screen(found.graphics, !env.NO_COLOR);
      hasProtocol = found.hasKeyReleases;
      if (hasProtocol) void write(PUSH_KEYBOARD);
    },
    listen(given) {
      hooks = given;
      process.on('SIGTSTP', stopAlone).on('SIGCONT', resume);
      stdout.on('resize', redraw);
      stdin.on('data', read).resume();
      read(typedEarly);
    },
    show(view) {
      if (!screen || !isEntered || waiting > 0) return false;
      setMouse(view.status.outline.pointer !== undefined);
      const output = screen.update(view, { columns: stdout.columns || 80, rows: stdout.rows || 24, cell });
      if (output !== '') void write(output).then(hooks?.onReady);
      return true;
    },
    pixelAt: (place) => screen?.display.pixelAt(place),
    suspend: () => void stop(0),
    async close() {
      isClosed = true;
      clearTimeout(patience);
      process.off('SIGTSTP', stopAlone).off('SIGCONT', resume);
      stdout.off('resize', redraw);
      await leave();
      stdin.off('data', read).pause();
    },
  };
}

const STDOUT = 1;
const RETRY_MS = 2;

/** `process.stdout` blocks on a terminal, so a slow one would delay updates and keys. This writes from Node's pool. */
async function writeAll(text: string): Promise<void> {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length;) {
    try {
      at += (await promisify(writeTo)(STDOUT, bytes, at)).bytesWritten;
    } catch (error) {
      // Any other failure means that the terminal has gone, which its input or a signal reports.
      if (codeOf(error) !== 'EAGAIN') return;
      await sleep(RETRY_MS);
    }
  }
}
