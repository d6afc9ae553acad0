import { createRandom, setClipRect } from 'putpixel';
import { afterAll, expect, test, vi } from 'vitest';
import bytes from '../../src/raster/pivot-kernel.wat';
import { countingEngine, loadOn, noise } from '../projection/engines.js';
import { fnv } from '../support/allegro.js';
import { blend, speckled } from '../support/every-call.js';

const load = async () => (await import('../../src/raster/pivot-sprite.js')).placeSprite;
const engine = countingEngine(bytes);
const engines = [await loadOn(engine, load), await loadOn(undefined, load)];
afterAll(() => vi.resetModules());

test('the kernel and the TypeScript loop agree on any sprite, placement and clip rectangle', () => {
  const random = createRandom(5);
  const screen = noise(61, 47);
  const maybe = (value) => (random() < 0.3 ? value : undefined);
  // Halves put pixels' centres exactly on texels' edges.
  const place = () => random.pick([random.range(-5, 35), random.int(-10, 70) / 2]);
  for (let trial = 0; trial < 1500; trial++) {
    const sprite = speckled(random, random.int(0, 30), random.int(1, 30));
    const [x, y] = [random.range(-10, 70), random.range(-10, 55)];
    const pose = {
      radians: Math.PI * random.pick([random.int(0, 8) / 4, random(2)]),
      scale: random.pick([1, 2, 3, 0.5, 1e-4, 1e12, random.range(0.2, 6)]),
      pivot: maybe({ x: place(), y: place() }),
      ...{ mirror: maybe(true), flip: maybe(true), shade: maybe(blend[4]), blend: maybe(blend) },
    };
    setClipRect(screen, random.int(-30, 20), random.int(-30, 20), random.int(20, 90), random.int(20, 90));
    const [actual, expected] = engines.map((draw) => {
      const copy = { ...screen, pixels: screen.pixels.slice() };
      draw(copy, sprite, x, y, pose);
      return fnv(copy.pixels);
    });
    expect(actual, `trial ${trial}`).toBe(expected);
  }
  expect(engine.fills).toBeGreaterThan(600);
});
