import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkGolden } from '../../src/node.js';
import { makePng } from '../support/decode.js';
import { walker } from '../support/goldens.js';
import { project } from '../support/project.js';

async function record(source) {
  const here = project({ 'walk.ts': source });
  const result = await checkGolden({ name: 'walk', scene: 'walk.ts', cwd: here.dir, update: true });
  return { ...result, isWritten: existsSync(here.path('goldens')) };
}

test.each([
  [
    walker('if (frame === 7 && Math.random() > 2) palette[0] = 1;'),
    /Math\.random at .*walk\.ts:5:25.*Use random from the context/,
  ],
  [`const stars = Math.random();\n${walker('if (stars > 2) palette[0] = 1;')}`, /Math\.random at .*walk\.ts:1:/],
  [walker('palette[0] = Date.now() > 0 ? 0 : 1;'), /Date\.now.*Use time or frame/],
  [walker('', 'setup: () => new Date().getFullYear(),'), /new Date\(\)/],
  [walker('', 'update: () => performance.now(),'), /performance\.now/],
  [walker('palette[0] = state.n++;', 'seekable: true, setup: () => ({ n: 0 }),'), /says seekable: true, but frame/],
  [`let n = 0;\n${walker('palette[0] = n++;', 'seekable: true,')}`, /Remove seekable/],
  [walker('palette[0] = process.hiddenCount = (process.hiddenCount ?? 0) + 1;'), /differently in a second run/],
])('unstable scene %# is reported and not recorded', async (source, message) => {
  expect(await record(source)).toMatchObject({
    status: 'unstable',
    summary: expect.stringMatching(message),
    isWritten: false,
  });
});

test.each([{}, { frame: 5 }])('a false promise of seekable fails a golden of %j that was sound', async (range) => {
  const sketch = (fields) => `let n = 0;\n${walker('palette[0] = n++;', fields)}`;
  const here = project({ 'a.ts': sketch(), 'b.ts': sketch('seekable: true,') });
  const check = (scene, update) => checkGolden({ name: 'walk', scene, cwd: here.dir, update, ...range });
  expect([(await check('a.ts', true)).status, (await check('b.ts')).status]).toEqual(['recorded', 'unstable']);
});

test('a fixed date and a cyclic state are fine, Math.sin earns a warning, and the globals are put back', async () => {
  const globals = [Math.random, Date, performance.now];
  const setup = 'setup() { const state = { day: new Date(0) }; state.self = state; return state; },';
  const { status, details } = await record(walker('palette[2] = Math.round(1 + Math.sin(frame));', setup));
  expect([status, details]).toEqual(['recorded', [expect.stringMatching(/Math\.sin.*Import sin from 'putpixel'/)]]);
  expect([Math.random, Date, performance.now]).toEqual(globals);
});

test("putpixel's own work, and a scene that is checked at the same time, are not held against a scene", async () => {
  const art = project({ 'art.png': makePng([[1, 2]]) }).path('art.png');
  const loading = `import { loadImage } from 'putpixel/node';\nawait loadImage(${JSON.stringify(art)});\n${walker()}`;
  const random = Math.random;
  const [pure, impure] = await Promise.all([record(loading), record(walker('Math.random();'))]);
  expect([pure.status, pure.details, impure.status, Math.random]).toEqual(['recorded', [], 'unstable', random]);
});
