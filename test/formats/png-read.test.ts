import { deflateRawSync, deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { createRandom } from 'putpixel';
import { expect, test } from 'vitest';
import { decodeImage } from '../../src/formats/decode.js';
import { writePngFile } from '../../src/formats/png/chunks.js';
import { decodePng } from '../../src/formats/png/read.js';
import { watchImpurity } from '../../src/frames/traps.js';
import { fitImages } from '../../src/formats/fit-images.js';
import { gifImage, lettersOf, makeGif, pngHeader } from '../support/build-files.js';
import { jpegSample, makeBmp, makePcx } from '../support/build-stills.js';

const CHANNELS = { 0: 1, 2: 3, 4: 2, 6: 4 };

/** Random bytes in rows that take each filter in turn. */
function noisePng(colorType, depth) {
  const random = createRandom(depth, colorType);
  const row = (y) => [
    y % 5,
    ...Array.from({ length: Math.ceil((19 * CHANNELS[colorType] * depth) / 8) }, () => random.int(0, 255)),
  ];
  const header = { type: 'IHDR', data: pngHeader([19, 20]).data.with(8, depth).with(9, colorType) };
  const key = colorType === 0 ? [{ type: 'tRNS', data: Uint8Array.of(0, 1) }] : [];
  const rows = Uint8Array.from(Array.from({ length: 20 }, (_, y) => row(y)).flat());
  return writePngFile([header, ...key, { type: 'IDAT', data: deflateSync(rows) }]);
}

test.each([
  ...[1, 2, 4, 8, 16].map((depth) => [0, depth]),
  ...[2, 4, 6].flatMap((type) => [8, 16].map((depth) => [type, depth])),
])('colour type %i at %i bits keeps its pixels through the pass over its chunks', (colorType, depth) => {
  const bytes = noisePng(colorType, depth);
  expect([...decodePng(bytes).rgba]).toEqual([...PNG.sync.read(bytes).data]);
});

const ROWS = Uint8Array.of(0, 255, 0, 0, 255, 0, 0, 255, 255);
const comment = { type: 'tEXt', data: Buffer.from('Comment\0Hello') };
const withPixels = (data) => writePngFile([pngHeader([2, 1]), comment, { type: 'IDAT', data }, comment]);
const sound = withPixels(deflateSync(ROWS, { level: 0 }));
const flip = (bytes, at) => bytes.with(at, bytes.at(at) ^ 1);
const [PIXELS_AT, PIXELS_END] = [sound.indexOf(ROWS), sound.lastIndexOf('tEXt') - 4];

test.each([
  ["a comment's checksum", flip(sound, sound.indexOf('Hello'))],
  ["the pixels' own checksum, where zlib's holds", flip(sound, PIXELS_END - 1)],
  ["zlib's checksum, where the pixels' own holds", withPixels(flip(deflateSync(ROWS), -1))],
  ['the end mark', sound.subarray(0, -12)],
  ['a comment after the pixels', sound.subarray(0, PIXELS_END + 14)],
])('damage to %s leaves a PNG whole', async (_, bytes) => expect(lettersOf(await decodeImage(bytes))).toBe('rb'));

test.each([
  ['IDAT chunk at byte 58 fails its checksum', flip(sound, PIXELS_AT + 1)],
  ['IHDR chunk at byte 8 fails its checksum', flip(sound, 19)],
  ['cut short', sound.subarray(0, PIXELS_AT)],
  ['filter type - 9', withPixels(deflateSync(ROWS.with(0, 9)))],
])('damage to the pixels is refused: %s', (message, bytes) => expect(decodeImage(bytes)).rejects.toThrow(message));

test("Xcode's PNG has blue first, multiplied by alpha", async () => {
  const data = deflateRawSync(Uint8Array.of(0, 255, 0, 0, 255, 0, 0, 128, 128, 0, 0, 0, 0));
  const mark = { type: 'CgBI', data: Uint8Array.of(0x50, 0, 0x20, 2) };
  expect(lettersOf(await decodeImage(writePngFile([mark, pngHeader([3, 1]), { type: 'IDAT', data }])))).toBe('bh.');
});

test('reading and fitting images calls nothing that a golden check warns of', async () => {
  const files = [noisePng(0, 2), noisePng(2, 16), jpegSample('progressive.jpg'), makeGif([1, 1], gifImage('r'))];
  files.push(makeBmp([1, 1], 16, [1, 2]), makePcx([1, 1], { depth: 8 }, [1, 2]));
  // The test runner reads the clock as it loads each reader.
  await Promise.all(files.map(decodeImage));
  const calls = [];
  await watchImpurity(
    ({ call }) => calls.push(call),
    async () => {
      const images = await Promise.all(files.map(decodeImage));
      expect(fitImages([0], images, images).overflow).toBeDefined();
      Math.cbrt(2);
    },
  );
  expect(calls).toEqual(['Math.cbrt']);
});
