import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { renderBytes } from '../../src/render/render.js';
import { SHARED } from '../../src/web/player/module.js';
import { makePng } from '../support/decode.js';
import { project, sceneFile } from '../support/project.js';

const WITH_ART = sceneFile(
  "frames: 3, params: { art: { image: './a.png' }, n: { default: 1 } }, draw(screen, { params }) { lib.drawSprite(screen, params.art, 0, 0); }",
);

test.for([
  ['kart', 75_000],
  ['orbit', 60_000],
])('%s, gzipped, is at most %i bytes', ([scene, budget]) => {
  const { data, status } = project().run(`render ${scene} --frame 0 --format html -o -`);
  expect([status, data.toString().slice(0, 15)]).toEqual([0, '<!doctype html>']);
  expect(gzipSync(data).length).toBeLessThanOrEqual(budget);
});

test('flight.ts as a module is under 30 kB gzipped, and each call gives a fresh copy of it', async () => {
  const module = await renderBytes({ scene: 'test/workloads/flight.ts', frame: 3, format: 'js' });
  expect(gzipSync(module).length).toBeLessThan(30_000);
  const { options, scene } = new Function(Buffer.from(module).toString().replace('export default', 'return'))();
  const [first, second] = [await scene(SHARED), await scene(SHARED)];
  expect([options, first.frames, first.draw === second.draw]).toEqual([{ frame: 3 }, 256, false]);
});

test('a figure is the same wherever it is made, and whatever the line ends of its source', () => {
  const [first, second] = [WITH_ART, WITH_ART.replaceAll('\n', '\r\n')].map((source) => {
    const here = project({ 'a.ts': source, 'b.png': makePng([[0xff0000]]) });
    here.run([
      'render',
      here.path('a.ts'),
      '--set',
      `art=${here.path('b.png')}`,
      '-o',
      'a.html',
      '-o',
      'a.gif',
      '--scale',
      '2',
    ]);
    return here.read('a.html').toString();
  });
  expect(first).toBe(second);
});

test.for(['a.html', 'figure.js'])('build keeps %s fresh, and --check sees a change of art or code', (out) => {
  const config = JSON.stringify({ renders: [{ scene: './a.ts', out, controls: ['n'] }] });
  const here = project({ 'a.ts': WITH_ART, 'a.png': makePng([[0xff0000]]), 'putpixel.config.json': config });
  const check = () => here.run('build --check').status;
  expect([check(), here.run('build').status, check()]).toEqual([1, 0, 0]);
  here.write(out, here.read(out).toString().replaceAll('\n', '\r\n'));
  here.write('a.ts', `// A comment changes nothing.\n${WITH_ART}`);
  expect(check()).toBe(0);
  here.write('a.png', makePng([[0x00ff00]]));
  expect([check(), here.run('build').status, check()]).toEqual([1, 0, 0]);
  here.write('a.ts', WITH_ART.replace('0, 0', '1, 0'));
  expect(here.run('build --check').stdout).toMatch(new RegExp(`stale +${out}`));
});

test.for([
  ['orbit --ping-pong -o a.html', 2, 'cannot take --ping-pong'],
  ['orbit --controls radiusx -o a.html', 2, 'Did you mean "radiusX"?'],
  ['orbit --controls none -o a.gif', 2, '--controls is for a figure'],
  ['orbit --max-size 9kB -o a.html', 2, 'a figure cannot be made to fit in 9.0 kB'],
  ['a.png -o a.html', 2, 'A figure runs a scene'],
  ['node.ts -o a.html', 2, 'node.ts:1:30: The scene imports "fs", which only Node has'],
  ['late.ts -o a.html', 3, 'The scene threw in draw, on frame 70'],
])('render %s is refused, and replaces nothing', ([args, status, message]) => {
  const here = project({
    'a.html': 'before',
    'a.png': makePng([[0]]),
    'node.ts': `import { readFileSync } from 'fs';\n${sceneFile('setup: () => readFileSync, draw() {}')}`,
    'late.ts': sceneFile("draw(_, { frame }) { if (frame === 70) throw Error('late'); }"),
  });
  expect(here.run(`render ${args}`)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(here.read('a.html').toString()).toBe('before');
});

test("the use of one of Node's globals gets a warning", () => {
  const here = project({
    'a.ts': sceneFile('frames: 1, draw(screen) { lib.putpixel(screen, process.pid % 9, 0, 9); }'),
  });
  expect(here.run('render a.ts -o a.html').stderr).toMatch(
    /^warning: The scene uses process, which only Node has.*\na.html: /,
  );
});

test('a scene object has no source to put in a page', async () => {
  await expect(renderBytes({ scene: { draw() {} }, format: 'html' })).rejects.toThrow('Give the path of its file');
});
