import { expect, test } from 'vitest';
import { fitScale, place } from '../../src/web/viewer/lens.js';

const picture = { width: 320, height: 200 };

test.for([
  [1000, 1, 3],
  [1000, 2, 3],
  [1130, 2, 3.5],
  [360, 1, 1],
  [360, 2.625, 1],
  [160, 3, 0.5],
])('in %i pixels at density %f, a picture fits at scale %f', ([width, density, scale]) => {
  expect(fitScale(picture, { width, height: Infinity }, density)).toBe(scale);
});

test('a picture is centred while it fits, and leaves no gap once it does not', () => {
  const view = { width: 700, height: 500 };
  expect(place(picture, view, { center: { x: 0, y: 0 } }, 1)).toEqual({ x: 30, y: 50, scale: 2, fit: 2 });
  expect(place(picture, view, { scale: 10.2, center: { x: 100, y: 999 } }, 1)).toMatchObject({
    x: -650,
    y: -1500,
    scale: 10,
  });
});

test('a picture that may stretch does so only where whole pixels would leave much of a column empty', () => {
  const scaleIn = (width) => fitScale({ width: 320, height: 200 }, { width, height: Infinity }, 1, true);
  expect([342, 624, 688].map(scaleIn)).toEqual([1, 1.95, 2]);
});
