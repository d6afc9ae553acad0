import { circlefill, createBitmap, createBlendTable, createShadeTable, defineScene, drawSprite } from 'putpixel';
import { fadePalette, putpixel, rectfill, runScene } from 'putpixel';
import { describe, expect, test } from 'vitest';

const colorsOf = ({ pixels, palette }) => Array.from(pixels, (index) => palette[index]);
const drawn = (fields, frame, options) =>
  colorsOf(runScene(defineScene({ size: [1, 1], ...fields }), options).draw(frame));

describe('a scene that names no palette', () => {
  test.each([
    ['#336699', 0x336699],
    [' RebeccaPurple ', 0x663399],
    ['rgb(1 2 3 / 100%)', 0x010203],
    ['HSL(480, 100%, 25%)', 0x008000],
    ['hwb(0 20% 20%)', 0xcc3333],
    ['oklch(62.8% 0.2577 29.23)', 0xff0000],
    ['lab(100 0 0)', 0xffffff],
    [[1, 2, 300], 0x0102ff],
  ])('gets %j exactly', (color, expected) => {
    expect(drawn({ draw: (screen, { makecol }) => putpixel(screen, 0, 0, makecol(color)) })).toEqual([expected]);
  });

  test.each([
    [(screen, { makecol }) => makecol('rgba(0, 0, 0, 0.1)'), 'Write an opaque one'],
    [(screen, { makecol }) => makecol(0, 0, 0, 10), 'has no alpha'],
    [(screen) => putpixel(screen, 0, 0, 200), 'index 200, but the palette ends at 15'],
    [(screen, { makecol }) => [...Array(241).keys()].map((n) => makecol(n + 0x100)), "palette: 'vga256'"],
    [(screen, { makecol, palette }) => palette.push(5) + makecol(6), 'has added to its palette'],
  ])('is refused for %s', (draw, message) => expect(() => drawn({ draw })).toThrow(message));

  test("keeps VGA's indices, gives a sprite its own black, and lets only draw change the palette", () => {
    const setup = ({ makecol, spritecol, palette }) => [makecol('#a00'), makecol(0), spritecol(0), palette.length];
    expect(runScene({ setup, draw() {} }).state).toEqual([4, 0, 16, 17]);
    expect(() => drawn({ update: ({ palette }) => void (palette[0] = 1), draw() {} })).toThrow('change it in draw');
  });

  test('can have 200 new colours on every frame, while all that it holds stay as they were', () => {
    let held;
    const scene = defineScene({
      size: [205, 1],
      params: {
        ink: { color: 'teal' },
        art: { image: ({ spritecol }) => ({ width: 1, height: 1, pixels: Uint8Array.of(spritecol(1)) }) },
      },
      setup: ({ makecol }) => [makecol(2)],
      update: ({ state, makecol, frame }) => void (frame === 0 && state.push(makecol(3))),
      draw(screen, { makecol, frame, params, state }) {
        for (let x = 0; x < 200; x++) putpixel(screen, 5 + x, 0, makecol(1 + frame, x, 1));
        putpixel(screen, 4, 0, (held ??= makecol(4)));
        if (frame === 9) screen.pixels.set([params.ink, params.art.pixels[0], ...state]);
      },
    });
    const fresh = Array.from({ length: 200 }, (_, x) => 0x0a0001 + 256 * x);
    expect(colorsOf(runScene(scene, { set: { ink: '#123' } }).draw(9))).toEqual([0x112233, 1, 2, 3, 4, ...fresh]);
  });

  test('loses the colour that has gone unused for longest', () => {
    const indices = [];
    function draw(screen, { makecol, frame }) {
      if (frame === 100) makecol(0x100);
      indices.push(makecol(0x100 + frame));
    }
    drawn({ draw }, 241);
    expect(indices.slice(238)).toEqual([254, 255, 17, 18]);
  });

  test('never loses a colour that a kept screen shows', () => {
    const painter = (width) => ({
      size: [width, 1],
      clear: false,
      draw: (screen, { makecol, frame }) => putpixel(screen, frame % width, 0, makecol(0x100 + frame)),
    });
    expect(drawn(painter(200), 599)).toEqual(Array.from({ length: 200 }, (_, x) => 0x100 + 400 + x));
    expect(() => drawn(painter(300), 299)).toThrow('on frame 240: There is no room for #0001f0');
  });

  test('has tables and fades that know the colours which come after them', () => {
    function draw(screen, { makecol, state }) {
      const sprite = createBitmap(1, 1);
      putpixel(sprite, 0, 0, makecol('#f0f0f0'));
      rectfill(screen, 0, 0, 0, 0, makecol('#fefefe'), { blend: state.blend });
      drawSprite(screen, sprite, 1, 0, { shade: state.shades[0] });
    }
    const setup = ({ palette }) => ({ blend: createBlendTable(palette, 1 / 3), shades: createShadeTable(palette) });
    expect(drawn({ size: [2, 1], setup, draw })).toEqual([0x555555, 0xf0f0f0]);
    const dim = (screen, { makecol, palette }) => (
      fadePalette(palette, 0, 0.5),
      putpixel(screen, 0, 0, makecol('#204060'))
    );
    expect([drawn({ draw: dim }, 0), drawn({ draw: dim }, 1)]).toEqual([[0x102030], [0x102030]]);
  });
});

test('a colour parameter is the nearest in a named palette', () => {
  const fields = {
    palette: 'vga',
    params: { ink: { color: '#f80' } },
    draw: (screen, { params }) => putpixel(screen, 0, 0, params.ink),
  };
  expect(drawn(fields)).toEqual([0xff5555]);
  expect(() => drawn(fields, 0, { set: { ink: 'orang' } })).toThrow('Parameter "ink": "orang" is not a colour');
});

describe('a fade', () => {
  function trail(palette, amount, frames, background = 0) {
    const draw = (screen, { fade, frame, makecol }) =>
      frame === 0 ? putpixel(screen, 0, 0, makecol('white')) : fade(amount, background);
    const run = runScene(defineScene({ size: [1, 1], clear: false, palette, draw }));
    return Array.from({ length: frames }, (_, frame) => colorsOf(run.draw(frame))[0]);
  }

  test('takes its share of the way on each frame, to any colour', () => {
    expect(trail('auto', 0.5, 9).map((color) => color & 255)).toEqual([255, 127, 63, 31, 15, 7, 3, 1, 0]);
    expect(trail('auto', 0.1, 50, 1).at(-1)).toBe(0x0000aa);
  });

  test('keeps to a named palette, at about the same pace', () => {
    const colors = trail('vga', 0.02, 240);
    expect([...new Set(colors)]).toEqual([0xffffff, 0xaaaaaa, 0x555555, 0]);
    expect(colors.indexOf(0)).toBeGreaterThan(30);
  });

  test('leaves room for new colours however many trails there are, and ends them all', () => {
    function draw(screen, { fade, frame, makecol, random }) {
      fade(0.05);
      for (let n = 0; frame < 30 && n < 40; n++)
        circlefill(screen, random(64), random(64), 1, makecol(random.int(1, 0xffffff)));
    }
    const run = runScene(defineScene({ size: [64, 64], clear: false, draw }));
    expect(new Set(colorsOf(run.draw(29))).size).toBeGreaterThan(100);
    expect(new Set(colorsOf(run.draw(110)))).toEqual(new Set([0]));
  });
});
