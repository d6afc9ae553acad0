import { expect, test } from 'vitest';
import { Playback } from '../../src/playback/playback.js';
import { Session } from '../../src/playback/session.js';

/** Frames with nothing but a size, a rate and a length, on a clock that the test winds. */
function setUp(draw = () => ({}), fields = {}) {
  const outline = { width: 1, height: 1, fps: 10, frames: 5, ...fields };
  const asked = [];
  const timers = new Set();
  let now = 0;
  const source = {
    load: (request) => (asked.push(request), outline),
    draw: ({ frame }) => (asked.push(frame), draw(frame, (ms) => (now += ms))),
  };
  const after = (ms, action) => {
    const timer = { at: now + ms, action };
    timers.add(timer);
    return () => timers.delete(timer);
  };
  const host = { now: () => now, after, heldKeys: () => [], onChange() {} };
  async function wind(ms) {
    await new Promise(setImmediate);
    now += ms;
    for (const timer of [...timers]) if (timer.at <= now && timers.delete(timer)) timer.action();
    await new Promise(setImmediate);
  }
  return {
    playback: new Playback({ request: '', outline, session: new Session(outline) }, source, host),
    asked,
    wind,
  };
}

test('it plays at the rate, leaves out the frames that it is late for, and starts again at the end', async () => {
  const { playback, asked, wind } = setUp();
  playback.setPaused(false);
  for (const ms of [50, 50, 300, 100]) await wind(ms);
  playback.seek(3);
  await wind(1000);
  expect(asked).toEqual([0, 1, 4, 0, 3]);
});

test('frames of uneven length keep their own time', async () => {
  const { playback, wind } = setUp(undefined, { frames: 3, delays: [0.3, 0.1, 0.15] });
  playback.setPaused(false);
  const shown = [];
  while (shown.length < 11) shown.push((await wind(100), playback.drawn.frame));
  expect(shown).toEqual([0, 0, 1, 2, 2, 0, 0, 0, 1, 2, 0]);
});

test('of a burst of loads, the first and the last are made, and each is drawn at the same frame', async () => {
  const { playback, asked, wind } = setUp();
  playback.seek(2);
  await wind(0);
  const outcomes = await Promise.all(['a', 'b', 'c'].map((request) => playback.load(request, true)));
  await wind(0);
  expect([outcomes, asked]).toEqual([
    ['loaded', 'overtaken', 'loaded'],
    [2, 'a', 2, 'c', 2],
  ]);
});

test('a frame that fails stops the run, until another is sought', async () => {
  const { playback, wind } = setUp((frame) => (frame === 1 ? Promise.reject(Error('flat')) : {}));
  playback.setPaused(false);
  for (const ms of [100, 100]) await wind(ms);
  expect([playback.error?.message, playback.drawn.frame]).toEqual(['flat', 0]);
  playback.seek(4);
  await wind(0);
  expect([playback.error, playback.drawn.frame]).toEqual([undefined, 4]);
});

/** A scene that draws every frame, each of which takes so long. */
function slowScene(ms) {
  let reached = -1;
  const draw = (frame, spend) => (spend(ms * (frame > reached ? frame - reached : frame + 1)), (reached = frame), {});
  return setUp(draw, { frames: 1000, drawsEveryFrame: true });
}

test('a long replay goes in slices and tells its progress, and a load overtakes it', async () => {
  const { playback, asked, wind } = slowScene(5);
  playback.seek(900);
  for (let n = 0; n < 20; n++) await wind(0);
  expect([playback.drawn, playback.progress > 0.05 && playback.progress < 0.5]).toEqual([undefined, true]);
  const loading = playback.load('a', true);
  await wind(0);
  expect([await loading, Math.max(...asked.filter(Number.isFinite)) < 450]).toEqual(['loaded', true]);
  for (let n = 0; n < 200; n++) await wind(0);
  expect([playback.drawn.frame, playback.progress]).toEqual([900, undefined]);
});

test('a scene that cannot keep up slows down, and shows every frame', async () => {
  const { playback, asked, wind } = slowScene(250);
  playback.setPaused(false);
  for (let n = 0; n < 12; n++) await wind(100);
  expect(asked.slice(-5).map((frame) => frame - asked.at(-5))).toEqual([0, 1, 2, 3, 4]);
});
