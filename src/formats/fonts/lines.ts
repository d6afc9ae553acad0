import { InputError } from '../../messages/errors.js';

/** Goes through a text's lines without keeping them, and knows which it is at. */
export interface LineReader {
  /** The next line that is not blank, trimmed. */
  next(): string | undefined;
  /** Runs `read`. Bad input that it finds gets the number of the last line taken. */
  blaming<Result>(read: () => Result): Result;
}

export function createLineReader(text: string): LineReader {
  let start = 0;
  let number = 0;
  return {
    next() {
      while (start < text.length) {
        const end = text.indexOf('\n', start);
        const line = text.slice(start, end < 0 ? undefined : end);
        start += line.length + 1;
        number++;
        if (line.trim() !== '') return line.trim();
      }
      return undefined;
    },
    blaming(read) {
      try {
        return read();
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        throw new InputError(`By line ${number}: ${error.message}`, { cause: error });
      }
    },
  };
}
