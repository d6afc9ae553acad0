import { parse, printParseErrorCode, stripComments, visit } from 'jsonc-parser';
import { InputError, show } from '../messages/errors.js';
import { decodeExactText } from './text.js';

const OPTIONS = { allowTrailingComma: true };

/** The parser recurses. */
const MAX_DEPTH = 500;

/** A value takes up to fifty times the memory of its text. This many is the limit for a config or an atlas. */
const MAX_VALUES = 500_000;

/** The value in a JSON file. `fix` says what to do about a repeated key. */
export function decodeJson(bytes: Uint8Array, fix?: string): unknown {
  return parseJson(decodeExactText(bytes, stripComments), MAX_VALUES, fix);
}

/** JSON as people type it, with comments and trailing commas. A repeated key is refused, as one value would be lost. */
export function parseJson(text: string, maxValues = Infinity, fix = 'Keep only one.'): unknown {
  check(text, maxValues, fix);
  return parse(text, [], OPTIONS);
}

/** Stops at the first error or limit, before any value is made. */
function check(text: string, maxValues: number, fix: string): void {
  let values = 0;
  /** The keys so far within each bracket that is open. */
  const keys: Set<string>[] = [];
  function count(): void {
    if (++values > maxValues) throw new InputError(`It has more than the limit of ${maxValues} values. Split it.`);
  }
  function open(): void {
    count();
    if (keys.push(new Set()) > MAX_DEPTH) throw new InputError('Its brackets are nested too deeply. Flatten it.');
  }
  visit(
    text,
    {
      onLiteralValue: count,
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: () => keys.pop(),
      onArrayEnd: () => keys.pop(),
      onObjectProperty(key, _offset, _length, line) {
        const known = keys[keys.length - 1];
        if (known.has(key)) throw new InputError(`Line ${line + 1} repeats the key ${show(key)}. ${fix}`);
        known.add(key);
      },
      onError(code, _offset, _length, line, column) {
        const problem = printParseErrorCode(code).replace(/(?<=.)[A-Z]/g, ' $&');
        throw new InputError(`Line ${line + 1}, column ${column + 1}: ${problem.toLowerCase()}.`);
      },
    },
    OPTIONS,
  );
}
