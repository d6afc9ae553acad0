import { describe, expect, test } from 'vitest';
import kart from '../../scenes/mode7/kart.js';
import { createRandom, runScene } from '../../src/index.js';
import { copyPicture, enlarge } from '../../src/raster/picture.js';
import { Display } from '../../src/terminal/display/display.js';
import { createImageScreen } from '../support/image-screen.js';

const cell = { width: 9, height: 17 };
const SHIFTS = [16, 8, 0];

/** Sixel has 101 levels a channel. */
const inPercents = (color) =>
  SHIFTS.reduce(
    (sum, shift) => sum | (Math.round((Math.round(((color >> shift) & 255) / 2.55 + 1e-9) / 100) * 255) << shift),
    0,
  );

/** Noise in 256 colours, which between them have every level of each channel. */
function noise(width, height) {
  const random = createRandom(1);
  const palette = Array.from({ length: 256 }, (_, n) => (n << 16) | ((255 - n) << 8) | ((n * 37) & 255));
  return { width, height, palette, pixels: Uint8Array.from({ length: width * height }, () => 256 * random()) };
}

function withDot(picture, x, y) {
  const copy = copyPicture(picture);
  copy.pixels[y * copy.width + x] ^= 128;
  return copy;
}

describe.each(['kitty', 'iterm2', 'sixel'])('%s', (graphics) => {
  function open(viewport) {
    const [display, screen] = [new Display(graphics), createImageScreen(viewport)];
    /** Draws, checks that the screen shows just the picture, and gives the number of characters that it took. */
    function show(picture, scale) {
      const text = display.draw(picture, viewport);
      screen.write(text);
      const { width, height, pixels } = enlarge(picture, scale);
      const palette = graphics === 'sixel' ? picture.palette.map(inPercents) : picture.palette;
      const seen = screen.read();
      expect([seen.width, seen.height]).toEqual([width, height]);
      expect(pixels.findIndex((index, at) => seen.colors[at] !== palette[index])).toBe(-1);
      expect(Math.abs(2 * seen.x + width - viewport.columns * viewport.cell.width)).toBeLessThan(
        2 * viewport.cell.width,
      );
      // It starts on a cell, and sixel's last band may need 5 more pixels below.
      const offCenter = seen.y - (viewport.rows * viewport.cell.height - height) / 2;
      expect(Math.abs(offCenter)).toBeLessThan(viewport.cell.height + (graphics === 'sixel' ? 5 / 2 : 0));
      return text.length;
    }
    return { display, screen, show };
  }

  test('shows the frames of kart, and keeps no image after closing', () => {
    const { display, screen, show } = open({ columns: 80, rows: 26, cell });
    const run = runScene(kart);
    for (const frame of [0, 1, 2, 200]) show(run.draw(frame), 2);
    expect(screen.images.size).toBe(graphics === 'kitty' ? 16 : 0);
    screen.write(display.close());
    expect(screen.images.size).toBe(0);
  });

  test('sends only what changed, and all after close()', () => {
    const { display, screen, show } = open({ columns: 40, rows: 14, cell });
    let picture = noise(120, 67);
    // One colour must be free to pad the last row of cells.
    picture.pixels = picture.pixels.map((index) => index || 1);
    const whole = show(picture, 3);
    expect(show(picture, 3)).toBe(0);
    for (const [x, y] of [
      [0, 0],
      [5, 5],
      [60, 33],
      [119, 66],
    ]) {
      expect(show((picture = withDot(picture, x, y)), 3)).toBeLessThan(whole / 5);
    }
    show((picture = { ...picture, palette: picture.palette.toReversed() }), 3);
    screen.write(display.close());
    expect(show(picture, 3)).toBeGreaterThan(0.9 * whole);
    show(noise(10, 7), graphics === 'kitty' ? 34 : graphics === 'iterm2' ? 31 : 30);
  });

  test('shows all 256 colours at once', () => {
    open({ columns: 14, rows: 6, cell }).show(noise(126, 68), 1);
  });

  test('fills a dense screen exactly', () => {
    const { show } = open({ columns: 100, rows: 42, cell: { width: 20, height: 40 } });
    const picture = noise(20, 13);
    show(picture, 100);
    show(withDot(picture, 19, 12), 100);
  });

  test.each([{ cell }, {}])('shrinks into a small window and keeps a dot, given %j', (known) => {
    const viewport = { columns: 12, rows: 6 };
    const [display, screen] = [new Display(graphics), createImageScreen({ ...viewport, cell })];
    const blank = {
      width: 320,
      height: 200,
      pixels: new Uint8Array(64000),
      palette: Array(129).fill(0).with(128, 0xffffff),
    };
    for (const picture of [blank, withDot(blank, 200, 150)])
      screen.write(display.draw(picture, { ...viewport, ...known }));
    const { width, height, colors } = screen.read();
    expect(width / height).toBeCloseTo(1.6, 0);
    expect(Math.max(...colors) >> 16).toBeGreaterThan(100);
  });
});

test('percents move a channel by at most 1 in 255', () => {
  const errors = Array.from({ length: 256 }, (_, level) => Math.abs(inPercents(level) - level));
  expect(Math.max(...errors)).toBe(1);
});
