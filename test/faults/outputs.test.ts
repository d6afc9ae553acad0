// Where a command may write, and how it ends when it cannot.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, linkSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { planBuild } from '../../src/build/plan.js';
import { checkAgainstConfig } from '../../src/frames/inputs.js';
import { compareFiles, render, renderBytes } from '../../src/node.js';
import { loadConfig } from '../../src/runner/config.js';
import { lettersPng } from '../support/maps.js';
import { BIN, project, sceneFile } from '../support/project.js';

const linux = describe.skipIf(process.platform !== 'linux' || !existsSync('/dev/full'));
const shell = ({ dir }, script) =>
  spawnSync('sh', ['-c', `putpixel() { "$0" "${BIN}" "$@"; }; ${script}`, process.execPath], {
    cwd: dir,
    encoding: 'latin1',
  });

const SMALL = JSON.stringify({ renders: ['circle-fixed'], goldens: ['circle-fixed'] });

describe('an output that is an input', () => {
  const entry = { scene: './a.ts', keys: 'keys.txt', palette: 'colors.hex' };
  const INPUTS = {
    'a.ts': `import './part.ts';\n${sceneFile(`keys: { up: 'Up' }, draw() {}, params: {
      pic: { image: './pic-1.png' }, map: { tilemap: './map.csv', tileset: './tiles.png', cell: [1, 1] } }`)}`,
    'part.ts': 'globalThis.part = 1;',
    'pic-1.png': lettersPng('a'),
    'map.csv': '0',
    'tiles.png': lettersPng('b'),
    'colors.hex': '102030',
    'keys.txt': '0:up',
    'goldens/g/golden.txt': 'putpixel golden 1',
    'goldens/g/frame-0000.png': '',
  };
  const CONFIG = { 'putpixel.config.json': JSON.stringify({ goldens: [entry] }) };
  const REFUSAL = /would replace/;

  test.each([...Object.keys(INPUTS), 'pic-%d.png', 'goldens/g/frame-%04d.png'])('%s, for render', async (out) => {
    const { dir } = project(INPUTS);
    await expect(render({ ...entry, cwd: dir, out, format: 'png' })).rejects.toThrow(REFUSAL);
  });

  test.skipIf(process.platform === 'win32').each([
    ['pic-1.png', symlinkSync],
    ['pic-1.png', linkSync],
    ['goldens/g/frame-0000.png', symlinkSync],
  ])('%s, by a link', async (name, link) => {
    const { dir, path } = project(INPUTS);
    link(path(name), path('link-0.png'));
    for (const out of ['link-0.png', 'link-%d.png']) {
      await expect(render({ ...entry, cwd: dir, out })).rejects.toThrow(REFUSAL);
    }
  });

  test.each(['putpixel.config.json', 'a.ts', 'goldens/g/frame-0000.png'])('%s, for build', async (out) => {
    const renders = [{ scene: 'orbit', out, format: 'png' }, entry];
    const { path } = project({ ...INPUTS, 'putpixel.config.json': JSON.stringify({ renders }) });
    await expect(planBuild(await loadConfig(path('putpixel.config.json')))).rejects.toThrow(REFUSAL);
  });

  test.each(Object.keys({ ...INPUTS, ...CONFIG }))('%s, for a report', async (name) => {
    const { path } = project({ ...INPUTS, ...CONFIG });
    const config = await loadConfig(path('putpixel.config.json'));
    await expect(checkAgainstConfig(config, [{ path: path(name), by: 'a report' }])).rejects.toThrow(REFUSAL);
  });

  test('a golden, for diff', async () => {
    const { path } = project(INPUTS);
    const out = path('goldens/g/frame-0000.png');
    await expect(compareFiles(path('pic-1.png'), path('tiles.png'), { out })).rejects.toThrow(REFUSAL);
  });

  test('is refused before any golden is recorded', () => {
    const here = project({ 'putpixel.config.json': SMALL });
    expect(here.run('test -u --json putpixel.config.json')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(REFUSAL),
    });
    expect(here.files()).toEqual(['putpixel.config.json']);
  });
});

test.each(['list', 'diff a.png a.png', 'build --watch', 'test -u'])(
  '%s ends quietly on a closed pipe',
  async (command) => {
    const child = project({ 'a.png': lettersPng('a'), 'putpixel.config.json': SMALL }).start(command);
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
    expect([status, stderr.join('').replace(/^Watching.*\s*/, '')]).toEqual([0, '']);
  },
);

linux('standard output', () => {
  test.each([
    ['putpixel --help > /dev/full', 'the disk is full'],
    ['putpixel test -u > /dev/full', 'the disk is full'],
    ['ulimit -f 1; putpixel list > list.txt', 'the file would be larger than is allowed'],
    ['ulimit -f 1; putpixel render mode7 --frame 0 -o - > a.png', 'the file would be larger than is allowed'],
  ])('%s has status 3', (script, reason) => {
    const { status, stderr } = shell(project({ 'putpixel.config.json': SMALL }), script);
    expect([status, stderr]).toEqual([3, `error: Cannot write standard output: ${reason}.\n`]);
  });

  test('may be named /dev/stdout, into a socket or a file that is appended to', async () => {
    const here = project({ log: 'earlier' });
    const png = Buffer.from(await renderBytes({ scene: 'circle-fixed' })).toString('latin1');
    const command = 'putpixel render circle-fixed -o /dev/stdout';
    expect(shell(here, `${command}; ${command} >> log`).stdout).toBe(png);
    expect(here.read('log').toString('latin1')).toBe(`earlier${png}`);
  });

  test('may be closed early without costing the other outputs', () => {
    const here = project();
    shell(here, 'putpixel render orbit --frames 9 --format rgb24 -o - -o a.gif | head -c 1');
    expect(here.files()).toEqual(['a.gif']);
  });

  // Opening /dev/ptmx makes a new terminal.
  test('is refused if it is a terminal, before the scene is even loaded', () => {
    const { status, stderr } = shell(project(), 'putpixel render absent.ts -o /dev/stdout > /dev/ptmx');
    expect([status, stderr]).toEqual([2, expect.stringContaining('would garble the terminal')]);
  });
});

linux('a device', () => {
  test('is written to, and a full one keeps the files beside it as they were', async () => {
    const here = project({ 'a.png': 'old' });
    expect(await render({ scene: 'circle-fixed', out: '/dev/null' })).toMatchObject([{ format: 'png' }]);
    const out = [here.path('a.png'), '/dev/full'];
    await expect(render({ scene: 'circle-fixed', out })).rejects.toThrow('the disk is full');
    expect([here.files(), `${here.read('a.png')}`]).toEqual([['a.png'], 'old']);
  });

  test('is refused if it is a terminal, before anything is drawn', async () => {
    const { path } = project({ 'a.png': lettersPng('a'), 'b.png': lettersPng('b') });
    const scene = { draw: () => expect.unreachable() };
    await expect(render({ scene, out: '/dev/ptmx' })).rejects.toThrow('would garble');
    await expect(compareFiles(path('a.png'), path('b.png'), { out: '/dev/ptmx' })).rejects.toThrow('would garble');
  });
});
