import { parse, printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from '../messages/errors.js';

const OPTIONS = { allowTrailingComma: true };

/** The parser recurses. */
const MAX_DEPTH = 500;

/** A value takes up to fifty times the memory of its text. This many is the limit for a config or an atlas. */
export const MAX_JSON_VALUES = 500_000;

/** JSON as people type it, with comments and trailing commas. */
export function parseJson(text: string, maxValues = Infinity): unknown {
  check(text, maxValues);
  return parse(text, [], OPTIONS);
}

/** Stops at the first error or limit, before any value is made. */
function check(text: string, maxValues: number): void {
  let [values, depth] = [0, 0];
  function count(): void {
    if (++values > maxValues) throw new InputError(`It has more than the limit of ${maxValues} values. Split it.`);
  }
  function open(): void {
    count();
    if (++depth > MAX_DEPTH) throw new InputError('Its brackets are nested too deeply. Flatten it.');
  }
  const close = (): void => void depth--;
  visit(
    text,
    {
      onLiteralValue: count,
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onError(code, _offset, _length, line, column) {
        const problem = printParseErrorCode(code).replace(/(?<=.)[A-Z]/g, ' $&');
        throw new InputError(`Line ${line + 1}, column ${column + 1}: ${problem.toLowerCase()}.`);
      },
    },
    OPTIONS,
  );
}
