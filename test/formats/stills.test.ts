import { describe, expect, test } from 'vitest';
import { decodeAnimation, decodeImage } from '../../src/formats/decode.js';
import { decodePalette } from '../../src/formats/palette.js';
import { lettersOf } from '../support/build-files.js';
import { jpegSample, makeBmp, makePcx, withFrame, withOrientation, withSegment } from '../support/build-stills.js';

const letters = async (bytes) => lettersOf(await decodeImage(bytes));
const BGR = { r: [0, 0, 255], g: [0, 255, 0], b: [255, 0, 0], 0: [0] };
const bgr = (inks) => [...inks].flatMap((ink) => BGR[ink]);

describe('a BMP', () => {
  const argb = [0xff0000, 0xff00, 0xff, 0xff000000];
  test.each([
    ['1 bit', 'rgr ggr', makeBmp([3, 2], 1, [0b11000000, 0, 0, 0, 0b01000000, 0, 0, 0])],
    ['4 bits', 'rgb bbr', makeBmp([3, 2], 4, [0x22, 0, 0, 0, 0x01, 0x20, 0, 0])],
    ['8 bits, top row first', 'rgb bbr', makeBmp([3, -2], 8, [0, 1, 2, 9, 2, 2, 0, 9])],
    ["OS/2's header", 'gb', makeBmp([2, 1], 8, [1, 2, 0, 0], { size: 12 })],
    ['15 bits', 'rg', makeBmp([2, 1], 16, [0, 0x7c, 0xe0, 3])],
    ['16 bits', 'rg', makeBmp([2, 1], 16, [0, 0xf8, 0xe0, 7], { compression: 3, masks: [0xf800, 0x7e0, 0x1f] })],
    ['24 bits, and no padding at its end', 'b r', makeBmp([1, 2], 24, bgr('r0b'))],
    ['32 bits, and no alpha', 'rb', makeBmp([2, 1], 32, bgr('r0b0'))],
    ['alpha', 'h.', makeBmp([2, 1], 32, [0, 0, 255, 128, 0, 0, 0, 0], { size: 124, compression: 3, masks: argb })],
    [
      'RLE8',
      'rrb gbg bbb',
      makeBmp([3, 3], 8, [4, 2, 0, 0, 0, 3, 1, 2, 1, 0, 0, 0, 0, 2, 2, 0, 1, 2], { compression: 1 }),
    ],
    ['RLE4', 'rrrrr gbgbb', makeBmp([5, 2], 4, [2, 0x12, 0, 3, 0x12, 0x20, 0, 1], { compression: 2 })],
  ])('may have %s', async (_, expected, bytes) => expect(await letters(bytes)).toBe(expected));
});

describe('a PCX', () => {
  test.each([
    ['a run across rows', 'gbb bbr', makePcx([3, 2], { depth: 8, stride: 4 }, [1, 0xc5, 2, 0, 0])],
    ['no runs', 'gb', makePcx([2, 1], { depth: 8, encoding: 0, stride: 3 }, [1, 2, 0xc5])],
    ['1 bit', 'rgr', makePcx([3, 1], { depth: 1 }, [0b01000000, 0])],
    ['4 bits', 'bgr', makePcx([3, 1], { depth: 4 }, [0x21, 0])],
    ['4 planes', 'bgr', makePcx([3, 1], { depth: 1, planes: 4 }, [0b01000000, 0, 0b10000000, 0, 0xc4, 0])],
    ['24 bits', 'rb', makePcx([2, 1], { depth: 8, planes: 3 }, [0xc1, 255, 0xc4, 0, 0xc1, 255])],
    ['alpha', 'h.', makePcx([2, 1], { depth: 8, planes: 4 }, [0xc1, 255, 0xc5, 0, 128, 0])],
  ])('may have %s', async (_, expected, bytes) => expect(await letters(bytes)).toBe(expected));

  test('without a palette has greys, or the colours of the screen', async () => {
    const colors = async (bytes) => [...(await decodeImage(bytes)).rgba];
    expect(await colors(makePcx([1, 1], { depth: 8 }, [9, 0]).subarray(0, -769))).toEqual([9, 9, 9, 255]);
    expect(await colors(makePcx([1, 1], { depth: 4, version: 3 }, [0x40, 0]))).toEqual([0xaa, 0, 0, 255]);
  });
});

test.each([
  ['bmp', makeBmp([2, 1], 8, [2, 0, 0, 0])],
  ['pcx', makePcx([2, 1], { depth: 8 }, [2, 0])],
])('an indexed %s keeps its indices, and is a palette', async (format, bytes) => {
  expect(await decodeAnimation(bytes)).toMatchObject({ format, frameCount: 1, milliseconds: 0 });
  expect([...(await decodeImage(bytes)).indexed.pixels]).toEqual([2, 0]);
  expect((await decodePalette(bytes)).slice(0, 3)).toEqual([0xff0000, 0xff00, 0xff]);
});

