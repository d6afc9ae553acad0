import { createRandom, setClipRect } from 'putpixel';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import bytes from '../../src/projection/raycast/strip-kernel.wat';
import { fnv } from '../support/allegro.js';
import { countingEngine, loadOn, noise } from './engines.js';

const load = async () => (await import('../../src/projection/raycast/raycast.js')).raycast;
const engine = countingEngine(bytes);
const engines = [await loadOn(engine, load), await loadOn(undefined, load)];
afterEach(() => (engine.fills = 0));
afterAll(() => vi.resetModules());

const shades = Array.from({ length: 9 }, (_, level) => noise(256, 1, level).pixels);

function scatter(random, tiles) {
  const [columns, rows, gaps] = [random.int(1, 40), random.int(1, 40), random.int(1, 20)];
  const cells = new Uint16Array(columns * rows).map(() =>
    random.int(0, gaps) === 0 ? random.int(1, tiles.length) : 0,
  );
  return { columns, rows, tileWidth: tiles[0].width, tileHeight: tiles[0].height, tiles, layers: [cells] };
}

function expectAlike(screen, ...args) {
  const [actual, expected] = engines.map((draw) => {
    const copy = { ...screen, pixels: screen.pixels.slice() };
    draw(copy, ...args);
    return fnv(copy.pixels);
  });
  expect(actual).toBe(expected);
}

test('the kernel and the TypeScript rays agree, on grid lines, along them and through their corners too', () => {
  const random = createRandom(3);
  const place = (size) => random.pick([random.range(0, size), random.int(0, 2 * size - 1) / 2]);
  for (let trial = 0; trial < 600; trial++) {
    const [width, height] = [random.pick([1, 7, 64]), random.pick([1, 33, 64])];
    const map = scatter(random, [noise(width, height, 1), noise(width, height, 2)]);
    const screen = noise(random.int(2, 90), random.int(2, 60));
    if (trial % 3 === 0) setClipRect(screen, 1, random.int(0, screen.height - 1), random.int(1, 90), screen.height);
    const camera = {
      x: place(map.columns),
      y: place(map.rows),
      angle: random.pick([0, (random.int(0, 8) * Math.PI) / 4, random.range(0, 7)]),
      fov: random.pick([Math.PI / 2, 1e-6, Math.PI - 1e-9, random.range(0.3, 3), 1.2]),
    };
    const sprites = [{ bitmap: map.tiles[0], x: place(map.columns), y: place(map.rows) }];
    const range = random.pick([undefined, 3.5, 0, -4, NaN]);
    expectAlike(screen, map, camera, { shades: trial % 4 ? shades : undefined, range, sprites });
  }
  expect(engine.fills).toBe(600);
});

test.each([
  ['an eye outside the map', {}, { x: -1 }],
  ['two layers', { layers: [new Uint16Array(4), Uint16Array.of(0, 1, 1, 1)] }, {}],
  ['cells in a plain array', { layers: [[0, -1, 1, 1]] }, {}],
  ["tiles that are not the map's size", { tiles: [noise(5, 3)] }, {}],
  ['a view too narrow to measure', {}, { fov: 1e-320 }],
])('%s does without the kernel', (_, changes, lens) => {
  const map = {
    columns: 2,
    rows: 2,
    tileWidth: 8,
    tileHeight: 8,
    tiles: [noise(8, 8)],
    layers: [Uint16Array.of(0, 1, 1, 1)],
  };
  expectAlike(noise(40, 30), { ...map, ...changes }, { x: 0.3, y: 0.4, angle: 0.7, ...lens });
  expect(engine.fills).toBe(0);
});
