import { expect, test } from 'vitest';
import { project, sceneFile } from '../support/project.js';

// These wait without spinning, which spares the other tests' cores.
const WAIT = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)';
const stopped = (text) => expect.stringMatching(new RegExp(text.replace('…', 'Stopped after \\d s')));

test.concurrent.for([
  ['in adapt', '', `adapt() { ${WAIT}; }, draw() {}`, 'in adapt'],
  ['in a parameter', '', `params: { pic: { image() { ${WAIT}; } } }, draw() {}`, 'while making parameter "pic"'],
  ['in a timer', '', `draw() { setTimeout(() => ${WAIT}); }`, ''],
  ['while it loads', `${WAIT};`, 'draw() {}', 'while loading a.ts'],
  ['that is only slow', '', `size: [8, 8], frames: 5000, draw() { ${WAIT.replace(/\)$/, ', 2)')}; }`, ''],
])(
  'render stops a scene %s, and keeps the earlier file',
  async ([, top, fields, where], { expect, onTestFinished }) => {
    const here = project({ 'a.ts': `${top}\n${sceneFile(fields)}`, 'a.gif': 'old' }, onTestFinished);
    const { status, stderr } = await here.finish('render a.ts -o a.gif -j 2 --timeout 2');
    expect([status, stderr]).toEqual([3, stopped(`error: …${where && `, ${where}`}`)]);
    expect([here.files(), `${here.read('a.gif')}`]).toEqual([['a.gif', 'a.ts'], 'old']);
  },
);

test.concurrent.for([
  ['build -j 1', '1 crashed, 1 built'],
  ['test -u -j 2', '1 crashed, 1 recorded'],
])('%s gives each entry the time, and goes on to the next', async ([command, tally], { expect, onTestFinished }) => {
  const entries = ['./a.ts', 'circle-fixed'];
  const files = {
    'a.ts': sceneFile(`draw(_, { frame }) { if (frame === 2) ${WAIT}; }`),
    'putpixel.config.json': JSON.stringify({
      renders: [{ scene: './a.ts', out: 'a.gif' }, entries[1]],
      goldens: entries,
    }),
  };
  const { status, stdout } = await project(files, onTestFinished).finish(`${command} --timeout 3`);
  expect([status, stdout]).toEqual([3, stopped(`crashed +a: …, in draw, on frame 2[^]*${tally}`)]);
});

test.concurrent('a config that never loads is stopped too', async ({ expect, onTestFinished }) => {
  const here = project(
    { 'putpixel.config.ts': 'setInterval(() => {}, 1e3); await new Promise(() => {});' },
    onTestFinished,
  );
  const { status, stderr } = await here.finish('test --timeout 1');
  expect([status, stderr]).toEqual([3, stopped('…, while loading putpixel.config.ts')]);
});
