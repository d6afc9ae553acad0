import omggif from 'omggif';
import { createRandom } from 'putpixel';
import { expect, test } from 'vitest';
import { decodeLzw } from '../../src/formats/gif/read.js';
import { compressLzw, compressWithGifenc } from '../../src/formats/gif/lzw.js';
import { tableBytes, uint16 } from '../../src/formats/gif/raster.js';
import { firstDifference } from '../support/decode.js';

const tightly = (pixels, codeSize) => compressLzw(pixels, codeSize, { tight: true });

function noise(length, codeSize, seed = length) {
  const random = createRandom(seed);
  return Uint8Array.from({ length }, () => random.int(0, (1 << codeSize) - 1));
}

/** The indices as omggif reads them, which our own reader must agree with. */
function decode(data, width) {
  const size = [...uint16(width), 1, 0];
  const table = tableBytes([...Array(256).keys()], 8);
  const head = [...Buffer.from('GIF89a'), ...size, 0xf7, 0, 0, ...table, 0x2c, 0, 0, 0, 0, ...size, 0];
  const file = Buffer.concat([Buffer.from(head), data, Buffer.of(0x3b)]);
  const rgba = new Uint8Array(4 * width);
  new omggif.GifReader(file).decodeAndBlitFrameRGBA(0, rgba);
  const indices = Uint8Array.from({ length: width }, (_, at) => rgba[4 * at + 2]);
  const stream = data.subarray(1, -1).filter((_, at) => at % 256 !== 0);
  expect(firstDifference(decodeLzw(stream, data[0], width), indices)).toBe(-1);
  return indices;
}

test("streams that end around a change of code width or a full table come back, no longer than gifenc's", () => {
  const pixels = noise(8100, 8);
  const around = (length, reach) => Array.from({ length: 2 * reach }, (_, n) => length - reach + n);
  for (const length of [1, 2, 3, ...around(256, 4), ...around(772, 8), ...around(3950, 40), ...around(7900, 40)]) {
    const part = pixels.subarray(0, length);
    const data = tightly(part, 8);
    expect(firstDifference(decode(data, length), part), `${length} pixels`).toBe(-1);
    expect(data.length, `${length} pixels`).toBeLessThanOrEqual(compressWithGifenc(part, 8).length);
  }
});

test.each([2, 3, 5, 8])('a full table of %i-bit indices is kept while the pixels repeat', (codeSize) => {
  const tile = noise(500, codeSize);
  const pixels = Uint8Array.from({ length: 65000 }, (_, at) => tile[at % tile.length]);
  const data = tightly(pixels, codeSize);
  expect(firstDifference(decode(data, pixels.length), pixels)).toBe(-1);
  expect(data.length).toBeLessThan(0.9 * compressWithGifenc(pixels, codeSize).length);
});

test('a full table is cleared once the pixels change their ways', () => {
  const pixels = new Uint8Array(60000).fill(200);
  pixels.set(noise(20000, 4));
  const data = tightly(pixels, 8);
  expect(firstDifference(decode(data, pixels.length), pixels)).toBe(-1);
  expect(data.length).toBeLessThanOrEqual(compressWithGifenc(pixels, 8).length);
});

test.each([2, 4, 8])('given two %i-bit indices for a pixel, it takes one of them, for fewer bytes', (codeSize) => {
  const pixels = noise(60000, codeSize);
  const mayBeZero = noise(60000, 1, 5);
  const others = pixels.map((index, at) => (mayBeZero[at] ? 0 : index));
  const data = compressLzw(pixels, codeSize, { tight: true, others });
  const decoded = decode(data, pixels.length);
  expect(decoded.findIndex((index, at) => index !== pixels[at] && index !== others[at])).toBe(-1);
  expect(data.length).toBeLessThan(0.9 * tightly(pixels, codeSize).length);
});

test("the kernel writes gifenc's very bytes, whatever it coded before", () => {
  const random = createRandom(1);
  for (let round = 0; round < 300; round++) {
    const codeSize = random.int(2, 8);
    const [colors, longest] = [random.int(1, 1 << codeSize), [1, 3, 40, 9000][round % 4]];
    const pixels = new Uint8Array(random.int(1, [20, 5000, 60_000][round % 3]));
    for (let at = 0; at < pixels.length;) pixels.fill(random.int(0, colors - 1), at, (at += random.int(1, longest)));
    expect(firstDifference(compressLzw(pixels, codeSize), compressWithGifenc(pixels, codeSize)), `round ${round}`).toBe(
      -1,
    );

    const others = pixels.map((index) => (random.int(0, longest) ? index : 0));
    const decoded = decode(compressLzw(pixels, codeSize, { tight: true, others }), pixels.length);
    expect(
      decoded.findIndex((index, at) => index !== pixels[at] && index !== others[at]),
      `round ${round}`,
    ).toBe(-1);
  }
});

test("a run that fills the whole table is coded as gifenc's", () => {
  const pixels = new Uint8Array(9_000_000).fill(3);
  expect(firstDifference(compressLzw(pixels, 2), compressWithGifenc(pixels, 2))).toBe(-1);
});
