// Turns frames into the images of a GIF. Section numbers are those of the GIF89a specification.
import type { Palette } from '../../raster/palette.js';
import { changedArea, crop, unite, wholeArea, type Area } from '../changed-area.js';
import type { Codec, CodecOptions, Encoder } from '../codec.js';
import { CLEAR, isIndexed, isOpaque, pictureOf, type AnyPicture, type Image } from '../image.js';
import { SharedColors } from '../used-colors.js';
import { createRanker, planImage, type Repaint } from './drafts.js';
import { compressImage, tableBytes, uint16, type GifImage } from './raster.js';
import { ColorReducer } from './reduce-colors.js';
import { rectfill } from '../../raster/rect.js';

/** Browsers play a delay under 2 hundredths of a second as 10, so this is the fastest that a GIF can go. */
export const MAX_GIF_FPS = 50;
const MIN_DELAY = 100 / MAX_GIF_FPS;
/** A frame that shows for longer is looked at as a still. */
const BRIEF_DELAY = 20;
const TRAILER = 0x3b;

/** A GIF in which each image covers only what changed, and an unchanged frame lengthens the one before. */
export const gifCodec: Codec<GifImage> = { start: startGif, compress: compressImage };

function startGif(options: CodecOptions): Encoder<GifImage> {
  const colors = new SharedColors();
  const rank = createRanker(options.optimize);
  let reducer: ColorReducer | undefined;
  let hasSoftEdges = false;
  let globalBits = 1;
  let first: AnyPicture | undefined;
  let latest: AnyPicture | undefined;
  /** What shows before the held picture is drawn, unless that is nothing. */
  let screen: AnyPicture | undefined;
  /** The last picture and where it differs from the screen. The next one settles its delay and its disposal. */
  let held: { picture: AnyPicture; area: Area; since: number } | undefined;

  /** Makes each pixel clear or solid. */
  function harden({ width, height, rgba: soft }: Image): Image {
    const rgba = new Uint8Array(soft);
    for (let at = 3; at < rgba.length; at += 4) {
      hasSoftEdges ||= rgba[at] % 255 !== 0;
      if (rgba[at] >= 128) rgba[at] = 255;
      else rgba[at - 3] = rgba[at - 2] = rgba[at - 1] = rgba[at] = 0;
    }
    return { width, height, rgba };
  }

  function repaint(picture: AnyPicture, area: Area, next: AnyPicture | undefined): Repaint {
    if (!isIndexed(picture))
      return { after: (reducer ??= new ColorReducer(options)).reduce(picture, area, screen, next) };
    const after = crop(picture, area);
    return screen && isIndexed(screen) ? { after, before: crop(screen, area) } : { after };
  }

  /** Only disposal makes a pixel transparent again, so an image also covers the holes that the next one opens. */
  function release(now: number, holes: Area | undefined, next?: AnyPicture): GifImage[] {
    if (held === undefined) return [];
    const { picture, since } = held;
    const disposal = holes && dispose(picture, unite(held.area, holes));
    const area = disposal?.area ?? held.area;
    const isBrief = now - since <= BRIEF_DELAY;
    const change = repaint(picture, area, isBrief ? next : undefined);
    const rasters = planImage(change, rank(change), colors, options, picture === first && !screen);
    if (!rasters[0].table.local) globalBits = Math.max(globalBits, rasters[0].table.bits);
    screen = disposal ? disposal.left : picture;
    return [{ area, rasters, delay: Math.max(MIN_DELAY, now - since), isCleared: holes !== undefined }];
  }

  /** Colours on screen that were only near give way as soon as a frame can be exact. */
  function areaToDraw(before: AnyPicture | undefined, picture: AnyPicture): Area | undefined {
    return before && (isIndexed(before) || !isIndexed(picture)) ? changedArea(before, picture) : shownArea(picture);
  }

  return {
    add(given, seconds) {
      if (given === latest) return [];
      latest = given;
      const isSolid = !isIndexed(given) && isOpaque(given);
      const hard = isIndexed(given) || isSolid ? given : harden(given);
      const picture = isIndexed(hard) ? hard : (pictureOf(hard, { allowHoles: true }) ?? hard);
      const changed = areaToDraw(held?.picture, picture);
      if (changed === undefined) return [];
      const holes = held && !isSolid ? newHoles(held.picture, picture) : undefined;
      const since = hundredths(seconds);
      const ready = release(since, holes, picture);
      const area = holes ? (areaToDraw(screen, picture) ?? { ...holes, width: 1, height: 1 }) : changed;
      held = { picture, area, since };
      first ??= picture;
      return ready;
    },
    finish: (seconds) => ({
      jobs: release(hundredths(seconds), held && first && newHoles(held.picture, first)),
      head: header(options, colors.palette, globalBits),
      tail: Uint8Array.of(TRAILER),
      warnings: [
        reducer &&
          'has frames of more than 256 colours, so they are quantised. `quality` sets how closely, and an APNG keeps them all.',
        hasSoftEdges &&
          'has translucent pixels, which a GIF makes clear or solid. `matte` blends them with a colour, and an APNG keeps them.',
      ].filter((warning) => typeof warning === 'string'),
    }),
  };
}

