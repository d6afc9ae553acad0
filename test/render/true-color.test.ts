import { createRandom, defineScene, rectfill } from 'putpixel';
import { describe, expect, test } from 'vitest';
import { quantize } from '../../src/formats/quantize.js';
import { render, renderBytes } from '../../src/node.js';
import { firstDifference, readGif, readPng } from '../support/decode.js';
import { project } from '../support/project.js';

/** An ImageData whose `paint(x, y)` gives red, green, blue and perhaps alpha. */
function frame(width, height, paint) {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) data.set(paint(at % width, Math.floor(at / width)), 4 * at);
  return { width, height, data };
}
const clip = (count, width, height, paint) =>
  Array.from({ length: count }, (_, n) => frame(width, height, (x, y) => paint(x, y, n)));
const colorsIn = ({ data }) =>
  Int32Array.from(
    { length: data.length / 4 },
    (_, at) => (data[4 * at] << 16) | (data[4 * at + 1] << 8) | data[4 * at + 2],
  );
const levelsOff = (a, b) => [16, 8, 0].map((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)));

async function gifOf(source, options = {}) {
  const bytes = await renderBytes({ source, format: 'gif', ...options });
  const shown = readGif(bytes).frames.flatMap(({ colors, delay }) => Array(delay / 2).fill(colors));
  let sum = 0;
  source.forEach((each, n) =>
    colorsIn(each).forEach((color, at) => levelsOff(color, shown[n][at]).forEach((off) => (sum += off * off))),
  );
  return { size: bytes.length, shown, psnr: 10 * Math.log10((255 * 255 * 3 * shown[0].length * source.length) / sum) };
}

const random = createRandom(1);
const noise = () => [random.int(0, 120), random.int(0, 255), random.int(60, 255)];
const plasma = (x, y, n) => [128 + 100 * Math.sin((x + n) / 9), 128 + 90 * Math.cos((y - n) / 7), 2 * (x + y)];
/** A soft ball of many colours that crosses a backdrop, and has left it by frame 11. */
const ballOver = (backdrop) => (x, y, n) => {
  const cover = Math.max(0, 1 - Math.hypot(x - 9 * n, y - 24) / 24) ** 2;
  return backdrop(x, y).map((level, channel) => level + cover * ([4 * x, 5 * y, 200 - x][channel] - level));
};

describe('the quantiser', () => {
  test('gives a soft glow its full precision', async () => {
    const glow = frame(160, 90, (x, y) => {
      const light = Math.exp(-((x - 100) ** 2 + (y - 45) ** 2) / 2500);
      return [13 + 22 * light + x / 20, 17 + 14 * light, 23 + 44 * light + y / 11];
    });
    expect(new Set(colorsIn(glow)).size).toBeGreaterThan(400);
    expect((await gifOf([glow])).psnr).toBeGreaterThan(52);
  });

  const page = frame(200, 120, (x, y) => {
    if (x === 7 && y === 100) return [255, 0, 0];
    return y >= 40 ? noise() : x > 20 && x < 90 && y > 7 ? [253, 253, 253] : [255, 255, 255];
  });
  test.each([{}, { quality: 30 }, { dither: true }])(
    'keeps a flat card on a page, and a lone vivid pixel: %j',
    async (options) => {
      const [shown] = (await gifOf([page], options)).shown;
      expect(firstDifference(shown.subarray(0, 200 * 40), colorsIn(page).subarray(0, 200 * 40))).toBe(-1);
      expect(shown[100 * 200 + 7]).toBe(0xff0000);
    },
  );

  test("does the same for a scene's photograph", () => {
    const palette = quantize([{ ...page, rgba: new Uint8Array(page.data) }], [0, 0xffffff, 0], 100);
    expect(palette).toEqual(expect.arrayContaining([0xfdfdfd, 0xff0000]));
    expect(palette).not.toContain(0xffffff);
    expect(palette.length).toBeLessThanOrEqual(100);
  });

  test('finds the colour of a bullet that appears in a later frame', async () => {
    const source = clip(3, 96, 64, (x, y, n) => (n === 2 && x === 5 && y >> 1 === 9 ? [255, 0, 0] : noise()));
    expect((await gifOf(source)).shown[2][18 * 96 + 5]).toBe(0xff0000);
  });

  test.each([90, 20])('at quality %d, leaves no ghost on white', async (quality) => {
    const source = clip(
      11,
      96,
      48,
      ballOver(() => [255, 255, 255]),
    );
    const { shown } = await gifOf(source, { quality });
    const tinted = source.map(
      (each, n) => colorsIn(each).filter((color, at) => color === 0xffffff && shown[n][at] !== color).length,
    );
    expect(Math.max(...tinted)).toBe(0);
  });

  test('leaves a gradient about as close as before a ball passed', async () => {
    const source = clip(
      13,
      64,
      48,
      ballOver((x, y) => [100 + x / 2, 90 + y / 2, 200]),
    );
    const { shown } = await gifOf(source);
    expect(
      Math.max(...colorsIn(source[12]).map((color, at) => Math.max(...levelsOff(color, shown[12][at])))),
    ).toBeLessThanOrEqual(3);
  });

  test('a cut from a busy picture to a smooth one gets a palette of its own', async () => {
    const source = [frame(64, 64, noise), frame(64, 64, (x, y) => [40 + x / 3, 100 + y / 3, 150])];
    const [, shown] = (await gifOf(source)).shown;
    const worst = Math.max(...colorsIn(source[1]).map((color, at) => Math.max(...levelsOff(color, shown[at]))));
    expect(worst).toBeLessThanOrEqual(8);
    expect(new Set(shown).size).toBeGreaterThan(100);
  });

  test('quality trades size for closeness, and leaves frames of few colours exact', async () => {
    const source = clip(6, 96, 64, (x, y, n) => plasma(x / 4, y / 4, n / 10));
    const results = await Promise.all([100, 90, 50, 1].map((quality) => gifOf(source, { quality })));
    for (const measure of ['size', 'psnr']) {
      results.slice(1).forEach((result, n) => expect(result[measure]).toBeLessThan(results[n][measure]));
    }
    const few = clip(3, 16, 16, (x, y, n) => [x + n, y, 0]);
    expect((await gifOf(few, { quality: 1 })).psnr).toBe(Infinity);
    await expect(renderBytes({ source, quality: 0 })).rejects.toThrow('`quality` must be');
  });

  test('holes that open and close among many colours are where they should be', async () => {
    const source = clip(4, 48, 48, (x, y, n) => [...plasma(x, y, 0), x >> 3 === n ? 100 : 200]);
    readGif(await renderBytes({ source })).frames.forEach(({ colors }, n) => {
      expect(colors.findIndex((color, at) => (color === -1) !== ((at % 48) >> 3 === n))).toBe(-1);
    });
  });
});

