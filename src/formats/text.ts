import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError, show } from '../messages/errors.js';

const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];

/** UTF-8, or UTF-16 with its mark. Other bytes become U+FFFD. Lines end in `\n`, and DOS's closing Ctrl-Z is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const text = unifyLineEnds(legacyHookDecode(bytes));
  if (!text.startsWith('{\\rtf1')) return text.endsWith('\x1a') ? text.slice(0, -1) : text;
  throw new InputError('It is rich text (RTF). Save it as plain text: in TextEdit, choose Format > Make Plain Text.');
}

/** `replace` would take memory for every match, which a huge file has too many of. */
function unifyLineEnds(text: string): string {
  if (!text.includes('\r')) return text;
  const bytes = Buffer.from(text);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== CARRIAGE_RETURN) bytes[length++] = bytes[at];
    else if (bytes[at + 1] !== LINE_FEED) bytes[length++] = LINE_FEED;
  }
  return bytes.toString('utf8', 0, length);
}

/** As `decodeText`, where a lost character would change the result: anywhere but in what `dropComments` removes. */
export function decodeExactText(bytes: Uint8Array, dropComments = (text: string) => text): string {
  const text = decodeText(bytes);
  if (getBOMEncoding(bytes)?.startsWith('utf-16')) return text;
  // UTF-16 that lacks its mark can pass for UTF-8, with a zero beside each letter.
  if (bytes.subarray(0, 2).includes(0)) throw new InputError('It is not text in UTF-8. Save it as UTF-8.');
  const needed = isUtf8(bytes) ? '' : dropComments(text);
  const at = needed.indexOf('\ufffd');
  if (at < 0) return text;
  throw new InputError(`It is not UTF-8, near ${show(needed.slice(Math.max(at - 20, 0), at + 20))}. Save it as UTF-8.`);
}

/** How many lines end in a text. */
export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) === 10) count++;
  return count;
}
