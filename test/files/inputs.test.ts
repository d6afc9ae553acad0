// Nothing is written over what a config's entries read.
import { expect, test } from 'vitest';
import { planBuild } from '../../src/build/plan.js';
import { listSequence } from '../../src/files/sequence.js';
import { loadConfig } from '../../src/runner/config.js';
import { checkGolden } from '../../src/node.js';
import { makePng } from '../support/decode.js';
import { project, sceneFile } from '../support/project.js';

const ART = makePng([[5]]);
const CONFIG = 'putpixel.config.json';
const usesArt = (more = '') => sceneFile(`params: { art: { image: './art/0.png' }, ${more} }, draw() {}`);

function planOrbit({ renders = [], goldens }, out) {
  const { path } = project({
    'art/0.png': ART,
    'art/1.png': ART,
    'a.ts': usesArt(),
    'exits.ts': 'process.exit(0);',
    'broken.ts': usesArt("other: { image: './missing.png' }"),
    [CONFIG]: JSON.stringify({ goldens, renders: [...renders, { scene: 'orbit', frame: 0, out }] }),
  });
  return loadConfig(path(CONFIG)).then((config) => planBuild(config, 'orbit'));
}

test.each([
  ["another render's art", { renders: ['./a.ts'] }, 'art/0.png'],
  ["a golden's art", { goldens: ['./a.ts'] }, 'art/0.png'],
  ['art, as one of a sequence', { renders: ['./a.ts'] }, 'art/%d.png'],
  ['the art of a scene that fails to load', { renders: ['./broken.ts'] }, 'art/0.png'],
  ['art that is listed after a scene that exits', { renders: ['./exits.ts', './a.ts'] }, 'art/0.png'],
  ['a file that an entry sets', { renders: [{ scene: 'mode7', set: { map: 'art/0.png' } }] }, 'art/0.png'],
  ['a file that an entry varies', { renders: [{ scene: 'mode7', vary: 'texture=art/1.png,art/0.png' }] }, 'art/0.png'],
  ["another entry's frame", { renders: [{ source: 'art', out: 'b.gif' }] }, 'art/0.png'],
])('a build does not replace %s, even if only the writer is chosen', async (_, config, out) => {
  await expect(planOrbit(config, out)).rejects.toThrow(/would replace .*art.0\.png, which entry \d/);
});

test('a build adds no frame to a source, but may write beside its frames', async () => {
  const plan = (source, out) => planOrbit({ goldens: [{ source }] }, out);
  await expect(plan('art', 'art/new.png')).rejects.toThrow('would go inside');
  await expect(plan('art/%d.png', 'art/7.png')).rejects.toThrow('would go inside');
  for (const out of ['art/a.gif', 'art/big/%d.png']) expect(await plan('art', out)).toHaveLength(1);
  expect(await plan('art/%d.png', 'art/big-%d.png')).toHaveLength(1);
});

test.each([
  ['test -u', { goldens: [{ source: 'goldens/walk' }] }, 'The golden "walk" would go inside goldens/walk'],
  ['test --json a.json', { goldens: ['orbit'], renders: ['b.ts'] }, 'would replace a.json, which entry 1 of "renders"'],
  ['test', { goldens: [{ source: 'out/goldens/walk' }] }, 'would replace out/goldens/walk/frame-0000-actual.png'],
  ['test --prune', { renders: [{ source: 'goldens/old/frame-0000.png' }] }, 'would delete goldens/old/frame-0000.png'],
])('%s is refused before any work under %j', (command, config, message) => {
  const here = project({
    'goldens/walk/1.png': ART,
    'goldens/old/golden.txt': 'putpixel golden 1\n',
    'goldens/old/frame-0000.png': ART,
    'out/goldens/walk/frame-0000-actual.png': ART,
    'a.json': '{}',
    'b.ts': `import data from './a.json';\n${sceneFile('draw: () => data')}`,
    [CONFIG]: JSON.stringify(config),
  });
  const before = here.files();
  expect(here.run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(here.files()).toEqual(before);
});

test('nor does the library record a golden among its own frames', async () => {
  const here = project({ 'goldens/walk/1.png': ART });
  expect(await checkGolden({ source: 'goldens/walk', update: true, cwd: here.dir })).toMatchObject({
    status: 'invalid',
  });
  expect(here.files()).toEqual(['goldens/walk/1.png']);
});

test('a sequence has only the names that its counter can make', () => {
  const here = project(Object.fromEntries(['7', '07', '007', '107', '0107'].map((n) => [`a.(${n})1.png`, ''])));
  const numbers = (counter) => listSequence(here.path(`a.(${counter})1.png`)).map((path) => /\((\d+)\)/.exec(path)[1]);
  expect(['%d', '%02d', '%04d'].map(numbers)).toEqual([['107', '7'], ['07', '107'], ['0107']]);
});
