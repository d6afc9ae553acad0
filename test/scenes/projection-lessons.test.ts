// Each lesson's numbers are read off its frames, and compared with the pixels that the plain program draws.
import { createBitmap, fixtof, getpixel, runScene, wrap } from 'putpixel';
import { expect, test } from 'vitest';
import objectsScene from '../../scenes/mode7/mode7-objects.js';
import floorScene from '../../scenes/mode7/mode7.js';
import rotationMatrix from '../../scenes/rotation/rotation-matrix.js';
import rotozoomScene from '../../scenes/rotation/rotozoom.js';
import { dotsOf } from '../support/dots.js';
import { numbersOn, startLesson, writingOn } from '../support/lessons.js';

const withImages = (scene, images) => ({
  ...scene,
  params: {
    ...scene.params,
    ...Object.fromEntries(Object.entries(images).map(([name, image]) => [name, { image: () => image }])),
  },
});

/** A texture whose colour is its column or its row, so that a pixel tells where it was fetched. */
function ruler(axis) {
  const texture = createBitmap(256, 256);
  return { ...texture, pixels: texture.pixels.map((_, at) => (axis === 'u' ? at & 255 : at >> 8)) };
}

const gapOf256 = (a, b) => Math.abs(wrap(a - b + 128, 256) - 128);

test('rotozoom names the texel that the program fetches for that pixel', () => {
  const lesson = startLesson(rotozoomScene);
  for (let frame = 0; frame < 600; frame += 23) {
    const pattern =
      /θ = (\d+)\/256 .*\| = (\S+) texels a pixel \| du[^|]* (\S+) \| dv[^|]* (\S+) \| pixel \((\d+), (\d+)\).*= \((\S+), (\S+)\)/;
    const [angle, scale, du, dv, x, y, u, v] = numbersOn(lesson, frame, pattern);
    const radians = (angle * Math.PI) / 128;
    expect(scale).toBeCloseTo(1.5 + Math.sin(radians), 1.9);
    expect(Math.hypot(du - scale * Math.cos(radians), dv - scale * Math.sin(radians))).toBeLessThan(0.015);
    for (const [axis, shown] of Object.entries({ u, v })) {
      const picture = runScene(withImages(rotozoomScene, { texture: ruler(axis) })).draw(angle);
      expect(gapOf256(getpixel(picture, x, y), shown)).toBeLessThanOrEqual(0.55);
    }
  }
});

test("rotation-matrix multiplies out to the program's dot", () => {
  const set = { x: 70, y: -20 };
  const [lesson, program] = [startLesson(rotationMatrix, set), runScene(rotationMatrix, { set })];
  for (let frame = 0; frame < 400; frame += 17) {
    const pattern =
      /θ = (\d+)\/256.*x′ = 70 × (\S+) \| \+ -20 × (\S+) = (\S+) \| y′ = 70 × (\S+) \| \+ -20 × (\S+) = (\S+)/;
    const [angle, a, b, x, c, d, y] = numbersOn(lesson, frame, pattern);
    expect(numbersOn(lesson, frame, /\| = \| (\S+) \| (\S+) \| (\S+) \| (\S+)/)).toEqual([a, c, b, d]);
    expect(Math.hypot(70 * a - 20 * b - x, 70 * c - 20 * d - y)).toBeLessThan(0.7);
    const misses = dotsOf(program.draw(angle), 0xffffff).map((dot) => Math.hypot(dot[0] - x, dot[1] - y));
    expect(Math.min(...misses)).toBeLessThan(0.8);
  }
});

test("rotation-matrix rests on the article's quarter turns of (4, 8)", () => {
  const lesson = startLesson(rotationMatrix, { x: 4, y: 8 });
  const rests = [80, 180, 280, 380].map((frame) =>
    numbersOn(lesson, frame, /\((\d+)°\).* = (\S+) \| y′.*? = (\S+) \| 90°/),
  );
  expect(rests.map(String)).toEqual(['90,-8,4', '180,-4,-8', '270,8,-4', '360,4,8']);
});

