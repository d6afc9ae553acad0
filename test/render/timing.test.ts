import { defineScene, putpixel } from 'putpixel';
import { expect, test } from 'vitest';
import { render, renderBytes, renderFrames } from '../../src/node.js';
import { timeOutput } from '../../src/render/timing.js';
import { readApng, readGif, readPng } from '../support/decode.js';
import { project } from '../support/project.js';

/** Each frame is one pixel, whose colour is what `show` makes of the number of updates so far. */
const counter = (fields = {}, show = (frame) => frame) =>
  defineScene({
    size: [1, 1],
    fps: 10,
    frames: 4,
    setup: () => ({ updates: -1 }),
    update: ({ state }) => void state.updates++,
    draw: (_, { state, palette }) => void (palette[0] = show(state.updates)),
    ...fields,
  });

/** Frames differ from the first in all 20 pixels, but for those that are listed. */
const seams = (pixelsByFrame) =>
  counter({
    size: [20, 1],
    draw: (screen, { frame }) => void screen.pixels.fill(1, 0, frame === 0 ? 0 : (pixelsByFrame[frame] ?? 20)),
  });

async function gifOf(options) {
  const { frames, loops } = readGif(await renderBytes({ scene: counter(), ...options }));
  return { shown: frames.map(({ colors, delay }) => `${colors[0]}:${delay}`).join(' '), loops };
}

test.each([
  [{ speed: 2 }, '0:5 1:5 2:5 3:5'],
  [{ speed: 10 }, '0:2 2:2'],
  [{ fps: 1000 }, '0:10 1:10 2:10 3:10'],
  [{ fps: 7 }, '0:14 1:26'],
  [{ pause: 1.5 }, '0:10 1:10 2:10 3:160'],
  [{ pause: 1, fps: 5 }, '0:20 2:20 3:100'],
  [{ pingPong: true }, '0:10 1:10 2:10 3:10 2:10 1:10'],
  [{ from: 5, startFrame: 7 }, '7:10 8:10 5:10 6:10'],
  [{ pingPong: true, startFrame: 2 }, '2:10 3:10 2:10 1:10 0:10 1:10'],
  [{ pingPong: true, frames: 1, format: 'gif' }, '0:10'],
])('%j', async (options, shown) => {
  expect((await gifOf(options)).shown).toBe(shown);
});

test('plays counts the first, which a GIF leaves out of its repeats', async () => {
  expect(await Promise.all([0, 1, 3].map(async (plays) => (await gifOf({ plays })).loops))).toEqual([0, null, 2]);
  expect(readApng(await renderBytes({ scene: counter(), format: 'apng', plays: 3 })).plays).toBe(3);
});

test('frames too large to keep many of still play backwards', async () => {
  const shown = [];
  for await (const { frame, palette } of renderFrames({
    scene: counter(),
    size: '4096x4096',
    frames: 9,
    pingPong: true,
  })) {
    expect(palette[0]).toBe(frame);
    shown.push(frame);
  }
  expect(shown.join('')).toBe('0123456787654321');
});

test.each([60, 29.97, 144, 0.3])(
  'an APNG at %d frames a second starts each frame on its nearest millisecond',
  async (fps) => {
    const { frames, count } = readApng(
      await renderBytes({ scene: counter({ fps }), fps, frames: 180, format: 'apng' }),
    );
    expect(count).toBe(180);
    let milliseconds = 0;
    frames.forEach(({ delay }, n) =>
      expect((milliseconds += 1000 * delay)).toBeCloseTo(Math.round((1000 * (n + 1)) / fps), 5),
    );
  },
);

test.each([
  ['apng', 60, 60, undefined],
  ['apng', 100, 50, 50],
  ['apng', 120, 60, 60],
  ['gif', 60, 50, 10],
])(
  'by default, %s shows a second at %d frames as %d, and counts those that it drops',
  async (format, fps, frames, dropped) => {
    const [result] = await render({ scene: counter({ fps, frames: fps }), format, cwd: project().dir });
    expect([result.frames, result.seconds, result.dropped]).toEqual([frames, 1, dropped]);
  },
);

