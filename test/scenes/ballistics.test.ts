import { runScene, stepProjectile } from 'putpixel';
import { expect, test } from 'vitest';
import duel from '../../scenes/ballistics/banana-duel.js';
import thrower from '../../scenes/ballistics/banana-throw.js';
import spray from '../../scenes/ballistics/ice-spray.js';
import valley from '../../scenes/ballistics/ice-valley.js';
import solver from '../../scenes/ballistics/jump-solver.js';
import { PLATFORMS } from '../../scenes/ballistics/parts/meadow.js';
import projectile from '../../scenes/ballistics/projectile.js';
import { record, stateAt } from '../support/states.js';

test('projectile reaches the heights of the text, which gravity before the move does not', () => {
  const { flight, early } = stateAt(projectile, 0);
  const heights = (steps) => steps.slice(1).map(({ position }) => 0 - position.y);
  expect(heights(flight)).toEqual([5, 9, 12, 14, 15, 15, 14, 12, 9, 5, 0]);
  expect(heights(early)).toEqual([4, 7, 9, 10, 10, 9, 7, 4, 0]);
});

test.each([
  [0, 222],
  [1, 92],
  [2, 278],
  [3, 42],
])('banana %i keeps its horizontal speed all the way to x = %i', (turn, x) => {
  const { flight } = stateAt(duel, 110 * turn + 109);
  expect(new Set(flight.map(({ velocity }) => velocity.x)).size).toBe(1);
  expect(flight.at(-1).position.x).toBeCloseTo(x, 9);
});

test('ice leaves at one speed, and all of it comes to rest in the three valleys', () => {
  const { pellets } = stateAt(spray, 320);
  for (const { flight, roller } of pellets) {
    expect(Math.hypot(flight[0].velocity.x, flight[0].velocity.y)).toBeCloseTo(2.8, 9);
    expect(roller.resting).toBe(true);
  }
  expect(new Set(pellets.map(({ roller }) => roller.x))).toEqual(new Set([80, 160, 240]));
  expect(stateAt(spray, 320, { restSpeed: 0 }).pellets.some(({ roller }) => roller.resting)).toBe(false);
});

test.each([
  [0, 1],
  [1, 2],
  [2, 1],
  [3, 0],
])('on jump %i both creatures land on move 16, from above', (jump, platform) => {
  const { launches } = stateAt(solver, 75 * jump);
  expect(launches).toHaveLength(2);
  for (let creature of launches) {
    for (let move = 1; move <= 15; move++) creature = stepProjectile(creature, 1.2);
    expect(creature.position.y).toBeLessThan(PLATFORMS[platform].y - 1);
    const { x, y } = stepProjectile(creature, 1.2).position;
    expect(x).toBe(PLATFORMS[platform].x);
    expect(y).toBeCloseTo(PLATFORMS[platform].y, 9);
  }
});

test("banana-throw's three throws end in the river, on the ruin and on the monkey", () => {
  const { throws } = stateAt(thrower, 290);
  expect(throws.map(({ hit }) => hit.name)).toEqual(['river', 'ruin', 'monkey']);
  expect(throws[0].flight[0].velocity).toEqual({ x: (100 - 52) / 16, y: (50 - 106) / 16 });
  expect(Math.floor(throws[0].hit.place.y)).toBe(168);
});

test.each([
  ['the winning aim, as a parameter', { aim: '120,42' }, 'monkey'],
  ['the same under more gravity', { aim: '120,42', gravity: 0.3 }, 'river'],
  ['a throw straight up', { aim: '52,0' }, 'ruin'],
  ['a throw that leaves the page', { aim: '319,0' }, 'ruin'],
  ['a throw of 17 pixels a move', { aim: '319,88' }, 'monkey'],
])('banana-throw finds what is hit by %s', (_, set, name) => {
  const hits = record(thrower, ({ throws }) => throws[0]?.hit?.name, { set, keys: '0:fire' });
  expect(hits.find(Boolean)).toBe(name);
});

test.each([
  ['320x200', '3:@120,42+button'],
  ['640x400', '0-2:@240,84 3:button'],
])('banana-throw at %s is aimed and thrown by a click', (size, keys) => {
  expect(record(thrower, ({ throws }) => throws[0]?.hit?.name, { size, keys }).find(Boolean)).toBe('monkey');
});

test('in ice-valley plain rolling is still crossing the bottom at the end, long after the cured ice has stopped', () => {
  const { plain, cured } = runScene(valley).state;
  const late = plain.slice(-30).map(({ x }) => x - 20);
  expect(Math.max(...late)).toBeGreaterThan(2);
  expect(Math.min(...late)).toBeLessThan(-1);
  expect(cured[70]).toEqual({ x: 20, speed: 0, resting: true });
});
