import { bitmapFromText, createBitmap, cutSprites, defineScene, runScene } from 'putpixel';
import { describe, expect, test } from 'vitest';
import { prepareClip } from '../../src/load/prepare.js';
import { gifImage, loop, makeApng, makeGif } from '../support/build-files.js';
import { makeBmp } from '../support/build-stills.js';
import { makePng } from '../support/decode.js';
import { project } from '../support/project.js';

const INKS = { r: 0xff0000, g: 0xff00, b: 0xff, '.': -1 };
const pngOf = (picture) => makePng(picture.split(' ').map((row) => [...row].map((ink) => INKS[ink])));
const rowsOf = ({ width, pixels }, letter) =>
  [...pixels]
    .map(letter)
    .join('')
    .match(RegExp(`.{${width}}`, 'g'))
    .join(' ');

/** Loads the first file as the parameter `art`. */
async function load(files, { kind = 'sprites', palette = 'vga', set = {}, ...options } = {}) {
  const { dir, path } = project(files);
  const scene = defineScene({
    palette,
    params: { art: { [kind]: path(Object.keys(files)[0]), ...options } },
    draw() {},
  });
  const warnings = [];
  const { stage, ...clip } = await prepareClip({ scene, set, cwd: dir, onWarning: (text) => warnings.push(text) });
  const letter = (index) => (index === 0 ? '.' : Object.keys(INKS).find((ink) => INKS[ink] === stage.palette[index]));
  return {
    ...clip,
    warnings,
    path,
    palette: stage.palette,
    art: stage.params.art,
    show: (sprite) => rowsOf(sprite, letter),
  };
}

