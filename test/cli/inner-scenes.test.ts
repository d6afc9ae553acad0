import { expect, test } from 'vitest';
import { prepareClip } from '../../src/load/prepare.js';
import { makePng } from '../support/decode.js';
import { project, sceneFile } from '../support/project.js';

const frame = (declaration, fields = '') =>
  sceneFile(`params: { inner: ${declaration} }, ${fields}
    draw: (screen, { params }) => lib.drawSprite(screen, params.inner, 0, 0)`);
const PHOTO = sceneFile(`size: [1, 1], params: { art: { image: './own.png' } }, keys: { up: '' },
  draw: (screen, { params }) => lib.drawSprite(screen, params.art, 0, 0)`);
const dot = (color) => makePng([[color]]);

test.each(['--frames 40 --ping-pong --jobs 2', '--loop auto'])(
  'with %s it gives the frames of the scene alone',
  (flags) => {
    const here = project({ 'frame.ts': frame("{ scene: 'orbit', set: { path: true } }", 'frames: 256, fps: 100,') });
    expect(here.run(`render frame.ts ${flags} -o framed.apng`).status).toBe(0);
    here.run(`render orbit --set path=true ${flags} -o alone.apng`);
    expect(here.run('diff framed.apng alone.apng').status).toBe(0);
  },
);

test('a path starts from the file that wrote it, or else from the working directory, and each file is an input', async () => {
  const here = project({
    'a/plain.ts': frame("{ scene: '../b/photo.ts' }"),
    'a/frame.ts': frame("{ scene: '../b/photo.ts', set: { art: './x.png' }, keys: './walk.keys' }"),
    'c/outer.ts': frame("{ scene: '../a/frame.ts', set: { 'inner.art': './x.png' } }"),
    'a/walk.keys': '0:up',
    'b/photo.ts': PHOTO,
    ...{ 'b/own.png': dot(1), 'a/x.png': dot(2), 'c/x.png': dot(3), 'x.png': dot(4) },
  });
  const inputs = async (scene, set = {}) => (await prepareClip({ scene, set, cwd: here.dir })).files;
  const image = async (...options) => (await inputs(...options)).filter((file) => file.endsWith('.png'));
  expect(await inputs('a/frame.ts')).toEqual(['a/frame.ts', 'b/photo.ts', 'a/walk.keys', 'a/x.png'].map(here.path));
  expect(await image('a/plain.ts')).toEqual([here.path('b/own.png')]);
  expect(await image('c/outer.ts')).toEqual([here.path('c/x.png')]);
  expect(await image('c/outer.ts', { 'inner.inner.art': 'x.png' })).toEqual([here.path('x.png')]);
  expect(await image('a/frame.ts', { inner: 'b/photo.ts' })).toEqual([here.path('b/own.png')]);

  expect(here.run('render a/frame.ts --frame 0 -o a/x.png').status).toBe(2);
  expect(here.read('a/x.png')).toEqual(Buffer.from(dot(2)));
});

test('a scene that contains itself is refused, unless its settings end that', () => {
  const here = project({
    'a.ts': frame("{ scene: './b.ts' }"),
    'b.ts': frame("{ scene: './a.ts' }"),
    'frame.ts': frame("{ scene: 'orbit' }"),
  });
  const { status, stderr } = here.run('render a.ts -o a.gif');
  expect([status, stderr]).toEqual([2, expect.stringContaining('"inner": It contains itself')]);
  expect(here.run('render frame.ts --set inner=frame.ts --frames 1 -o a.gif').status).toBe(0);
});

test('an error in an inner file gives its place, and a wrong name a guess', () => {
  const here = project({ 'frame.ts': frame("{ scene: './bad.ts' }"), 'bad.ts': sceneFile('draw() { null.x; }') });
  expect(here.run('render frame.ts -o a.gif').stderr).toMatch(/bad\.ts:3:.* in draw of "inner", on frame 0/);
  expect(here.run('render frame.ts --set inner=krat -o a.gif').stderr).toContain('Did you mean "kart"?');
  expect(here.run('info frame.ts').stdout).toContain("inner=./bad.ts  (a scene's name or file)");
});

test('a golden notices a change in an inner file', () => {
  const inner = (x) => sceneFile(`draw: (screen, { frame }) => lib.putpixel(screen, ${x}, frame, 15)`);
  const here = project({
    'putpixel.config.json': '{ "goldens": ["./frame.ts"] }',
    'frame.ts': frame("{ scene: './dot.ts' }", 'frames: 4,'),
    'dot.ts': inner(1),
  });
  expect([here.run('test -u').status, here.run('test').status]).toEqual([0, 0]);
  here.write('dot.ts', inner(2));
  expect(here.run('test').status).toBe(1);
});

test('an imported scene fails under the name of its parameter', () => {
  const here = project({
    'frame.ts': `import dot from './dot.ts';\n${frame('{ scene: dot }')}`,
    'dot.ts': sceneFile('draw: (screen, { params }) => lib.putpixel(screen, 1, 1, params.ink ?? 1)'),
  });
  const { stderr } = here.run('render frame.ts --frames 2 -o a.gif');
  expect(stderr).toContain('in draw of "inner", on frame 0: Unknown parameter "ink"');
});

test('the time limit holds for an imported scene', () => {
  const here = project({ 'frame.ts': frame('{ scene: lib.defineScene({ draw() { for (;;); } }) }') });
  expect(here.run('render frame.ts --timeout 1 -o a.gif').status).toBe(3);
});

test('a scene that adapts to its settings does so inside another', () => {
  const here = project({ 'frame.ts': frame("{ scene: 'orbit', set: { explain: true } }") });
  here.run('render frame.ts --frame 0 -o framed.png');
  here.run('render orbit --set explain=true --frame 0 -o alone.png');
  expect(here.run('diff framed.png alone.png').status).toBe(0);
});
