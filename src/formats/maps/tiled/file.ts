import { InputError } from '../../../messages/errors.js';
import { isFields, limit, wordOf, type Fields } from '../../fields.js';
import type { Image } from '../../image.js';
import { parseJson } from '../../json.js';
import { countLineEnds } from '../../text.js';

/** What a Tiled file needs from outside itself. A `source` is a path as it is written in the file. */
export interface Links {
  pathOf(source: string): string;
  image(source: string): Promise<Image>;
  /** Reads another Tiled file, and makes something of it. An error in either names that file. */
  file<Value>(
    kind: 'tileset' | 'template',
    source: string,
    use: (fields: Fields, links: Links) => Value | Promise<Value>,
  ): Promise<Value>;
  warn(message: string): void;
}

const MAX_MARKUP = 1_000_000;
const checkMarkup = limit(MAX_MARKUP, 'tags and values, apart from its cells,', 'Split it.');
/** Hidden ones count too. The most cells make 65,536 of Tiled's chunks. */
const checkBlocks = limit(70_000, 'layers and chunks', 'Split it.');

/** A Tiled map, tileset or template, in XML or JSON. */
export async function parseTiledFile(text: string, wanted: 'map' | 'tileset' | 'template'): Promise<Fields> {
  const fields = await parse(text);
  // Early versions of the JSON format have no "type".
  const type =
    isFields(fields) && (wordOf(fields, 'type') || ('layers' in fields ? 'map' : 'tilewidth' in fields && 'tileset'));
  if (isFields(fields) && type === wanted) return fields;
  if (type === 'tileset' && wanted === 'map')
    throw new InputError('It is a Tiled tileset. Give the map that uses it, a .tmx or .tmj file.');
  throw new InputError(`It is not a Tiled ${wanted}. Save one from Tiled, as XML or JSON.`);
}

async function parse(text: string): Promise<unknown> {
  if (text.trim() === '') throw new InputError('It is empty. Save it again from Tiled.');
  if (!/^\s*</.test(text)) return parseAroundCells(text, JSON_SYNTAX, parseJson);
  return parseAroundCells(text, XML_SYNTAX, (await import('./xml.js')).parseTiledXml);
}

/** How a syntax writes the cells of a layer or a chunk. */
interface Syntax {
  /** Matches up to the first cell. */
  readonly opening: RegExp;
  /** Matches some cells, where it is put. */
  readonly cells: RegExp;
  readonly closing: string;
  /** What makes a string of the text between. */
  readonly quote: string;
  /** Each match is one more thing for the parser to make. */
  readonly markup: RegExp;
}

const XML_SYNTAX: Syntax = {
  opening: /<(?:layer|data|chunk)\b[^<>]*>/g,
  cells: /[\w\s,+/=]+|<tile(?: gid="\d+")? ?\/>/y,
  closing: '</',
  quote: '',
  markup: /<[^/]|=["']|&/g,
};
const JSON_SYNTAX: Syntax = {
  opening: /"data"\s*:\s*\[/g,
  cells: /[\d\s,]+/y,
  closing: ']',
  quote: '"',
  markup: /[,[{\\]/g,
};

/** A shorter run stays, so that the columns in a small file's errors are true. */
const MIN_RUN = 256;

/** No file holds this, as it is not a character. */
const TOKEN = '\ufdd0';

/**
 * A parser makes an object or an array entry of every cell, which for a large map is more than the heap holds. So only the
 * markup is measured and parsed, and each long run of cells comes back as the text that it is, in its "data" field.
 */
function parseAroundCells(text: string, syntax: Syntax, parse: (markup: string) => unknown): unknown {
  const runs: string[] = [];
  let [count, from] = [0, 0];
  function measure(end: number): string {
    const markup = text.slice(from, end);
    syntax.markup.lastIndex = 0;
    while (syntax.markup.test(markup)) checkMarkup(++count);
    return markup;
  }

  const pieces: string[] = [];
  let blocks = 0;
  for (const opening of text.matchAll(syntax.opening)) {
    checkBlocks(++blocks);
    const start = opening.index + opening[0].length;
    let end = (syntax.cells.lastIndex = start);
    while (syntax.cells.test(text)) end = syntax.cells.lastIndex;
    if (end - start < MIN_RUN || !text.startsWith(syntax.closing, end)) continue;
    // Quotes take the place of the brackets.
    pieces.push(measure(start - syntax.quote.length));
    runs.push(text.slice(start, end));
    from = end + syntax.quote.length;
  }
  pieces.push(measure(text.length));

  // A run leaves its line ends behind, for errors to count, unless each of very many cells has a line to itself.
  const lineEnds = runs.map(countLineEnds);
  const keepsLines = lineEnds.reduce((sum, ends) => sum + ends, 0) <= MAX_MARKUP;
  const standIn = (n: number): string =>
    syntax.quote + TOKEN + n + syntax.quote + '\n'.repeat(keepsLines ? lineEnds[n] : 0);
  const parsed = parse(pieces.map((piece, n) => (n < runs.length ? piece + standIn(n) : piece)).join(''));
  if (runs.length > 0) putBack(parsed, runs);
  return parsed;
}

function putBack(parsed: unknown, runs: readonly string[]): void {
  for (const pending = [parsed]; pending.length > 0;) {
    const fields = pending.pop() as Record<string, unknown>;
    for (const [key, value] of Object.entries(fields ?? {})) {
      if (typeof value === 'object') pending.push(value);
      else if (typeof value === 'string' && value.startsWith(TOKEN)) fields[key] = runs[parseInt(value.slice(1), 10)];
    }
  }
}