const [baseline, progressive] = [jpegSample('baseline.jpg'), jpegSample('progressive.jpg')];

describe('a JPEG', () => {
  test.each([
    ['baseline', baseline, 'baseline.png'],
    ['progressive', progressive, 'baseline.png'],
    ['grey, with restarts', jpegSample('grey.jpg'), 'grey.png'],
    ['followed by other data', Buffer.concat([progressive, baseline]), 'baseline.png'],
    ['without its end mark', baseline.subarray(0, -2), 'baseline.png'],
    ['padded between segments', Buffer.from([...baseline].toSpliced(20, 0, 0, 0, 255)), 'baseline.png'],
    ['with a thumbnail', withSegment(baseline, 0xe1, jpegSample('grey.jpg')), 'baseline.png'],
    ['with broken EXIF', withSegment(baseline, 0xe1, Buffer.from('Exif\0\0II*\0zzzz')), 'baseline.png'],
  ])("that is %s has libjpeg's pixels", async (_, bytes, expected) => {
    expect(await decodeImage(bytes)).toEqual(await decodeImage(jpegSample(expected)));
  });

  // The stored corners that come to the top left and the top right, by the EXIF standard's table.
  const CORNERS = { topLeft: 0, topRight: 20, bottomLeft: 252, bottomRight: 272 };
  test.each([
    [2, 'II', 21, 'topRight', 'topLeft'],
    [3, 'MM', 21, 'bottomRight', 'bottomLeft'],
    [4, 'II', 21, 'bottomLeft', 'bottomRight'],
    [5, 'MM', 13, 'topLeft', 'bottomLeft'],
    [6, 'II', 13, 'bottomLeft', 'topLeft'],
    [7, 'MM', 13, 'bottomRight', 'topRight'],
    [8, 'II', 13, 'topRight', 'bottomRight'],
  ])('of orientation %i (%s) is turned upright', async (orientation, order, width, left, right) => {
    const pixel = ({ rgba }, at) => [...rgba.subarray(4 * at, 4 * at + 4)];
    const [stored, turned] = await Promise.all(
      [baseline, withOrientation(baseline, orientation, order)].map(decodeImage),
    );
    expect([turned.width, turned.height]).toEqual([width, 34 - width]);
    expect([pixel(turned, 0), pixel(turned, width - 1)]).toEqual([left, right].map((at) => pixel(stored, CORNERS[at])));
  });

  test('that fails does not harm one that is read meanwhile', async () => {
    const results = await Promise.allSettled([withFrame(baseline, 10, 0), baseline].map(decodeImage));
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  });
});

test.each([
  ['JPEG is cut short', baseline.subarray(0, -30)],
  ['JPEG is cut short', progressive.subarray(0, progressive.lastIndexOf(Buffer.of(255, 0xda)))],
  ['JPEG is damaged (Bogus sampling factors)', withFrame(baseline, 10, 0)],
  ['in CMYK', withFrame(baseline, 8, 4)],
  ['of 12 bits', withFrame(baseline, 3, 12)],
  ['arithmetic', withFrame(baseline, 0, 0xc9)],
  ['is 21x65535', withFrame(baseline, 4, 255, 255)],
  ['100 scans', Buffer.concat([baseline.subarray(0, -2), ...Array(100).fill(Buffer.of(255, 0xda, 0, 2))])],
  ['BMP is cut short', makeBmp([8192, 8192], 24, [0])],
  ['BMP is cut short', makeBmp([2, 2], 8, [2, 1], { compression: 1 })],
  ['compression 5, which cannot be read', makeBmp([1, 1], 0, [0], { compression: 5 })],
  ['is 20000x1', makeBmp([20000, 1], 8, [0])],
  ['PCX is cut short', makePcx([2, 2], { depth: 8, planes: 3 }, [1])],
  ['PCX is cut short', makePcx([2, 1], { depth: 8 }, [1, 2]).subarray(0, -9)],
  ['9 pixels do not fit', makePcx([9, 1], { depth: 8 }, [1, 2])],
  ['2 planes of 8 bits', makePcx([2, 1], { depth: 8, planes: 2 }, [1, 2])],
  ['is 20000x1', makePcx([20000, 1], { depth: 8 }, [1, 2])],
])('a refusal says "%s"', (message, bytes) => expect(decodeImage(bytes)).rejects.toThrow(message));
