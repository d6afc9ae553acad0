// Frames that a program hands over in memory.
import type { AnyPicture, Image } from '../../formats/image.js';
import { copyPicture, type Picture } from '../../raster/picture.js';
import { InputError, show } from '../../messages/errors.js';
import { checkSize } from '../../scene/values.js';
import type { FrameLoader, OutsideFrames } from './frames.js';
import { decodeFrame, plainest } from './pictures.js';

/** A canvas's `ImageData`, the bytes of an image file, what `loadImage` gives, or indices with their palette. */
export type GivenFrame =
  { width: number; height: number; data: Uint8Array | Uint8ClampedArray } | Uint8Array | Image | Picture;

export function openGiven(source: unknown): OutsideFrames {
  const frames = itemsOf(source);
  async function* list(): AsyncGenerator<FrameLoader> {
    let n = 0;
    for await (const frame of frames) {
      const name = `frame ${n++}`;
      // Its maker may draw the next frame in the same memory, so it is copied before that is asked for.
      const picture = await pictureFrom(frame, name);
      yield () => ({ name, picture });
    }
  }
  return { name: 'frames', files: [], list, ...(Array.isArray(frames) && { count: frames.length }) };
}

async function pictureFrom(frame: unknown, name: string): Promise<AnyPicture> {
  if (ArrayBuffer.isView(frame)) {
    return decodeFrame(bytesOf(frame)).catch((cause: unknown) => {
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
  return plainest({ width, height, rgba: bytesOf(pixels).slice() });
}

/** Several things as they are, and one as a list of one. */
export function itemsOf(source: unknown): Iterable<unknown> | AsyncIterable<unknown> {
  const isMany =
    !ArrayBuffer.isView(source) && (Symbol.iterator in Object(source) || Symbol.asyncIterator in Object(source));
  return isMany ? (source as Iterable<unknown>) : [source];
}

export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
