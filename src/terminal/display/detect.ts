// Asks the terminal what it can do. Terminals answer in order and all answer for their device attributes, so that
// question goes last, as a fence: what is unanswered by then never will be.
import type { Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { CSI, ESC, ST, XTERM_MAX_SIDE, type Graphics, type Size, type Viewport } from './screen.js';

/** What a terminal can do. */
export interface TerminalTraits {
  graphics: Graphics;
  /** One character's size in pixels. */
  cell: Size | undefined;
  /** Whether it has the kitty keyboard protocol. */
  hasKeyReleases: boolean;
  /** What was typed while it was being asked. */
  leftover: string;
}

type Env = Readonly<Record<string, string | undefined>>;

type Window = Pick<Viewport, 'columns' | 'rows'>;

export interface DetectOptions {
  write(text: string): unknown;
  /** Already in raw mode. What arrives after the answers stays in it for the next reader. */
  input: Readable;
  env: Env;
  /** Its size in cells. Default: standard output's. */
  window?: Window;
  /** Overrides what is found. */
  graphics?: Graphics | undefined;
}

/** A timer fires a little late, and the promise is 250 ms. */
const PATIENCE_MS = 230;

/** XTVERSION: the terminal's name and version. */
const VERSION_QUERY = `${CSI}>0q`;
const KITTY_QUERY = `${ESC}_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA${ST}`;
/** How many colour registers there are, and how large an image may be. */
const SIXEL_QUERIES = `${CSI}?1;1;0S${CSI}?2;1;0S`;
/** The keyboard protocol; the size of a cell, of the window in pixels and of the window in cells; the fence. */
const QUERIES = ['?u', '16t', '14t', '18t', 'c'].map((query) => CSI + query).join('');

const answer = (pattern: string): RegExp => new RegExp(ESC + pattern);
const ANSWERS = {
  version: answer(`P>\\|([^${ESC}]*)${ESC}\\\\`),
  kitty: answer(`_Gi=31[^;]*;([^${ESC}]*)${ESC}\\\\`),
  registers: answer(String.raw`\[\?1;(\d+);?(\d*)S`),
  geometry: answer(String.raw`\[\?2;(\d+);?(\d*);?(\d*)S`),
  keyboard: answer(String.raw`\[\?\d*u`),
  cell: answer(String.raw`\[6;(\d+);(\d+)t`),
  pixels: answer(String.raw`\[4;(\d+);(\d+)t`),
  cells: answer(String.raw`\[8;(\d+);(\d+)t`),
  attributes: answer(String.raw`\[\?([\d;]*)c`),
};

const SIXEL_ATTRIBUTE = '4';
/** Those that also answer for kitty's protocol are more at home in this one. */
const ITERM2_PROGRAMS = ['iTerm', 'WezTerm', 'mintty'];

/** Finds the best way to draw, within 250 ms. */
export async function detectTerminal(options: DetectOptions): Promise<TerminalTraits> {
  const { write, input, env, graphics, window = process.stdout } = options;
  const isMultiplexed = Boolean(env.TMUX || env.STY) || /^(tmux|screen)/.test(env.TERM ?? '');
  // A multiplexer takes kitty's query for a title, and the other two print it.
  const mayHaveImages = !isMultiplexed && env.TERM_PROGRAM !== 'Apple_Terminal' && env.TERM !== 'linux';
  write((mayHaveImages ? VERSION_QUERY + KITTY_QUERY + SIXEL_QUERIES : '') + QUERIES);
  let leftover = await readUntil(input, ANSWERS.attributes, PATIENCE_MS);

  function take(name: keyof typeof ANSWERS): string[] | undefined {
    const match = ANSWERS[name].exec(leftover);
    if (match) leftover = leftover.replace(match[0], '');
    return match?.slice(1);
  }
  const hasKitty = take('kitty')?.[0] === 'OK';
  const hasKeyReleases = take('keyboard') !== undefined;
  const [pixels, cells, geometry] = [take('pixels'), take('cells'), take('geometry')];
  const cell = sizeOf(take('cell'), ['1', '1']) ?? sizeOf(pixels, cells) ?? cellOfGeometry(geometry, window);
  const [status, registers] = take('registers') ?? [];
  const hasFewRegisters = status === '0' && Number(registers) < 256;
  const attributes = take('attributes');
  const hasSixel = attributes?.[0].split(';').slice(1).includes(SIXEL_ATTRIBUTE);
  // Variables are inherited by a terminal that is started from another, so they count only if this one is silent.
  const identity = take('version')?.[0] ?? (attributes ? '' : (env.TERM_PROGRAM ?? env.LC_TERMINAL ?? ''));

  function best(): Graphics {
    if (mayHaveImages) {
      if (ITERM2_PROGRAMS.some((program) => identity.startsWith(program))) return 'iterm2';
      if (hasKitty) return 'kitty';
      if (hasSixel && !hasFewRegisters) return 'sixel';
    }
    return hasKeyReleases || hasTrueColor(env) ? 'blocks' : 'blocks256';
  }
  return { graphics: graphics ?? best(), cell, hasKeyReleases, leftover };
}

/** Divides one answer by another. Each is a height and then a width, and 0 if the terminal does not know. */
function sizeOf(whole: string[] = [], parts: string[] = []): Size | undefined {
  const [height, width] = [0, 1].map((axis) => Math.floor(Number(whole[axis]) / Number(parts[axis])));
  return [width, height].every((side) => side >= 1 && side < 1000) ? { width, height } : undefined;
}

/** xterm may refuse to tell its size, but gives it away as the largest image, until it reaches a limit. */
function cellOfGeometry([status, width, height]: string[] = [], { columns, rows }: Window): Size | undefined {
  const isWindow = (side: string, cells: number): boolean =>
    Number(side) < XTERM_MAX_SIDE && Number(side) % cells === 0;
  if (status !== '0' || !isWindow(width, columns) || !isWindow(height, rows)) return undefined;
  return sizeOf([height, width], [rows, columns].map(String));
}

function hasTrueColor({ COLORTERM = '', TERM = '', TERM_PROGRAM = '', ...env }: Env): boolean {
  // GNU screen inherits the variables of the terminal around it, but before version 5 has only 256 colours.
  if (env.STY) return false;
  return (
    /^(truecolor|24bit)$/i.test(COLORTERM) ||
    /direct|truecolor|kitty|ghostty|alacritty|wezterm|foot/.test(TERM) ||
    [...ITERM2_PROGRAMS, 'vscode'].some((program) => TERM_PROGRAM.startsWith(program)) ||
    Boolean(env.WT_SESSION || env.KONSOLE_VERSION || env.VTE_VERSION)
  );
}

/** Takes all that the terminal sends up to an answer, or for as long as that may take. */
export function readUntil(input: Readable, last: RegExp, patienceMs: number): Promise<string> {
  return new Promise((resolve) => {
    const decoder = new StringDecoder();
    const timer = setTimeout(finish, input.readableEnded ? 0 : patienceMs);
    let text = '';
    function read(): void {
      for (let chunk; (chunk = input.read()) !== null;) text += decoder.write(chunk);
      if (last.test(text)) finish();
    }
    function finish(): void {
      clearTimeout(timer);
      input.off('readable', read).off('end', finish).off('error', finish);
      // The stream notices only on the next tick that it is free for a 'data' listener.
      process.nextTick(resolve, text);
    }
    input.on('readable', read).on('end', finish).on('error', finish);
  });
}
