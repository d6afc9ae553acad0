import { expect, test } from 'vitest';
import { compareAnimations } from '../../src/compare/animations.js';
import { decodeAnimation } from '../../src/formats/decode.js';
import { encodeGif } from '../support/encode.js';
import { imageOf } from '../../src/formats/image.js';
import { resample } from '../../src/frames/timeline.js';
import { gifImage, loop, makeApng, makeGif, lettersOf } from '../support/build-files.js';
import { makePng } from '../support/decode.js';

/** An APNG from a script such as "rg:100 gg:50", in milliseconds. */
function apng(script, options = {}) {
  const frames = script.split(' ').map((frame) => frame.split(':'));
  const timed = frames.map(([picture, milliseconds]) => ({ picture, delay: [Number(milliseconds), 1000] }));
  return makeApng([frames[0][0].length, 1], timed, options);
}

async function compare(a, b, options = {}) {
  const [first, second] = await Promise.all([a, b].map((side) => decodeAnimation(side.split ? apng(side) : side)));
  const comparison = await compareAnimations(first, second, options);
  expect((await compareAnimations(second, first, options)).differences).toEqual(comparison.differences);
  return comparison;
}

test.each([
  ['r:100 g:100', 'r:30 r:70 g:100', {}, []],
  ['r.:100', 'rx:100', {}, []],
  ['r:100', 'r:500 r:20', {}, []],
  ['r:100', 'r:500 g:20', {}, ['pixels']],
  ['r:100 g:100', 'rr:100 gg:50', {}, ['size', 'duration']],
  ['r:100 g:100', 'rr:100 bg:50', {}, ['size', 'pixels', 'duration']],
  ['r:100 g:100 r:100', 'b:100 g:130 r:70', {}, ['pixels', 'timing']],
  ['r:100 g:100', 'r:100 g:101', {}, ['duration']],
  ['r:100 g:100', 'r:99 g:101', {}, ['timing']],
  ['r:100 g:100 r:100', 'r:50 r:50 g:50 r:50', {}, ['timing', 'duration']],
  ['r:100 g:100 b:100', 'r:100 b:100 g:100', {}, ['pixels']],
  ['r:100 g:100', 'r:100 g:100 b:100', {}, ['pixels', 'duration']],
  ['r:100 g:100', 'r:95 g:110', { timeTolerance: 5 }, []],
  ['r:100 g:100', 'r:94 g:106', { timeTolerance: 5 }, ['timing']],
  ['r:100 g:100', 'r:99 b:1 g:100', { timeTolerance: 100 }, ['pixels']],
  ['r:100', 'g:100', { timeTolerance: 100 }, ['pixels']],
  ['rrr:100 ggg:100', 'rrb:100 bgg:100', { maxChangedPixels: 1 }, []],
  ['rrr:100 ggg:100', 'rrb:100 bbg:100', { maxChangedPixels: 1 }, ['pixels']],
  ['rr:100', 'rg:100 rb:100', { ignore: [{ x: 1, y: 0, width: 1, height: 1 }] }, []],
  ['r:100', 'h:100', { colorTolerance: 127 }, []],
])('%s against %s with %j differs in %j', async (a, b, options, differences) => {
  expect(await compare(a, b, options)).toMatchObject({ same: differences.length === 0, differences });
});

test('the first difference is placed in time, on each side and on screen', async () => {
  const { changes } = await compare('rrr:100 ggg:300', 'rrr:50 rrr:50 ggg:50 gbb:50 ggg:100 bbb:100');
  expect(changes).toMatchObject({
    frameCounts: { a: 1, b: 2 },
    first: { milliseconds: 150, frames: { a: 1, b: 3 }, pixels: 2, area: { x: 1, y: 0, width: 2, height: 1 } },
  });
});

test('the worst difference is the strongest, and not the widest', async () => {
  const { changes } = await compare('rrr:100 rrr:100 rrr:100', 'hhh:100 rbr:100 hhr:100');
  expect(changes).toMatchObject({
    first: { pixels: 3 },
    worst: { milliseconds: 100, pixels: 1 },
    largestDifference: 255,
  });
});

test.each([
  ['rr:30 rg:40 rb:30 gr:30 gg:40', 'rr:30 rr:40 rg:30 rb:30 gr:40', 1],
  ['rr:20 rg:20 rb:20 gr:20 gg:20', 'rr:60 rg:20 rb:20 gr:20 gg:20', 2],
  ['rr:20 rg:20 rb:20 gr:20 gg:20', 'rg:20 rb:20 gr:20 gg:20 bb:20', -1],
  ['rr:20 rg:20 rb:20 gr:20 gg:20', 'rr:40 rg:20 rb:20 bb:20', undefined],
  ['rr:20 rr:20 rr:20 rr:20 rr:20', 'rr:20 gg:20 rr:60', undefined],
  ['rr:50 rg:50 rb:50 gr:50', 'rr:72 rg:50 rb:50 gr:28', undefined],
])('%s against %s is %s frames late', async (a, b, late) => {
  expect((await compare(a, b)).changes.framesLate).toBe(late);
});

test('formats do not matter, and plays do unless nothing moves', async () => {
  const images = [gifImage('rg', { delay: 0 }), gifImage('b.', { delay: 1 })];
  expect((await compare(makeGif([2, 1], loop(0), ...images), 'rg:100 bg:100')).differences).toEqual([]);
  expect((await compare(makeGif([2, 1], ...images), 'rg:100 bg:100')).differences).toEqual(['plays']);
  expect((await compare(makePng([[0xff0000]]), 'r:10 r:10')).differences).toEqual([]);
});

test('thirtieths of a second add up to tenths', async () => {
  const frames = Array.from({ length: 90 }, (_, n) => ({ picture: 'rg'[Math.floor(n / 3) % 2], delay: [1, 30] }));
  expect((await compare(makeApng([1, 1], frames), makeApng([1, 1], [...'rg'.repeat(15)]))).same).toBe(true);
});

test.each([30, 60, 144])('an APNG at %i a second equals its GIF within 40 ms, but not a wrong GIF', async (fps) => {
  const counter = (n) => ({
    width: 8,
    height: 1,
    pixels: Uint8Array.from({ length: 8 }, (_, bit) => (n >> bit) & 1),
    palette: [0xff0000, 0xff],
  });
  function gifOf(count, wrongAt) {
    const timeline = resample({ length: count, pace: fps }, Math.min(fps, 50), 'whole');
    const picture = (_, n) => counter(n === wrongAt ? 255 : timeline.positionAt(n));
    return encodeGif(Array.from({ length: timeline.length }, picture), (n) =>
      n + 1 < timeline.length ? timeline.startOf(n + 1) : timeline.seconds,
    );
  }
  for (let count = 30; count < 37; count++) {
    const frames = Array.from({ length: count }, (_, n) => ({
      picture: lettersOf(imageOf(counter(n))),
      delay: [1, fps],
    }));
    const exact = makeApng([8, 1], frames);
    expect((await compare(exact, gifOf(count))).same).toBe(false);
    expect((await compare(exact, gifOf(count), { timeTolerance: 40 })).same).toBe(true);
    expect((await compare(exact, gifOf(count, 5), { timeTolerance: 40 })).differences).toEqual(['pixels']);
  }
});

test('an option that is not a number is refused, and does not let everything pass', async () => {
  await expect(compare('r:1', 'g:1', { colorTolerance: NaN })).rejects.toThrow('`colorTolerance` must be');
});
