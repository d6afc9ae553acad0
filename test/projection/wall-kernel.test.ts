import { createRandom } from 'putpixel';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import bytes from '../../src/projection/raycast/wall-kernel.wat';
import { fnv } from '../support/allegro.js';
import { countingEngine, loadOn, noise } from './engines.js';

const raycastOn = (engine) =>
  loadOn(engine, async () => (await import('../../src/projection/raycast/raycast.js')).raycast);
const engine = countingEngine(bytes);
const withKernel = await raycastOn(engine);
const without = await raycastOn(undefined);
afterEach(() => (engine.fills = 0));
afterAll(() => vi.resetModules());

/** Scattered walls with gaps to the outside, so that some columns show none. */
function scatter(tiles, seed = 1) {
  const random = createRandom(seed);
  const cells = new Uint16Array(64).map(() => (random.int(0, 2) === 0 ? random.int(1, tiles.length) : 0));
  return { columns: 8, rows: 8, tileWidth: tiles[0].width, tileHeight: tiles[0].height, tiles, layers: [cells] };
}

const shadesOf = (levels) => Array.from({ length: levels }, (_, level) => noise(256, 1, level).pixels);
const CAMERA = { x: 4.5, y: 4.5, angle: 1 };

/** Draws over noise, to show any pixel that should have been left alone. */
function drawn(draw, map, { camera = CAMERA, view = {}, width = 200, height = 150 } = {}) {
  const memory = noise(width * height + 8, 1).pixels;
  draw({ width, height, pixels: memory.subarray(3, -5) }, map, camera, view);
  return fnv(memory);
}

test('the kernel and the TypeScript loop agree on any map, tile size, screen, camera and shades', () => {
  const random = createRandom(8);
  const anywhere = () => random.int(-64, 8 * 64 + 64) / 64;
  let ran = 0;
  for (let trial = 0; trial < 200; trial++) {
    const [tileWidth, tileHeight] = [random.int(1, 70), random.int(1, 70)];
    const map = scatter(
      [1, 2, 3].map((seed) => noise(tileWidth, tileHeight, seed + trial)),
      trial,
    );
    const scene = {
      camera: { x: anywhere(), y: anywhere(), angle: random.int(0, 628) / 100, fov: random.int(3, 28) / 10 },
      view: trial % 3 ? { shades: shadesOf(random.int(0, 20)), range: random.int(1, 12) } : {},
      width: random.int(60, 260),
      height: random.int(60, 200),
    };
    engine.fills = 0;
    expect(drawn(withKernel, map, scene), `trial ${trial}`).toBe(drawn(without, map, scene));
    if (engine.fills > 0) ran++;
  }
  expect(ran).toBeGreaterThan(80);
});

test.each([
  [16384, 30, true],
  [1023, 700, true],
  [3, 60000, false],
  [16385, 4, false],
])('a %ix%i screen, drawn in bands or without the kernel, is the same', (width, height, banded) => {
  const map = scatter([noise(16, 16)]);
  const scene = { width, height, view: { shades: shadesOf(256) } };
  expect(drawn(withKernel, map, scene)).toBe(drawn(without, map, scene));
  expect(engine.fills > 1).toBe(banded);
});

test('a tile or a shade changed between draws shows the change', () => {
  const map = scatter([noise(16, 16)]);
  const view = { shades: shadesOf(1) };
  const seen = new Set([drawn(withKernel, map, { view })]);
  for (const table of [map.tiles[0].pixels, view.shades[0]]) {
    table.reverse();
    expect(drawn(withKernel, map, { view })).toBe(drawn(without, map, { view }));
    seen.add(drawn(without, map, { view }));
  }
  expect([seen.size, engine.fills]).toEqual([3, 3]);
});

test.each([
  ['unlike', () => [noise(16, 16), noise(8, 32), noise(32, 8)]],
  ['empty', () => [noise(0, 0)]],
  ['much larger than the picture', () => [noise(1024, 1024)]],
])('tiles that are %s do without the kernel', (_, makeTiles) => {
  const map = scatter(makeTiles());
  expect(drawn(withKernel, map)).toBe(drawn(without, map));
  expect(engine.fills).toBe(0);
});

test('a screen that is its own tile is the same on every engine', () => {
  const [actual, expected] = [withKernel, without].map((draw) => {
    const screen = noise(200, 150);
    draw(screen, scatter([screen]), CAMERA);
    return fnv(screen.pixels);
  });
  expect(actual).toBe(expected);
});

test('shades that are too many or too short do without the kernel', () => {
  const map = scatter([noise(16, 16)]);
  for (const shades of [shadesOf(257), [noise(16, 1).pixels]]) {
    expect(drawn(withKernel, map, { view: { shades } })).toBe(drawn(without, map, { view: { shades } }));
  }
  expect(engine.fills).toBe(0);
});
