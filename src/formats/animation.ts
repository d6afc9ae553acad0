// What GIF and APNG share: patches painted on a screen, one a frame, each disposed of before the next.
import { InputError } from '../messages/errors.js';
import { checkSize } from '../scene/values.js';
import type { Area } from './changed-area.js';
import type { Image } from './image.js';

/** The whole screen at one time. Later frames leave its pixels alone, so it may be kept, but not changed. */
export interface Frame extends Image {
  /** How long it is shown. */
  readonly milliseconds: number;
}

/** All that is known of a file without decoding its pixels. */
export interface AnimationInfo {
  readonly format: 'png' | 'apng' | 'gif' | 'jpeg' | 'bmp' | 'pcx' | 'ppm';
  readonly width: number;
  readonly height: number;
  readonly frameCount: number;
  /** The length of one play; 0 for a still that is not a GIF. */
  readonly milliseconds: number;
  readonly plays: number | 'forever';
}

/** An image file. A still is an animation of one frame. */
export interface Animation extends AnimationInfo {
  /** Decodes the frames one at a time, from the start at each call. Damaged pixel data throws when it is reached. */
  frames(): Iterable<Frame>;
  /** How many milliseconds each frame is shown, without decoding any. */
  delays(): number[];
}

/** One frame as a file stores it. */
export interface Patch {
  /** It may reach past the right and bottom of the screen. */
  area: Area;
  milliseconds: number;
  /** Whether the screen shows through its transparent pixels, or they replace it. */
  blends: boolean;
  /** What becomes of its area afterwards. */
  disposal: 'keep' | 'clear' | 'restore';
  decode(): Image;
}

/** How long browsers show a frame that asks for no time at all. */
export const DEFAULT_MILLISECONDS = 100;

const MAX_PATCHES = 1_000_000;
/** A few bytes can add a frame, which costs a whole screen. This allows 80 seconds of 1920x1080 at 60 a second. */
const MAX_TOTAL_PIXELS = 10_000_000_000;

/** The most frames of this size that an animation can have, and still be read. */
export function maxFrameCount({ width, height }: Pick<Image, 'width' | 'height'>): number {
  return Math.min(MAX_PATCHES, Math.floor(MAX_TOTAL_PIXELS / (width * height)));
}

/** Refuses frames past the limits. A reader calls it as soon as it knows of that many. */
export function checkFrames(count: number, pixels: number): void {
  if (count > MAX_PATCHES) throw new InputError(`The animation has more than ${MAX_PATCHES} frames. Shorten it.`);
  if (pixels <= MAX_TOTAL_PIXELS) return;
  throw new InputError(
    `${count} frames of the animation come to ${pixels} pixels, and the limit is ${MAX_TOTAL_PIXELS}. Shorten or shrink it.`,
  );
}

/** The animation that the patches make, if it is within the limits. They are listed afresh for each play, not kept. */
export function animate(
  screen: Omit<AnimationInfo, 'frameCount' | 'milliseconds'>,
  patches: () => Iterable<Patch>,
): Animation {
  const { width, height } = screen;
  checkSize('The image', width, height);
  let [frameCount, pixels, milliseconds] = [0, 0, 0];
  for (const patch of patches()) {
    const { area } = patch;
    checkSize('A frame', area.width || 1, area.height || 1);
    checkFrames(++frameCount, (pixels += Math.max(width * height, area.width * area.height)));
    milliseconds += patch.milliseconds;
  }
  const delays = (): number[] => Array.from(patches(), (patch) => patch.milliseconds);
  return { ...screen, frameCount, milliseconds, delays, frames: () => composite(patches(), width, height) };
}

/** A still as an animation, if it is within the limits. `decode` is called only when its frame is asked for. */
export function still(format: AnimationInfo['format'], width: number, height: number, decode: () => Image): Animation {
  const area = { x: 0, y: 0, width, height };
  return animate({ format, width, height, plays: 1 }, () => [
    { area, milliseconds: 0, blends: false, disposal: 'keep', decode },
  ]);
}

function* composite(patches: Iterable<Patch>, width: number, height: number): Generator<Frame> {
  /** What the next patch is painted on; nothing while the screen is blank. */
  let backdrop: Uint8Array | undefined;
  for (const patch of patches) {
    const { area, milliseconds, blends, disposal } = patch;
    const image = patch.decode();
    const fillsScreen = area.x === 0 && area.y === 0 && area.width === width && area.height === height;
    let frame: Frame = { ...image, milliseconds };
    if (!fillsScreen || (blends && backdrop)) {
      frame = { width, height, rgba: backdrop?.slice() ?? new Uint8Array(4 * width * height), milliseconds };
      paint(frame, image, area, blends);
    }
    yield frame;

    if (disposal === 'keep') backdrop = frame.rgba;
    else if (disposal === 'clear') {
      backdrop = frame.rgba.slice();
      for (const row of rowsOf({ width, height, rgba: backdrop }, area)) row.fill(0);
    }
  }
}

/** Paints an image on an area of the screen. */
export function paint(screen: Image, { rgba, width }: Image, area: Area, blends: boolean): void {
  rowsOf(screen, area).forEach((row, y) => {
    const source = rgba.subarray(4 * y * width, 4 * y * width + row.length);
    if (blends) blendRow(row, source);
    else row.set(source);
  });
}

function rowsOf({ width, height, rgba }: Image, area: Area): Uint8Array[] {
  const length = 4 * Math.max(0, Math.min(area.width, width - area.x));
  return Array.from({ length: Math.min(area.height, height - area.y) }, (_, y) => {
    const start = 4 * ((area.y + y) * width + area.x);
    return rgba.subarray(start, start + length);
  });
}

/** Porter and Duff's "over", on colours that are not premultiplied. */
function blendRow(row: Uint8Array, source: Uint8Array): void {
  for (let at = 0; at < row.length; at += 4) {
    const alpha = source[at + 3];
    if (alpha === 255) {
      row[at] = source[at];
      row[at + 1] = source[at + 1];
      row[at + 2] = source[at + 2];
      row[at + 3] = 255;
    } else if (alpha !== 0) {
      const above = 255 * alpha;
      const below = (255 - alpha) * row[at + 3];
      for (let n = at; n < at + 3; n++) row[n] = Math.round((source[n] * above + row[n] * below) / (above + below));
      row[at + 3] = Math.round((above + below) / 255);
    }
  }
}
