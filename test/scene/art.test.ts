import { bitmapFromText, createBitmap, cutSprites, defineScene, drawSprite, putpixel, runScene } from 'putpixel';
import { expect, test } from 'vitest';
import { readPalette } from '../../src/scene/colors.js';
import { colorsOf } from '../support/decode.js';

const sheet = () => bitmapFromText('aabb\naabc', { a: 1, b: 2, c: 3 });
const pixelsOf = (sprites) => sprites.map(({ pixels }) => [...pixels].join(''));
const paramsOf = (params, set) => runScene(defineScene({ params, setup: (c) => c.params, draw() {} }), { set }).state;

test('the built-in palettes have their sizes and landmarks', () => {
  const sizes = ['vga', 'VGA256', 'cga', 'ega', 'c64', 'Game-Boy', 'pico-8'].map((name) => readPalette(name).length);
  expect(sizes).toEqual([16, 256, 4, 64, 16, 4, 16]);
  expect(readPalette('ega').slice(0, 16)).toEqual(readPalette('vga'));
  const mode13 = readPalette('vga256');
  expect([17, 32, 33, 40, 42, 48, 55, 56, 104, 247, 248].map((index) => mode13[index])).toEqual([
    0x141414, 0x0000ff, 0x4100ff, 0xff0000, 0xff7d00, 0x00ff00, 0x0041ff, 0x7d7dff, 0x000071, 0x2c3041, 0,
  ]);
  expect(() => readPalette('gamboy')).toThrow('Did you mean "gameboy"?');
});

test('cutSprites cuts in reading order, and keeps a sheet opaque', () => {
  expect(pixelsOf(cutSprites(sheet(), 2, 1))).toEqual(['11', '22', '11', '23']);
  expect(cutSprites({ ...sheet(), opaque: true }, 2, 2)[1].opaque).toBe(true);
  expect(() => cutSprites(createBitmap(50, 32), 16, 16)).toThrow('16x16 do not divide a sheet of 50x32');
  expect(() => cutSprites(sheet(), 0, 1)).toThrow('at least 1');
});

test('an image with a cell is a list of sprites, and the cell can be set', () => {
  const params = { hero: { image: sheet, cell: [2, 2] } };
  expect(pixelsOf(paramsOf(params).hero)).toEqual(['1111', '2223']);
  expect(pixelsOf(paramsOf(params, { 'hero.cell': '4x1' }).hero)).toEqual(['1122', '1123']);
  expect(paramsOf(params, { 'hero.cell': 1 }).hero).toHaveLength(8);
});

test.each([
  [{ 'hero.cell': '3x2' }, 'Parameter "hero.cell": Cells of 3x2 do not divide a sheet of 4x2.'],
  [{ 'hero.cell': 'big' }, '"hero.cell" must be a width and a height'],
  [{ 'sky.cell': '2x2' }, '"sky" is one image'],
  [{ 'sky.dihter': true }, 'Did you mean "dither"?'],
  [{ 'sky.dither': 'maybe' }, 'must be true or false'],
  [{ 'skye.dither': true }, 'Did you mean "sky.dither"?'],
  [{ dither: true }, 'Did you mean "hero.dither"?'],
])('%j is refused', (set, message) => {
  expect(() => paramsOf({ hero: { image: sheet, cell: [2, 2] }, sky: { image: sheet } }, set)).toThrow(message);
});

test('an option is checked where it is declared', () => {
  expect(() => paramsOf({ map: { tilemap: './a.csv', tilset: './b.png' } })).toThrow('Did you mean "tileset"?');
  expect(() => paramsOf({ art: { image: sheet, cell: [0, 1] } })).toThrow('"art.cell" is 0x1');
});

test('an image drawn in code can supply the palette', () => {
  const shown = (image) => {
    const draw = (screen, { params }) => drawSprite(screen, params.art, 0, 0);
    return runScene(defineScene({ size: [3, 1], palette: 'art', params: { art: { image } }, draw })).draw();
  };
  const asked = shown(({ makecol, spritecol }) =>
    bitmapFromText('abc', { a: makecol('#123456'), b: spritecol(0), c: 4 }),
  );
  expect([...asked.pixels]).toEqual([16, 17, 4]);
  expect([...colorsOf(asked)]).toEqual([0x123456, 0, 0xaa0000]);
  expect(shown(() => ({ ...sheet(), palette: [5, 6, 7, 8] })).palette).toEqual([5, 6, 7, 8]);
});

test('the palette option maps each frame to its nearest colours, following a fade', () => {
  const scene = defineScene({
    size: [2, 1],
    draw(screen, { frame, palette }) {
      palette[1] = [0xf0f0f0, 0xc01010, 0x202020][frame];
      putpixel(screen, 1, 0, 1);
    },
  });
  const run = runScene(scene, { palette: ['#fff', '#000', '#f00'] });
  expect([0, 1, 2].map((frame) => [...run.draw(frame).pixels].join(''))).toEqual(['10', '12', '11']);
  expect(run.draw().palette).toEqual([0xffffff, 0, 0xff0000]);
  expect(() => runScene(scene, { palette: 'mine.gpl' })).toThrow('is a file');
});
