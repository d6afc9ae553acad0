// Lays out the window: the picture on top, and any error and the status at the bottom.
import { stripVTControlCharacters } from 'node:util';
import type { Dial } from '../playback/dials.js';
import type { Picture } from '../raster/picture.js';
import { Display } from './display/display.js';
import type { Graphics, Viewport } from './display/screen.js';
import type { SceneOutline } from './scene-worker.js';

/** All that is on screen. */
export interface View {
  picture?: Picture;
  error?: string;
  status: Status;
}

const [RED, FAINT, PLAIN] = ['\x1b[31m', '\x1b[2m', '\x1b[m'];

/** Turns views into the escape sequences that show them. */
export class Screen {
  readonly display: Display;
  /** Without it, the next update starts from a cleared screen. */
  shown?: { layout: string; picture?: Picture; lines: string[] };

  constructor(
    graphics: Graphics,
    private readonly isColored: boolean,
  ) {
    this.display = new Display(graphics);
  }

  /** Only what differs from the last view: often nothing. */
  update({ picture, error, status }: View, window: Viewport): string {
    const tint = (style: string, line: string): string => (this.isColored ? style + line + PLAIN : line);
    const [run, keys] = statusLines(status, window.columns);
    const problem = error === undefined ? [] : wrapMessage(`error: ${error}`, window.columns);
    const errorLines = problem.slice(0, Math.max(1, window.rows - 2)).map((line) => tint(RED, line));
    const lines = [...errorLines, run, tint(FAINT, keys)].slice(0, window.rows);
    const rows = window.rows - lines.length;

    const layout = JSON.stringify({ ...window, rows, lines: lines.length });
    const shown = layout === this.shown?.layout ? this.shown : undefined;
    let output = shown ? '' : `${this.display.close()}${PLAIN}\x1b[2J`;
    if (picture && picture !== shown?.picture && rows > 0) output += this.display.draw(picture, { ...window, rows });
    for (const [n, line] of lines.entries()) {
      if (line !== shown?.lines[n]) output += `\x1b[${rows + n + 1}H${PLAIN}\x1b[2K${line}`;
    }
    this.shown = { layout, picture, lines };
    return output;
  }
}

/** What the status lines show. */
export interface Status {
  outline: Pick<SceneOutline, 'name' | 'fps' | 'keys' | 'pointer'>;
  frame: number;
  /** Pictures sent to the terminal in the last second. */
  drawRate: number;
  state: 'playing' | 'paused' | 'stopped' | 'not responding';
  /** The share of a long replay that is done. */
  progress?: number;
  isRecording: boolean;
  dial?: Dial;
  /** Stands in place of the scene's keys. */
  message?: string;
}

const KEY_LABELS: Record<string, string> = { up: '↑', down: '↓', left: '←', right: '→', fire: 'Space', alt: 'Enter' };

/** The run and the scene's keys on one line, and the player's on another. Each takes its longest form that fits. */
export function statusLines(status: Status, columns: number): string[] {
  const { outline, frame, drawRate, state, isRecording, dial, message } = status;
  const pace = state === 'playing' ? `${String(drawRate).padStart(2)}/${outline.fps} fps` : state;
  const rate = status.progress === undefined ? pace : `replaying ${Math.floor(100 * status.progress)}%`;
  const run = `${isRecording ? 'REC  ' : ''}frame ${String(frame).padEnd(4)}  ${rate}`;
  const keys = Object.entries(outline.keys ?? {}).map(([key, help]) => [KEY_LABELS[key] ?? key, help]);
  if (outline.pointer !== undefined) keys.push(['Mouse', outline.pointer]);
  const keyHelp = message ?? keys.map((key) => key.join(' ')).join('  ');
  const keyNames = message ?? keys.map(([label]) => label).join(' ');

  const setting = dial ? `[ ] - + ${dial.name}=${dial.value}  ` : '';
  const pause = `Tab ${state === 'paused' ? 'play' : 'pause'}`;
  return [
    [`${outline.name}  ${run}  ${keyHelp}`, `${run}  ${keyHelp}`, `${run}  ${keyNames}`],
    [`q quit  ${pause}  , . step  0 restart  / PNG  ${setting}`, `q quit  ${setting}${pause}`],
  ].map((forms) => {
    const lines = forms.map((form) => printable(form).trimEnd());
    return lines.find((line) => line.length <= columns) ?? `${lines[lines.length - 1].slice(0, columns - 1)}…`;
  });
}

/** A message cut into lines that fit, at spaces where it can be. */
export function wrapMessage(message: string, columns: number): string[] {
  const piece = new RegExp(`.{1,${columns}}(?: |$)|.{${columns}}`, 'gu');
  return message.split('\n').flatMap((line) => (printable(line).match(piece) ?? ['']).map((text) => text.trimEnd()));
}

/** Text from a scene must not move the cursor. */
function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/\p{Cc}/gu, ' ');
}
