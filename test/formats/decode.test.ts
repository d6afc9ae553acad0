import { deflateSync } from 'node:zlib';
import { createRandom } from 'putpixel';
import { describe, expect, test } from 'vitest';
import { decodeAnimation, decodeImage } from '../../src/formats/decode.js';
import { writePngFile } from '../../src/formats/png/chunks.js';
import { encodePng } from '../../src/formats/png/write.js';
import {
  apngChunks,
  extension,
  gifImage,
  lettersOf,
  loop,
  makeApng,
  makeGif,
  pngHeader,
} from '../support/build-files.js';

const framesOf = async (bytes) => [...(await decodeAnimation(bytes)).frames()];
const play = async (bytes) => (await framesOf(bytes)).map(lettersOf);
const durations = async (bytes) => (await framesOf(bytes)).map((frame) => frame.milliseconds);
const pngOf = (header, rows) => writePngFile([header, { type: 'IDAT', data: deflateSync(rows) }]);

describe('a GIF', () => {
  test.each([
    [0, 'bgr'],
    [1, 'bgr'],
    [2, 'b.r'],
    [3, 'brr'],
  ])('disposes by method %i', async (disposal, last) => {
    const gif = makeGif([3, 1], gifImage('rrr'), gifImage('g', { x: 1, disposal }), gifImage('b..'));
    expect(await play(gif)).toEqual(['rrr', 'rgr', last]);
  });

  test('may be interlaced, with a local table', async () => {
    const gif = makeGif([1, 9], gifImage('r r g b b . . . .', { interlaced: true, table: 'b.gr' }));
    expect(await play(gif)).toEqual(['r . b . g . b . r']);
    const { indexed } = await decodeImage(gif);
    expect(indexed.palette).toEqual([0x0000ff, 0, 0x00ff00, 0xff0000]);
    expect([...indexed.pixels]).toEqual([3, 1, 0, 1, 2, 1, 0, 1, 3]);
  });

  test('may go on with a full LZW table', async () => {
    const random = createRandom(1);
    const row = () => Array.from({ length: 200 }, () => 'rgb'[random.int(0, 2)]).join('');
    const noise = Array.from({ length: 200 }, row).join(' ');
    expect(await play(makeGif([200, 200], gifImage(noise)))).toEqual([noise]);
  });

  test('may have unknown extensions, no trailer, or bytes after it', async () => {
    const gif = makeGif([2, 1], extension(0x42, [0x2c, 0x3b], [0]), extension(0xff), gifImage('rg'));
    for (const bytes of [gif, gif.subarray(0, -1), Buffer.concat([gif, Buffer.from(',junk')])]) {
      expect(await play(bytes)).toEqual(['rg']);
    }
  });

  test('grows to hold its first image, and clips later ones', async () => {
    const gif = makeGif([0, 0], gifImage('rr rr'), gifImage('gb bb', { x: 1, y: 1 }), gifImage('b', { x: 5, y: 5 }));
    expect(await play(gif)).toEqual(['rr rr', 'rr rg', 'rr rg']);
  });

  test('is timed and repeated as browsers do it', async () => {
    const images = [0, 1, 2].map((delay) => gifImage('r', { delay }));
    expect(await durations(makeGif([1, 1], ...images))).toEqual([100, 100, 20]);
    const plays = async (block) => (await decodeAnimation(makeGif([1, 1], block, ...images))).plays;
    expect(await Promise.all([[], loop(0), loop(2)].map(plays))).toEqual([1, 'forever', 3]);
  });

  test('of tiles is one still, unless it loops or one hides another', async () => {
    const tiles = [gifImage('r', { delay: 0 }), gifImage('g', { delay: 0, x: 1 })];
    expect(await play(makeGif([2, 1], ...tiles))).toEqual(['rg']);
    expect(await play(makeGif([2, 1], loop(0), ...tiles))).toEqual(['r.', 'rg']);
    expect(await play(makeGif([2, 1], ...tiles, gifImage('b', { delay: 0 })))).toEqual(['r.', 'rg', 'bg']);
  });
});

