// How frames are presented: the options, and what they do to each picture.
import { DEFAULT_QUALITY } from '../formats/codec.js';
import type { FrameSource } from '../frames/source.js';
import { InputError, show } from '../messages/errors.js';
import { channels, parseColor, type Rgb } from '../raster/palette.js';
import { checkSize, FRAME_RATE, readBoolean, readNumber } from '../scene/values.js';
import {
  CLEAR,
  inTrueColor,
  isIndexed,
  isOpaque,
  pictureOf,
  wordsOf,
  type AnyPicture,
  type Image,
} from '../formats/image.js';
import { resize } from '../formats/resize.js';

/** How frames are presented, once they are drawn. */
export interface LookOptions {
  /** Resamples the output to this rate, and keeps the duration. Default: every frame. */
  fps?: number;
  /** Enlarges each pixel to this many a side. Default: 1. */
  scale?: number;
  /** Resizes to this many pixels across, and the height in proportion. */
  width?: number;
  /** Plays this many times as fast. Default: 1. */
  speed?: number;
  /** How often an animation plays in all. Default: 0, for ever. */
  plays?: number;
  /** Holds the last frame for this many seconds more. */
  pause?: number;
  /** Makes index 0 transparent. */
  transparent?: boolean;
  /** The CSS colour that half-transparent pixels are put over. */
  matte?: string | number;
  /** From 1 to 100: how close a GIF stays to frames of more than 256 colours. Default: 90. */
  quality?: number;
  /** Mixes the colours of a GIF in a fixed pattern, where a frame has more than 256. */
  dither?: boolean;
  /** Spends more time to make a smaller file. */
  optimize?: boolean;
  /** The most that a file may weigh: bytes, or text such as `'2MB'`. To fit, quality, rate and size are lowered. */
  maxSize?: number | string;
}

export const LOOK_OPTIONS = [
  'fps',
  'scale',
  'width',
  'speed',
  'plays',
  'pause',
  'transparent',
  'matte',
  'quality',
  'dither',
  'optimize',
  'maxSize',
] as const;

export interface Look extends Required<Omit<LookOptions, 'maxSize' | 'speed' | 'matte'>> {
  /** With `width`: the size before `scale`. */
  height: number;
  /** A scale or a width was asked for. */
  isSized: boolean;
  matte: Rgb | undefined;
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
  const pace = source.fps * readNumber('`speed`', options.speed ?? 1, { min: 0.01, max: 100 });
  const maxBytes = options.maxSize === undefined ? Infinity : readByteCount('`maxSize`', options.maxSize);
  return {
    ...readSize(options, source),
    isSized: (options.scale ?? options.width) !== undefined,
    pace,
    fps: options.fps === undefined ? Math.min(pace, FRAME_RATE.max) : readNumber('`fps`', options.fps, FRAME_RATE),
    plays: readNumber('`plays`', options.plays ?? source.plays ?? 0, { min: 0, max: 65536, integer: true }),
    pause: readNumber('`pause`', options.pause ?? 0, { min: 0, max: 3600 }),
    transparent: readBoolean('`transparent`', options.transparent ?? false),
    matte: readMatte(options.matte),
    quality: readNumber('`quality`', options.quality ?? DEFAULT_QUALITY, { min: 1, max: 100, integer: true }),
    dither: readBoolean('`dither`', options.dither ?? false),
    optimize: readBoolean('`optimize`', options.optimize ?? maxBytes < Infinity),
    isAsTimed: options.fps === undefined,
    maxBytes,
    // A stream could not be read again if its colours outgrew a palette.
    trueColor: source.isStream ?? false,
  };
}

type Size = Pick<Look, 'width' | 'height' | 'scale'>;