describe('a sheet with gaps', () => {
  const sheet = (text) => bitmapFromText(text.replaceAll(' ', '\n'), { '.': 0, 1: 1, 2: 2, 3: 3, 4: 4 });
  const cut = (text, gaps) => cutSprites(sheet(text), 2, 1, gaps).map((sprite) => rowsOf(sprite, String));

  test.each([
    ['12.34 ..... 43.21', { spacing: 1 }],
    ['12.34. ...... 43.21. ......', { spacing: 1 }],
    ['...... .1234. .4321. ......', { margin: 1 }],
    ['...... .12.34 ...... .43.21', { margin: 1, spacing: 1 }],
  ])('%s is cut with %j', (text, gaps) => expect(cut(text, gaps)).toEqual(['12', '34', '43', '21']));

  test.each([
    ['12.34 ..... 43.21', {}, /of 5x3.*They would fit with spacing 1\.$/],
    ['12.34 ..... 43.21', { spacing: 2 }, /spacing 2 do not divide.*They would fit with spacing 1\.$/],
    ['....... .12.34. .......', {}, /They would fit with margin 1 and spacing 1\.$/],
    ['123 444', {}, /Check the cell's size/],
    ['12', { margin: 0.5 }, /whole numbers/],
  ])('%s is refused with %j', (text, gaps, advice) => expect(() => cut(text, gaps)).toThrow(advice));

  test('has a limit to its sprites', () => expect(() => cutSprites(createBitmap(513, 512), 1, 1)).toThrow('262144'));

  test('takes them as options, and so does a tileset', async () => {
    const files = { 'a.png': pngOf('..... .r.g. .....'), 'a.csv': '1,0' };
    const { art, show } = await load(files, { kind: 'image', cell: [1, 1], margin: 1, set: { 'art.spacing': '1' } });
    expect(art.map(show)).toEqual(['r', 'g']);
    const set = { art: 'a.csv', 'art.tileset': 'a.png' };
    const map = await load(files, { kind: 'tilemap', cell: [1, 1], margin: 1, spacing: 1, set });
    expect([...map.art.layers[0]].map((cell) => map.show(map.art.tiles[cell - 1]))).toEqual(['g', 'r']);
    await expect(load(files, { kind: 'image', margin: 1 })).rejects.toThrow('but no cell');
  });
});

describe('an animation', () => {
  const gif = makeGif([2, 1], loop(0), gifImage('r.', { delay: 58 }), gifImage('g', { x: 1 }), gifImage('bb'));
  const apng = makeApng([2, 1], [{ picture: 'r.', delay: [58, 100] }, { picture: 'g', x: 1 }, 'bb']);

  test.each([gif, apng])('gives whole frames, and their times (%#)', async (bytes) => {
    const { art, show, warnings } = await load({ a: bytes }, { dither: true });
    expect([art.frames.map(show), art.duration(), warnings]).toEqual([['r.', 'rg', 'bb'], 0.78, []]);
    expect([28, 29, 34, 39, -1].map((frame) => show(art.at(frame / 50)))).toEqual(['r.', 'rg', 'bb', 'r.', 'bb']);
    expect(() => art.at(0, 'walk')).toThrow('have no tags');
    expect(() => art.at('walk')).toThrow('number of seconds');
  });

  test('supplies its table as the palette', async () => {
    expect((await load({ a: gif }, { palette: 'art' })).palette.slice(0, 3)).toEqual([0xff0000, 0xff00, 0xff]);
  });

  test('as an image is its first frame, with a warning', async () => {
    const { art, show, warnings } = await load({ a: gif }, { kind: 'image' });
    expect([show(art), warnings]).toEqual(['r.', [expect.stringMatching(/has 3 frames.*\{ sprites:/)]]);
  });

  test('is refused past the limit, and where no file can be read', async () => {
    await expect(load({ a: makeGif([8192, 8192], gifImage('r'), gifImage('g')) })).rejects.toThrow('limit of 67108864');
    expect(() => runScene(defineScene({ params: { art: { sprites: 'a.gif' } }, draw() {} }))).toThrow('loadRun');
  });
});

describe('an atlas', () => {
  const cell = (x, more) => ({ frame: { x, y: 0, w: 1, h: 1 }, ...more });
  const atlas = (json, picture = 'rgb') => load({ 'a.json': JSON.stringify(json), 'a.png': pngOf(picture) });
  const tagged = (...frameTags) => ({ frames: [cell(0), cell(1), cell(2)], meta: { frameTags } });

  const packed = {
    turned: { frame: { x: 0, y: 0, w: 3, h: 2 }, rotated: true },
    trimmed: { frame: { x: 2, y: 1, w: 1, h: 2 }, spriteSourceSize: { x: 1, y: 0 }, sourceSize: { w: 2, h: 3 } },
    both: {
      frame: { x: 2, y: 1, w: 2, h: 1 },
      rotated: true,
      spriteSourceSize: { x: 0, y: 1 },
      sourceSize: { w: 3, h: 2 },
    },
  };
  const list = Object.entries(packed).map(([filename, frame]) => ({ filename, ...frame }));
  test.each([
    ['a hash', { frames: packed, meta: { image: 'a.png' } }],
    ['an array', { frames: list }],
    [
      "Phaser's textures",
      { textures: [list.slice(0, 1), list.slice(1)].map((frames) => ({ image: 'a.png', frames })) },
    ],
    ["another machine's path", { frames: list, meta: { image: 'C:\\art\\a.png' } }],
  ])('with %s gives upright, untrimmed frames', async (_, json) => {
    const { art, show, files, path } = await atlas(json, 'br. .gr .bg');
    expect(art.frames.map(show)).toEqual(['rgb b..', '.r .g ..', '... rg.']);
    expect(art.names).toEqual(['turned', 'trimmed', 'both']);
    expect(new Set(files)).toEqual(new Set([path('a.json'), path('a.png')]));
  });

  test.each([
    [{}, 'rgbrgbrg', 0.3],
    [{ from: 1, direction: 'reverse' }, 'bgbgbgbg', 0.2],
    [{ direction: 'pingpong' }, 'rgbgrgbg', 0.4],
    [{ direction: 'pingpong_reverse' }, 'bgrgbgrg', 0.4],
    [{ to: 0, direction: 'pingpong' }, 'rrrrrrrr', 0.1],
    [{ repeat: '2' }, 'rgbrgbbb', 0.6],
    [{ direction: 'pingpong', repeat: '2' }, 'rgbgrrrr', 0.5],
  ])('plays the tag %j as %s', async (tag, expected, duration) => {
    const { art, show } = await atlas(tagged({ name: 'walk', from: 0, to: 2, ...tag }));
    expect([...expected].map((_, step) => show(art.at(step / 10, 'walk'))).join('')).toBe(expected);
    expect([art.tags, art.duration('walk')]).toEqual([['walk'], duration]);
    expect(() => art.at(0, 'wlak')).toThrow('Choose from: walk');
  });

  test("has durations, and PixiJS's animations", async () => {
    const { art, show } = await atlas({
      frames: { a: cell(0, { duration: 30 }), b: cell(2) },
      animations: { go: ['b', 'a'] },
    });
    expect([0.09, 0.1, 0.13].map((time) => show(art.at(time, 'go')))).toEqual(['b', 'r', 'b']);
  });

  test('uses the first of two tags with one name, and warns', async () => {
    const { art, show, warnings } = await atlas(tagged(...[1, 2].map((n) => ({ name: 'x', from: n, to: n }))));
    expect([show(art.at(0, 'x')), warnings]).toEqual(['g', [expect.stringContaining('Several tags are called "x"')]]);
  });

  test('may be UTF-16, and keeps the indices of a sheet that supplies the palette', async () => {
    const json = Buffer.from(`\ufeff${JSON.stringify({ frames: [cell(1)], meta: { image: 'é.bmp' } })}`, 'utf16le');
    const { art } = await load({ 'a.json': json, 'é.bmp': makeBmp([2, 1], 8, [0, 2, 0, 0]) }, { palette: 'art' });
    expect([...art.frames[0].pixels]).toEqual([2]);
  });

  test.each([
    ['It has no "frames"', { layers: [] }],
    ['frames is empty', { frames: {} }],
    ['It is 3x1, but frame "0" takes 1x1 at 3,0', { frames: [cell(3)] }],
    ['Frame "a": "x" must be', { frames: { a: cell(-1) } }],
    ['Cannot read its sheet', { frames: [cell(0)], meta: { image: 'gone.png' } }],
    ['"to" must be a whole number from 0 to 2', tagged({ name: 'x', from: 0, to: 3 })],
    ['Did you mean "pingpong"', tagged({ name: 'x', from: 0, to: 1, direction: 'ping-pong' })],
    ['which the atlas lacks', { frames: [cell(0)], animations: { go: ['b'] } }],
    ['limit of 1000000', tagged({ name: 'x', from: 0, to: 1, repeat: 1e9 })],
    ['limit of 67108864', { frames: [cell(0, { sourceSize: { w: 9000, h: 9000 } })] }],
  ])('is refused: %s', (message, json) => expect(atlas(json)).rejects.toThrow(message));
});