/** Rounding the running time, and not each delay, keeps the total exact. The nudge settles ties alike everywhere. */
function hundredths(seconds: number): number {
  return Math.round(seconds * 100 + 1e-6);
}

/** The screen descriptor (section 18), the global colour table, and Netscape's extension, which counts repeats. */
function header({ width, height, scale, plays }: CodecOptions, colors: Palette, bits: number): Uint8Array {
  const table = tableBytes(colors, bits);
  const loop = [0x21, 0xff, 11, ...Buffer.from('NETSCAPE2.0'), 3, 1, ...uint16(Math.max(0, plays - 1)), 0];
  const screen = [...uint16(width * scale), ...uint16(height * scale), 0xf0 | (bits - 1), 0, 0];
  return Uint8Array.from([...Buffer.from('GIF89a'), ...screen, ...table, ...(plays === 1 ? [] : loop)]);
}

/** A byte for each pixel, which is 0 at a hole; undefined where there is sure to be none. */
function coverOf(picture: AnyPicture): Uint8Array | undefined {
  if (isIndexed(picture)) return picture.palette[0] === CLEAR ? picture.pixels : undefined;
  if (isOpaque(picture)) return undefined;
  const cover = new Uint8Array(picture.width * picture.height);
  for (let at = 0; at < cover.length; at++) cover[at] = picture.rgba[4 * at + 3] >> 7;
  return cover;
}

/** The smallest rectangle that holds every hole of `after` which `before` lacks, if there is one. */
function newHoles(before: AnyPicture, after: AnyPicture): Area | undefined {
  const cover = coverOf(after);
  if (cover === undefined) return undefined;
  const old = coverOf(before);
  const { width, height } = after;
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (cover[at] !== 0 || old?.[at] === 0) continue;
      [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), y];
    }
  }
  return bottom < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** What must be drawn of a picture on an empty screen. An image cannot be smaller than a pixel. */
function shownArea(picture: AnyPicture): Area {
  if (!isIndexed(picture) || picture.palette[0] !== CLEAR) return wholeArea(picture);
  const blank = { ...picture, pixels: new Uint8Array(picture.pixels.length) };
  return changedArea(blank, picture) ?? { x: 0, y: 0, width: 1, height: 1 };
}

/** Clears at least an area, and gives what is left. A picture with no index for a hole is cleared whole. */
function dispose(picture: AnyPicture, area: Area): { area: Area; left?: AnyPicture } {
  if (!isIndexed(picture) || picture.palette[0] !== CLEAR) return { area: wholeArea(picture) };
  const { width, height, pixels, palette } = picture;
  const left = { width, height, pixels: pixels.slice(), palette };
  rectfill(left, area.x, area.y, area.x + area.width - 1, area.y + area.height - 1, 0);
  return left.pixels.some(Boolean) ? { area, left } : { area };
}
