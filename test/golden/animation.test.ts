import { existsSync, readFileSync, rmSync } from 'node:fs';
import { defineScene, putpixel } from 'putpixel';
import UPNG from 'upng-js';
import { expect, test } from 'vitest';
import { checkGolden } from '../../src/node.js';
import { project } from '../support/project.js';

const dot = (extra = () => {}) =>
  defineScene({
    size: [32, 8],
    frames: 400,
    draw(screen, context) {
      putpixel(screen, (context.frame >> 1) % 32, 1, 14);
      extra(screen, context);
    },
  });

/** It cannot be compressed, and has 300 kB. */
const NOISE = defineScene({
  size: [100, 100],
  frames: 30,
  palette: 'vga256',
  draw: (screen, { random }) => screen.pixels.forEach((_, at) => (screen.pixels[at] = random.int(0, 255))),
});

function golden() {
  const here = project();
  const check = (scene, options) => checkGolden({ name: 'a', cwd: here.dir, scene, ...options });
  return { ...here, check, hasAnimation: () => existsSync(here.path('goldens/a/animation.png')) };
}

/** Each image of an APNG as RGBA, by another decoder. */
const imagesIn = (path) => UPNG.toRGBA8(UPNG.decode(readFileSync(path))).map((bytes) => Buffer.from(bytes));

test('three pixels on frames 85 to 120 of 400 give the pictures of each, and all old and new frames', async () => {
  const { check } = golden();
  await check(dot(), { update: true });
  const changed = dot((screen, { frame }) => frame >= 85 && frame <= 120 && screen.pixels.fill(4, 160, 163));
  const { evidence, animations, sideBySide } = await check(changed);
  expect(evidence.map(({ frame }) => frame)).toEqual(Array.from({ length: 36 }, (_, n) => 85 + n));
  for (const { changedPixels, expected, actual, diff } of evidence) {
    expect([changedPixels, ...[expected, actual, diff, sideBySide].map(existsSync)]).toEqual([
      3,
      true,
      true,
      true,
      true,
    ]);
  }
  for (const [side, red] of [
    ['expected', 0],
    ['actual', 0xaa],
  ]) {
    const { path, frames, images } = animations[side];
    const decoded = imagesIn(path);
    const reds = [84, 85, 120, 121].map((frame) => decoded[images[frames.indexOf(frame)]][4 * 160]);
    expect([frames.length, reds]).toEqual([400, [0, red, red, 0]]);
  }
});

test('a heavy animation is kept only when asked for, and a count keeps none', async () => {
  const { check, hasAnimation } = golden();
  await check(NOISE, { update: true });
  expect(hasAnimation()).toBe(false);
  expect(await check(NOISE, { update: true, keep: 'animation' })).toMatchObject({ status: 'updated' });
  expect([hasAnimation(), (await check(NOISE)).status]).toEqual([true, 'passed']);
  expect((await check(NOISE, { update: true })).status).toBe('passed');
  await check(dot(), { update: true, keep: 4 });
  expect(hasAnimation()).toBe(false);
});

test('more than 256 colours over all frames, and a long still stretch, are kept exactly', async () => {
  const { check } = golden();
  const fade = (shift) =>
    defineScene({
      size: [2, 1],
      fps: 1,
      frames: 500,
      draw: (_, { frame, palette }) => void (palette[0] = Math.max(200, frame) + shift),
    });
  await check(fade(0), { update: true });
  const { evidence } = await check(fade(1));
  expect(evidence.at(-1)).toMatchObject({ frame: 499, recolored: [{ from: '#0001f3', to: '#0001f4', pixels: 2 }] });
});

test('a recompressed animation passes and is left alone; a wrong or missing one is damage, which an update mends', async () => {
  const { check, read, write, path } = golden();
  const file = 'goldens/a/animation.png';
  await check(
    dot((screen) => screen.pixels.fill(1, 0, 3)),
    { update: true },
  );
  const other = read(file);
  await check(dot(), { update: true });
  const images = UPNG.toRGBA8(UPNG.decode(read(file)));
  const recompressed = Buffer.from(
    UPNG.encode(
      images,
      32,
      8,
      0,
      images.map(() => 40),
      true,
    ),
  );
  write(file, recompressed);
  expect([(await check(dot(), { update: true })).status, read(file)]).toEqual(['passed', recompressed]);

  write(file, other);
  expect(await check(dot())).toMatchObject({
    status: 'invalid',
    summary: expect.stringContaining('does not show frame 0'),
  });
  rmSync(path(file));
  expect(await check(dot())).toMatchObject({ status: 'invalid', summary: expect.stringContaining('no such file') });
  await check(dot(), { update: true });
  expect((await check(dot())).status).toBe('passed');
});
