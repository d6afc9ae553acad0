// A parser makes an object or an array entry of every cell, which for a large map is more than the heap holds. So long runs
// of cells are set aside as text, and only the markup around them is measured and parsed.
import { InputError } from '../../../messages/errors.js';
import { MAX_BLOCKS, MAX_MARKUP, MAX_XML_LENGTH } from '../limits.js';
import { countLineEnds } from '../lines.js';

/** How a syntax writes cells. */
interface Syntax {
  /** Matches each layer or chunk, up to where a run may start. */
  readonly opening: RegExp;
  /** The run that starts at a place and where it ends, if nothing but cells lies there. */
  runAt(text: string, start: number): { cells: string; end: number } | undefined;
  /** What stands in for a run. */
  quote(token: string): string;
  /** Each match is one more thing for the parser to make. */
  readonly markup: RegExp;
  readonly maxLength: number;
}

/** A shorter run stays, so that the columns in a small file's errors are true. */
const MIN_RUN = 256;

/** No file holds this, as it is not a character. */
const TOKEN = '\ufdd0';

/** Where a sticky pattern, matched as often as it will, ends. */
function skip(text: string, pattern: RegExp, start: number): number {
  let end = (pattern.lastIndex = start);
  while (pattern.test(text)) end = pattern.lastIndex;
  return end;
}

export const XML_SYNTAX: Syntax = {
  opening: /<(?:layer|data|chunk)\b[^<>]*>/g,
  runAt(text, start) {
    const end = skip(text, /[\w\s,+/=]+|<tile(?: gid="\d+")? ?\/>/y, start);
    return text.startsWith('</', end) ? { cells: text.slice(start, end), end } : undefined;
  },
  quote: (token) => token,
  markup: /<[^/]|=["']|&/g,
  maxLength: MAX_XML_LENGTH,
};

export const JSON_SYNTAX: Syntax = {
  opening: /"data"\s*:\s*(?=\[)/g,
  runAt(text, start) {
    const end = skip(text, /[\d\s,]+/y, start + 1);
    return text[end] === ']' ? { cells: text.slice(start + 1, end), end: end + 1 } : undefined;
  },
  quote: (token) => `"${token}"`,
  markup: /[,[{\\]/g,
  maxLength: Infinity,
};

/** Parses a file, and gives each long run of cells as the text that it is, in its "data" field. */
export function parseAroundCells(text: string, syntax: Syntax, parse: (markup: string) => unknown): unknown {
  const runs: string[] = [];
  let [count, length, from] = [0, 0, 0];
  function measure(end: number): string {
    const markup = text.slice(from, end);
    syntax.markup.lastIndex = 0;
    while (count <= MAX_MARKUP && syntax.markup.test(markup)) count++;
    length += markup.length;
    if (count <= MAX_MARKUP && length <= syntax.maxLength) return markup;
    const amount = count > MAX_MARKUP ? `${MAX_MARKUP} tags and values` : `${syntax.maxLength} characters`;
    throw new InputError(`Apart from its cells, it has over ${amount}, the limit. Split it.`);
  }

  const pieces: string[] = [];
  let blocks = 0;
  for (const opening of text.matchAll(syntax.opening)) {
    if (++blocks > MAX_BLOCKS)
      throw new InputError(`It has over ${MAX_BLOCKS} layers and chunks, the limit. Split it.`);
    const start = opening.index + opening[0].length;
    const run = syntax.runAt(text, start);
    if (run && run.end - start >= MIN_RUN) {
      pieces.push(measure(start));
      runs.push(run.cells);
      from = run.end;
    }
  }
  pieces.push(measure(text.length));

  // A run leaves its line ends behind, for errors to count, unless each of very many cells has a line to itself.
  const lineEnds = runs.map(countLineEnds);
  const keepsLines = lineEnds.reduce((sum, ends) => sum + ends, 0) <= MAX_MARKUP;
  const standIn = (n: number): string => syntax.quote(TOKEN + n) + '\n'.repeat(keepsLines ? lineEnds[n] : 0);
  const parsed = parse(pieces.map((piece, n) => (n < runs.length ? piece + standIn(n) : piece)).join(''));
  if (runs.length > 0) putBack(parsed, runs);
  return parsed;
}

function putBack(parsed: unknown, runs: readonly string[]): void {
  if (typeof parsed !== 'object' || parsed === null) return;
  const fields = parsed as Record<string, unknown>;
  for (const [key, value] of Object.entries(fields)) {
    if (typeof value === 'string' && value.startsWith(TOKEN)) fields[key] = runs[parseInt(value.slice(1), 10)];
    else putBack(value, runs);
  }
}
