import { expect, test } from 'vitest';
import { createRandom } from '../../src/math/index.js';

const take = (count, next) => Array.from({ length: count }, (_, index) => next(index));

/** Pearson's statistic for 25,600 draws into 256 cells. Chance keeps it within 170 to 360 all but 1 time in 10,000. */
function expectUniform(cellOf) {
  const counts = new Array(256).fill(0);
  for (const cell of take(25_600, cellOf)) counts[cell]++;
  const statistic = counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  expect(statistic).toBeGreaterThan(170);
  expect(statistic).toBeLessThan(360);
}

test('the numbers never change, because saved pictures depend on them', () => {
  expect(Array.from({ length: 3 }, createRandom(1)).map((value) => value * 2 ** 32)).toMatchInlineSnapshot(`
    [
      1814302389,
      1928797504,
      3868011755,
    ]
  `);
  expect(Array.from({ length: 3 }, createRandom(0, 7)).map((value) => value * 2 ** 32)).toMatchInlineSnapshot(`
    [
      2096165432,
      1169421739,
      1552811074,
    ]
  `);
});

test('single draws and successive pairs are uniform', () => {
  const random = createRandom(2);
  expectUniform(() => random.int(0, 255));
  expectUniform(() => 16 * random.int(0, 15) + random.int(0, 15));
});

test('first draws are uniform across seeds and across streams', () => {
  expectUniform((seed) => createRandom(seed).int(0, 255));
  expectUniform((stream) => createRandom(0, stream).int(0, 255));
});

test('neighbouring seeds and streams share no numbers', () => {
  const all = take(25, (index) => Array.from({ length: 40 }, createRandom(index % 5, Math.floor(index / 5)))).flat();
  expect(new Set(all).size).toBe(1000);
});

test('int, range and pick keep to their bounds and reach them', () => {
  const random = createRandom(3);
  expect(new Set(take(200, () => random.int(-1, 2)))).toEqual(new Set([-1, 0, 1, 2]));
  expect(new Set(take(200, () => Math.floor(random.range(-1, 2))))).toEqual(new Set([-1, 0, 1]));
  expect(new Set(take(200, () => random.pick(['a', 'b', 'c'])))).toEqual(new Set('abc'));
});

test('it takes one limit or two, and none as a callback', () => {
  const share = createRandom(1)();
  expect([createRandom(1)(320), createRandom(1)(-5, 5), createRandom(1)(0)]).toEqual([320 * share, 10 * share - 5, 0]);
  expect([Array.from({ length: 1 }, createRandom(1)), [7].map(createRandom(1))]).toEqual([[share], [share]]);
  expect(() => createRandom(1)(['a', 'b'])).toThrow('random.pick');
});
