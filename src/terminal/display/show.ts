// `render --show`. All goes to standard error, beside the summary line, so standard output stays data.
import { readFile, stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { decodeImage } from '../../formats/decode.js';
import type { Picture } from '../../raster/picture.js';
import type { RenderEntry } from '../../render/plan.js';
import type { Rendered } from '../../render/render.js';
import { renderBytes } from '../../render/render.js';
import { FORMATS } from '../../render/formats.js';
import { planTargets, STDOUT } from '../../render/targets.js';
import { detectTerminal, type TerminalTraits } from './detect.js';
import { inlinePicture } from './display.js';
import { flatten } from './flatten.js';
import type { Graphics } from './screen.js';

const CTRL_C = '\x03';
const NO_RANGE = { from: undefined, frames: undefined, startFrame: undefined, loop: undefined };

/** The sheet, or else the first output's first frame. What cannot be read back from a file is drawn again. */
async function resultPicture(entry: RenderEntry, outputs: readonly Rendered[]): Promise<Picture | undefined> {
  const sheet = planTargets(entry, 'scene', true).findIndex((target) => target.sheet);
  const { path, format } = outputs[Math.max(0, sheet)];
  const isFile = path !== STDOUT && (await stat(path).catch(() => undefined))?.isFile();
  const bytes = isFile && !FORMATS[format].isSteady ? await readFile(path).catch(() => undefined) : undefined;
  if (bytes) return flatten(await decodeImage(bytes));
  if (entry.raw !== undefined) return undefined;
  const first = sheet < 0 && { frame: entry.frame ?? entry.startFrame ?? entry.from ?? 0, ...NO_RANGE };
  return flatten(await decodeImage(await renderBytes({ ...entry, ...first, format: 'png' })));
}

/** The answers come through standard input. If that is not the terminal, only the environment tells. */
async function askTerminal(graphics: Graphics | undefined): Promise<TerminalTraits> {
  const { stdin, stderr, env } = process;
  if (!stdin.isTTY) return detectTerminal({ write() {}, input: Readable.from([]), env, graphics });
  stdin.setRawMode(true);
  try {
    return await detectTerminal({ write: (text) => stderr.write(text), input: stdin, window: stderr, env, graphics });
  } finally {
    stdin.setRawMode(false).pause();
  }
}

/** Prints a render's picture below its summary, or tells `onWarning` why it cannot. */
export async function showResult(
  entry: RenderEntry,
  outputs: readonly Rendered[],
  { graphics, onWarning }: { graphics?: Graphics | undefined; onWarning(message: string): void },
): Promise<void> {
  const { stderr, env } = process;
  if (!stderr.isTTY) return onWarning('--show shows nothing, because standard error is not a terminal.');
  if (env.TERM === 'dumb' && !graphics) {
    return onWarning('--show shows nothing, because TERM is "dumb". Give --graphics to draw anyway.');
  }
  const picture = await resultPicture(entry, outputs);
  if (!picture)
    return onWarning('--show shows nothing, because raw frames come only once. Add a GIF or a PNG to the outputs.');
  const terminal = await askTerminal(graphics);
  // In raw mode, Ctrl-C is only a key.
  if (terminal.leftover.includes(CTRL_C)) return void process.kill(process.pid, 'SIGINT');
  // The summary stays in sight above, and the prompt below.
  const rows = Math.max(1, (stderr.rows || 24) - outputs.length - 1);
  stderr.write(inlinePicture(terminal.graphics, picture, { columns: stderr.columns || 80, rows, cell: terminal.cell }));
}
