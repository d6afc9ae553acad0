import {
  clearToColor,
  createBitmap,
  fixcos,
  fixsin,
  getpixel,
  itofix,
  mode7,
  mode7Ceiling,
  mode7Project,
  mode7Sprite,
} from 'putpixel';
import { describe, expect, test } from 'vitest';
import { blankScreen, fnv, pattern } from '../support/allegro.js';

const ORIGIN = { x: 0, y: 0, angle: 0 };
const CAMERA = { x: itofix(-30), y: itofix(7), angle: itofix(21) };
const VIEW = { height: itofix(50), horizon: 20, scaleX: itofix(200), scaleY: itofix(200) };
const TEXTURE = pattern(100, 60);
const BLANK = fnv(blankScreen().pixels);

const at = (x, y) => ({ x: itofix(x), y: itofix(y) });
const row = ({ width, pixels }, y) => pixels.subarray(y * width, (y + 1) * width);
const isUntouched = (screen, y) => row(screen, y).every((color) => color === 255);

function drawn(draw, ...args) {
  const screen = blankScreen();
  draw(screen, ...args);
  return screen;
}

describe('the horizon', () => {
  const view = { ...VIEW, horizon: -80 };
  const floor = drawn(mode7, TEXTURE, CAMERA, view);
  const ceiling = drawn(mode7Ceiling, TEXTURE, CAMERA, view);

  test('has the floor below it, the ceiling above it, and nothing on it', () => {
    for (let y = 0; y < 200; y++) {
      expect(isUntouched(floor, y)).toBe(y <= 80);
      expect(isUntouched(ceiling, y)).toBe(y >= 80);
    }
  });

  test('mirrors the floor in the ceiling', () => {
    for (let rows = 1; rows <= 80; rows++) expect(row(ceiling, 80 - rows)).toEqual(row(floor, 80 + rows));
  });
});

describe('past 32767', () => {
  const fullHd = (height) => ({ height: itofix(height), horizon: 0, scaleX: itofix(1080), scaleY: itofix(1080) });

  test.each([
    [30, 0],
    [31, 0],
    [200, 0],
    [200, 37],
    [200, 150],
    [20_000, 201],
  ])('a camera %i high at angle %i sees the right texel straight ahead on every row', (height, units) => {
    const angle = itofix(units);
    const screen = createBitmap(3, 1080);
    mode7(screen, TEXTURE, { ...ORIGIN, angle }, fullHd(height));
    for (let y = 1; y < 1080; y++) {
      const depth = BigInt(itofix(height * 1080)) / BigInt(y);
      const texel = (ratio, side) =>
        ((Number((((depth * BigInt(ratio)) >> 16n) + 0x8000n) >> 16n) % side) + side) % side;
      expect(getpixel(screen, 1, y)).toBe(getpixel(TEXTURE, texel(fixcos(angle), 100), texel(fixsin(angle), 60)));
    }
  });

  test('a row that is 216,000 texels away steps 200 texels a pixel', () => {
    const texture = pattern(1, 33);
    const screen = createBitmap(9, 2);
    mode7(screen, texture, ORIGIN, fullHd(200));
    expect([...row(screen, 1).subarray(4)]).toEqual([0, 1, 2, 3, 4].map((x) => getpixel(texture, 0, (200 * x) % 33)));
  });

  test('points are still projected onto their rows', () => {
    const screen = { width: 1920 };
    expect(mode7Project(screen, at(432, 100), ORIGIN, fullHd(200))).toEqual({ x: 1210, y: 500, depth: itofix(432) });
    expect(mode7Project(screen, at(108_000, 0), ORIGIN, fullHd(200))).toEqual({ x: 960, y: 2, depth: itofix(108_000) });
  });
});

describe('a sprite', () => {
  const sprite = createBitmap(8, 6);
  clearToColor(sprite, 1);
  const area = (point, view) => drawn(mode7Sprite, sprite, point, ORIGIN, view).pixels.filter((c) => c === 1).length;

  test('stands on its point, with pixels the size of texels', () => {
    expect(mode7Project(blankScreen(), at(100, 10), ORIGIN, VIEW)).toEqual({ x: 180, y: 80, depth: itofix(100) });
    const screen = drawn(mode7Sprite, sprite, at(100, 10), ORIGIN, VIEW);
    expect([getpixel(screen, 172, 68), getpixel(screen, 187, 79)]).toEqual([1, 1]);
    expect(area(at(100, 10), VIEW)).toBe(16 * 12);
  });

  test('is projected onto the texel that it stands on', () => {
    const texture = createBitmap(512, 512);
    for (let y = 59; y <= 61; y++) row(texture, y).fill(7, 39, 42);
    const { x, y } = mode7Project(blankScreen(), at(40, 60), CAMERA, VIEW);
    expect(getpixel(drawn(mode7, texture, CAMERA, VIEW), x, y)).toBe(7);
  });

  test('is not drawn level with the camera or behind it', () => {
    for (const x of [0, -1, -100, -40_000]) {
      expect(mode7Project(blankScreen(), at(x, 0), ORIGIN, VIEW)).toBeUndefined();
      // With these scales a negative depth would give it a positive size.
      expect(area(at(x, 0), { ...VIEW, horizon: -150, spriteScaleX: -VIEW.scaleX, spriteScaleY: -VIEW.scaleY })).toBe(
        0,
      );
    }
  });

  test('is not drawn so near that its size overflows', () => {
    const onTheGround = { ...VIEW, height: 0, horizon: -200 };
    expect(area(at(0.05, 0), onTheGround)).toBe(320 * 200);
    expect(area({ x: 3200, y: 0 }, onTheGround)).toBe(0);
  });
});

describe.each([
  ['mode7', mode7],
  ['mode7Ceiling', mode7Ceiling],
  ['mode7Sprite', (screen, sprite, camera, view) => mode7Sprite(screen, sprite, at(200, 90), camera, view)],
])('%s', (_, draw) => {
  const view = { ...VIEW, horizon: -60 };
  const hash = (camera, view) => fnv(drawn(draw, TEXTURE, camera, view).pixels);

  test('floors fractions', () => {
    const plus = (record) => Object.fromEntries(Object.entries(record).map(([name, value]) => [name, value + 0.75]));
    expect(hash(CAMERA, view)).not.toBe(BLANK);
    expect(hash(plus(CAMERA), plus(view))).toBe(hash(CAMERA, view));
  });

  test.each([NaN, Infinity, -Infinity])('draws nothing when a number is %f', (bad) => {
    for (const name of Object.keys(CAMERA)) expect(hash({ ...CAMERA, [name]: bad }, view)).toBe(BLANK);
    for (const name of Object.keys(view)) expect(hash(CAMERA, { ...view, [name]: bad })).toBe(BLANK);
  });

  test('draws nothing from an empty bitmap', () => {
    expect(fnv(drawn(draw, pattern(0, 0), CAMERA, view).pixels)).toBe(BLANK);
  });
});
