import { createRandom } from 'putpixel';
import { expect, test } from 'vitest';
import { createRanker } from '../../src/formats/gif/drafts.js';

const random = createRandom(1);
const palette = Array.from({ length: 16 }, (_, n) => n);
const noise = (height = 40) => ({
  width: 60,
  height,
  pixels: new Uint8Array(60 * height).map(() => random.int(0, 15)),
  palette,
});
const moving = { before: noise(), after: noise() };
const still = (picture = noise()) => ({ before: picture, after: picture });

const areWhole = (rank, repaints) => repaints.map((repaint) => rank(repaint)[0].style === 'whole');

test('a ranking serves eight frames of one area, and then the picture is looked at again', () => {
  const repaints = [moving, ...Array(9).fill(still())];
  expect(areWhole(createRanker(false), repaints)).toEqual([...Array(8).fill(true), false, false]);
});

test('another area is ranked at once, and so is every frame when optimising', () => {
  expect(areWhole(createRanker(false), [moving, still(noise(41))])).toEqual([true, false]);
  expect(areWhole(createRanker(true), [moving, still()])).toEqual([true, false]);
});
