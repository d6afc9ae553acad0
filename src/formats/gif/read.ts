// A reader of our own, because omggif and gifuct-js both trip on an unknown extension and leave disposal to the caller.
// What they would save is the LZW decoder, and a diff needs one that reports damaged data.
import { animate, checkFrames, DEFAULT_MILLISECONDS, paint, still, type Animation, type Patch } from '../animation.js';
import { damagedImage, indexedImage, tableColors, type Image } from '../image.js';
import { joinSubBlocks, readBlocks, readScreen, type GifImage } from './blocks.js';

/** By disposal method. Browsers clear to transparent, not to the background colour, and take 4 to mean 3. */
const DISPOSALS = ['keep', 'keep', 'clear', 'restore', 'restore', 'keep', 'keep', 'keep'] as const;

/** Telling whether tiles overlap takes time in the square of their number. */
const MAX_TILES = 4096;

/** Reads a GIF as browsers play it. */
export function decodeGif(bytes: Buffer): Animation {
  const screen = readScreen(bytes);
  const leading: GifImage[] = [];
  let repeats: number | undefined;
  let count = 0;
  for (const block of readBlocks(bytes)) {
    if ('repeats' in block) repeats ??= block.repeats;
    else if (++count <= MAX_TILES) leading.push(block);
    else checkFrames(count, count * screen.width * screen.height);
  }

  // Some writers leave the screen too small for the first image.
  const first = leading.at(0)?.area;
  const width = Math.max(screen.width, first ? first.x + first.width : 0);
  const height = Math.max(screen.height, first ? first.y + first.height : 0);
  const plays = repeats === 0 ? 'forever' : (repeats ?? 0) + 1;
  if (count === 0 || (count > 1 && count <= MAX_TILES && repeats === undefined && isMosaic(leading, screen))) {
    return { ...still('gif', width, height, () => decodeMosaic(bytes, leading, width, height)), plays };
  }
  return animate({ format: 'gif', width, height, plays }, () => readPatches(bytes));
}

function* readPatches(bytes: Buffer): Generator<Patch> {
  for (const image of readBlocks(bytes)) {
    if ('repeats' in image) continue;
    yield {
      area: image.area,
      milliseconds: image.delay < 2 ? DEFAULT_MILLISECONDS : 10 * image.delay,
      blends: image.transparentIndex !== undefined,
      disposal: DISPOSALS[image.disposal],
      decode: () => decodeGifImage(bytes, image),
    };
  }
}

/** Whether the images are tiles of one still, as in a GIF of over 256 colours: none waits, and none hides another. */
function isMosaic(images: readonly GifImage[], { width, height }: ReturnType<typeof readScreen>): boolean {
  return images.every(({ delay, disposal, area: a }, n) => {
    if (delay > 0 || DISPOSALS[disposal] !== 'keep' || a.x + a.width > width || a.y + a.height > height) return false;
    return images.every(
      ({ area: b }, m) =>
        m >= n || a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height,
    );
  });
}

function decodeMosaic(bytes: Buffer, tiles: readonly GifImage[], width: number, height: number): Image {
  const screen = { width, height, rgba: new Uint8Array(4 * width * height) };
  for (const tile of tiles) paint(screen, decodeGifImage(bytes, tile), tile.area, true);
  return screen;
}

function decodeGifImage(bytes: Buffer, image: GifImage): Image {
  const { width, height } = image.area;
  const stored = decodeLzw(joinSubBlocks(bytes, image.dataAt), image.minCodeSize, width * height);
  const pixels = image.isInterlaced ? deinterlace(stored, width, height) : stored;
  return indexedImage({ width, height, pixels, palette: tableColors(image.table) }, (color, index) =>
    index === image.transparentIndex ? 0 : (color << 8) | 255,
  );
}

/** Rows are stored in four passes (GIF89a, appendix E). */
function deinterlace(stored: Uint8Array, width: number, height: number): Uint8Array {
  const pixels = new Uint8Array(stored.length);
  let from = 0;
  for (const first of [0, 4, 2, 1]) {
    const step = 2 * first || 8;
    for (let y = first; y < height; y += step) pixels.set(stored.subarray(from, (from += width)), y * width);
  }
  return pixels;
}

const MAX_CODE_SIZE = 12;
const MAX_CODES = 1 << MAX_CODE_SIZE;

/**
 * The first `count` indices of a GIF's LZW stream (GIF89a, appendix F).
 * Every string in the table has been output before, so an entry is only a place and a length in the output.
 */
export function decodeLzw(data: Uint8Array, minCodeSize: number, count: number): Uint8Array {
  if (minCodeSize < 1 || minCodeSize >= MAX_CODE_SIZE) throw damagedImage('GIF', `its code size is ${minCodeSize}`);
  const clear = 1 << minCodeSize;
  const end = clear + 1;
  const output = new Uint8Array(count);
  const starts = new Int32Array(MAX_CODES);
  const lengths = new Uint16Array(MAX_CODES);

  let codeSize = minCodeSize + 1;
  let nextCode = end + 1;
  let bits = 0;
  let bitCount = 0;
  for (let from = 0, to = 0; to < count;) {
    for (; bitCount < codeSize; bitCount += 8) {
      if (from === data.length) throw damagedImage('GIF', 'its pixels end early');
      bits |= data[from++] << bitCount;
    }
    const code = bits & ((1 << codeSize) - 1);
    bits >>= codeSize;
    bitCount -= codeSize;

    if (code === clear) {
      codeSize = minCodeSize + 1;
      nextCode = end + 1;
      continue;
    }
    if (code === end) throw damagedImage('GIF', 'its pixels end early');
    if (code >= nextCode || (code > 255 && code < clear))
      throw damagedImage('GIF', 'its pixels hold an impossible code');

    const start = to;
    if (code < clear) output[to++] = code;
    else {
      // Byte by byte, because the newest entry ends with the first byte of this very copy.
      const stop = Math.min(count, to + lengths[code]);
      for (let at = starts[code]; to < stop;) output[to++] = output[at++];
    }
    // A full table stays as it is until the encoder clears it, which may be never.
    if (nextCode < MAX_CODES) {
      if (nextCode >= 1 << codeSize) codeSize++;
      starts[nextCode] = start;
      lengths[nextCode++] = to - start + 1;
    }
  }
  return output;
}
