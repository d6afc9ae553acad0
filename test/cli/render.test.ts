import { once } from 'node:events';
import { lstatSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makePng, readGif, readPng } from '../support/decode.js';
import { project, sceneFile } from '../support/project.js';

/** Frame n is one pixel of colour n. */
const COUNTER = sceneFile(`size: [1, 1], fps: 100, frames: 9, palette: Array.from({ length: 256 }, (_, n) => n),
  draw(screen, { frame }) { console.log('noise'); lib.putpixel(screen, 0, 0, frame); }`);
const posix = test.skipIf(process.platform === 'win32');

test('with no -o, an animation is a GIF and a still a PNG, under out/', () => {
  const here = project();
  expect(here.run('render orbit').stderr).toMatch(
    /^out.orbit\.gif: 320x200, [\d.]+ kB, 128 frames, 2\.56 s; dropped 128 frames, .*\n$/,
  );
  expect(here.run('render circle-fixed --scale 2').stderr).toMatch(
    /^out.circle-fixed\.png: 640x400, \d+ B, 1 frame\n$/,
  );
  expect(readGif(here.read('out/orbit.gif')).duration).toBe(256);
});

test('several outputs share a render, each with the frames that suit it', () => {
  const here = project({ 'count.ts': COUNTER });
  const { data } = here.run(
    'render count.ts --from 8 --frames 5 -o a.GIF -o 5%/b%20.png -o f/%03d.png -o - --format rgb24',
  );
  expect([...data]).toEqual([8, 9, 10, 11, 12].flatMap((n) => [0, 0, n]));
  expect(readGif(here.read('a.GIF')).frames.map(({ colors, delay }) => [colors[0], delay])).toEqual([
    [8, 2],
    [10, 3],
  ]);
  expect(readPng(here.read('5%/b%20.png')).colors[0]).toBe(8);
  expect(here.files('f')).toEqual(['008.png', '009.png', '010.png', '011.png', '012.png']);
  expect(readPng(here.read('f/011.png')).colors[0]).toBe(11);
});

test('a contact sheet shows evenly spaced frames, whatever their palettes', () => {
  const here = project({
    'count.ts': COUNTER,
    'fade.ts': sceneFile(`size: [2, 1], frames: 300, draw(screen, { frame, palette }) { palette[0] = frame; }`),
  });
  const framesIn = (file) => [...readPng(here.read(file)).colors].filter((color) => color < 1000);
  here.run('render count.ts --frames 120 --sheet');
  expect(framesIn('out/count-sheet.png')).toEqual([0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110]);
  here.run('render fade.ts --sheet 999 -o all.png');
  expect(new Set(framesIn('all.png')).size).toBe(300);
});

test('180 frames at 60 a second last 3.00 s as a GIF, with no delay under 20 ms', () => {
  const gif = readGif(project({ 'a.mjs': COUNTER.replace('100', '60') }).run('render a.mjs --frames 180 -o -').data);
  expect(gif.duration).toBe(300);
  expect(Math.min(...gif.frames.map(({ delay }) => delay))).toBe(2);
});

test('a default image is found from the scene, and one from --set from the working directory', () => {
  const here = project({
    'art/show.ts': sceneFile(`size: [1, 1], frames: 1, params: { pic: { image: './pic.png' } },
      draw(screen, { params }) { lib.drawSprite(screen, params.pic, 0, 0); }`),
    'art/pic.png': makePng([[0x123456]]),
    'a=é b.png': makePng([[0x654321]]),
  });
  expect(readPng(here.run('render art/show.ts -o -').data).colors[0]).toBe(0x123456);
  expect(readPng(here.run(['render', 'art/show.ts', '-o', '-', '--set', 'pic=a=é b.png']).data).colors[0]).toBe(
    0x654321,
  );
});

test("a throw names the user's line and the frame, and leaves earlier files whole", () => {
  const here = project({
    'bad.ts': sceneFile(`draw(screen, { frame }) {\n  if (frame === 7) throw new Error('oops');\n}`),
    'a.gif': 'earlier',
  });
  const { status, stderr } = here.run('render bad.ts -o a.gif -o f/%d.png');
  expect([status, stderr]).toEqual([
    3,
    'error: bad.ts:4:26: The scene threw in draw, on frame 7: oops\n' +
      `    if (frame === 7) throw new Error('oops');\n${' '.repeat(27)}^\n`,
  ]);
  expect(here.files()).toEqual(['a.gif', 'bad.ts']);
  expect(here.read('a.gif').toString()).toBe('earlier');
});

posix.each(['SIGINT', 'SIGKILL'])('%s stops a scene that hangs, and leaves nothing behind', async (signal) => {
  const here = project({
    'hang.ts': sceneFile(`draw(screen, { frame }) { if (frame === 30) { console.log('stuck'); for (;;); } }`),
    'a.rgb': 'earlier',
  });
  const child = here.start('render hang.ts -o a.rgb');
  await once(child.stderr, 'data');
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([null, signal]);
  expect(here.files()).toEqual(['a.rgb', 'hang.ts']);
  expect(here.read('a.rgb').toString()).toBe('earlier');
});

posix('a symbolic link stays a link', () => {
  const here = project({ 'real/a.png': '' });
  symlinkSync('real/a.png', here.path('link.png'));
  here.run('render circle-fixed -o link.png');
  expect(lstatSync(here.path('link.png')).isSymbolicLink()).toBe(true);
  expect(readPng(here.read('real/a.png')).width).toBe(320);
});

test('a closed pipe ends quietly', async () => {
  const child = project().start('render orbit --format rgb24 -o -');
  await once(child.stdout, 'data');
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([status, stderr.join('')]).toEqual([0, '']);
});

test('a failed write has status 3', () => {
  const { status, stderr } = project({ file: '' }).run('render circle-fixed -o file/a.png');
  expect(status).toBe(3);
  expect(stderr).toMatch(/^error: Cannot write file.a\.png: a part of its path is a file, not a folder\.\n$/);
});
