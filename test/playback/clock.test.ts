import { expect, test } from 'vitest';
import { createClock } from '../../src/playback/clock.js';

test('late and uneven wake-ups lose no frames', () => {
  const clock = createClock(70, 1000);
  let frames = 0;
  for (let now = 1000, n = 0; now < 61_000; now += 1 + ((n++ * 37) % 200)) frames += clock.take(now);
  expect(frames + clock.take(61_000)).toBe(4200);
});

test('a fast scene is drawn on every second frame', () => {
  const clock = createClock(100, 0);
  expect([clock.waitMs(0), clock.take(23), clock.waitMs(23), clock.waitMs(99)]).toEqual([20, 2, 17, 0]);
});

test('only half a second of a stall is made up for', () => {
  const clock = createClock(50, 5000);
  expect([clock.take(5020), clock.take(60_000), clock.take(60_020)]).toEqual([1, 25, 1]);
});
