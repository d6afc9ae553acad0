// Frames that a program hands over, as objects or as bare pixels.
import { parse, resolve } from 'node:path';
import { STDIN, streamInput } from '../../files/read-input.js';
import { decodeImage } from '../../formats/decode.js';
import type { AnyPicture, Image } from '../../formats/image.js';
import { withAlpha } from '../../formats/samples.js';
import { counted } from '../../messages/amounts.js';
import { InputError, SceneError, show } from '../../messages/errors.js';
import { unknownName } from '../../messages/suggest.js';
import { copyPicture, type Picture } from '../../raster/picture.js';
import { checkSize, readSize } from '../../scene/values.js';
import type { OutsideFrame, OutsideFrames } from './frames.js';

/** A canvas's `ImageData`, the bytes of an image file, what `loadImage` gives, or indices with their palette. */
export type GivenFrame =
  { width: number; height: number; data: Uint8Array | Uint8ClampedArray } | Uint8Array | Image | Picture;

export function openGiven(source: unknown): OutsideFrames {
  async function* list(): AsyncGenerator<OutsideFrame> {
    let n = 0;
    for await (const frame of itemsOf(source)) {
      const name = `frame ${n++}`;
      // Its maker may draw the next frame in the same memory, so it is copied before that is asked for.
      const picture = await pictureFrom(frame, name);
      yield { name, decode: () => picture };
    }
  }
  const count = Array.isArray(source) ? source.length : isMany(source) ? undefined : 1;
  return { name: 'frames', files: [], count, list };
}

async function pictureFrom(frame: unknown, name: string): Promise<AnyPicture> {
  if (ArrayBuffer.isView(frame)) {
    return decodeImage(bytesOf(frame)).catch((cause: unknown) => {
      throw cause instanceof InputError ? new InputError(`Cannot use ${name}. ${cause.message}`, { cause }) : cause;
    });
  }
  const { width, height, data, rgba = data, pixels = rgba, palette } = Object(frame);
  const isIndexed = rgba === undefined;
  if (
    ![width, height].every(Number.isInteger) ||
    !ArrayBuffer.isView(pixels) ||
    (isIndexed && !Array.isArray(palette))
  ) {
    throw new InputError(
      `Cannot use ${name}, ${show(frame)}. Give ImageData, the bytes of a PNG, an image from loadImage, or a picture with its palette.`,
    );
  }
  checkSize(`The size of ${name}`, width, height);
  const needed = (isIndexed ? 1 : 4) * width * height;
  if (pixels.byteLength !== needed) {
    throw new InputError(`At ${width}x${height}, ${name} must have ${needed} bytes, but it has ${pixels.byteLength}.`);
  }
  if (isIndexed) return copyPicture({ width, height, pixels: bytesOf(pixels), palette });
  return { width, height, rgba: bytesOf(pixels).slice() };
}

const CHANNELS = new Map([
  ['rgb24', 3],
  ['rgba', 4],
]);

/** Bare pixels, one frame after another, in a file or a stream of bytes. */
export function openRaw(source: unknown, layout: string, size: unknown, cwd: string): OutsideFrames {
  const channels = CHANNELS.get(layout);
  if (channels === undefined) throw unknownName('raw layout', String(layout), [...CHANNELS.keys()]);
  if (size === undefined)
    throw new InputError('Raw frames do not say how large they are. Give `size`, such as 320x200.');
  const [width, height] = readSize('`size`', size);
  const path = typeof source === 'string' ? resolve(cwd, source) : undefined;
  const frameBytes = channels * width * height;

  async function* list(): AsyncGenerator<OutsideFrame> {
    let [frame, filled, n] = [new Uint8Array(frameBytes), 0, 0];
    for await (const chunk of path ? streamInput('the frames', path) : itemsOf(source)) {
      if (!ArrayBuffer.isView(chunk))
        throw new InputError(`With \`raw\`, give one file or a stream of bytes, not ${show(chunk)}.`);
      for (let bytes = bytesOf(chunk); bytes.length > 0;) {
        const part = bytes.subarray(0, frameBytes - filled);
        frame.set(part, filled);
        [bytes, filled] = [bytes.subarray(part.length), filled + part.length];
        if (filled < frameBytes) break;
        const whole = frame;
        yield {
          name: `frame ${n++}`,
          decode: () => ({ width, height, rgba: channels === 4 ? whole : withAlpha(whole) }),
        };
        [frame, filled] = [new Uint8Array(frameBytes), 0];
      }
    }
    if (filled === 0) return;
    throw new InputError(
      `The raw frames end in the middle of frame ${n}, after ${filled} of its ${frameBytes} bytes. ` +
        `Check that they are ${width}x${height} and ${layout}, and that what makes them did not fail.`,
    );
  }
  return { name: path && path !== STDIN ? parse(path).name : 'frames', files: path ? [path] : [], list };
}

/** Several things in turn, or one alone. An iterable is the user's own code, and fails as a scene does. */
export async function* itemsOf(source: unknown): AsyncGenerator<unknown> {
  let count = 0;
  try {
    for await (const item of isMany(source) ? source : [source]) {
      yield item;
      count++;
    }
  } catch (error) {
    if (error instanceof InputError || error instanceof SceneError) throw error;
    throw new SceneError(`after it gave ${counted(count, 'item')}`, error, 'The source');
  }
}

function isMany(source: unknown): source is Iterable<unknown> | AsyncIterable<unknown> {
  return !ArrayBuffer.isView(source) && (Symbol.iterator in Object(source) || Symbol.asyncIterator in Object(source));
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
