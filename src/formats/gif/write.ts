// Turns frames into the images of a GIF. Section numbers are those of the GIF89a specification.
import type { Palette } from '../../raster/palette.js';
import { unite, type Area } from '../changed-area.js';
import type { Codec, CodecOptions, Encoder } from '../codec.js';
import { isIndexed, pictureOf, type AnyPicture } from '../image.js';
import { SharedColors } from '../used-colors.js';
import { changedAreaOf, cut, inTrueColor } from '../true-color.js';
import { planImage, type Repaint } from './drafts.js';
import { dispose, newHoles, shownArea } from './holes.js';
import { compressImage, tableBytes, uint16, type GifImage } from './raster.js';
import { ColorReducer } from './reduce-colors.js';

/** Browsers play a delay under 2 hundredths of a second as 10, so this is the fastest that a GIF can go. */
export const MAX_GIF_FPS = 50;
const MIN_DELAY = 100 / MAX_GIF_FPS;
const TRAILER = 0x3b;

/** A GIF in which each image covers only what changed, and an unchanged frame lengthens the one before. */
export const gifCodec: Codec<GifImage> = { start: startGif, compress: compressImage };

function startGif(options: CodecOptions): Encoder<GifImage> {
  const colors = new SharedColors();
  const reducer = new ColorReducer(options.dither ?? false);
  let globalBits = 1;
  let first: AnyPicture | undefined;
  /** What shows before the held picture is drawn, unless that is nothing. */
  let screen: AnyPicture | undefined;
  /** The last picture and where it differs from the screen. The next one settles its delay and its disposal. */
  let held: { picture: AnyPicture; area: Area; since: number } | undefined;

  function repaint(picture: AnyPicture, area: Area): Repaint {
    if (!isIndexed(picture))
      return { after: reducer.reduce(cut(picture, area), screen && inTrueColor(cut(screen, area))) };
    const after = cut(picture, area);
    return screen && isIndexed(screen) ? { after, before: cut(screen, area) } : { after };
  }

  /** Only disposal makes a pixel transparent again, so an image also covers the holes that the next one opens. */
  function release(now: number, holes: Area | undefined): GifImage[] {
    if (held === undefined) return [];
    const { picture, since } = held;
    const disposal = holes && dispose(picture, unite(held.area, holes));
    const area = disposal?.area ?? held.area;
    const rasters = planImage(repaint(picture, area), colors, options, picture === first && !screen);
    if (!rasters[0].table.local) globalBits = Math.max(globalBits, rasters[0].table.bits);
    screen = disposal ? disposal.left : picture;
    return [{ area, rasters, delay: Math.max(MIN_DELAY, now - since), isCleared: holes !== undefined }];
  }

  /** Colours on screen that were only near give way as soon as a frame can be exact. */
  function areaToDraw(before: AnyPicture | undefined, picture: AnyPicture): Area | undefined {
    return before && (isIndexed(before) || !isIndexed(picture)) ? changedAreaOf(before, picture) : shownArea(picture);
  }

  return {
    add(given, seconds) {
      const picture = isIndexed(given) ? given : (pictureOf(given, { allowHoles: true }) ?? given);
      const changed = areaToDraw(held?.picture, picture);
      if (changed === undefined) return [];
      const holes = held && newHoles(held.picture, picture);
      const since = hundredths(seconds);
      const ready = release(since, holes);
      const area = holes ? (areaToDraw(screen, picture) ?? { ...holes, width: 1, height: 1 }) : changed;
      held = { picture, area, since };
      first ??= picture;
      return ready;
    },
    finish: (seconds) => ({
      jobs: release(hundredths(seconds), held && first && newHoles(held.picture, first)),
      head: header(options, colors.palette, globalBits),
      tail: Uint8Array.of(TRAILER),
      warnings: reducer.warnings(),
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
