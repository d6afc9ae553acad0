import pixelmatch from 'pixelmatch';
import { expect, test } from 'vitest';
import { drawDifference } from '../../src/compare/diff-picture.js';
import { describeTolerance, readTolerance } from '../../src/compare/tolerance.js';
import { imageOf, pictureOf } from '../../src/formats/image.js';
import { dotsOf } from '../support/dots.js';

const { compare, matches } = await readTolerance();
const compareWith = async (options, a, b) => (await readTolerance(options)).compare(a, b);

const row = (...pixels) => ({ width: pixels.length, height: 1, rgba: Uint8Array.from(pixels.flat()) });

function dotted(...dots) {
  const pixels = new Uint8Array(30 * 20);
  for (const [x, y] of dots) pixels[30 * y + x] = 1;
  return imageOf({ width: 30, height: 20, pixels, palette: [0x102030, 0x102099] });
}

test('changed pixels are counted, boxed and marked', () => {
  const { count, area, mask } = compare(dotted([1, 1]), dotted([1, 1], [29, 2], [4, 19]));
  expect({ count, area }).toEqual({ count: 2, area: { x: 4, y: 2, width: 26, height: 18 } });
  expect([mask.indexOf(0x69), mask.lastIndexOf(0x69)]).toEqual([89, 574]);
  expect(compare(dotted(), dotted())).toMatchObject({ count: 0, area: undefined });
});

test.each([0, 1, 2, 3])('the tolerance applies to channel %i, and includes its bound', async (channel) => {
  const [a, b] = [row([9, 9, 9, 9]), row([9, 9, 9, 9].with(channel, 12))];
  expect(await compareWith({ colorTolerance: 2 }, a, b)).toMatchObject({ count: 1, largest: 3 });
  expect(await compareWith({ colorTolerance: 3 }, a, b)).toMatchObject({ count: 0, largest: 0 });
});

test('colour under alpha 0 is not seen', () => {
  expect([...compare(row([1, 2, 3, 0], [0, 0, 0, 0]), row([9, 9, 9, 0], [0, 0, 0, 1])).mask]).toEqual([0, 1]);
});

test('ignored rectangles end where they say, and may reach outside', async () => {
  const ignore = [
    { x: -5, y: -5, width: 8, height: 8 },
    { x: 28, y: 19, width: 100, height: 100 },
  ];
  const { count, area } = await compareWith({ ignore }, dotted(), dotted([2, 2], [3, 2], [2, 3], [29, 19], [0, 19]));
  expect({ count, area }).toEqual({ count: 3, area: { x: 0, y: 2, width: 4, height: 18 } });
});

test('pictures of two sizes are compared where both have pixels, and never match', () => {
  const [black, white] = [
    [0, 0, 0, 255],
    [255, 255, 255, 255],
  ];
  const tall = { ...row(black, white, white, white), width: 2, height: 2 };
  expect(compare(row(black, black, white), tall)).toMatchObject({
    width: 2,
    height: 1,
    count: 1,
    area: { x: 1, y: 0 },
  });
  expect(matches(row(black), tall)).toBe(false);
});

test('one pixel from white to black looks worse than a 1% tint of a whole screen', () => {
  const flat = (level) => ({ width: 1920, height: 1080, rgba: new Uint8Array(4 * 1920 * 1080).fill(level) });
  const [white, dot] = [flat(255), flat(255)];
  dot.rgba.fill(0, 0, 3);
  expect(compare(white, dot).severity).toBeGreaterThan(compare(white, flat(252)).severity);
});

test('perceptual counts what pixelmatch counts, less what is ignored, in bytes of any alignment', async () => {
  // A disc with a smooth edge, in a picture that starts at an odd byte.
  function disc(radius, level) {
    const rgba = new Uint8Array(4 * 40 * 40 + 1).fill(255).subarray(1);
    for (let at = 0; at < 1600; at++) {
      const cover = Math.min(1, Math.max(0, radius - Math.hypot((at % 40) - 20, Math.floor(at / 40) - 20)));
      rgba.fill(level * cover, 4 * at, 4 * at + 3);
    }
    return { width: 40, height: 40, rgba };
  }
  const [old, noisy, grown] = [disc(10, 250), disc(10.05, 247), disc(12, 250)];
  expect(compare(old, noisy).count).toBeGreaterThan(250);
  expect((await readTolerance({ perceptual: true })).matches(old, noisy)).toBe(true);
  const { count } = await compareWith({ perceptual: true }, old, grown);
  expect(count).toBe(pixelmatch(old.rgba.slice(), grown.rgba.slice(), undefined, 40, 40));
  expect(count).toBeGreaterThan(50);
  const { area } = await compareWith({ perceptual: true, ignore: ['0,0,40x20'] }, old, grown);
  expect(area.y).toBe(20);
  await expect(readTolerance({ perceptual: 'no' })).rejects.toThrow('true or false');
});

test('a tolerance is put in words, unless it is exact', async () => {
  expect(describeTolerance((await readTolerance()).options)).toBeUndefined();
  const all = { ignore: ['1, 2, 3x4'], colorTolerance: '5', maxChangedPixels: 1, timeTolerance: 40, perceptual: true };
  expect(describeTolerance(all)).toBe(
    'perceptual, colours within 5, up to 1 changed pixel, times within 40 ms, ignoring 1,2,3x4',
  );
});

test('the picture of a difference shows its strength', () => {
  const [a, b] = [
    [0, 0, 0],
    [3, 20, 200],
  ].map((reds) => row(...reds.map((red) => [red, 0, 0, 255])));
  const { pixels, palette } = drawDifference(a, compare(a, b));
  expect(Array.from(pixels, (index) => palette[index])).toEqual([0xffc800, 0xff8000, 0xff0000]);
});

test('a lone pixel is red inside a blue square, which does not wrap round an edge', () => {
  const draw = (dot) => drawDifference(dotted(), compare(dotted(), dotted(dot)));
  expect(dotsOf(draw([15, 10]), 0xff0000)).toEqual([[0, 0]]);
  expect(dotsOf(draw([15, 10]), 0x0050ff).map((dot) => Math.max(...dot.map(Math.abs)))).toEqual(Array(40).fill(5));
  expect(dotsOf(draw([0, 10]), 0x0050ff)).toHaveLength(21);
});

test('an image is indexed exactly, or not at all', () => {
  const image = dotted([3, 4]);
  expect(pictureOf(image)).toBe(image.indexed);
  expect(pictureOf({ ...image, indexed: undefined })).toEqual(image.indexed);
  const colors = Array.from({ length: 257 }, (_, n) => [n & 255, n >> 8, 0, 255]);
  expect(pictureOf(row(...colors.slice(1))).palette).toHaveLength(256);
  expect(pictureOf(row(...colors))).toBeUndefined();
  expect(pictureOf(row([0, 0, 0, 254]))).toBeUndefined();
});
