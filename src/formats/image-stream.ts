// Frames that follow one another in a run of bytes: bare pixels, or PNG and PPM files.
import { InputError, show } from '../messages/errors.js';
import { isPng, PNG_SIGNATURE, readChunks } from './png/chunks.js';
import { ppmLength } from './ppm.js';
import { withAlpha } from './samples.js';

/** As for an image in a file. */
const MAX_IMAGE_BYTES = 1e9;

/** By the order of a pixel's bytes, where x is one that means nothing: how a frame becomes RGBA, in place if it can. */
export const LAYOUTS = {
  rgb24: withAlpha,
  rgba: (bytes: Uint8Array) => bytes,
  rgbx: makeOpaque,
  bgra: swapRedAndBlue,
  bgrx: (bytes: Uint8Array) => makeOpaque(swapRedAndBlue(bytes)),
};

function makeOpaque(bytes: Uint8Array): Uint8Array {
  for (let at = 3; at < bytes.length; at += 4) bytes[at] = 255;
  return bytes;
}

function swapRedAndBlue(bytes: Uint8Array): Uint8Array {
  for (let at = 0; at < bytes.length; at += 4) {
    const blue = bytes[at];
    bytes[at] = bytes[at + 2];
    bytes[at + 2] = blue;
  }
  return bytes;
}

/** Cuts bytes into pieces of one length, each in memory of its own. Only the last may be shorter. */
export async function* cutEvery(length: number, chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let [piece, filled] = [new Uint8Array(length), 0];
  for await (let chunk of chunks) {
    while (chunk.length > 0) {
      const part = chunk.subarray(0, length - filled);
      piece.set(part, filled);
      [chunk, filled] = [chunk.subarray(part.length), filled + part.length];
      if (filled < length) break;
      yield piece;
      [piece, filled] = [new Uint8Array(length), 0];
    }
  }
  if (filled > 0) yield piece.subarray(0, filled);
}

/** Whether bytes start with a PNG or a PPM, the two kinds of file that may be followed by more. */
function isStreamable(bytes: Buffer): boolean {
  return isPng(bytes) || /^P[2356][\s#]/.test(bytes.toString('latin1', 0, 3));
}

/** Cuts PNGs and PPMs apart as they come. Only the last may be cut short. */
export async function* cutImages(
  chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  maxBytes = MAX_IMAGE_BYTES,
): AsyncGenerator<Buffer> {
  let [store, start, end, count] = [Buffer.alloc(0), 0, 0, 0];
  for await (const chunk of chunks) {
    // What has been handed on is never written over.
    if (end + chunk.length > store.length) {
      const larger = Buffer.allocUnsafe(2 * (end - start) + chunk.length);
      [end, start, store] = [store.copy(larger, 0, start, end), 0, larger];
    }
    store.set(chunk, end);
    end += chunk.length;
    for (;;) {
      while (start < end && '\n\r\t '.includes(String.fromCharCode(store[start]))) start++;
      const rest = store.subarray(start, end);
      if (rest.length < PNG_SIGNATURE.length) break;
      if (!isStreamable(rest)) throw notAnImage(rest, count);
      const length = isPng(rest) ? pngLength(rest) : ppmLength(rest);
      if (length > rest.length) break;
      yield rest.subarray(0, length);
      [start, count] = [start + length, count + 1];
    }
    if (end - start > maxBytes) throw new InputError(`Image ${count} is past the limit of ${maxBytes} bytes.`);
  }
  const rest = store.subarray(start, end);
  if (isStreamable(rest)) yield rest;
  else if (rest.length > 0) throw notAnImage(rest, count);
}

/** Whether a file has another image after its first. Real PNGs end in all kinds of padding, which is none. */
export function holdsSeveral(bytes: Buffer): boolean {
  if (isPng(bytes)) return bytes.subarray(pngLength(bytes)).includes(Buffer.from(PNG_SIGNATURE));
  return isStreamable(bytes) && ppmLength(bytes) < bytes.length;
}

function pngLength(bytes: Buffer): number {
  let end = PNG_SIGNATURE.length;
  for (const chunk of readChunks(bytes)) end = chunk.end;
  return bytes.toString('latin1', end + 4, end + 8) === 'IEND' ? end + 12 : Infinity;
}

function notAnImage(bytes: Buffer, count: number): InputError {
  const text = bytes.toString('latin1', 0, 40).split(/\r?\n/)[0];
  const [what, fix] = /^[ -~]+$/.test(text)
    ? [`the text ${show(text)}`, 'Print messages to standard error.']
    : [
        'other bytes',
        count > 0 ? 'Check the size in the header before them.' : 'For bare pixels, give `raw` and `size`.',
      ];
  return new InputError(`Where image ${count} should start, there is no PNG or PPM but ${what}. ${fix}`);
}