test.each([
  ['mp4', [1, 1.5, 1], 0, 2, '0 0 1 1 1 2 2'],
  ['mp4', [0.033, 0.034, 0.033], 0, 30, '0 1 2'],
  ['mp4', [0.001, 0.03, 0.02], 0, 60, '1 1 2'],
  ['webp', [0.02, 0.03], 0, 100, '0 0 1 1 1'],
  ['webm', [1, 1], 0.5, 2, '0 0 1 1 1'],
])('%s keeps frames of %j seconds and a pause of %d, at %d a second', (format, seconds, pause, fps, shown) => {
  const pace = 1 / Math.min(...seconds);
  const source = { fps: pace, delays: new Set(seconds).size > 1 ? seconds : undefined };
  const plan = { source, playlist: { length: seconds.length, frameAt: (position) => position } };
  const timeline = timeOutput(plan, { pace, fps: pace, pause, isAsTimed: true }, { format });
  const positions = Array.from({ length: timeline.length }, (_, index) => timeline.positionAt(index));
  expect([timeline.fps, positions.join(' ')]).toEqual([fps, shown]);
});

test('an APNG is indexed until its frames have more than 256 colours, and exact beyond', async () => {
  const notes = [];
  const apng = async (frames) =>
    readApng(await renderBytes({ scene: counter(), frames, format: 'apng', onNote: (note) => notes.push(note) }));
  expect([(await apng(256)).isIndexed, notes]).toEqual([true, []]);
  const { isIndexed, frames } = await apng(257);
  expect([isIndexed, frames.map(({ colors }) => colors[0])]).toEqual([false, [...Array(257).keys()]]);
  expect(notes).toEqual([expect.stringContaining('more than 256 colours')]);
});

test.each([
  ['repeats within its length', counter({ frames: 100 }, (n) => n % 7), 7, 'loops seamlessly after 7 frames'],
  ['repeats past its length', counter({}, (n) => n % 130), 130, 'seamlessly after 130'],
  ['passes its start going the other way', counter({}, (n) => [1, 2, 1, 0][n % 4]), 4, 'seamlessly after 4'],
  ['starts with a pause', counter({ frames: 100 }, (n) => Math.max(0, (n % 80) - 40)), 80, 'seamlessly after 80'],
  ['promises only one round', counter({ loop: true }, (n) => (n === 4 ? 0 : n)), 4, 'seamlessly after 4'],
  [
    'never quite repeats',
    counter({
      size: [50, 2],
      draw: (screen, { frame }) => [frame % 30, 50 + frame].forEach((at) => putpixel(screen, at % 50, at / 50, 1)),
    }),
    60,
    'no seamless loop within 1000 frames. The best seam is after 60, where the first frame is off by 1 pixel (1.00%).',
  ],
  ['has no clearly better seam', seams({ 3: 12 }), 4, 'after 3, where the first frame is off by 12 pixels (60.00%)'],
  ['has seams that are about equal', seams({ 2: 5, 5: 5, 900: 5 }), 5, '`pingPong`'],
])('--loop auto on a scene that %s', async (_, scene, frames, note) => {
  const notes = [];
  const gif = readGif(await renderBytes({ scene, loop: 'auto', onNote: (text) => notes.push(text) }));
  expect([gif.duration, notes]).toEqual([10 * frames, [expect.stringContaining(note)]]);
});

test('a sprite sheet has every frame and nothing else, and transparent leaves index 0 clear', async () => {
  const scene = counter({
    size: [2, 1],
    frames: 3,
    palette: [7, 7, 8, 9],
    draw: (screen, { frame }) => putpixel(screen, 0, 0, frame + 1),
  });
  expect([...readPng(await renderBytes({ scene, spriteSheet: 3 })).colors]).toEqual([7, 7, 8, 7, 9, 7]);
  const { width, colors } = readPng(await renderBytes({ scene, spriteSheet: true, transparent: true }));
  expect([width, ...colors]).toEqual([4, 7, -1, 8, -1, 9, -1, -1, -1]);
});

test.each([7, 12.5, 30, 33, 50])('at %d frames a second, all outputs of a render hold the same frames', async (fps) => {
  const here = project();
  const scene = defineScene({ size: [9, 1], fps: 25, draw: (screen, { frame }) => putpixel(screen, frame, 0, 4) });
  for (let frames = 1; frames <= 9; frames++) {
    const out = ['a.gif', 'a.apng', 'a.rgb', `${frames}/%d.png`];
    const [gif, ...others] = await render({ scene, frames, fps, out, cwd: here.dir });
    for (const { frames, seconds } of others) expect([frames, seconds]).toEqual([gif.frames, gif.seconds]);
    expect(readGif(here.read('a.gif')).frames.at(-1).colors).toEqual(
      readPng(here.read(`${frames}/${gif.frames - 1}.png`)).colors,
    );
  }
});
