// Netpbm's PPM and PGM, as bytes or as text: what a small program writes when it has no image library.
import { InputError } from '../messages/errors.js';
import { still, type Animation } from './animation.js';
import { toLevel, withAlpha } from './samples.js';

/** The kind, the width, the height and the highest sample. A comment may stand before any of the numbers. */
const HEADER = new RegExp(String.raw`^P([2356])${String.raw`(?:\s|#[^\r\n]*[\r\n])+(\d+)`.repeat(3)}\s`);
const MAX_HEADER_BYTES = 4096;

/** Its `count` samples start at byte `start`. */
type Header = Record<'width' | 'height' | 'highest' | 'start' | 'count', number> & { isText: boolean };

function readHeader(bytes: Buffer): Header | undefined {
  const found = HEADER.exec(bytes.toString('latin1', 0, MAX_HEADER_BYTES));
  if (!found) return undefined;
  const [kind, width, height, highest] = found.slice(1).map(Number);
  const [start, count] = [found[0].length, (kind % 3 === 0 ? 3 : 1) * width * height];
  return { width, height, highest, start, count, isText: kind < 5 };
}

/** How many bytes the PPM at the start of these has, or Infinity if they do not tell yet. */
export function ppmLength(bytes: Buffer): number {
  const header = readHeader(bytes);
  if (!header) return bytes.length < MAX_HEADER_BYTES ? Infinity : bytes.length;
  const { start, count, highest, isText } = header;
  if (!isText) return start + count * (highest > 255 ? 2 : 1);
  // Its numbers run up to the next header. A comment among them may have that letter too.
  for (let at = start; (at = bytes.indexOf('P', at + 1)) > 0;) {
    if (!bytes.subarray(Math.max(start, bytes.lastIndexOf('\n', at)), at).includes('#')) return at;
  }
  return Infinity;
}

export function decodePpm(bytes: Buffer): Animation {
  const header = readHeader(bytes);
  if (!header || header.highest < 1 || header.highest > 0xffff)
    throw damaged('its header does not give a width, a height and a highest value of up to 65535');
  const { width, height, highest, start, count, isText } = header;
  return still('ppm', width, height, () => {
    const body = bytes.subarray(start);
    const samples = isText ? readText(body, highest) : readBinary(body, count, highest);
    if (samples.length !== count) throw damaged(`it has ${samples.length} samples, and its header promises ${count}`);
    const isGrey = count === width * height;
    const rgb = isGrey ? new Uint8Array(3 * count).map((_, at) => samples[Math.floor(at / 3)]) : samples;
    return { width, height, rgba: withAlpha(rgb) };
  });
}

function readBinary(body: Buffer, count: number, highest: number): Uint8Array {
  if (highest === 255) return body.subarray(0, count);
  const size = highest > 255 ? 2 : 1;
  const levels = new Uint8Array(Math.min(count, Math.floor(body.length / size)));
  return levels.map((_, n) => levelOf(body.readUIntBE(size * n, size), highest));
}

function readText(body: Buffer, highest: number): Uint8Array {
  const levels = new Uint8Array(Math.ceil(body.length / 2));
  let count = 0;
  for (const [word] of body.toString('latin1').matchAll(/#.*|[^\s#]+/g)) {
    if (word[0] !== '#') levels[count++] = levelOf(Number(word), highest);
  }
  return levels.subarray(0, count);
}

function levelOf(sample: number, highest: number): number {
  if (Number.isInteger(sample) && sample >= 0 && sample <= highest) return toLevel(sample, highest);
  throw damaged(`a sample is not a whole number from 0 to ${highest}`);
}

function damaged(reason: string): InputError {
  return new InputError(`The PPM is damaged (${reason}). Check the program that wrote it.`);
}