describe('a PNG', () => {
  test.each([
    [0, 'bgr'],
    [1, 'b.r'],
    [2, 'brr'],
  ])('disposes by operation %i', async (dispose, last) => {
    const apng = makeApng([3, 1], ['rrr', { picture: 'g', x: 1, dispose }, { picture: 'b..', blend: 1 }]);
    expect(await play(apng)).toEqual(['rrr', 'rgr', last]);
  });

  test('restores a first frame to nothing', async () => {
    expect(await play(makeApng([2, 1], [{ picture: 'rr', dispose: 2 }, 'g']))).toEqual(['rr', 'g.']);
  });

  test('replaces or blends', async () => {
    expect(await play(makeApng([3, 1], ['bbb', 'h.']))).toEqual(['bbb', 'h.b']);
    const [, blended] = await framesOf(makeApng([3, 1], ['b.h', { picture: 'hhh', blend: 1 }]));
    expect([...blended.rgba]).toEqual([128, 0, 127, 255, 255, 0, 0, 128, 255, 0, 0, 192]);
  });

  test('does not play a default image that is not a frame', async () => {
    const apng = makeApng([1, 1], ['g', 'b'], { fallback: 'r', plays: 2 });
    expect(await decodeAnimation(apng)).toMatchObject({ format: 'apng', frameCount: 2, milliseconds: 200, plays: 2 });
    expect(lettersOf(await decodeImage(apng))).toBe('g');
  });

  test('has delays that are fractions', async () => {
    const frames = [
      [1, 8],
      [3, 0],
      [0, 50],
    ].map((delay) => ({ picture: 'r', delay }));
    expect(await durations(makeApng([1, 1], frames))).toEqual([125, 30, 100]);
  });

  test('may be interlaced, or keep its indices', async () => {
    const rows = Uint8Array.of(0, 255, 0, 0, 255, 0, 0, 255, 0, 255, 0, 0, 0, 255, 255, 0, 0, 0, 0);
    expect(await play(pngOf(pngHeader([2, 2], 1), rows))).toEqual(['rg b.']);
    const picture = { width: 2, height: 1, pixels: Uint8Array.of(1, 0), palette: [5, 6] };
    expect((await decodeImage(encodePng(picture))).indexed).toEqual(picture);
  });
});

const chunks = apngChunks([2, 1], ['rr', 'g', 'b']);

test.each([
  ['It is empty', ''],
  ['Git LFS pointer', 'version https://git-lfs.github.com/spec/v1\n'],
  ['JPEG is cut short', '\xff\xd8\xff\xe0'],
  ['WebP', 'RIFF\n\0\0\0WEBPVP8 '],
  ['BMP is cut short', 'BM\x46\0\0\0\0\0\0\0'],
  ['copied as text', '\x89PNG\n\x1a\n'],
  ['TIFF', 'II*\0\x08\0\0\0'],
  ['HEIC', '\0\0\0\x18ftypheic'],
  ['Export Sprite Sheet', '\0\x01\0\0\xe0\xa5\x01\0\x10\0\x10\0\x08\0'],
  ['web page', '\n<!DOCTYPE html>'],
  ['not a PNG, GIF, APNG, JPEG, BMP or PCX', '<svg/>'],
  ['GIF is cut short', makeGif([2, 1], gifImage('rg')).subarray(0, -3)],
  ['is 65535x65535', makeGif([65535, 65535], gifImage('r'))],
  ['is 100000x100000', pngOf(pngHeader([1e5, 1e5]), Buffer.alloc(1))],
  ['the limit is 10000000000', makeGif([8192, 8192], ...Array(150).fill(gifImage('r')))],
  ['far more than 1x1 pixels', pngOf(pngHeader([1, 1], 1), Buffer.alloc(1 << 20))],
  ['cut short', pngOf(pngHeader([8192, 8192]), Buffer.alloc(9))],
  ['promises 3 frames and has 2', writePngFile(chunks.slice(0, -2))],
  ['out of order', writePngFile(chunks.toSpliced(4, 2))],
  ['not within the picture', makeApng([1, 1], ['r', 'gg'])],
])('a refusal says "%s"', async (message, bytes) => {
  await expect(framesOf(Buffer.from(bytes, 'latin1'))).rejects.toThrow(message);
});
