import { mkdirSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test, vi } from 'vitest';
import { buildEntry } from '../../src/build/build-entry.js';
import { planBuild } from '../../src/build/plan.js';
import { defineScene, putpixel } from '../../src/index.js';
import { encodeToFit } from '../../src/render/fit.js';
import { renderBytes } from '../../src/render/render.js';
import { readApng, readGif } from '../support/decode.js';
import { project, sceneFile } from '../support/project.js';

vi.mock('../../src/render/fit.js', { spy: true });

/** A dot that walks, with a speck on one frame if asked. */
const dot = defineScene({
  size: [16, 8],
  fps: 25,
  frames: 6,
  params: { speck: { default: -1 } },
  draw(screen, { frame, params }) {
    putpixel(screen, frame, 2, 14);
    if (frame === params.speck) putpixel(screen, 15, 7, 9);
  },
});
const noise = defineScene({
  size: [24, 24],
  fps: 50,
  frames: 12,
  draw(screen, { frame }) {
    for (let n = 0, seed = frame + 1; n < 576; n++) screen.pixels[n] = (seed = (seed * 48271) % 2147483647) % 16;
  },
});

function gallery(base) {
  const here = project();
  const run = async (check, more) => {
    const entry = { scene: dot, cwd: here.dir, ...base, ...more };
    return (await buildEntry({ entry, check, command: 'putpixel build' })).results;
  };
  const identity = (name) => {
    const { ino, mtimeNs } = statSync(here.path(name), { bigint: true });
    return `${ino} ${mtimeNs}`;
  };
  return { ...here, identity, build: (more) => run(false, more), check: (more) => run(true, more) };
}
const statuses = (results) => results.map(({ status }) => status).join(' ');

test('every kind of output is built once, and then only those that show a change', async () => {
  const here = gallery({ out: ['a.gif', 'a.apng', 'a.png', 'a.rgb', 'f/%02d.png'], from: 1, frames: 5 });
  expect(statuses(await here.check())).toBe('missing missing missing missing missing');
  expect(readdirSync(here.dir)).toEqual([]);
  expect(statuses(await here.build())).toBe('built built built built built');
  const before = Object.fromEntries(here.files().map((name) => [name, here.identity(name)]));
  const touched = () => here.files().filter((name) => here.identity(name) !== before[name]);
  expect(statuses(await here.build())).toBe('fresh fresh fresh fresh fresh');

  const set = { speck: 3 };
  const checked = await here.check({ set });
  expect(statuses(checked)).toBe('stale stale fresh stale stale');
  expect(checked[0].details).toContain('changed there: 1 pixel of 128, within 15,7,1x1');
  expect(checked[0].details.at(-1)).toMatch(/^To build it: putpixel build .*a\.gif/);
  expect(checked[3].summary).toContain('in pixels');
  expect(checked[4].summary).toBe('Out of date: 1 of 5 files.');
  expect(touched()).toEqual([]);

  const built = await here.build({ set });
  expect(touched()).toEqual(['a.apng', 'a.gif', 'a.rgb', 'f/03.png']);
  const onDisk = here.files().reduce((sum, name) => sum + here.read(name).length, 0);
  expect(built.reduce((sum, { bytes }) => sum + bytes, 0)).toBe(onDisk);
  expect(statuses(await here.check({ set }))).toBe('fresh fresh fresh fresh fresh');
});

test.each([
  [{ plays: 2 }, 'number of plays'],
  [{ pause: 1 }, 'duration'],
  [{ speed: 0.5 }, 'timing'],
  [{ scale: 2 }, 'size'],
  [{ transparent: true }, 'pixels'],
])('%o makes an animation stale in %s', async (change, aspect) => {
  const here = gallery({ out: ['a.gif', 'a.apng'] });
  await here.build();
  for (const { summary } of await here.check(change)) expect(summary).toContain(`in ${aspect}`);
  expect(statuses(await here.build(change))).toBe('rebuilt rebuilt');
  expect(statuses(await here.check(change))).toBe('fresh fresh');
});

test.each([{ sheet: 4 }, { spriteSheet: true }, { format: 'apng' }, { frames: 4 }])(
  'with %o, either output can be rebuilt without the other',
  async (options) => {
    const here = gallery({ out: ['a.png', 'a.gif'], ...options });
    await here.build();
    rmSync(here.path('a.png'));
    expect(statuses(await here.build())).toBe('built fresh');
    rmSync(here.path('a.gif'));
    expect(statuses(await here.build())).toBe('fresh built');
  },
);

test('a file that another program compressed stays, unless it is over budget', async () => {
  const here = gallery({ out: 'a.png' });
  const [{ bytes }] = await here.build();
  here.write('a.png', PNG.sync.write(PNG.sync.read(here.read('a.png')), { deflateLevel: 0 }));
  const before = here.identity('a.png');
  expect([statuses(await here.build()), here.identity('a.png')]).toEqual(['fresh', before]);
  expect(statuses(await here.check({ maxSize: bytes }))).toBe('oversize');
  expect(await here.build({ maxSize: bytes })).toMatchObject([{ status: 'rebuilt', bytes }]);
});

test('a damaged file, or one of the wrong format, is found and replaced', async () => {
  const here = gallery({ out: 'a.gif' });
  await here.build();
  const good = here.read('a.gif');
  const apng = await renderBytes({ scene: dot, format: 'apng' });
  for (const [content, status] of [
    ['', 'damaged'],
    ['version https://git-lfs.github.com/spec/v1', 'damaged'],
    [good.subarray(0, good.length - 9), 'damaged'],
    [apng, 'stale'],
  ]) {
    here.write('a.gif', content);
    expect(statuses([...(await here.check()), ...(await here.build())])).toBe(`${status} rebuilt`);
    expect(here.read('a.gif')).toEqual(good);
  }
});

