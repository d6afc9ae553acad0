import { expect, test } from 'vitest';
import { defineScene, drawSprite, getpixel, putpixel, runScene } from '../../src/index.js';
import { addColors } from '../../src/scene/palette-mapping.js';

/** A dot that walks to the right, and is drawn in the colour of its second palette entry. */
const walker = (fields = {}) =>
  defineScene({
    size: [8, 1],
    seekable: true,
    palette: ['#102030', '#f00'],
    params: { pace: { default: 1 } },
    keys: { up: 'stand still' },
    setup: ({ random }) => ({ x: -1, luck: random() }),
    update: ({ state, params, keys }) => void (state.x += keys.up ? 0 : params.pace),
    draw: (screen, { state }) => putpixel(screen, state.x, 0, 1),
    ...fields,
  });
const holding = (params, fields = {}) =>
  defineScene({
    size: [8, Object.keys(params).length],
    palette: ['#000', '#f00'],
    seekable: true,
    params,
    setup: ({ params }) => params,
    draw: (screen, { params }) => Object.values(params).forEach((view, y) => drawSprite(screen, view, 0, y)),
    ...fields,
  });
const colorsOf = ({ pixels, palette }) => Array.from(pixels, (index) => palette[index]);

test('an inner scene looks as it does alone, index 0 included, and palettes merge without duplicates', () => {
  const blue = walker({ palette: ['#102030', '#00f'] });
  const picture = runScene(holding({ a: { scene: walker() }, b: { scene: blue, set: { pace: 2 } } })).draw(3);
  const alone = [runScene(walker()).draw(3), runScene(blue, { set: { pace: 2 } }).draw(3)];
  expect(colorsOf(picture)).toEqual(alone.flatMap(colorsOf));
  expect(picture.palette).toEqual([0, 0xff0000, 0x102030, 0x0000ff]);
});

test.each([
  [100, 50, [0, 2, 4, 6]],
  [25, 50, [0, 0, 1, 1]],
  [29.97, 29.97, [0, 1, 2, 3]],
])('at %s frames a second inside %s, it shows frames %j', (fps, outerFps, frames) => {
  const seen = [];
  const update = ({ params: { a } }) => void seen.push([a.frame, a.state.x, a.pixels.indexOf(1)]);
  runScene(holding({ a: { scene: walker({ fps }) } }, { fps: outerFps, update })).draw(3);
  expect(seen).toEqual(frames.map((frame) => [frame, frame, frame]));
});

test('it is drawn only when the outer scene is, or looks at it', () => {
  let draws = 0;
  runScene(holding({ a: { scene: walker({ draw: () => void draws++ }) } })).draw(30);
  expect(draws).toBe(1);
});

test('it takes a size, keys and a seed, and settings through any depth', () => {
  const middle = holding({ a: { scene: walker(), size: [5, 2], keys: '0:up', set: { pace: 2 } } });
  const run = runScene(holding({ m: { scene: middle }, n: { scene: walker(), seed: 0 } }), {
    seed: 7,
    set: { 'm.a.pace': 3 },
  });
  run.draw(1);
  const luck = (seed) => runScene(walker(), { seed }).state.luck;
  expect(run.state.m.state.a).toMatchObject({ width: 5, height: 2, state: { x: 2, luck: luck(7) } });
  expect(run.state.n.state.luck).toBe(luck(0));
});

test('colours that it fades to are exact', () => {
  const fading = walker({ draw: (screen, { palette, frame }) => void (palette[0] = frame) });
  const run = runScene(holding({ a: { scene: fading } }));
  expect([1, 77].map((frame) => colorsOf(run.draw(frame))[0])).toEqual([1, 77]);
});

test.each(['auto', 'cga'])('a copy that is made in update keeps its colours, in the palette %s', (palette) => {
  const fading = walker({ draw: (screen, { palette, frame }) => void (palette[0] = 1 + frame) });
  const trail = defineScene({
    size: [8, 1],
    palette,
    params: { a: { scene: fading } },
    setup: () => [],
    update: ({ state, params }) => void state.push(params.a.pixels[0]),
    draw: (screen, { state }) => screen.pixels.set(state),
  });
  expect(colorsOf(runScene(trail).draw(7))).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

test('an inner scene that keeps its screen has every draw run, whatever the outer one skips', () => {
  const picture = runScene(holding({ a: { scene: walker({ seekable: false, clear: false }) } })).draw(2);
  expect(colorsOf(picture).slice(0, 4)).toEqual([0xff0000, 0xff0000, 0xff0000, 0x102030]);
});

test('palettes too long to merge stay exact while the colours on screen fit', () => {
  const long = (shift) => walker({ palette: Array.from({ length: 256 }, (_, n) => n << shift) });
  const picture = runScene(holding({ a: { scene: long(0) }, b: { scene: long(8) } })).draw(0);
  expect([0, 1].map((y) => picture.palette[getpixel(picture, 0, y)])).toEqual([0x000001, 0x000100]);
});

test('the last room in a palette goes to the colours that would be farthest off', () => {
  const palette = Array.from({ length: 254 }, () => 0);
  expect(addColors(palette, [0x010101, 0xfe0000, 0xff0000, 0x0000ff, 0])).toBe(2);
  expect(palette.slice(254)).toEqual([0xff0000, 0x0000ff]);
});

test('errors name the parameter', () => {
  const draw = () => {
    throw new Error('oops');
  };
  const nested = holding({ m: { scene: holding({ a: { scene: walker({ draw }) } }) } });
  expect(() => runScene(nested).draw(2)).toThrow(/^The scene threw in draw of "m.a", on frame 2: oops$/);
  expect(() => runScene(holding({ a: { scene: walker() } }), { set: { 'a.pase': 1 } })).toThrow(
    'In the scene of parameter "a": Unknown parameter "pase". Did you mean "pace"?',
  );
  expect(() => holding({ a: { scene: 5 } })).toThrow('must be a built-in name, a path or a scene, not 5.');
  expect(() => holding({ a: { scene: 'kart', set: 'x' } })).toThrow('must be an object, such as { speed: 2 }');
  expect(() => holding({ a: { scene: 'kart', min: 1 } })).toThrow('Unknown field of scene parameter "a": "min"');
});

test('a scene object that contains itself is refused', () => {
  const scene = holding({ a: { scene: walker() } });
  scene.params.a.scene = scene;
  expect(() => runScene(scene)).toThrow('It contains itself');
});

test('runScene takes a plain object, and says what loads a name', () => {
  expect(runScene({ draw() {} }).draw().width).toBe(320);
  expect(() => runScene(undefined)).toThrow('A scene is an object with a draw function, not undefined.');
  expect(() => runScene('orbit')).toThrow(/^"orbit" is the name of a scene, which runScene cannot load. .*loadRun/);
  expect(() => runScene(holding({ a: { scene: 'orbit' } }))).toThrow(/^Parameter "a" names a scene, .*loadRun/);
});
