// The formats that a render writes. A codec is loaded only when it is needed.
import type { Codec, CodecOptions } from '../formats/codec.js';

interface FormatTraits {
  extensions: string[];
  codec(): Promise<Codec>;
  /** The fastest that its players go. */
  maxFps?: number;
  /** All its frames are equally long. */
  isSteady?: true;
  /** It cannot hold transparency. */
  isOpaque?: true;
  /** An odd width or height gains a black line. */
  hasEvenSides?: true;
  /** The codec's bytes are for ffmpeg, which writes the file. */
  isVideo?: true;
  /** It holds the scene itself, for a browser to run. */
  isFigure?: true;
}

const rgb24 = async (): Promise<Codec> => (await import('../formats/raw.js')).rgb24Codec;
const rgba = async (): Promise<Codec> => (await import('../formats/raw.js')).rgbaCodec;
const NO_FRAMES: Codec = {
  start: () => ({ add: () => [], finish: () => ({ jobs: [] }) }),
  compress: () => new Uint8Array(),
};
const VIDEO = { maxFps: 60, isSteady: true, isVideo: true } as const;

export type Format = 'png' | 'gif' | 'apng' | 'rgb24' | 'mp4' | 'webm' | 'webp' | 'html' | 'js';

export const FORMATS: Record<Format, FormatTraits> = {
  png: { extensions: ['.png'], codec: async () => (await import('../formats/png/write.js')).pngCodec },
  gif: { extensions: ['.gif'], codec: async () => (await import('../formats/gif/write.js')).gifCodec, maxFps: 50 },
  apng: { extensions: ['.apng'], codec: async () => (await import('../formats/png/apng-write.js')).apngCodec },
  rgb24: { extensions: ['.rgb', '.rgb24', '.raw'], codec: rgb24, isSteady: true, isOpaque: true },
  mp4: { extensions: ['.mp4', '.m4v'], codec: rgb24, ...VIDEO, isOpaque: true, hasEvenSides: true },
  webm: { extensions: ['.webm'], codec: rgb24, ...VIDEO, isOpaque: true, hasEvenSides: true },
  webp: { extensions: ['.webp'], codec: rgba, ...VIDEO },
  html: { extensions: ['.html', '.htm'], codec: async () => NO_FRAMES, isSteady: true, isFigure: true },
  js: { extensions: ['.js', '.mjs'], codec: async () => NO_FRAMES, isSteady: true, isFigure: true },
};

export const FORMAT_NAMES = Object.keys(FORMATS) as Format[];

/** A job of an encoder, as plain data that any thread can compress. */
export interface Compression {
  format: Format;
  options: CodecOptions;
  job: unknown;
}

export async function compress({ format, options, job }: Compression): Promise<Uint8Array> {
  return (await FORMATS[format].codec()).compress(job, options);
}
