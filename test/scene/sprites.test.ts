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
    ['a sheet that was renamed with it', { frames: list, meta: { image: 'old.png', size: { w: 3, h: 3 } } }],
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

  const box = (x, y, w, h) => ({ x, y, w, h });
  const sized = (frame, source, [w, h], more) => ({ frame, spriteSourceSize: source, sourceSize: { w, h }, ...more });
  test.each([
    ['inner padding', sized(box(0, 0, 4, 3), box(0, 0, 2, 1), [2, 1], { trimmed: false }), 'rg'],
    ['inner padding and trimming', sized(box(0, 0, 4, 3), box(1, 1, 2, 1), [3, 2], { trimmed: true }), '... .rg'],
    ["a grid's cell", sized(box(1, 1, 2, 1), box(2, 3, 2, 1), [2, 1], { trimmed: true }), 'rg'],
    ['trimming by a grid that starts off the canvas', sized(box(0, 0, 3, 2), box(-1, -1, 3, 2), [2, 2]), 'rg ..'],
    ['an offset but no trimming', sized(box(1, 1, 2, 1), box(1, 1, 2, 1), [4, 3], { trimmed: false }), 'rg'],
    ['an offset but no whole size', { frame: box(1, 1, 2, 1), spriteSourceSize: { x: 1, y: 0 } }, '.rg'],
    ['a polygon that overlaps no other', { frame: box(1, 1, 2, 1), triangles: [] }, 'rg'],
  ])('cuts a frame with %s', async (_, frame, expected) => {
    const { art, show } = await atlas({ frames: [frame, frame] }, '.... .rg. ....');
    expect(show(art.frames[1])).toBe(expected);
  });

  test("has the frames and animations of PixiJS's linked sheets", async () => {
    const pack = (name, other, animations) =>
      JSON.stringify({ frames: { [name]: cell(0) }, animations, meta: { related_multi_packs: [other] } });
    const { art, show, files, path } = await load({
      'a.json': pack('a', 'b.json', { go: ['b', 'a'] }),
      'b.json': pack('b', 'a.json', { lost: ['c'] }),
      'a.png': pngOf('r'),
      'b.png': pngOf('g'),
    });
    expect([art.frames.map(show), show(art.at(0, 'go'))]).toEqual([['r', 'g'], 'g']);
    expect(files).toEqual(['a.json', 'b.json', 'a.png', 'b.png'].map(path));
    expect(() => art.at(0, 'lost')).toThrow('the atlas lacks its frame "c"');
  });

  test('as a hash may not repeat a name', async () => {
    const frame = `"a": ${JSON.stringify(cell(0))}`;
    await expect(load({ 'a.json': `{ "frames": { ${frame}, ${frame} } }` })).rejects.toThrow('Export it as an array');
  });

  /** From the frames' names and tags such as `walk:2-3`, the places of the frames that each tag shows, or its refusal. */
  async function played(names, tags, more = () => ({})) {
    const frames = names.split(',').map((name, n) => cell(0, { filename: `${name}.aseprite`, ...more(n) }));
    const frameTags = tags
      .split(',')
      .map((tag) => /(.*):(\d)-(\d)/.exec(tag))
      .map(([, name, from, to]) => ({ name, from, to }));
    const { art } = await atlas({ frames, meta: { app: 'https://www.aseprite.org/', frameTags } });
    function play(tag) {
      try {
        const length = Math.round(10 * art.duration(tag));
        return Array.from({ length }, (_, step) => art.frames.indexOf(art.at(step / 10, tag))).join('');
      } catch (error) {
        return /Ignore Empty|tagname-format|Split Grid/.exec(error.message)[0];
      }
    }
    return art.tags.map((tag) => `${tag}=${play(tag)}`).join();
  }

  test.each([
    ['every frame', 'a 0,a 1,a 2', 'all:0-2,idle:0-0,walk:1-2', 'all=012,idle=0,walk=12'],
    ['one tag', 'a #walk 0,a #walk 1', 'idle:0-1,walk:2-3', 'walk=01'],
    ['one tag of one frame', 'a #hit 2', 'hit:0-1,hit 2:2-2', 'hit 2=0'],
    ['split tags that overlap', 'a #all 0,a #all 1,a #end', 'all:1-2,end:2-2', 'all=01,end=2'],
    ['split layers', 'a (arm) 0,a (arm) 1,a (leg) 0,a (leg) 1', 'go:1-1', 'go (arm)=1,go (leg)=3'],
    ['split tags and layers', 'a (1) #x,a (2) #x,a (1) #y,a (2) #y', 'x:1-1,y:3-3', 'x (1)=0,x (2)=1,y (1)=2,y (2)=3'],
    ['two tags of one name', 'a 0,a 1,a 2', 'x:0-0,x 2:1-1,x:2-2', 'x=0,x 2=1,x 3=2'],
    ['two such tags, split', 'a #x 0,a #x 1,a #x 0,a #x 1', 'x:0-1,x:4-5', 'x=01,x 2=23'],
    ['two files', 'a 0,a 1,b 0,b 1', 'idle:0-0,go:1-1,idle:0-1', 'idle=0,go=1,idle 2=23'],
    ['two files that name their tags', 'a 0,a 1,a-b 0,a-b 1', 'a-go:0-1,a-b-go:0-1', 'a-go=01,a-b-go=23'],
    ['two files that do not', 'a 0,a 1,b 0,b 1', 'attack:0-1,go:0-1', 'attack=tagname-format,go=tagname-format'],
    [
      'two files with numbers for names',
      ',,,',
      'idle:0-0,go:1-1,fly:0-1',
      'idle=tagname-format,go=tagname-format,fly=tagname-format',
    ],
    ['a title that looks like a tag', 'a #2 0,a #2 1', 'go:1-1', 'go=1'],
    ['names of its own', 'idle 0,idle 1,go 0,go 1', 'idle:0-1,go:2-3', 'idle=01,go=23'],
    ['an empty frame left out', 'a 0,a 2,a 3', 'go:1-2', 'go=Ignore Empty'],
    ['one left out of a tag', 'a #go 0,a #go 2', 'go:1-3', 'go=Ignore Empty'],
    ['one left out after the tags', 'a 0,a 1,a 3', 'go:0-1', 'go=01'],
    ['a range of frames', 'a 0,a 1', 'idle:0-1,go:2-3', 'idle=Ignore Empty,go=Ignore Empty'],
  ])("places the tags of Aseprite's export of %s", async (_, names, tags, expected) => {
    expect(await played(names, tags)).toBe(expected);
  });

  test('cannot play the tags of a split grid', async () => {
    const inGrid = (x) => ({ trimmed: x > 0, spriteSourceSize: box(x, 0, 1, 1), sourceSize: { w: 1, h: 1 } });
    expect(await played('a,a', 'go:0-0', inGrid)).toBe('go=Split Grid');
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
    ['Cannot read its sheet', { frames: [cell(0)], meta: { image: 'gone.bmp' } }],
    ['Tag "x": "to" is missing', tagged({ name: 'x', from: 0 })],
    ['It is 3x1, but it was exported at 6x2', { frames: [cell(0)], meta: { size: { w: 6, h: 2 } } }],
    ['it was exported at 4x1', { frames: [cell(0)], meta: { image: 'old.png', size: { w: 4, h: 1 } } }],
    ['Cannot read its linked atlas', { frames: [cell(0)], meta: { related_multi_packs: ['b.json'] } }],
    ['packed as polygons', { frames: [cell(1), { frame: { x: 0, y: 0, w: 2, h: 1 }, triangles: [] }] }],
    ['Did you mean "pingpong"', tagged({ name: 'x', from: 0, to: 1, direction: 'ping-pong' })],
    ['limit of 1000000', tagged({ name: 'x', from: 0, to: 1, repeat: 1e9 })],
    ['limit of 67108864', { frames: [cell(0, { sourceSize: { w: 9000, h: 9000 } })] }],
  ])('is refused: %s', (message, json) => expect(atlas(json)).rejects.toThrow(message));
});
