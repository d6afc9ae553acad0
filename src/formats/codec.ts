// Writing frames has two halves. An encoder takes them in order and settles all that one frame owes to the others, such
// as delays and shared colours. What is left, compressing pixels, is a job that any thread can do.
import type { AnyPicture } from './image.js';

export interface Codec<Job = unknown> {
  start(options: CodecOptions): Encoder<Job>;
  /** Depends on nothing but its arguments, which are plain data. */
  compress(job: Job, options: CodecOptions): Uint8Array;
}

/** A file is its `head`, the bytes of each job in turn, and its `tail`. */
export interface Encoder<Job = unknown> {
  /** Takes the picture that appears at this time, and gives the jobs that are ready. */
  add(picture: AnyPicture, seconds: number): Job[];
  /** Takes the time at which the last picture ends. */
  finish(seconds: number): { jobs: Job[]; head?: Uint8Array; tail?: Uint8Array; warnings?: string[] };
}

export const DEFAULT_QUALITY = 90;

export interface CodecOptions {
  /** Of a picture, before scaling. */
  width: number;
  height: number;
  scale: number;
  /** How often an animation plays; 0 is for ever. */
  plays: number;
  /** Spend more time for a smaller file. */
  optimize: boolean;
  /** From 1 to 100: how close a GIF stays to frames of more than 256 colours. */
  quality?: number;
  /** A GIF mixes its colours where it must do with fewer. */
  dither?: boolean;
  /** An APNG has no palette. */
  trueColor?: boolean;
}

/** A codec in which each frame stands alone, as a file or as a part of one. */
export function frameByFrame(compress: Codec<AnyPicture>['compress']): Codec<AnyPicture> {
  return { start: () => ({ add: (picture) => [picture], finish: () => ({ jobs: [] }) }), compress };
}

/** A file that is being made in memory. `add` and `finish` take times as an `Encoder`'s do. */
export interface FileEncoder {
  add(picture: AnyPicture, seconds: number): void;
  /** How many bytes it has so far. */
  readonly size: number;
  finish(seconds: number): Uint8Array;
}

export function startFile<Job>(codec: Codec<Job>, options: CodecOptions): FileEncoder {
  const encoder = codec.start(options);
  const parts: Uint8Array[] = [];
  const compress = (jobs: Job[]): void => {
    for (const job of jobs) file.size += parts[parts.push(codec.compress(job, options)) - 1].length;
  };
  const file = {
    size: 0,
    add: (picture: AnyPicture, seconds: number) => compress(encoder.add(picture, seconds)),
    finish(seconds: number) {
      const { jobs, head = new Uint8Array(), tail = new Uint8Array() } = encoder.finish(seconds);
      compress(jobs);
      return Buffer.concat([head, ...parts, tail]);
    },
  };
  return file;
}

/** The shortest of several encodings of one thing; of equals, the first. */
export function smallest(candidates: Uint8Array[]): Uint8Array {
  return candidates.reduce((best, bytes) => (bytes.length < best.length ? bytes : best));
}
