import { isAscii } from 'node:buffer';
import { InputError } from '../messages/errors.js';

const [LINE_FEED, CARRIAGE_RETURN, CTRL_Z] = [10, 13, 26];

/**
 * Bytes 0x80 to 0x9f of Windows-1252, for which some releases of Node give control characters. The five that it leaves
 * unused have their letters in Mac Roman.
 */
const WINDOWS_CHARACTERS = '€Å‚ƒ„…†‡ˆ‰Š‹ŒçŽèê‘’“”•–—˜™š›œùžŸ';

/** Text as editors save it: UTF-8, UTF-16 either way round, or Windows-1252, with any line ends. It comes back with `\n`. */
export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes);
  if (!text.startsWith('{\\rtf1')) return text;
  throw new InputError('It is rich text (RTF). Save it as plain text: in TextEdit, choose Format > Make Plain Text.');
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a byte-order mark, UTF-16 shows in the zero half of its first character.
  const isLittleEndian = (first === 0xff && second === 0xfe) || (first > 0 && second === 0);
  if (isLittleEndian || (first === 0xfe && second === 0xff) || (first === 0 && second > 0)) {
    const units = new Uint16Array(bytes.length >> 1);
    const copy = Buffer.from(units.buffer);
    copy.set(bytes.subarray(0, copy.length));
    if (!isLittleEndian) copy.swap16();
    return new TextDecoder('utf-16le').decode(unifyLineEnds(units));
  }
  const units = unifyLineEnds(bytes);
  // TextDecoder goes by way of UTF-16, which takes a long manifest's memory twice more.
  if (isAscii(units)) return Buffer.from(units.buffer, units.byteOffset, units.length).toString('latin1');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(units);
  } catch {
    return decodeWindows(units);
  }
}

/** Done before there is a string, since replacing in one takes memory for every match. DOS ends a file with Ctrl-Z. */
function unifyLineEnds<Units extends Uint8Array | Uint16Array>(file: Units): Units {
  const units = (file.at(-1) === CTRL_Z ? file.subarray(0, -1) : file) as Units;
  if (!units.includes(CARRIAGE_RETURN)) return units;
  const unified = units instanceof Uint8Array ? new Uint8Array(units.length) : new Uint16Array(units.length);
  let length = 0;
  for (let at = 0; at < units.length; at++) {
    if (units[at] !== CARRIAGE_RETURN) unified[length++] = units[at];
    else if (units[at + 1] !== LINE_FEED) unified[length++] = LINE_FEED;
  }
  return unified.subarray(0, length) as Units;
}

function decodeWindows(bytes: Uint8Array): string {
  const units = new Uint16Array(bytes);
  for (let at = 0; at < units.length; at++) {
    if (units[at] >= 0x80 && units[at] < 0xa0) units[at] = WINDOWS_CHARACTERS.charCodeAt(units[at] - 0x80);
  }
  return Buffer.from(units.buffer).toString('utf16le');
}
