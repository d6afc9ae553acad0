// Frames that a program hands over: as objects, or as a stream of bytes.
import { cutEvery, LAYOUTS } from '../../formats/image-stream.js';
import { bufferOf } from '../../formats/samples.js';
import type { Image } from '../../formats/image.js';
import { counted } from '../../messages/amounts.js';
import { InputError, SceneError, show } from '../../messages/errors.js';
import { unknownName } from '../../messages/suggest.js';
import { copyPicture, type Picture } from '../../raster/picture.js';
import { checkSize, readSize } from '../../scene/values.js';
import {
  decodePart,
  joinParts,
  plainest,
  streamParts,
  type OutsideFrame,
  type OutsideFrames,
  type Part,
} from './frames.js';

/** A canvas's `ImageData`, the bytes of an image file, what `loadImage` gives, or indices with their palette. */
export type GivenFrame =
  { width: number; height: number; data: Uint8Array | Uint8ClampedArray } | Uint8Array | Image | Picture;

export function openGiven(source: unknown): Promise<OutsideFrames> {
  if (Array.isArray(source) || !isMany(source))
    return joinParts([source].flat().map((frame, n) => () => partFrom(frame, `frame ${n}`)));
  async function* parts(): AsyncGenerator<Part> {
    let n = 0;
    for await (const frame of itemsOf(source)) yield partFrom(frame, `frame ${n++}`);
  }
  return streamParts(parts());
}

/** Its maker may draw the next frame in the same memory, so a picture is copied as it is read. */
async function partFrom(frame: unknown, name: string): Promise<Part> {
  if (ArrayBuffer.isView(frame)) return decodePart(bufferOf(frame), name);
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
  const copy = (): Image | Picture =>
    isIndexed
      ? copyPicture({ width, height, pixels: bufferOf(pixels), palette })
      : { width, height, rgba: new Uint8Array(bufferOf(pixels)) };
  return { name, delays: [0], frames: () => [copy()] };
}

/** Bare pixels, one frame after another. */
export function openRaw(chunks: unknown, layout: keyof typeof LAYOUTS, size: unknown): OutsideFrames {
  if (!Object.hasOwn(LAYOUTS, layout)) throw unknownName('raw layout', String(layout), Object.keys(LAYOUTS));
  if (size === undefined)
    throw new InputError('Raw frames do not say how large they are. Give `size`, such as 320x200.');
  const [width, height] = readSize('`size`', size);
  const frameBytes = (layout === 'rgb24' ? 3 : 4) * width * height;

  async function* list(): AsyncGenerator<OutsideFrame> {
    let n = 0;
    for await (const bytes of cutEvery(frameBytes, chunksOf(chunks))) {
      if (bytes.length < frameBytes) {
        throw new InputError(
          `The raw frames end in the middle of frame ${n}, after ${bytes.length} of its ${frameBytes} bytes. ` +
            `Check that they are ${width}x${height} and ${layout}, and that what makes them did not fail.`,
        );
      }
      yield { name: `frame ${n++}`, decode: () => plainest({ width, height, rgba: LAYOUTS[layout](bytes) }) };
    }
  }
  return { list };
}

async function* chunksOf(source: unknown): AsyncGenerator<Uint8Array> {
  for await (const chunk of itemsOf(source)) {
    if (!ArrayBuffer.isView(chunk))
      throw new InputError(`With \`raw\`, give files or a stream of bytes, not ${show(chunk)}.`);
    yield bufferOf(chunk);
  }
}

/** Several things in turn, or one alone. An iterable is the user's own code, and fails as a scene does. */
async function* itemsOf(source: unknown): AsyncGenerator<unknown> {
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
