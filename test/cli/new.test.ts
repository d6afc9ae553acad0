import { expect, test } from 'vitest';
import { TOPICS } from '../../scenes/index.js';
import { prepareClip } from '../../src/load/prepare.js';
import { appendToList } from '../../src/starter/append-json.js';
import { copyBuiltIn } from '../../src/starter/copy-built-in.js';
import { startRun } from '../../src/scene/run.js';
import { hashPicture } from '../../src/formats/picture-hash.js';
import { project } from '../support/project.js';

const CONFIG = 'putpixel.config.json';

test('from an empty folder to a GIF and a golden', () => {
  const here = project();
  const { status, stderr } = here.run('new comet');
  expect(status).toBe(0);
  expect(JSON.parse(here.read(CONFIG))).toEqual({
    renders: [{ scene: './comet.ts', out: 'out/comet.gif' }],
    goldens: [{ scene: './comet.ts' }],
  });
  for (const command of ['render comet.ts --scale 2', 'test -u --exact comet']) {
    expect(stderr).toContain(`putpixel ${command}`);
    expect(here.run(command)).toMatchObject({ status: 0, stderr: expect.not.stringContaining('warning') });
  }
  expect(here.files()).toEqual(expect.arrayContaining(['out/comet.gif', 'goldens/comet/golden.txt']));
});

test.each([
  ["my scenes/l'été #1 100%.js", []],
  ['a=b/flight #2.mjs', ['--from', 'mode7']],
])('%s is written and renders', (name, options) => {
  const here = project();
  expect(here.run(['new', name, ...options]).status).toBe(0);
  expect(JSON.parse(here.read(CONFIG)).goldens).toEqual([{ scene: `./${name}` }]);
  expect(here.run(['render', name, '-o', 'a.png']).status).toBe(0);
});

test.each(TOPICS.flatMap(({ scenes }) => Object.keys(scenes)))('a copy of %s draws the same', async (name) => {
  const here = project();
  const files = await copyBuiltIn(name, here.path('mine.ts'), here.path('mine-parts'));
  for (const [path, text] of files) here.write(path.slice(here.dir.length), text);
  expect(here.files().filter((file) => !file.startsWith('mine-parts/'))).toEqual(['mine.ts']);
  const hashes = async (scene) => {
    const { stage, count } = await prepareClip({ scene, cwd: here.dir });
    const run = startRun(stage);
    return [0, count >> 1, count - 1].map((frame) => hashPicture(run.draw(frame)));
  };
  expect(await hashes('mine.ts')).toEqual(await hashes(name));
});

test.each([
  ['new a', { 'a.ts': 'mine' }, 2, 'a.ts exists already'],
  ['new a --from kart', { 'a-parts/mode7/kart/hud.ts': 'mine' }, 2, 'hud.ts exists already'],
  ['new a --from kart', { 'a-parts': 'mine' }, 3, 'a part of its path is a file'],
  ['new a --from krat', {}, 2, 'Did you mean "kart"?'],
  ['new scenes/', {}, 2, 'cannot be called'],
  ['new a.gif', {}, 2, 'cannot be called'],
  ['new putpixel.config', {}, 2, 'cannot be called'],
])('%s writes nothing beside %j', (command, files, status, message) => {
  const here = project({ ...files, [CONFIG]: '{}' });
  expect(here.run(command)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(Object.fromEntries(here.files().map((file) => [file, `${here.read(file)}`]))).toEqual({
    ...files,
    [CONFIG]: '{}',
  });
});

test.each(['utf8', 'utf16le'])('a config in %s keeps its mark, comments, tabs and line ends', (encoding) => {
  const file = (...lines) => Buffer.from(`\ufeff${lines.join('\r\n')}\r\n`, encoding);
  const start = ['{', '\t// Ours', '\t"goldens": ['];
  const here = project({ [CONFIG]: file(...start, '\t\t{"scene":"orbit"} // the first', '\t]', '}') });
  here.run('new Orbit');
  expect(here.read(CONFIG).toString(encoding)).toBe(
    file(
      ...start,
      '\t\t{"scene":"orbit"}, // the first',
      '\t\t{ "name": "Orbit-2", "scene": "./Orbit.ts" }',
      '\t],',
      '\t"renders": [{ "scene": "./Orbit.ts", "out": "out/Orbit.gif" }]',
      '}',
    ).toString(encoding),
  );
});

test.each([
  ['{}', '{"a": [1]}'],
  ['{ "a": [] }', '{ "a": [1] }'],
  ['{ "a": [0] }', '{ "a": [0, 1] }'],
  ['{ "a": [0 /* , */,] }', '{ "a": [0 /* , */, 1,] }'],
  ['{\n "a": [ // none\n ]\n}', '{\n "a": [ // none\n  1\n ]\n}'],
])('appending to %j', (before, after) => expect(appendToList(before, 'a', '1')).toBe(after));

test('a scene that is listed is not listed again, and an output is not shared', () => {
  const renders = [{ scene: 'orbit', out: 'out/a.gif' }];
  const here = project({ [CONFIG]: JSON.stringify({ renders, goldens: ['a.ts'] }) });
  here.run('new a');
  expect(JSON.parse(here.read(CONFIG))).toEqual({
    renders: [...renders, { scene: './a.ts', out: 'out/a-2.gif' }],
    goldens: ['a.ts'],
  });
});

test.each([
  ['putpixel.config.ts', 'export default {};'],
  [CONFIG, '{ "goldens": [ }'],
  [CONFIG, '{ "goldens": 5 }'],
  [CONFIG, ''],
])('%s holding %j is left alone', (name, text) => {
  const here = project({ [name]: text });
  const { status, stderr } = here.run('new a');
  expect(stderr).toContain('to "renders": { "scene": "./a.ts", "out": "out/a.gif" }');
  expect([status, here.files(), `${here.read(name)}`]).toEqual([0, ['a.ts', name], text]);
});
