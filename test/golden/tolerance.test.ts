import { createBitmap } from 'putpixel';
import { expect, test } from 'vitest';
import { checkGolden } from '../../src/node.js';
import { encodeGif } from '../support/encode.js';
import { project } from '../support/project.js';

/** Six grey 8x8 frames, each of its own level. `paint` gives a pixel another red. */
const clip = (paint = () => undefined) =>
  Array.from({ length: 6 }, (_, frame) => {
    const grey = 20 + 30 * frame;
    const pixels = Array.from({ length: 64 }, (_, at) => [paint(frame, at, grey) ?? grey, grey, grey, 255]);
    return { width: 8, height: 8, data: Uint8ClampedArray.from(pixels.flat()) };
  });

async function golden(options, first = clip()) {
  const here = project();
  const check = (source, more) => checkGolden({ name: 'a', cwd: here.dir, source, ...options, ...more });
  await check(first, { update: true });
  return { ...here, check };
}

const clock = (frame, at) => (at < 2 ? 255 - frame : undefined);

test.each([
  [{ ignore: ['0,0,2x1'] }, clock, (frame, at) => (at < 3 ? 255 : undefined), 'ignoring 0,0,2x1'],
  [{ colorTolerance: 2 }, (frame, at, grey) => grey + 2, (frame, at, grey) => grey + 3, 'colours within 2'],
  [{ maxChangedPixels: 2 }, clock, (frame, at) => (at < 3 ? 255 : undefined), 'up to 2 changed pixels'],
  [
    { perceptual: true },
    (frame, at, grey) => grey + 9,
    (frame, at, grey) => (at === 9 ? grey + 200 : grey),
    'perceptual',
  ],
])('%j excuses what is within it and no more, and every result says so', async (options, within, beyond, words) => {
  const { check } = await golden(options);
  const note = `The tolerance (${words}) excuses 6 of 6 frames.`;
  expect(await check(clip(within))).toMatchObject({ status: 'passed', summary: note, tolerance: note });
  const failure = await check(clip(beyond));
  expect([failure.status, failure.details]).toEqual(['changed', expect.arrayContaining([failure.tolerance])]);
  expect((await check(clip(within), { [Object.keys(options)[0]]: undefined })).status).toBe('changed');
});

test('a failure leaves out the excused frames, and the masked pixels of the others', async () => {
  const { check } = await golden({ ignore: ['0,0,2x1'] });
  const { differingFrames, evidence } = await check(
    clip((frame, at) => (frame === 4 && at === 63 ? 0 : clock(frame, at))),
  );
  expect([differingFrames, evidence]).toMatchObject([[4], [{ frame: 4, changedPixels: 1 }]]);
});

test('excused frames are not recorded again, even beside one that is, so small steps add up to a failure', async () => {
  const { check, read } = await golden({ colorTolerance: 2 });
  const drifted = (step, last) => clip((frame, at, grey) => (frame === 5 && last ? 0 : grey + step));
  const before = read('goldens/a/golden.txt');
  expect([(await check(drifted(2), { update: true })).status, read('goldens/a/golden.txt')]).toEqual([
    'passed',
    before,
  ]);
  expect(await check(drifted(2, true), { update: true })).toMatchObject({ status: 'updated', differingFrames: [5] });
  expect((await check(drifted(4, true))).differingFrames).toEqual([0, 1, 2, 3, 4]);
});

test('timeTolerance excuses a picture that is a little late, but not a later one or another', async () => {
  const gif = (ends, last = 3) =>
    encodeGif(
      [1, 2, last].map((color) => ({ ...createBitmap(2, 2), palette: [color] })),
      (n) => ends[n],
    );
  const { check } = await golden({ timeTolerance: 20 }, gif([0.1, 0.2, 0.3]));
  expect(await check(gif([0.12, 0.2, 0.3]))).toMatchObject({
    status: 'passed',
    summary: expect.stringContaining('and the timing'),
  });
  expect((await check(gif([0.13, 0.2, 0.3]))).summary).toContain('frame 0 lasted 100 ms, and now lasts 130 ms');
  expect((await check(gif([0.12, 0.2, 0.3], 4))).differingFrames).toEqual([2]);
});

test('a lone bitmap takes a mask', async () => {
  const bitmap = createBitmap(4, 4);
  const { check } = await golden({ ignore: ['0,0,1x1'] }, bitmap);
  bitmap.pixels[0] = 1;
  expect((await check(bitmap)).status).toBe('passed');
});

test.each([
  [clip(), { ignore: ['0,0,8x4', '0,4,8x4'] }, 'Any 8x8 picture is within'],
  [clip(), { maxChangedPixels: 64 }, 'Any 8x8 picture is within'],
  [clip(), { colorTolerance: 255 }, 'Any 8x8 picture is within'],
  [clip(), { colorTolerance: NaN }, 'colorTolerance'],
  [clip(), { perceptual: true, keep: 2 }, 'needs the pixels of every frame'],
  ['circle-fixed', { colorTolerance: 1 }, 'takes no mask or tolerance'],
])('tolerance %# is refused', async (scene, options, message) => {
  const result = await checkGolden({ name: 'a', cwd: project().dir, scene, update: true, ...options });
  expect(result).toMatchObject({ status: 'invalid', summary: expect.stringContaining(message) });
});
