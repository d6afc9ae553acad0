// Animated PNG, as the third edition of the PNG specification defines it.
import { deflateSync } from 'node:zlib';
import { colorTable, type Picture } from '../../raster/picture.js';
import { changedArea, crop, wholeArea, type Area } from '../changed-area.js';
import type { Codec, CodecOptions, Encoder } from '../codec.js';
import { CLEAR, enlargeAny, inTrueColor, isIndexed, wordsOf, type AnyPicture, type Image } from '../image.js';
import { renumber } from '../../raster/indices.js';
import { compact, SharedColors, TooManyColors } from '../used-colors.js';
import { headerChunk, PNG_SIGNATURE, uint32s, writeChunk } from './chunks.js';
import { INDEXED_COLOR, indexedRows, paletteChunks, TRUE_COLOR_WITH_ALPHA, trueColorRows } from './write.js';

/** Two ways to draw a changed area: whole, or with what is already on screen left transparent. */
interface Drafts {
  whole: AnyPicture;
  /** Offered if more than half is unchanged, and nothing must be cleared. */
  sparse?: AnyPicture | undefined;
}

interface ApngFrame extends Drafts {
  /** Before scaling. */
  area: Area;
  /** Its place among the file's frames. */
  index: number;
  /** It lasts `ticks` ÷ `rate` seconds. */
  ticks: number;
  rate: number;
}

const MAX_TICKS = 0xffff;

/** An APNG has one palette for all frames or none. Unless the first has none, more colours than fit throw `TooManyColors`. */
export const apngCodec: Codec<ApngFrame> = { start: startApng, compress };

function startApng(options: CodecOptions): Encoder<ApngFrame> {
  const colors = new SharedColors();
  let { trueColor = false } = options;
  let previous: AnyPicture | undefined;
  /** The last frame, held back until its delay is known. */
  let held: (Drafts & { area: Area }) | undefined;
  let [frameCount, writtenMs] = [0, 0];

  function release(seconds: number): ApngFrame[] {
    // A delay could be any fraction, but Chromium cuts each to whole milliseconds, and would play 1/60 s as 16.
    const nowMs = Math.round(seconds * 1000 + 1e-6);
    const frames: ApngFrame[] = [];
    while (held && (writtenMs < nowMs || frames.length === 0)) {
      // A delay too long to count in milliseconds is counted in seconds, and the frame repeated for the rest.
      const rate = nowMs - writtenMs > MAX_TICKS ? 1 : 1000;
      const ticks = Math.min(MAX_TICKS, Math.floor(((nowMs - writtenMs) * rate) / 1000));
      writtenMs += (ticks * 1000) / rate;
      frames.push({ ...held, index: frameCount++, ticks, rate });
    }
    return frames;
  }

  function draftsOf(after: AnyPicture, before: AnyPicture | undefined): Drafts {
    if (trueColor) return trueColorDrafts(inTrueColor(after), before && inTrueColor(before));
    if (!isIndexed(after) || (before && !isIndexed(before))) throw new TooManyColors();
    return indexedDrafts(after, before, colors);
  }

  return {
    add(picture, seconds) {
      const area = previous ? changedArea(previous, picture) : wholeArea(picture);
      if (area === undefined) return [];
      trueColor ||= previous === undefined && !isIndexed(picture);
      const ready = release(seconds);
      held = { area, ...draftsOf(crop(picture, area), previous && crop(previous, area)) };
      previous = picture;
      return ready;
    },
    finish(seconds) {
      const jobs = release(seconds);
      const size = { width: options.width * options.scale, height: options.height * options.scale };
      const chunks = [
        headerChunk(size, 8, trueColor ? TRUE_COLOR_WITH_ALPHA : INDEXED_COLOR),
        { type: 'acTL', data: uint32s(frameCount, options.plays) },
        ...(trueColor ? [] : paletteChunks(colors.palette)),
      ];
      const head = Buffer.concat([PNG_SIGNATURE, ...chunks.map(writeChunk)]);
      return { jobs, head, tail: writeChunk({ type: 'IEND', data: new Uint8Array() }) };
    },
  };
}

/** Its indices are places in the file's palette. */
function indexedDrafts(after: Picture, before: Picture | undefined, colors: SharedColors): Drafts {
  function share(picture: Picture): Picture {
    const places = colors.place(picture.palette);
    if (places === undefined) throw new TooManyColors();
    return { ...picture, pixels: renumber(picture.pixels, Uint8Array.from(places)) };
  }
  const part = compact(after);
  // An entry for transparency is taken only while the scene's palette leaves one free.
  const sparse = before && after.palette.length < 256 ? withoutUnchanged(part, before) : undefined;
  return { whole: share(part), sparse: sparse && share(sparse) };
}

function withoutUnchanged(part: Picture, before: Picture): Picture | undefined {
  const palette = part.palette.includes(CLEAR) ? part.palette : [...part.palette, CLEAR];
  const clear = palette.indexOf(CLEAR);
  const oldColors = colorTable(before.palette);
  const pixels = part.pixels.slice();
  let unchanged = 0;
  for (let at = 0; at < pixels.length; at++) {
    if (palette[pixels[at]] === oldColors[before.pixels[at]]) {
      pixels[at] = clear;
      unchanged++;
    } else if (pixels[at] === clear) return undefined;
  }
  return unchanged > pixels.length / 2 ? { ...part, pixels, palette } : undefined;
}

function trueColorDrafts(whole: Image, before: Image | undefined): Drafts {
  if (before === undefined) return { whole };
  const [words, old] = [wordsOf(whole).slice(), wordsOf(before)];
  let unchanged = 0;
  for (let at = 0; at < words.length; at++) {
    if (words[at] === old[at]) {
      words[at] = 0;
      unchanged++;
    } else if (whole.rgba[4 * at + 3] !== 255) return { whole };
  }
  return unchanged > words.length / 2 ? { whole, sparse: { ...whole, rgba: new Uint8Array(words.buffer) } } : { whole };
}

function compress({ whole, sparse, area, index, ticks, rate }: ApngFrame, options: CodecOptions): Uint8Array {
  const { scale, optimize } = options;
  function deflate(part: AnyPicture): Uint8Array {
    const large = enlargeAny(part, scale);
    return deflateSync(isIndexed(large) ? indexedRows(large, 8) : trueColorRows(large), { level: optimize ? 9 : 6 });
  }
  const [replacing, blending] = [deflate(whole), sparse && deflate(sparse)];
  const data = blending && blending.length < replacing.length ? blending : replacing;

  // Controls and frames are numbered in one sequence, in which the first frame has no place.
  const place = [area.width, area.height, area.x, area.y].map((value) => value * scale);
  const control = Buffer.concat([uint32s(Math.max(0, 2 * index - 1), ...place), Buffer.alloc(6)]);
  control.writeUInt16BE(ticks, 20);
  control.writeUInt16BE(rate, 22);
  control[25] = Number(data === blending);
  const frame =
    index === 0 ? { type: 'IDAT', data } : { type: 'fdAT', data: Buffer.concat([uint32s(2 * index), data]) };
  return Buffer.concat([{ type: 'fcTL', data: control }, frame].map(writeChunk));
}
