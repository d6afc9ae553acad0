// Videos as a source. They are made here with ffmpeg, from frames whose grey tells their number.
import { execFileSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { openSource } from '../../src/frames/open-source.js';
import { project } from '../support/project.js';
import { inTrueColor } from '../../src/formats/image.js';

/** Twelve frames of 32x16. The left half of frame N has grey 20 N, and the right half is white. */
const FRAMES = Buffer.from(Array.from({ length: 12 * 512 }, (_, at) => (at % 32 < 16 ? 20 * (at >> 9) : 255)));
const GREYS = Array.from({ length: 12 }, (_, n) => n);

function video(name, flags = '', rate = '25') {
  const here = project();
  const input = `-v error -f rawvideo -pix_fmt gray -s 32x16 -r ${rate} -i -`;
  execFileSync('ffmpeg', `${input} -pix_fmt yuv420p ${flags} ${name}`.split(/ +/), { input: FRAMES, cwd: here.dir });
  return here;
}

async function numbersOf(source, step = 1) {
  const [read, numbers] = [source.open(), []];
  for (let n = 0; n < source.count; n += step)
    numbers.push(Math.round(inTrueColor(await read(source.from + n)).rgba[0] / 20));
  return numbers;
}

test.each([
  ['a.mp4', '30', 30],
  ['a.mkv', '24', 24],
  ['a.webm', '60', 60],
  ['a.avi', '12.5', 12.5],
  ['a.ts', '30000/1001', 30000 / 1001],
])('%s at %s a second gives each frame once, as often as it is opened', async (name, rate, fps) => {
  const source = await openSource({ source: video(name, '', rate).path(name) });
  expect(source).toMatchObject({ width: 32, height: 16, count: 12, delays: undefined, isStream: false });
  expect(Math.abs(source.fps - fps)).toBeLessThan(0.04);
  expect(await numbersOf(source)).toEqual(GREYS);
  expect(await numbersOf(source, 5)).toEqual([0, 5, 10]);
});

test('a range is taken, and one past the end is refused', async () => {
  const source = video('a.mp4').path('a.mp4');
  expect(await numbersOf(await openSource({ source, from: 7, frames: 3 }))).toEqual([7, 8, 9]);
  await expect(openSource({ source, from: 10, frames: 3 })).rejects.toThrow('the source has 12 frames');
});

test('a variable rate keeps its times', async () => {
  const source = await openSource({ source: video('a.mkv', "-vf select='eq(n,0)+eq(n,1)+gte(n,10)'").path('a.mkv') });
  expect([source.delays, await numbersOf(source)]).toEqual([
    [0.04, 0.36, 0.04, 0.04],
    [0, 1, 10, 11],
  ]);
});

test('it is shown upright, and with square pixels', async () => {
  const here = video('a.mp4');
  // The track's matrix, turned a quarter clockwise.
  const bytes = here.read('a.mp4');
  [0, 0x10000, 0, -0x10000, 0].forEach((cell, n) => bytes.writeInt32BE(cell, bytes.indexOf('tkhd') + 44 + 4 * n));
  here.write('a.mp4', bytes);
  const { width, height, rgba } = inTrueColor(await (await openSource({ source: here.path('a.mp4') })).open()(0));
  expect([width, height, rgba[4 * 15], rgba.at(-2)]).toEqual([16, 32, 0, 255]);
  expect(await openSource({ source: video('a.mp4', '-vf setsar=2').path('a.mp4') })).toMatchObject({
    width: 64,
    height: 16,
  });
});

test('a video that is cut short, or is none, is refused', async () => {
  const here = video('a.mkv', '-c:v ffv1');
  here.write('cut.mkv', here.read('a.mkv').subarray(0, -200));
  here.write('text.mp4', 'This is no video.');
  await expect(openSource({ source: here.path('cut.mkv') })).rejects.toThrow('it is damaged');
  await expect(openSource({ source: here.path('text.mp4') })).rejects.toThrow('Invalid data');
});

test('a missing ffmpeg is named as the cause', async () => {
  const source = video('a.mp4').path('a.mp4');
  vi.stubEnv('PATH', '');
  await expect(openSource({ source }).finally(vi.unstubAllEnvs)).rejects.toThrow('there is no ffmpeg on the PATH');
});
