// Names the lines of a scene that draw a frame's changed pixels, and the command that says more about one.
import { relative, resolve } from 'node:path';
import { showPath } from '../../files/file-errors.js';
import { findDrawingLines, type DrawingLine } from '../../inspect/drawing-lines.js';
import { counted } from '../../messages/amounts.js';
import { InputError, SceneError } from '../../messages/errors.js';
import { commandLine, inFolder } from '../../messages/shell.js';
import { renderArguments } from '../../playback/arguments.js';
import type { Failure } from '../golden-check.js';
import type { GoldenResult } from '../result.js';
import type { FramePair } from './evidence.js';

const MAX_LINES = 5;
const MAX_CODE = 100;

export async function blame(failure: Failure, pair: FramePair): Promise<Pick<GoldenResult, 'details' | 'drawnBy'>> {
  const { frame, difference } = pair;
  const { source, scale } = failure.current;
  const { clip } = source;
  if (clip === undefined || difference === undefined) return { details: [] };
  const offsets: number[] = [];
  const { width, height, mask } = difference;
  for (let y = 0; y < height; y += scale) {
    for (let x = 0; x < width; x += scale) if (mask[y * width + x]) offsets.push((y * source.width + x) / scale);
  }
  const lines = (await ifTraceable(() => findDrawingLines(clip, frame, offsets))) ?? [];
  if (lines.length === 0) return { details: [] };

  const { x, y } = (lines.find(({ place }) => place) ?? lines[0]).at;
  const command = whyCommand(failure, ['--frame', String(frame), '--at', `${x},${y}`]);
  const rest = lines.length - MAX_LINES;
  return {
    details: [
      `The changed pixels of frame ${frame} are drawn by:`,
      ...lines.slice(0, MAX_LINES).map(describeLine),
      ...(rest > 0 ? [`       and ${counted(rest, 'more line')}`] : []),
      ...(command ? [`To see every write to one of them: ${command}`] : []),
    ],
    drawnBy: lines.flatMap(({ place, share }) => (place ? { file: place.file, line: place.line, share } : [])),
  };
}

/** The pictures must not be lost because a scene is too odd to be traced. */
export function ifTraceable<Found>(trace: () => Promise<Found>): Promise<Found | undefined> {
  return trace().catch((error: unknown) => {
    if (error instanceof SceneError || error instanceof InputError) return undefined;
    throw error;
  });
}

function describeLine({ place, share }: DrawingLine): string {
  const percent = (share < 0.005 ? '<1' : String(Math.round(100 * share))).padStart(5);
  if (place === undefined) return `${percent}% no line: the cleared screen shows there`;
  const code = place.code.length > MAX_CODE ? `${place.code.slice(0, MAX_CODE)}…` : place.code;
  return `${percent}% ${showPath(place.file)}:${place.line}  ${code.replaceAll('\t', ' ')}`;
}

/** There is none for a scene, or a value, that only code can give. */
export function whyCommand(
  { check: { entry, sceneFile }, current }: Failure,
  pixelFlags: string[] = [],
): string | undefined {
  const cwd = resolve(entry.cwd ?? '.');
  const file = current.source.clip?.file ?? sceneFile;
  const scene = typeof entry.scene === 'string' ? entry.scene : file && relative(cwd, file);
  const isRecord = (value: unknown): boolean => typeof value === 'object' && !Array.isArray(value);
  if (scene === undefined || Object.values(entry.set ?? {}).some(isRecord)) return undefined;
  const { set, keys, size, seed, palette } = entry;
  const [operand, ...flags] = renderArguments({ scene, set, keys, size, seed, palette });
  // The entry's paths start from its own folder.
  return inFolder(showPath(cwd), commandLine(['putpixel', 'why', operand, ...pixelFlags, ...flags]));
}