describe('width', () => {
  const row = async (levels, width, options = {}) => {
    const source = frame(levels.length, 1, (x) => (Array.isArray(levels[x]) ? levels[x] : [0, 0, levels[x]]));
    return [...readPng(await renderBytes({ source, width, ...options })).colors];
  };

  test('each pixel is the mean of the area that it covers', async () => {
    expect(await row([0, 200, 40, 40], 2)).toEqual([100, 40]);
    expect(await row([0, 90, 240], 2)).toEqual([30, 190]);
    expect(await row(Array(700).fill(251), 3)).toEqual([251, 251, 251]);
  });

  test('a whole multiple only repeats pixels, and the height follows', async () => {
    expect(await row([1, 200], 4)).toEqual([1, 1, 200, 200, 1, 1, 200, 200]);
    expect(await render({ scene: 'orbit', frames: 2, width: 100, cwd: project().dir })).toMatchObject([
      { width: 100, height: 63 },
    ]);
    await expect(renderBytes({ scene: 'orbit', width: 100, scale: 2 })).rejects.toThrow('not both');
  });

  test('a colour that is wholly transparent tints nothing', async () => {
    expect(
      await row(
        [
          [0, 255, 0, 0],
          [0, 0, 255, 255],
        ],
        1,
      ),
    ).toEqual([0x0000ff]);
  });
});

describe('transparency', () => {
  const source = frame(3, 1, (x) => [255, 0, 0, [0, 51, 255][x]]);

  test('a matte goes under what is half transparent, and under holes where a format has none', async () => {
    const warnings = [];
    const gif = await renderBytes({ source, format: 'gif', matte: '#00f', onWarning: (text) => warnings.push(text) });
    expect([...readGif(gif).frames[0].colors, ...warnings]).toEqual([-1, 0x3300cc, 0xff0000]);
    expect(Buffer.from(await renderBytes({ source, format: 'rgb24', matte: 'blue' })).toString('hex')).toBe(
      '0000ff3300ccff0000',
    );
    await expect(renderBytes({ source, matte: 'bleu' })).rejects.toThrow('`matte` must be a colour');
  });

  test.each([4, 24])('the key colour holds when a sprite %d pixels wide covers the top left', async (side) => {
    const isSprite = (x, y, n) => x >= 1 - n && x < side && y < side;
    const source = clip(2, 32, 32, (x, y, n) => (isSprite(x, y, n) ? [8 * x, 8 * y, 0] : [255, 0, 255]));
    readGif(await renderBytes({ source, transparent: true })).frames.forEach(({ colors }, n) => {
      expect(colors.findIndex((color, at) => (color !== -1) !== isSprite(at % 32, at >> 5, n))).toBe(-1);
    });
  });

  test("a shrunk scene's edges are blended with the matte", async () => {
    const scene = defineScene({
      size: [4, 1],
      frames: 1,
      palette: [0x00ff00, 0xc80000],
      draw: (screen) => rectfill(screen, 3, 0, 3, 0, 1),
    });
    const { colors } = readPng(await renderBytes({ scene, width: 2, transparent: true, matte: '#000' }));
    expect([...colors]).toEqual([-1, 0x640000]);
  });
});

describe('maxSize', () => {
  const source = clip(12, 64, 48, plasma);

  test('gives up quality first, and later the rate and the width', async () => {
    const full = (await renderBytes({ source, sourceFps: 25, optimize: true })).length;
    async function fit(share) {
      let note;
      const maxSize = Math.floor(share * full);
      const bytes = await renderBytes({ source, sourceFps: 25, maxSize, onNote: (text) => (note = text) });
      expect(bytes.length).toBeLessThanOrEqual(maxSize);
      expect(bytes.length).toBeGreaterThan(0.5 * maxSize);
      expect(readGif(bytes).duration).toBe(48);
      return note;
    }
    expect(await fit(0.95)).toMatch(/lowered the quality from 90 to \d+\.$/);
    expect(await fit(0.15)).toMatch(/the quality from 90 to \d+, the width from 64 to \d+ and the rate from 25 to/);
    await expect(fit(0.001)).rejects.toThrow('at 10 frames a second and width 16 it is still');
  });

  test('a build finds what it fitted fresh', () => {
    const here = project({
      'putpixel.config.json': '{ "renders": [{ "scene": "rotozoom", "frames": 10, "width": 60, "maxSize": "9kB" }] }',
    });
    expect([here.run('build').status, here.run('build --check').status]).toEqual([0, 0]);
  });
});
