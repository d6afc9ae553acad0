import { expect, test } from 'vitest';
import { InputError, SceneError } from '../../src/index.js';
import { checkGolden, render, renderBytes, renderFrames, sceneInfo } from '../../src/node.js';
import { inOrder } from '../../src/runner/pool.js';
import { makePng } from '../support/decode.js';
import { project, sceneFile } from '../support/project.js';

const SMALL = 'size: [8, 1], frames: 4';
const firstRows = async (options) => {
  const rows = [];
  for await (const { pixels } of renderFrames(options)) rows.push(pixels.indexOf(9));
  return rows;
};

test.each([
  ['a top-level variable', 'let x = -1;', 'update() { x++; }, draw(screen) { screen.pixels[x] = 9; }'],
  [
    'a variable of a module that it imports',
    "import { next } from './counter.js'; let x;",
    'update() { x = next(); }, draw(screen) { screen.pixels[x] = 9; }',
  ],
  [
    'its own art',
    '',
    `params: { art: { image: './art.png' } }, update({ params }) { params.art.pixels[0]++; },
      draw(screen, { params }) { screen.pixels[(params.art.pixels[0] - 1) % 16] = 9; }`,
  ],
])('a scene that counts in %s starts anew on each pass', async (_, top, fields) => {
  const here = project({
    'a.js': `${top}\n${sceneFile(`${SMALL}, ${fields}`)}`,
    'counter.js': 'let count = 0; export const next = () => count++;',
    'art.png': makePng([[0]]),
  });
  expect(await firstRows({ scene: here.path('a.js'), startFrame: 2 })).toEqual([2, 3, 0, 1]);
});

test('so does an inner scene', async () => {
  const here = project({
    'inner.js': `let x = -1;\n${sceneFile(`${SMALL}, update() { x++; }, draw(screen) { screen.pixels[x] = 9; }`)}`,
    'a.js': sceneFile(
      `${SMALL}, params: { inner: { scene: './inner.js' } }, draw(screen, { params }) { screen.pixels.set(params.inner.pixels); }`,
    ),
  });
  expect(await firstRows({ scene: here.path('a.js'), startFrame: 3 })).toEqual([3, 0, 1, 2]);
});

test.each([
  ['render', (scene) => render({ scene, out: `${scene}.gif` })],
  ['renderFrames', (scene) => firstRows({ scene })],
  ['sceneInfo', sceneInfo],
])('a scene file cannot end the script that calls %s', async (_, call) => {
  const here = project({ 'a.js': 'process.exit(0);' });
  const error = await call(here.path('a.js')).catch((error) => error);
  expect(error).toBeInstanceOf(SceneError);
  expect(error.message).toMatch(/a\.js:1:\d+: .*It called process\.exit/);
});

test('an error keeps its class and its cause on the way out of the worker', async () => {
  const here = project({ 'a.js': sceneFile('draw() { throw new RangeError("no"); }') });
  await expect(renderBytes({ scene: here.path('a.js'), scale: 0 })).rejects.toThrow(InputError);
  const { cause } = await renderBytes({ scene: here.path('a.js') }).catch((error) => error);
  expect([cause.name, cause.message]).toEqual(['RangeError', 'no']);
});

test('an abort ends a scene file that hangs, and so does a listener that throws', async () => {
  const here = project({ 'a.js': sceneFile('draw(_, { frame }) { while (frame > 0); }') });
  const [stop, reason] = [new AbortController(), new Error('enough')];
  const options = { scene: here.path('a.js'), out: here.path('a.gif') };
  await expect(render({ ...options, signal: stop.signal, onProgress: () => stop.abort(reason) })).rejects.toBe(reason);
  const onProgress = () => {
    throw reason;
  };
  await expect(render({ ...options, onProgress })).rejects.toBe(reason);
  expect(here.files()).toEqual(['a.js']);
});

test('a golden and a build warn of what a render warns of', async () => {
  const here = project({
    'a.js': sceneFile("size: [16, 16], frames: 1, draw: (screen) => lib.textout(screen, '日', 0, 0, 15)"),
    'putpixel.config.json': '{ "renders": ["a.js"] }',
  });
  const warnings = [];
  await renderBytes({ scene: here.path('a.js'), onWarning: (warning) => warnings.push(warning) });
  expect(warnings).toEqual([expect.stringContaining('U+65E5')]);
  for (const update of [true, false]) {
    expect((await checkGolden({ scene: 'a.js', cwd: here.dir, update })).details).toEqual(warnings);
  }
  expect(here.run('build').stdout).toContain(warnings[0]);
});

test('a scene that a config holds itself fails only its own entry, even if it exits', () => {
  const here = project({
    'putpixel.config.js': `const scene = (act) => ({ size: [2, 1], frames: 1, draw(screen) { screen.pixels[0] = 9; act(); } });
      export default { goldens: [{ name: 'a', scene: scene(() => process.exit(0)) }, { name: 'b', scene: scene(() => {}) }] };`,
  });
  expect(here.run('test -u')).toMatchObject({ status: 3, stdout: expect.stringContaining('1 crashed, 1 recorded') });
});

test('results come in order, with no more under way than is allowed', async () => {
  const [results, counts] = [[], { now: 0, most: 0 }];
  async function work(turns) {
    counts.most = Math.max(counts.most, ++counts.now);
    for (let turn = 0; turn < turns; turn++) await Promise.resolve();
    counts.now--;
    return turns;
  }
  for await (const result of inOrder([50, 1, 20, 3, 2], 2, work)) results.push(result);
  expect([results, counts.most]).toEqual([[50, 1, 20, 3, 2], 2]);
});
