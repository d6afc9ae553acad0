import { expect, test } from 'vitest';
import { project, sceneFile } from '../support/project.js';

const drawing = (extra, top = '') =>
  `${top}\n${sceneFile(`size: [8, 8], frames: 2, draw(screen, { frame }) { screen.pixels[frame] = 4; ${extra} }`)}`;

const FAILURES = {
  'a throw': drawing('throw new Error("no");'),
  'a rejected promise': drawing('Promise.reject(new Error("no"));'),
  'a timer': drawing('setTimeout(() => { throw "no"; });'),
  'process.exit': drawing('process.exit(0);'),
  'an imported exit, in a timer': drawing('setImmediate(exit);', "import { exit } from 'node:process';"),
  'a rejection while it loads': drawing('', 'Promise.reject(new Error("no"));'),
  'an exit while it loads': drawing('', 'globalThis.process.exit(0);'),
  'a wait without end': drawing('', 'await new Promise(() => {});'),
};

test.concurrent.for(Object.keys(FAILURES))(
  'render replaces nothing after %s',
  async (kind, { expect, onTestFinished }) => {
    const here = project({ 'a.ts': FAILURES[kind], 'a.gif': 'old' }, onTestFinished);
    const { status } = await here.finish('render a.ts -o a.gif -o a.apng');
    expect([status, here.files(), `${here.read('a.gif')}`]).toEqual([3, ['a.gif', 'a.ts'], 'old']);
  },
);

test.concurrent.for([1, 2])(
  "on %i threads, each failure is its own entry's",
  async (jobs, { expect, onTestFinished }) => {
    const sources = [...Object.values(FAILURES), drawing('')];
    const entries = sources.map((_, n) => `./s${n}.ts`);
    const config = JSON.stringify({ renders: entries, goldens: entries });
    const files = Object.fromEntries(entries.map((name, n) => [name, sources[n]]));
    const here = project({ ...files, 'putpixel.config.json': config, 'junit.xml': '<testsuites ' }, onTestFinished);
    const [failed, last] = [sources.length - 1, `s${sources.length - 1}`];

    const built = await here.finish(`build -j ${jobs}`);
    expect(built).toMatchObject({ status: 3, stdout: expect.stringContaining(`${failed} crashed, 1 built`) });
    expect(here.files('out')).toEqual([`${last}.gif`]);

    const tested = await here.finish(`test -u -j ${jobs} --junit junit.xml`);
    expect(tested).toMatchObject({ status: 3, stdout: expect.stringContaining(`${failed} crashed, 1 recorded`) });
    expect(here.files('goldens').filter((file) => !file.startsWith(last))).toEqual([]);
    expect(`${here.read('junit.xml')}`.match(/<error /g)).toHaveLength(failed);
  },
);

test("a finished entry's timer does not fail the next", () => {
  const here = project({
    'a.ts': drawing('', 'setInterval(() => { if (globalThis.isNext) throw new Error("late"); }, 1);'),
    'b.ts': drawing('', 'globalThis.isNext = true; await new Promise((resolve) => setTimeout(resolve, 20));'),
    'putpixel.config.json': '{ "goldens": ["./a.ts", "./b.ts"] }',
  });
  expect(here.run('test -u -j 1').stdout).toContain('2 recorded');
});

test('an exit from code that Node loaded does not pass for success', () => {
  const here = project({
    'a.ts': drawing('', "await import(import.meta.resolve('./b.mjs'));"),
    'b.mjs': 'process.exit(0);',
  });
  expect(here.run('render a.ts')).toMatchObject({ status: 3, stderr: expect.stringContaining('process.exit') });
});

test('an entry leaves nothing in memory', () => {
  const goldens = Array.from({ length: 12 }, (_, n) => ({ name: `g${n}`, scene: './a.ts' }));
  const here = project({
    'a.ts': drawing('void ballast;', 'export const ballast = new Array(2e6).fill(0.5);'),
    'putpixel.config.json': JSON.stringify({ goldens }),
  });
  // Each golden loads its 16 MB twice.
  expect(here.run('test -u -j 1', { NODE_OPTIONS: '--max-old-space-size=120' }).stdout).toContain('12 recorded');
});
