import type { FrameSource } from '../frames/source.js';
import { InputError, show } from '../messages/errors.js';
import { checkSize, FRAME_RATE, readBoolean, readNumber } from '../scene/values.js';

/** How frames are presented, once they are drawn. */
export interface LookOptions {
  /** Resamples the output to this rate, and keeps the duration. Default: every frame. */
  fps?: number;
  /** Enlarges each pixel to this many a side. Default: 1. */
  scale?: number;
  /** Plays this many times as fast. Default: 1. */
  speed?: number;
  /** How often an animation plays in all. Default: 0, for ever. */
  plays?: number;
  /** Holds the last frame for this many seconds more. */
  pause?: number;
  /** Makes index 0 transparent. */
  transparent?: boolean;
  /** Mixes the colours of a GIF in a fixed pattern, where a frame has more than 256. */
  dither?: boolean;
  /** Spends more time to make a smaller file. */
  optimize?: boolean;
  /** The most that a file may weigh: bytes, or text such as `'2MB'`. To fit, the rate and then the scale are lowered. */
  maxSize?: number | string;
}

export const LOOK_OPTIONS = [
  'fps',
  'scale',
  'speed',
  'plays',
  'pause',
  'transparent',
  'dither',
  'optimize',
  'maxSize',
] as const;

export interface Look extends Required<Omit<LookOptions, 'maxSize' | 'speed'>> {
  /** How many of the scene's frames pass in a second. */
  pace: number;
  /** No rate was asked for, so frames of uneven length may keep their own. */
  isAsTimed: boolean;
  maxBytes: number;
  /** An APNG gives up its palette. */
  trueColor: boolean;
}

export function readLook(
  options: LookOptions,
  source: Pick<FrameSource, 'width' | 'height' | 'fps' | 'plays' | 'isStream'>,
): Look {
  const scale = readNumber('`scale`', options.scale ?? 1, { min: 1, max: 1024, integer: true });
  checkSize(`At scale ${scale} the picture`, source.width * scale, source.height * scale);
  const pace = source.fps * readNumber('`speed`', options.speed ?? 1, { min: 0.01, max: 100 });
  const maxBytes = options.maxSize === undefined ? Infinity : readByteCount('`maxSize`', options.maxSize);
  return {
    scale,
    pace,
    fps: options.fps === undefined ? Math.min(pace, FRAME_RATE.max) : readNumber('`fps`', options.fps, FRAME_RATE),
    plays: readNumber('`plays`', options.plays ?? source.plays ?? 0, { min: 0, max: 65536, integer: true }),
    pause: readNumber('`pause`', options.pause ?? 0, { min: 0, max: 3600 }),
    transparent: readBoolean('`transparent`', options.transparent ?? false),
    dither: readBoolean('`dither`', options.dither ?? false),
    optimize: readBoolean('`optimize`', options.optimize ?? maxBytes < Infinity),
    isAsTimed: options.fps === undefined,
    maxBytes,
    // A stream could not be read again if its colours outgrew a palette.
    trueColor: source.isStream ?? false,
  };
}

const UNITS: Record<string, number> = { '': 1, k: 1e3, m: 1e6, g: 1e9, ki: 1 << 10, mi: 1 << 20, gi: 1 << 30 };

function readByteCount(what: string, value: unknown): number {
  const [, amount, unit = ''] = /^(\d+\.?\d*|\.\d+)\s*([kmg]i?)?b?$/.exec(String(value).trim().toLowerCase()) ?? [];
  const bytes = Math.floor(Number(amount) * UNITS[unit] + 1e-6);
  if (bytes >= 1) return bytes;
  throw new InputError(`${what} must be a size such as 500kB, 1.5MB or 2MiB, not ${show(value)}.`);
}
