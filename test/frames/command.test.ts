import { existsSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { renderBytes } from '../../src/node.js';
import { readGif } from '../support/decode.js';
import { project } from '../support/project.js';

/** In the script, `ppm(n)` is a frame of one pixel with colour `n`. */
const node = (script, ...words) => [
  process.execPath,
  '-e',
  `const ppm = (n) => Buffer.from('P6 1 1 255 \\0\\0' + String.fromCharCode(n)), put = (bytes) => fs.writeSync(1, bytes); ${script}`,
  '--',
  ...words,
];
const colors = async (options) =>
  readGif(await renderBytes({ format: 'gif', ...options })).frames.map(({ colors }) => colors[0]);

test("a program runs once, from the config's folder and with no shell, and its frames can be read again", async () => {
  const here = project();
  const command = node('fs.appendFileSync("runs", process.argv[1]); [1, 2, 3].map(ppm).map(put)', '$HOME; *');
  expect(await colors({ command, cwd: here.dir, pingPong: true, maxSize: '1MB' })).toEqual([1, 2, 3, 2]);
  expect(String(here.read('runs'))).toBe('$HOME; *');
});

test('its frames may be files in a fresh folder, which is then removed', async () => {
  const here = project();
  const script = `const to = process.argv[1].slice(6); fs.writeFileSync('to', to); console.log('log'.repeat(1e6));
    for (const n of [12, 10, 9]) fs.writeFileSync(to + '/' + n + '.ppm', ppm(n))`;
  const onWarning = vi.fn();
  expect(await colors({ command: node(script, '--out={frames}'), cwd: here.dir, onWarning })).toEqual([9, 10, 12]);
  expect(onWarning).toHaveBeenCalledWith(expect.stringMatching(/missing: \{frames\}.10\.ppm/));
  expect(existsSync(String(here.read('to')))).toBe(false);
});

test('one that never ends is stopped after the frames that were asked for', async () => {
  const command = node('for (let n = 0; ; n++) put(Uint8Array.of(n, 0, 0, 0))');
  expect(await colors({ command, raw: 'bgrx', size: '1x1', from: 1, frames: 2 })).toEqual([1, 2]);
});

test.each([
  ['after whole frames', 'put(ppm(1))', {}],
  ['after the frames that were asked for', 'put(ppm(1))', { frames: 1 }],
  ['in the middle of a frame', 'put("ab")', { raw: 'rgb24', size: '1x1' }],
  ['after a complaint on standard output', 'put("usage: emu ROM")', {}],
])('a failure %s is a crash, with the end of standard error', (_, script, options) =>
  expect(
    colors({
      command: node(`${script}; console.error('x\\n'.repeat(9999) + 'bad opcode'); process.exitCode = 7`),
      ...options,
    }),
  ).rejects.toMatchObject({ name: 'SceneError', message: expect.stringMatching(/status 7\..*\n(x\n){11}bad opcode$/) }),
);

test.each([
  ['node emu.mjs', 'must list a program and its arguments'],
  [['node emu.mjs'], 'Give each argument as an item of its own'],
  [['no-such-emulator'], 'it is not on the PATH'],
  [node(''), 'wrote no frames'],
  [node('', '{frames}'), 'wrote no frames'],
  [node('fs.writeFileSync(process.argv[1], "")', '{frames}/1.png'), /^Cannot use \{frames\}.1\.png/],
])('a command that gives no frames says why, %#', (command, message) =>
  expect(colors({ command })).rejects.toThrow(message),
);

describe.skipIf(process.platform === 'win32')('in a config', () => {
  const config = (fields) => ({ 'putpixel.config.json': JSON.stringify(fields) });

  test('it is built and checked, and a crash never passes', () => {
    const command = ['sh', 'draw.sh'];
    const draw = 'echo P2 1 1 9 4 P2 1 1 9 5';
    const here = project({
      'draw.sh': draw,
      ...config({ renders: [{ command, out: 'a.gif' }], goldens: [{ name: 'a', command }] }),
    });
    expect([here.run('build').status, readGif(here.read('a.gif')).frames.length]).toEqual([0, 2]);
    expect(here.run('test -u').status).toBe(0);
    here.write('draw.sh', `${draw}; echo oops >&2; kill -SEGV $$`);
    expect(here.run('test').stdout).toMatch(/crashed[^]*SIGSEGV[^]*oops/);
  });

  test('a time-out ends the program, and what it started', async () => {
    const command = ['sh', '-c', 'sleep 60 & echo $! > pid; wait'];
    const here = project(config({ renders: [{ command, out: 'a.gif' }] }));
    expect(here.run('build --timeout 1').stdout).toContain('Stopped after 1 s');
    await vi.waitFor(() => expect(() => process.kill(Number(here.read('pid')), 0)).toThrow(), 10_000);
  });
});