test('after four laps the matrix is back at the start, and the polar point is 12 pixels off', () => {
  const pattern = /(\d+) steps.*once: \| \((\S+), (\S+)\).*\((\S+), (\S+)\) \| (\S+) pixels/;
  const [steps, x, y, polarX, polarY, gap] = numbersOn(startLesson(rotationMatrix), 599, pattern);
  expect([steps, x, y, gap]).toEqual([1024, 50, 50, 12.1]);
  expect(Math.hypot(polarX - x, polarY - y)).toBeCloseTo(gap, 0);
});

test.each([{}, { height: 30, horizon: -40, lens: 300 }])('mode7 with %j gives the depth and step of the row', (set) => {
  const lesson = startLesson(floorScene, set);
  const programs = ['u', 'v'].map((axis) => runScene(withImages(floorScene, { texture: ruler(axis) }), { set }));
  for (let frame = 0; frame < 400; frame += 37) {
    const pattern = /row y = (\d+) .*= (\d+) × (\d+) \/ (\d+) = (\S+) \| step[^|]* (\S+) \|/;
    const [row, height, lens, n, depth, step] = numbersOn(lesson, frame, pattern);
    expect((height * lens) / n).toBeCloseTo(depth, 0.9);
    const [us, vs] = programs.map((program) => program.draw(frame));
    const { x, y, angle } = programs[0].state;
    const [cos, sin] = [Math.cos, Math.sin].map((wave) => wave((fixtof(angle) * Math.PI) / 128));
    for (const aside of [0, 50]) {
      expect(gapOf256(getpixel(us, 160 + aside, row), fixtof(x) + depth * cos - aside * step * sin)).toBeLessThan(0.85);
      expect(gapOf256(getpixel(vs, 160 + aside, row), fixtof(y) + depth * sin + aside * step * cos)).toBeLessThan(0.85);
    }
  }
});

test('mode7-objects gives the place and size at which the program draws its sprite', () => {
  const sprite = createBitmap(64, 64);
  sprite.pixels.fill(1);
  const program = runScene(withImages(objectsScene, { sprite, texture: createBitmap(1, 1) }));
  const lesson = startLesson(objectsScene);
  for (let frame = 0; frame < 320; frame += 19) {
    const pattern =
      /camera = \((\S+), (\S+)\) \|[^|]* (\S+) \|[^|]* (\S+) \|[^|]* (\S+) \|[^|]* (\S+) \|[^|]* (\S+) \|.*θ = (\d+)/;
    const [dx, dy, depth, right, x, y, size, angle] = numbersOn(lesson, frame, pattern);
    const { pixels } = program.draw(frame);
    const [left, last] = [pixels.indexOf(1) % 320, pixels.lastIndexOf(1) % 320];
    expect([x - (size >> 1), size]).toEqual([left, last - left + 1]);
    expect(Math.floor(pixels.lastIndexOf(1) / 320) + 1).toBe(y);
    expect(angle).toBe(fixtof(program.state.angle));
    expect(Math.hypot(160 - dx - fixtof(program.state.x), 100 - dy - fixtof(program.state.y))).toBeLessThan(0.08);
    expect(Math.abs(160 + (right * 200) / depth - x)).toBeLessThan(0.75);
    expect(Math.abs(Math.hypot(dx, dy) - Math.hypot(depth, right))).toBeLessThan(0.15);
  }
});

test('the Mode 7 lessons say so when there is nothing to measure', () => {
  const wordsOn = (run, frame) =>
    writingOn(run, frame)
      .map(({ words }) => words)
      .join();
  expect(wordsOn(startLesson(floorScene, { horizon: -200 }), 0)).toMatch(/above the horizon/);
  expect(wordsOn(runScene(objectsScene, { set: { explain: true }, keys: '0-99:up' }), 99)).toMatch(/behind the camera/);
});