test('only a file that is written is optimised, and not if the entry says so', async () => {
  const here = gallery({ out: 'a.gif' });
  const optimised = async (run) => {
    encodeToFit.mockClear();
    await run();
    return encodeToFit.mock.calls.map(([{ look }]) => look.optimize);
  };
  expect(await optimised(here.build)).toEqual([true]);
  expect(await optimised(here.build)).toEqual([false]);
  expect(await optimised(() => here.check({ maxSize: '1MB' }))).toEqual([false]);
  expect(await optimised(() => here.build({ out: 'b.gif', optimize: false }))).toEqual([false]);
});

test.each([
  ['apng', readApng],
  ['gif', readGif],
])('near its budget a %s is fresh at either rate, and with room to spare only at the better', async (format, read) => {
  const out = `a.${format}`;
  const here = gallery({ scene: noise, out });
  const [{ bytes }] = await here.build();
  expect(statuses(await here.check({ maxSize: bytes }))).toBe('fresh');

  expect(statuses(await here.build({ maxSize: bytes - 1 }))).toBe('rebuilt');
  expect(read(here.read(out)).frames).toHaveLength(6);
  for (const maxSize of [bytes - 1, bytes + 20]) expect(statuses(await here.build({ maxSize }))).toBe('fresh');
  expect(statuses(await here.check({ maxSize: bytes - 1, from: 1 }))).toBe('stale');

  expect(statuses(await here.build({ maxSize: 2 * bytes }))).toBe('rebuilt');
  expect(read(here.read(out)).frames).toHaveLength(12);
});

test.each(['a.gif', 'a.rgb', 'f%d.png'])('%s is fresh once its rate and scale are lowered to fit', async (out) => {
  const here = gallery({ scene: noise, out, scale: 3 });
  const [{ bytes: maxSize }] = await here.build({ out: `small/${out}`, fps: 10, scale: 2 });
  const [built] = await here.build({ maxSize });
  expect(built.details.join()).toContain('from 50 to 10 frames a second and the scale from 3 to 2');
  expect(await here.check({ maxSize })).toMatchObject([{ status: 'fresh', bytes: maxSize }]);
});

test('files left over from a longer sequence are named and kept, and it is stale until they have gone', async () => {
  const here = gallery({ out: 'f%d.png' });
  await here.build();
  for (const run of [here.check, here.build, (more) => here.build({ ...more, scale: 2 })]) {
    const [{ status, summary }] = await run({ frames: 4 });
    expect([status, here.files().length]).toEqual(['stale', 6]);
    expect(summary).toMatch(/^Delete 2 files .*f4\.png, .*f5\.png$/);
  }
  for (const name of ['f4.png', 'f5.png']) rmSync(here.path(name));
  expect(statuses(await here.check({ frames: 4, scale: 2 }))).toBe('fresh');
});

test.each([
  ['Math.random', 'draw(screen) { screen.pixels[0] = 9 * Math.random(); }'],
  ['Date.now', 'setup: () => ({ start: Date.now() }), draw(screen) { screen.pixels[0] = 1; }'],
])('a scene that calls %s is told so, and its file stays', async (call, code) => {
  const here = gallery({ out: 'a.gif' });
  here.write('a.ts', sceneFile(code));
  const refusal = [{ status: 'invalid', summary: expect.stringMatching(`calls ${call} at .*a\\.ts:3`) }];
  expect(await here.build({ scene: 'a.ts', frames: 2 })).toMatchObject(refusal);
  expect(here.files()).toEqual(['a.ts']);
  await here.build();
  expect(await here.check({ scene: 'a.ts', frames: 2 })).toMatchObject(refusal);
});

test('an entry and its report are plain data', async () => {
  const task = { entry: { scene: 'orbit', frame: 0, cwd: project().dir }, check: false, command: '' };
  const report = await buildEntry(structuredClone(task));
  expect(structuredClone(report)).toStrictEqual(report);
  expect(statuses(report.results)).toBe('built');
});

function plan(renders, filter) {
  const { dir, path } = project();
  mkdirSync(path('real'));
  symlinkSync(path('real'), path('link'), 'junction');
  return planBuild({ path: path('putpixel.config.json'), folder: dir, fields: { renders }, files: [] }, filter);
}

test.each([
  ['a.gif', './x/../a.gif'],
  ['a.gif', 'A.gif'],
  ['real/a.gif', 'link/a.gif'],
  ['f%02d.png', 'f03.png'],
  ['f%d.png', 'f%02d.png'],
  [undefined, 'out/orbit.gif'],
])('%s and %s clash, whatever the filter', async (...outs) => {
  const renders = [...outs.map((out) => ({ scene: 'orbit', out })), 'mode7'];
  await expect(plan(renders, 'mode7')).rejects.toThrow(/entry \d of "renders" and entry \d of "renders" both write/i);
});

test("the filter matches a scene's name or an output's path", async () => {
  const renders = ['orbit', { scene: 'orbit', frame: 1 }, { scene: 'mode7', out: ['a.gif', 'docs/Flight.gif'] }];
  expect(await plan(renders, 'orb')).toHaveLength(2);
  expect(await plan(renders, 'orbit.png')).toMatchObject([{ frame: 1 }]);
  expect(await plan(renders, 'docs/fl')).toMatchObject([{ scene: 'mode7' }]);
  await expect(plan(renders, 'orbti')).rejects.toThrow('Did you mean "orbit"?');
  await expect(plan([{ scene: 'orbit', out: ['a.gif', '-'] }])).rejects.toThrow('writes to "-"');
  await expect(plan([])).rejects.toThrow('lists no renders');
});
