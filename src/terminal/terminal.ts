// The terminal as the player sees it: events in, views out, and restored however play ends.
import { detectTerminal } from './display/detect.js';
import type { Graphics, Viewport } from './display/screen.js';
import { createInputParser, type InputEvent } from './input.js';
import { createScreen, type Screen, type View } from './layout.js';
import { createModes, createWriter } from './modes.js';

/** What a terminal tells its user. */
export interface TerminalHooks {
  onEvent(event: InputEvent): void;
  /** The terminal has taken what it was sent, or needs everything again. */
  onReady(): void;
  /** The process was stopped, and goes on. */
  onResume(): void;
}

/** The terminal on standard input and output. */
export interface Terminal extends Pick<Screen, 'pixelAt'> {
  /** Takes it over, and finds what it can do. */
  open(graphics: Graphics | undefined): Promise<void>;
  listen(hooks: TerminalHooks): void;
  /** Shows a view, unless the terminal is still busy with the last. Gives whether it did. */
  show(view: View): boolean;
  /** Gives the terminal back, and stops the whole job until the shell continues it. */
  suspend(): void;
  close(): Promise<void>;
}

const ASK_CELL_SIZE = '\x1b[16t';

/** Changes nothing until it is opened. `print` writes to the real standard output. */
export function createTerminal(print: (text: string) => void): Terminal {
  const { stdin, stdout, env } = process;
  const writer = createWriter(print);
  const modes = createModes(writer);
  const parser = createInputParser();
  let screen: Screen | undefined;
  let hooks: TerminalHooks | undefined;
  let cell: Viewport['cell'];
  let typedEarly = '';
  let patience: NodeJS.Timeout | undefined;
  let isClosed = false;

  function dispatch(events: InputEvent[]): void {
    for (const event of events) {
      if (event.kind === 'cell') cell = { width: event.width, height: event.height };
      if (modes.isEntered) hooks?.onEvent(event);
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
    if (!modes.isEntered) return;
    screen?.forget();
    // Zooming the font changes the size of a cell.
    void writer.write(ASK_CELL_SIZE).then(hooks?.onReady);
  }

  function resume(): void {
    if (isClosed) return;
    modes.enter();
    // A window that was resized meanwhile told only the shell.
    if (process.platform !== 'win32') process.kill(process.pid, 'SIGWINCH');
    hooks?.onResume();
    redraw();
  }

  /** `pid` 0 is the whole job, with any `npx` above us, as the terminal's own Ctrl-Z would stop. */
  async function stop(pid: number): Promise<void> {
    if (!modes.isEntered || process.platform === 'win32') return;
    await modes.leave(screen?.close() ?? '');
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
      modes.enter();
      const found = await detectTerminal({ write: (text) => void writer.write(text), input: stdin, env, graphics });
      ({ cell, leftover: typedEarly } = found);
      screen = createScreen(found.graphics, !env.NO_COLOR);
      if (found.hasKeyReleases) modes.useKeyboardProtocol();
    },
    listen(given) {
      hooks = given;
      process.on('SIGTSTP', stopAlone).on('SIGCONT', resume);
      stdout.on('resize', redraw);
      stdin.on('data', read).resume();
      read(typedEarly);
    },
    show(view) {
      if (!screen || !modes.isEntered || writer.isBusy) return false;
      modes.setMouse(view.status.outline.pointer !== undefined);
      const output = screen.update(view, { columns: stdout.columns || 80, rows: stdout.rows || 24, cell });
      if (output !== '') void writer.write(output).then(hooks?.onReady);
      return true;
    },
    pixelAt: (place) => screen?.pixelAt(place),
    suspend: () => void stop(0),
    async close() {
      isClosed = true;
      clearTimeout(patience);
      process.off('SIGTSTP', stopAlone).off('SIGCONT', resume);
      stdout.off('resize', redraw);
      await modes.leave(screen?.close() ?? '');
      stdin.off('data', read).pause();
    },
  };
}

/** Why play ended: by the player's wish if neither field is set. */
export interface End {
  signal?: NodeJS.Signals;
  fault?: unknown;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const FAULTS = ['uncaughtException', 'unhandledRejection'];

/**
 * Catches signals, the terminal going away, and faults of our own in timers and listeners, so that every ending passes
 * through one clean-up. After `release`, a signal ends the process at once.
 */
export function catchEnding(): { reached: Promise<End>; quit(): void; release(): void } {
  let end: (why: End) => void;
  const reached = new Promise<End>((resolve) => (end = resolve));
  const quit = (): void => end({});
  const onSignal = (signal: NodeJS.Signals): void => end({ signal });
  const onFault = (fault: unknown): void => end({ fault });

  for (const signal of SIGNALS) process.on(signal, onSignal);
  for (const event of FAULTS) process.on(event, onFault);
  // These stay, because restoring a terminal that has gone is an error on its input too.
  process.stdin.on('end', quit).on('error', quit);
  return {
    reached,
    quit,
    release() {
      for (const signal of SIGNALS) process.off(signal, onSignal);
      for (const event of FAULTS) process.off(event, onFault);
    },
  };
}