function readSize({ scale, width }: LookOptions, source: Omit<Size, 'scale'>): Size {
  if (scale !== undefined && width !== undefined) throw new InputError('Give `scale` or `width`, not both.');
  const times = readNumber('`scale`', scale ?? 1, { min: 1, max: 1024, integer: true });
  const size = sizeAt(
    source,
    width === undefined ? source.width * times : readNumber('`width`', width, { min: 1, integer: true }),
  );
  checkSize(
    `At ${width === undefined ? `scale ${times}` : `width ${width}`} the picture`,
    size.width * size.scale,
    size.height * size.scale,
  );
  return size;
}

/** A whole multiple of the source's width only repeats its pixels, and so is exact. */
export function sizeAt(source: Omit<Size, 'scale'>, width: number): Size {
  if (width % source.width === 0) return { width: source.width, height: source.height, scale: width / source.width };
  return { width, height: Math.max(1, Math.round((source.height * width) / source.width)), scale: 1 };
}

function readMatte(value: unknown): Rgb | undefined {
  const color = parseColor(value);
  if (value === undefined || color !== undefined) return color;
  throw new InputError(`\`matte\` must be a colour such as white or #0d1117, not ${show(value)}.`);
}

const UNITS: Record<string, number> = { '': 1, k: 1e3, m: 1e6, g: 1e9, ki: 1 << 10, mi: 1 << 20, gi: 1 << 30 };

function readByteCount(what: string, value: unknown): number {
  const [, amount, unit = ''] = /^(\d+\.?\d*|\.\d+)\s*([kmg]i?)?b?$/.exec(String(value).trim().toLowerCase()) ?? [];
  const bytes = Math.floor(Number(amount) * UNITS[unit] + 1e-6);
  if (bytes >= 1) return bytes;
  throw new InputError(`${what} must be a size such as 500kB, 1.5MB or 2MiB, not ${show(value)}.`);
}

/** Gives what a look does to each picture on its way to an encoder: transparency, then width, then the matte. */
export function createRetoucher(
  source: FrameSource,
  look: Look,
  keepsHoles: boolean,
): (picture: AnyPicture) => AnyPicture {
  const { width, height, matte } = look;
  const hasKey = look.transparent && (keepsHoles || matte !== undefined);
  /** The transparent colour as a word of RGBA. Frames from elsewhere number their colours anew each time. */
  let key: number | undefined;

  function withHoles(picture: AnyPicture): AnyPicture {
    if (isIndexed(picture)) {
      const [backdrop] = wordsOf(inTrueColor({ ...picture, width: 1, height: 1, pixels: Uint8Array.of(0) }));
      if (source.clip || backdrop === (key ??= backdrop))
        return { ...picture, palette: picture.palette.with(0, CLEAR) };
    }
    const image = inTrueColor(picture);
    key ??= isOpaque(image) ? wordsOf(image)[0] : 0;
    const rgba = new Uint8Array(wordsOf(image).map((word) => (word === key ? 0 : word)).buffer);
    return pictureOf({ width: image.width, height: image.height, rgba }, { allowHoles: true }) ?? { ...image, rgba };
  }

  return (given) => {
    let picture = hasKey ? withHoles(given) : given;
    if (width !== source.width) picture = resize(inTrueColor(picture), width, height);
    if (matte === undefined || (isIndexed(picture) && (keepsHoles || !hasKey))) return picture;
    return overColor(inTrueColor(picture), matte, keepsHoles);
  };
}

function overColor(image: Image, matte: Rgb, keepsHoles: boolean): Image {
  const under = channels(matte);
  const rgba = new Uint8Array(image.rgba);
  for (let at = 0; at < rgba.length; at += 4) {
    const alpha = rgba[at + 3];
    if (alpha === 255 || (alpha === 0 && keepsHoles)) continue;
    for (let n = 0; n < 3; n++) rgba[at + n] = (rgba[at + n] * alpha + under[n] * (255 - alpha) + 127) / 255;
    rgba[at + 3] = 255;
  }
  return { width: image.width, height: image.height, rgba };
}
