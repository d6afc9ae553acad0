import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import xterm from '@xterm/headless';
import { expect, onTestFinished, vi } from 'vitest';
import { BIN } from '../support/project.js';

export const hasPty = spawnSync('python3', ['-c', 'import termios']).status === 0;

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** The colours of the half blocks in the top left corner. */
function pixelsOf(terminal, width, height) {
  return Int32Array.from({ length: width * height }, (_, n) => {
    const [x, y] = [n % width, Math.floor(n / width)];
    const cell = terminal.buffer.active.getLine(y >> 1).getCell(x);
    return ['█', y % 2 ? '▄' : '▀'].includes(cell.getChars()) ? cell.getFgColor() : cell.getBgColor();
  });
}

/** Runs `putpixel play` in a real pseudo-terminal, with an emulator on its other end. */
export function playIn(dir, args, { columns = 80, rows = 24, hasReleases = false, env = {} } = {}) {
  const command = [resolve('test/terminal/job.py'), columns, rows, process.execPath, BIN, 'play', ...args.split(' ')];
  const shell = spawn('python3', command.map(String), {
    cwd: dir,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, TERM: 'xterm-256color', COLORTERM: 'truecolor', ...env },
    stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
  });
  const closed = once(shell, 'close');
  const type = (keys) => void shell.stdin.write(keys);
  shell.stdin.on('error', () => {});
  onTestFinished(() => void shell.stdin.end());

  const terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  terminal.onData(type);
  const keyboardModes = [];
  if (hasReleases) {
    const on = (prefix, handle) => terminal.parser.registerCsiHandler({ prefix, final: 'u' }, (p) => (handle(p), true));
    on('>', ([flags]) => keyboardModes.push(flags));
    // The key that ended play comes up just before the terminal learns to keep that to itself.
    // Were it left unread, it would be echoed.
    on('<', () => (type('\x1b[113;1:3u'), keyboardModes.pop()));
    on('?', () => type(`\x1b[?${keyboardModes.at(-1) ?? 0}u`));
  }
  let output = '';
  shell.stdout.setEncoding('utf8').on('data', (text) => {
    output += text;
    terminal.write(text);
  });
  const reports = [];
  createInterface(shell.stdio[3]).on('line', (line) => reports.push(JSON.parse(line)));

  function text() {
    const { active } = terminal.buffer;
    const lines = Array.from({ length: active.length }, (_, y) => active.getLine(y));
    return lines.map((line) => (line.isWrapped ? '' : '\n') + line.translateToString(true)).join('');
  }

  function expectRestored() {
    expect(reports.at(-1).isRestored).toBe(true);
    expect(terminal.buffer.active.type).toBe('normal');
    expect(terminal.modes).toMatchObject({ wraparoundMode: true, sendFocusMode: false, mouseTrackingMode: 'none' });
    expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
    expect(keyboardModes).toEqual([]);
    expect(output).not.toContain('113;1:3u');
  }

  return {
    type,
    text,
    output: () => output,
    /** Waits for something to be on screen. */
    sees: (pattern) => until(() => expect(text()).toMatch(pattern)),
    until,
    frame: () => until(() => Number(/frame (\d+) /.exec(text())[1])),
    signal: (name) => process.kill(reports[0].pid, name),
    continue: () => shell.stdio[3].write('fg\n'),
    /** Makes the terminal take no more output, or take it again. */
    setStalled: (isStalled) => shell.stdio[3].write(isStalled ? 'stall\n' : 'flow\n'),
    resize(columns, rows) {
      terminal.resize(columns, rows);
      shell.stdio[3].write(`size ${columns} ${rows}\n`);
    },
    pixels: (width, height) => pixelsOf(terminal, width, height),
    /** Plays all the output again, and gives each picture that the status line numbered. */
    async picturesShown(width, height) {
      const replay = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
      const shown = [];
      const pieces = output.split(/(?<=frame \d+ )/).slice(0, -1);
      const note = (piece) =>
        shown.push({ frame: Number(/(\d+) $/.exec(piece)[1]), pixels: pixelsOf(replay, width, height) });
      await Promise.all(pieces.map((piece) => new Promise((done) => replay.write(piece, () => done(note(piece))))));
      return shown;
    },
    /** Waits for the job to stop, with the terminal as it was before. */
    stops: () =>
      until(() => {
        expect(reports.filter(({ isStopped }) => isStopped)).toHaveLength(1);
        expectRestored();
      }),
    /** Waits for the end, checks that the terminal is as it was before, and gives the status or the signal. */
    async ends() {
      await closed;
      await new Promise((done) => terminal.write('', done));
      expectRestored();
      return reports.at(-1).status;
    },
  };
}
