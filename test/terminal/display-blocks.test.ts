import { expect, test } from 'vitest';
import circleFloat from '../../scenes/circles/circle-float.js';
import orbit from '../../scenes/circles/orbit.js';
import homingDot from '../../scenes/homing/homing-dot.js';
import kart from '../../scenes/mode7/kart.js';
import { channels, runScene } from '../../src/index.js';
import { enlarge } from '../../src/raster/picture.js';
import { Display } from '../../src/terminal/display/display.js';
import { GRAPHICS } from '../../src/terminal/display/screen.js';
import { createResampler } from '../../src/terminal/display/resample.js';
import { createTextScreen } from '../support/text-screen.js';

const colorsOf = ({ pixels, palette }) => Array.from(pixels, (index) => palette[index]);
/** A sum, because lines of two colours blend where they share a half cell. */
const brightness = (color) => channels(color).reduce((sum, level) => sum + level);

test('shows frame after frame exactly, centred, and leaves the row below alone', async () => {
  const [display, screen] = [new Display('blocks'), createTextScreen(100, 34)];
  await screen.write('junk\x1b[34;1Hstatus');
  const run = runScene(kart, { size: [96, 61] });
  for (const frame of [0, 1, 2, 90]) {
    const picture = run.draw(frame);
    await screen.write(display.draw(picture, { columns: 100, rows: 33 }));
    const seen = screen.read({ x: 2, y: 1, width: 96, height: 62 });
    expect(seen).toEqual([...colorsOf(picture), ...Array(96).fill(-1)]);
  }
  expect([screen.line(0), screen.line(33), screen.buffer.baseY]).toEqual(['', 'status', 0]);
});

test('sends only what changed, and all after close() or a resize', async () => {
  const [display, screen] = [new Display('blocks'), createTextScreen(40, 10)];
  const picture = { width: 20, height: 10, pixels: new Uint8Array(200), palette: [0x102030, 0xffeedd] };
  const viewport = { columns: 40, rows: 10 };
  await screen.write(display.draw(picture, viewport));
  expect(display.draw(picture, viewport)).toBe('');
  picture.pixels[199] = 1;
  const update = display.draw(picture, viewport);
  expect(update.length).toBeLessThan(40);
  await screen.write(update);
  expect(screen.read({ width: 40, height: 20 })).toEqual(colorsOf(enlarge(picture, 2)));
  expect(screen.buffer.baseY).toBe(0);

  display.close();
  await screen.write(`\x1b[2J${display.draw(picture, viewport)}`);
  expect(screen.read({ width: 40, height: 20 })).toEqual(colorsOf(enlarge(picture, 2)));
  await screen.write(display.draw(picture, { columns: 30, rows: 10 }));
  expect(screen.read({ x: 5, y: 2, width: 20, height: 10 })).toEqual(colorsOf(picture));
  expect(screen.read({ width: 40, height: 20 }).filter((color) => color >= 0)).toHaveLength(200);
});

test('256 colours are the nearest of those that no theme changes', async () => {
  const screen = createTextScreen(2, 1);
  const picture = {
    width: 2,
    height: 2,
    pixels: Uint8Array.of(0, 1, 2, 3),
    palette: [0, 0xfa0000, 0x818181, 0x5f87af],
  };
  await screen.write(new Display('blocks256').draw(picture, { columns: 2, rows: 1 }));
  expect(screen.read(picture)).toEqual([16, 196, 244, 67]);
});

test('keeps the shape where half cells are not square', async () => {
  const screen = createTextScreen(40, 20);
  const square = { width: 100, height: 100, pixels: new Uint8Array(10000), palette: [7] };
  await screen.write(new Display('blocks').draw(square, { columns: 40, rows: 20, cell: { width: 6, height: 16 } }));
  expect(screen.read({ width: 40, height: 40 }).filter((color) => color === 7)).toHaveLength(40 * 30);
});

test.each(GRAPHICS)('%s copes with the least of windows', (graphics) => {
  const [display, picture] = [new Display(graphics), runScene(orbit).draw()];
  expect(display.draw(picture, { columns: 80, rows: 0 })).toBe('');
  expect(display.draw(picture, { columns: 1, rows: 1 })).not.toBe('');
});

test.each(Object.entries({ orbit, circleFloat, homingDot }))(
  'every dot of %s keeps a third of its brightness at 80x24',
  async (_, scene) => {
    const [display, screen, run] = [new Display('blocks'), createTextScreen(80, 24), runScene(scene)];
    for (let frame = 0; frame < 100; frame += 11) {
      const picture = run.draw(frame);
      await screen.write(display.draw(picture, { columns: 80, rows: 24 }));
      const seen = screen.read({ x: 1, width: 77, height: 48 });
      const dots = colorsOf(picture).flatMap((color, at) => (color === 0 ? [] : [{ color, at }]));
      expect(dots.length).toBeGreaterThan(0);
      for (const { color, at } of dots) {
        const x = Math.ceil((((at % 320) + 1) * 77) / 320) - 1;
        const y = Math.ceil(((Math.floor(at / 320) + 1) * 48) / 200) - 1;
        expect(brightness(seen[y * 77 + x])).toBeGreaterThan(brightness(color) / 3);
      }
    }
  },
);

test('a dark dot stays visible on a light ground', () => {
  const picture = { width: 100, height: 100, pixels: new Uint8Array(10000).with(5555, 1), palette: [0xffffff, 0] };
  expect(Math.min(...createResampler(picture, { width: 10, height: 10 })(picture))).toBeLessThan(0x909090);
});

test('a shrunken kart flickers far less than one whose pixels are picked', () => {
  const run = runScene(kart);
  const resample = createResampler({ width: 320, height: 200 }, { width: 80, height: 50 });
  const frames = Array.from({ length: 12 }, (_, n) => {
    const picture = run.draw(100 + n);
    const pick = (_, at) => picture.palette[picture.pixels[4 * (320 * Math.floor(at / 80) + (at % 80))]];
    return { ours: [...resample(picture)], picked: Array.from({ length: 4000 }, pick) };
  });
  /** The energy of green's second difference in time, which steady change does not add to. */
  function flicker(kind) {
    const green = (n, at) => (frames[n][kind][at] >> 8) & 255;
    let sum = 0;
    for (let n = 2; n < frames.length; n++) {
      for (let at = 0; at < 4000; at++) sum += (green(n, at) - 2 * green(n - 1, at) + green(n - 2, at)) ** 2;
    }
    return sum;
  }
  expect(flicker('ours') / flicker('picked')).toBeLessThan(0.5);
});
