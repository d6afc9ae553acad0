import { pathToFileURL } from 'node:url';
import { defineScene, runScene } from 'putpixel';
import { expect, test } from 'vitest';
import {
  checkGolden,
  compareFiles,
  loadImage,
  loadRun,
  render,
  renderBytes,
  renderFrames,
  sceneInfo,
} from '../../src/node.js';
import { colorsOf, makePng, readPng } from '../support/decode.js';
import { project, sceneFile } from '../support/project.js';

test('a scene renders alike to frames, to bytes and to a file, with progress', async () => {
  const here = project();
  const options = { scene: 'rotozoom', size: '40x30', from: 5, frames: 3, scale: 2 };
  const frames = [];
  for await (const frame of renderFrames(options)) frames.push(frame);
  expect(frames.map(({ frame, time }) => [frame, time])).toEqual([
    [5, 0],
    [6, 0.01],
    [7, 0.02],
  ]);
  expect(readPng(await renderBytes({ ...options, frames: 1 })).colors).toEqual(colorsOf(frames[0]));

  const progress = [];
  const [result] = await render({
    ...options,
    cwd: here.dir,
    out: 'a.apng',
    fps: 100,
    onProgress: (...args) => progress.push(args),
  });
  expect(here.read('a.apng')).toEqual(await renderBytes({ ...options, format: 'apng', fps: 100 }));
  expect(result).toEqual({
    path: here.path('a.apng'),
    format: 'apng',
    width: 80,
    height: 60,
    bytes: here.read('a.apng').length,
    frames: 3,
    seconds: 0.03,
  });
  expect(progress.at(-1)).toEqual([8, 8]);
  expect(await loadImage(here.path('a.apng'))).toMatchObject({ width: 80, height: 60 });
  expect(await sceneInfo('rotozoom')).toMatchObject({ frames: 256, topic: 'Rotation' });
});

test.each([{ frames: 9_000_000 }, { frame: 9_000_000 }])(
  'a signal stops %j and leaves the earlier file',
  async (range) => {
    const here = project({ 'a.gif': 'earlier' });
    const scene = defineScene({ update: () => new Uint8Array(1 << 16).fill(1), draw() {} });
    const rendering = render({ scene, ...range, out: here.path('a.gif'), signal: AbortSignal.timeout(30) });
    await expect(rendering).rejects.toMatchObject({ name: 'TimeoutError' });
    expect([here.files(), here.read('a.gif').toString()]).toEqual([['a.gif'], 'earlier']);
  },
);

test('a misspelt option is refused', async () => {
  await expect(render({ scene: 'orbit', sacle: 2 })).rejects.toThrow('Did you mean "scale"?');
  await expect(checkGolden({ scene: 'orbit', updat: true })).rejects.toThrow('Did you mean "update"?');
  const picture = project({ 'a.png': makePng([[1]]) }).path('a.png');
  await expect(compareFiles(picture, picture, { tolerance: 3 })).rejects.toThrow('Unknown option "tolerance"');
});

test.each([render, renderBytes, checkGolden])('%o says that it takes one object', async (call) => {
  await expect(call('./fire.ts', {})).rejects.toThrow(`${call.name}({ scene: './fire.ts', … })`);
});

test.each(['pic1.png', './x/../pic1.png', 'pic%d.png'])('the output %s, which is an input, is refused', async (out) => {
  const here = project({
    'a.ts': sceneFile("params: { pic: { image: './pic1.png' } }, draw() {}"),
    'pic1.png': makePng([[1]]),
  });
  await expect(render({ scene: 'a.ts', cwd: here.dir, out })).rejects.toThrow('which the scene reads');
});

test('a key script comes from a file as an editor saves it, and its faults name the line', async () => {
  const here = project({
    '2 laps.keys': Buffer.from('\ufeff# Away!\r\n0-60:up   # full throttle\r\n\r\n20-40:LEFT\r\n', 'utf16le'),
    'bad.keys': '0:up\n5:lfet',
  });
  const frameWith = (keys) => renderBytes({ scene: 'racing-car', frame: 200, cwd: here.dir, keys });
  expect(await frameWith('2 laps.keys')).toEqual(await frameWith('0-60:up 20-40:left'));
  expect(await frameWith('2 laps.keys')).not.toEqual(await frameWith('0-60:up'));
  await expect(frameWith('bad.keys')).rejects.toThrow(/bad\.keys.*line 2: Unknown key "lfet"/);
  await expect(frameWith('bat.keys')).rejects.toThrow(/Did you mean .*bad\.keys/);
  await expect(frameWith('up')).rejects.toThrow('Write FRAME:KEY');
});

test("loadRun steps a scene whose script is a file beside it, and runScene's refusal names it", async () => {
  const here = project({
    'bee/a.ts': sceneFile(`keys: { up: '' }, script: './tour.keys', setup: () => ({ y: 0 }),
      update({ state, keys }) { state.y += keys.up; }, draw() {}`),
    'bee/tour.keys': '1-2:up',
  });
  const heightWith = async (options) => {
    const run = await loadRun(pathToFileURL(here.path('bee/a.ts')), options);
    run.draw(5);
    return run.state.y;
  };
  expect([await heightWith(), await heightWith({ keys: '0:up' })]).toEqual([2, 1]);
  expect(() => runScene(defineScene({ script: './tour.keys', draw() {} }))).toThrow(/tour\.keys" is a file.*loadRun/);
});

test('checkGolden names a golden after its scene, and warns of a loop that is none', async () => {
  const fields = 'size: [4, 1], frames: 3, loop: true, draw(screen, { frame }) { screen.pixels[frame] = 1; }';
  const here = project({ 'dot.ts': sceneFile(fields) });
  const record = (options) => checkGolden({ scene: 'dot.ts', cwd: here.dir, update: true, ...options });
  expect(await record({ scene: pathToFileURL(here.path('dot.ts')) })).toMatchObject({
    name: 'dot',
    status: 'recorded',
    details: [expect.stringMatching(/frame 3 differs from frame 0.*--loop auto/)],
  });
  const round = defineScene({
    size: [4, 1],
    frames: 3,
    loop: true,
    draw: (to, { frame }) => (to.pixels[frame % 3] = 1),
  });
  for (const options of [{ frames: 2 }, { keys: '' }, { scene: round, name: 'round' }]) {
    expect(await record(options)).toMatchObject({ failed: false, details: [] });
  }
  await expect(record({ scene: round })).rejects.toThrow('needs a "name"');
});
