// What every kind of outside frames provides, and how stills and animations are joined into one run of frames.
import type { Animation } from '../../formats/animation.js';
import { decodeAnimation } from '../../formats/decode.js';
import { cutImages, holdsSeveral } from '../../formats/image-stream.js';
import { isIndexed, pictureOf, type AnyPicture } from '../../formats/image.js';
import { InputError, prefixed } from '../../messages/errors.js';
import { bufferOf } from '../../formats/samples.js';

export const DEFAULT_FPS = 50;

export interface OutsideFrames {
  /** Unknown for a stream, which can be read only once. */
  count?: number;
  /** Its own timing, if it has one: a steady rate, or else how many milliseconds each frame lasts. */
  fps?: number;
  milliseconds?: number[];
  plays?: number;
  list(): AsyncGenerator<OutsideFrame>;
}

/** A frame is decoded only if it is wanted, and then once, to its `plainest`. The name is what an error calls it. */
export interface OutsideFrame {
  name: string;
  decode(): AnyPicture | Promise<AnyPicture>;
}

/** The frames in one file, or in one value. */
export interface Part {
  name: string;
  /** How many milliseconds each lasts; 0 for a still. */
  delays: number[];
  plays?: number;
  frames(): Iterable<AnyPicture>;
}

/** Indexed where that loses nothing, as every encoder is quicker with a palette. */
export function plainest(picture: AnyPicture): AnyPicture {
  if (isIndexed(picture)) return picture;
  return pictureOf(picture) ?? { width: picture.width, height: picture.height, rgba: picture.rgba };
}

/** Every frame in the bytes of an image file, or of several one after another. */
export async function decodePart(file: Uint8Array, name: string, role = ''): Promise<Part> {
  const bytes = bufferOf(file);
  const images: Animation[] = [];
  try {
    for await (const image of holdsSeveral(bytes) ? cutImages([bytes]) : [bytes])
      images.push(await decodeAnimation(image));
  } catch (error) {
    throw prefixed(`Cannot use ${name}${role}.`, error);
  }
  const plays = images.find(({ frameCount }) => frameCount > 1)?.plays;
  return {
    name,
    delays: images.flatMap((image) => (image.frameCount > 1 ? image.delays() : 0)),
    plays: plays === 'forever' ? 0 : plays,
    *frames() {
      try {
        for (const image of images) yield* image.frames();
      } catch (error) {
        throw prefixed(`Cannot use ${name}${role}.`, error);
      }
    },
  };
}

/** All the frames of each part in turn. A part is loaded once to count them, and again when one is wanted. */
export async function joinParts(loaders: readonly (() => Part | Promise<Part>)[]): Promise<OutsideFrames> {
  const outlines: Omit<Part, 'frames'>[] = [];
  let only: Part | undefined;
  for (const load of loaders) {
    const { name, delays, plays, frames } = await load();
    outlines.push({ name, delays, plays });
    if (loaders.length === 1) only = { name, delays, frames };
  }
  const delays = outlines.flatMap((outline) => outline.delays);
  const plays = new Set(outlines.flatMap((outline) => outline.plays ?? []));
  return {
    count: delays.length,
    milliseconds: plays.size > 0 ? delays.map((delay) => delay || 1000 / DEFAULT_FPS) : undefined,
    plays: plays.size === 1 ? [...plays][0] : undefined,
    async *list() {
      for (const [n, { name, delays }] of outlines.entries()) {
        yield* decodeInTurn(name, delays.length, async function* (first) {
          let frame = 0;
          for (const picture of (only ?? (await loaders[n]())).frames()) if (frame++ >= first) yield picture;
        });
      }
    },
  };
}

/** Frames whose pictures only come one after another. `start` is called for the first that is wanted. */
export async function* decodeInTurn(
  name: string,
  count: number,
  start: (first: number) => AsyncGenerator<AnyPicture>,
): AsyncGenerator<OutsideFrame> {
  let pictures: AsyncGenerator<AnyPicture> | undefined;
  let next = 0;
  async function decode(frame: number): Promise<AnyPicture> {
    if (!pictures) [pictures, next] = [start(frame), frame];
    for (; next < frame; next++) await pictures.next();
    next++;
    const { done, value } = await pictures.next();
    if (done) throw new InputError(`Frame ${frame} of ${name} has gone. Let whatever makes it finish first.`);
    return plainest(value);
  }
  try {
    for (let frame = 0; frame < count; frame++)
      yield { name: count > 1 ? `frame ${frame} of ${name}` : name, decode: () => decode(frame) };
  } finally {
    await pictures?.return(undefined);
  }
}

/** Parts that come only once. A stream tells its timing before its frames, so an animation must come alone. */
export async function streamParts(parts: AsyncGenerator<Part>): Promise<OutsideFrames> {
  const first = await parts.next();
  const refuse = (): InputError =>
    new InputError('A stream cannot join an animation to other images. Give them as files, or in an array.');
  if (!first.done && first.value.plays !== undefined) {
    if ((await parts.next()).done) return joinParts([() => first.value]);
    throw refuse();
  }
  async function* list(): AsyncGenerator<OutsideFrame> {
    for (let next = first; !next.done; next = await parts.next()) {
      const { name, plays, frames } = next.value;
      if (plays !== undefined) throw refuse();
      for (const picture of frames()) yield { name, decode: () => plainest(picture) };
    }
  }
  return { list };
}
