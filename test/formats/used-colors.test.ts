import { createRandom } from 'putpixel';
import { expect, test } from 'vitest';
import { findAbove, renumber, usedIndices } from '../../src/raster/indices.js';
import { compact } from '../../src/formats/used-colors.js';

test.each([1, 31, 32, 33, 255])('indices up to %i are found and renumbered, at any length and alignment', (highest) => {
  const random = createRandom(highest);
  const palette = Array.from({ length: 200 }, () => random.int(0, 40));
  for (let length = 1; length < 40; length++) {
    const pixels = Uint8Array.from({ length: length + 1 }, () => random.int(0, Math.min(highest, 31))).subarray(1);
    pixels[random.int(0, length - 1)] = highest;
    expect([...usedIndices(pixels)]).toEqual(Array.from({ length: 256 }, (_, index) => Number(pixels.includes(index))));

    const colors = Array.from(pixels, (index) => palette[index] ?? 0);
    const compacted = compact({ width: length, height: 1, pixels, palette });
    expect(compacted.palette).toEqual([...new Set(colors)]);
    expect(Array.from(compacted.pixels, (index) => compacted.palette[index])).toEqual(colors);
  }
});

test('the kernel marks and renumbers as plain loops do, at any length and place in memory', () => {
  const random = createRandom(2);
  for (let round = 0; round < 300; round++) {
    const [low, length] = [random.int(0, 255), random.int(240, 700)];
    const high = random.int(low, 255);
    const pixels = Uint8Array.from({ length }, (_, at) => (at % 7 ? low : random.int(low, high))).subarray(round % 5);
    pixels[pixels.length - 1] = random.int(0, 255);
    const numbers = Uint8Array.from({ length: 256 }, () => random.int(0, 255));
    expect(usedIndices(pixels)).toEqual(numbers.map((_, index) => pixels.includes(index)));
    expect(renumber(pixels, numbers)).toEqual(pixels.map((index) => numbers[index]));
  }
});

test('an index above the highest is found wherever it is, whatever the kernel held before', () => {
  for (const length of [5, 256, 300]) {
    usedIndices(new Uint8Array(700).fill(255));
    const pixels = new Uint8Array(length).fill(130);
    expect(findAbove(pixels, 130)).toBe(-1);
    for (let at = 0; at < length; at++) expect(findAbove(pixels.with(at, 131), 130)).toBe(at);
  }
});
