// Finds the lines of a grid without splitting its text, which may be far larger than any map is allowed to be.
import { InputError } from '../../messages/errors.js';
import { MAX_MAP_SIDE } from './limits.js';

export interface Line {
  readonly text: string;
  /** Where it starts in the whole text. */
  readonly start: number;
}

/** The lines in which a global pattern is found, between two places in a text. Each is to be a row of a map. */
export function linesWith(text: string, pattern: RegExp, from = 0, to = text.length): Line[] {
  const lines: Line[] = [];
  pattern.lastIndex = from;
  for (let found = pattern.exec(text); found && found.index < to; found = pattern.exec(text)) {
    if (lines.length === MAX_MAP_SIDE) {
      throw new InputError(`It has over ${MAX_MAP_SIDE} rows, the limit. Crop or split the map.`);
    }
    const start = text.lastIndexOf('\n', found.index) + 1;
    const end = text.indexOf('\n', found.index);
    pattern.lastIndex = end < 0 ? text.length : end;
    lines.push({ text: text.slice(start, pattern.lastIndex), start });
  }
  return lines;
}

/** How many lines end in a text. */
export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) === 10) count++;
  return count;
}

/** The number, from 1, of the line that a place in a text lies on. */
export const lineNumberAt = (text: string, at: number): number => 1 + countLineEnds(text.slice(0, at));

export function tooLong(text: string, { start }: Line): InputError {
  return new InputError(
    `Line ${lineNumberAt(text, start)} has over ${MAX_MAP_SIDE} cells, the limit. Crop or split the map.`,
  );
}
