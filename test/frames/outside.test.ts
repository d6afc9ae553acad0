import { execFileSync, spawn } from 'node:child_process';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { loadImage, render, renderBytes, renderFrames } from '../../src/node.js';
import { makePng, readApng, readGif, readPng } from '../support/decode.js';
import { encodeGif } from '../support/encode.js';
import { project } from '../support/project.js';

/** Frame `n` is two pixels: its own number as a colour, and white. */
const png = (n) => makePng([[n, 0xffffff]]);
const folder = (numbers, name = (n) => `frames/frame${n}.png`) =>
  Object.fromEntries(numbers.map((n) => [name(n), png(n)]));
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => from + n);
const shown = (gif) =>
  readGif(gif)
    .frames.map(({ colors, delay }) => `${colors[0]}:${delay}`)
    .join(' ');
const rawFrames = (count) => Buffer.from(range(0, count - 1).flatMap((n) => [0, 0, n, 255, 255, 255]));

const pipe = (here, input, flags) => here.run(`render - ${flags}`, {}, input);

describe('files', () => {
  test.each([
    'frames',
    'frames/frame%d.png',
    'frames/frame8.png frames/frame9.png frames/frame10.png',
    'frames/frame10.png frames/frame8.png frames/frame9.png',
  ])('%s gives the frames in the order of their numbers, at 50 a second', (source) => {
    const here = project({
      ...folder([8, 9, 10]),
      'frames/._frame8.png': 'x',
      'frames/notes.txt': '',
    });
    expect(here.run(`render ${source} -o a.gif`).status).toBe(0);
    expect(shown(here.read('a.gif'))).toBe('8:2 9:2 10:2');
  });

  test('files that are not in the order of a shell pattern stay as they were named', () => {
    const here = project(folder([1, 2, 3], (n) => `f${n}.png`));
    here.run('render f3.png f1.png f2.png --source-fps 10');
    expect(shown(here.read('out/f.gif'))).toBe('3:10 1:10 2:10');
  });

  test("a built-in scene's name wins over a folder", () => {
    const here = project(folder([1], (n) => `orbit/${n}.png`));
    expect(here.run('render orbit --frame 0').stderr).toContain('320x200');
    expect(here.run('render ./orbit').stderr).toContain('out/orbit.png: 2x1');
  });

  test.each([
    [{ from: 1, frames: 2 }, '1:2 2:2'],
    [{ fps: 25 }, '0:4 2:4'],
    [{ pingPong: true }, '0:2 1:2 2:2 3:2 2:2 1:2'],
    [{ startFrame: 3, speed: 0.5, pause: 1 }, '3:4 0:4 1:4 2:104'],
  ])('%j works as for a scene', async (options, expected) => {
    const here = project(folder(range(0, 3)));
    expect(shown(await renderBytes({ source: 'frames', cwd: here.dir, ...options }))).toBe(expected);
  });

  test('a loop is found among the frames, and frames with none are all kept', async () => {
    const loop = async (numbers) => shown(await renderBytes({ source: numbers.map(png), loop: 'auto' }));
    expect(await loop([1, 2, 3, 1, 2, 3, 1])).toBe('1:2 2:2 3:2');
    expect(await loop([1, 2, 3, 4])).toBe('1:2 2:2 3:2 4:2');
  });

  test.each([
    [{}, '1:10 2:3 3:200'],
    [{ speed: 0.5, pingPong: true }, '1:20 2:6 3:400 2:6'],
    [{ from: 1 }, '2:3 3:200'],
    [{ fps: 10 }, '1:10 2:10 3:193'],
    [{ sourceFps: 25 }, '1:4 2:4 3:4'],
  ])('a GIF keeps its timing and plays, with %j', async (options, expected) => {
    const pictures = [1, 2, 3].map((color) => ({ width: 1, height: 1, pixels: Uint8Array.of(0), palette: [color] }));
    const here = project({ 'in.gif': encodeGif(pictures, (n) => [0.1, 0.13, 2.13][n], { plays: 3 }) });
    const gif = await renderBytes({ source: 'in.gif', cwd: here.dir, ...options });
    expect([shown(gif), readGif(gif).loops]).toEqual([expected, 2]);
  });

  test.each([
    ['a repeated number', (here) => here.write('frames/frame02.png', png(2)), '', 'have the same number'],
    [
      'another size',
      (here) => here.write('frames/frame3.png', makePng([[1]])),
      '',
      'frames/frame3.png is 1x1 and frames/frame1.png is 2x1',
    ],
    [
      'a damaged file',
      (here) => here.write('frames/frame3.png', png(3).subarray(0, 45)),
      '',
      'Cannot use frames/frame3.png as a frame',
    ],
    ['too few', () => {}, ' --frames 4', 'There is no frame 3: the source has 3 frames'],
    ['a frame as the output', () => {}, ' -o frames/frame2.png', 'would replace frames/frame2.png'],
    ['the frames as the output', () => {}, ' -o frames/frame%d.png', 'would replace frames/frame1.png'],
    ["a scene's option", () => {}, ' --seed 2', '--seed is for a scene'],
    ['a size', () => {}, ' --size 4x4', 'give --scale'],
  ])('%s is refused by name, and nothing is replaced', (_, spoil, flags, message) => {
    const here = project({ ...folder([1, 2, 3]), 'a.gif': 'old' });
    spoil(here);
    const before = here.files().map(here.read);
    expect(here.run(`render frames -o a.gif${flags}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect(here.files().map(here.read)).toEqual(before);
  });

  test.each([
    ['frames/%d.png', '09.png does not fit frames/%d.png'],
    ['frames/*.jpg', 'No image fits frames/*.jpg'],
    ['frames a.gif', 'frames is a folder. Give it alone, and name any output with --out'],
    ['a.rgb', 'give --raw and --size'],
    ['a.tga', 'Make it into PNGs first'],
    ['a.mp4 frames/09.png', 'a.mp4 cannot be joined'],
    ['frames --vary a=1,2', '--vary is for a scene'],
    ['orbit --vary radiusX=1,2 --vary radiusY=1,2', '--vary takes one parameter'],
  ])('render %s is refused for its true cause', (words, message) => {
    const here = project({ 'frames/09.png': png(9), 'frames/10.png': png(10), 'a.rgb': '', 'a.mp4': '' });
    expect(here.run(`render ${words}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test('a folder in the place of a scene is sent to "source"', async () => {
    const cwd = project(folder([1])).path('');
    await expect(renderBytes({ scene: 'frames', cwd })).rejects.toThrow('give it as the "source"');
  });

  test('the end of a longer sequence does not stay unnoticed', () => {
    const here = project(folder([0, 1, 2]));
    const { stderr } = here.run('render orbit --frames 2 -o frames/frame%d.png');
    expect(stderr).toContain('1 earlier file, such as frames/frame2.png');
    expect(here.run('render orbit --frames 3 -o frames/frame%d.png').stderr).not.toContain('earlier');
  });

  test('no hint offers a file that exists as the output', () => {
    const here = project({ 'f2.png': png(2) });
    expect(here.run('render orbit f2.png').stderr).not.toContain('-o');
    expect(here.run('render orbit a.png').stderr).toContain('-o a.png');
  });

  test("a config's entry takes a source", () => {
    const renders = [{ source: 'frames', out: 'a.gif', sourceFps: 10 }];
    const here = project({ ...folder([1, 2]), 'putpixel.config.json': JSON.stringify({ renders }) });
    expect([here.run('build').status, shown(here.read('a.gif'))]).toEqual([0, '1:10 2:10']);
    here.write('frames/frame3.png', png(3));
    expect(here.run('build --check').stdout).toMatch(/^stale/);
  });

  test('diff lists files in the order of their numbers', () => {
    const here = project({ ...folder([9, 10], (n) => `a/frame${n}.png`), 'b/x.png': png(0) });
    expect(here.run('diff a b').stdout).toMatch(/frame9[^]*frame10/);
  });
});

describe('every frame is given', () => {
  const dot = (color) => ({ width: 2, height: 1, pixels: Uint8Array.of(0, 0), palette: [color] });
  const gif = (colors, plays = 3) => encodeGif(colors.map(dot), (n) => [0.1, 0.4][n], { plays });
  const [a, b] = [gif([1, 2]), gif([3, 4])];
  const read = async (source, files = {}, options = {}) =>
    shown(await renderBytes({ source, cwd: project(files).dir, format: 'gif', ...options }));

  test('animations are joined whole, with their timing, from files and from bytes', async () => {
    const files = { 'f/1.gif': a, 'f/2.png': png(9), 'f/3.gif': b };
    const expected = '1:10 2:30 9:2 3:10 4:30';
    for (const source of ['f', Object.keys(files), Object.values(files)])
      expect(await read(source, files)).toBe(expected);
    expect(await read('f', files, { from: 1, frames: 3, pingPong: true })).toBe('2:30 9:2 3:10 9:2');
    for (const source of [a, [a].values(), [a, b]]) expect(readGif(await renderBytes({ source })).loops).toBe(2);
  });

  test.each([[[a, b]], [[png(1), a]]])('a stream that joins an animation is refused, %#', (parts) =>
    expect(read(parts.values())).rejects.toThrow('A stream cannot join an animation'),
  );

  test('a file gives each PNG that was appended to it, and its padding is none', async () => {
    expect(await read('a.png', { 'a.png': Buffer.concat([png(1), png(2)]) })).toBe('1:2 2:2');
    expect(await read(Buffer.concat([png(1), Buffer.from('padding')]))).toBe('1:2');
    await expect(read(Buffer.concat([png(1), Buffer.from('saved\n'), png(2)]))).rejects.toThrow('the text "saved"');
  });

  test.each([
    ['f/old.gif', 'Name one of them: '],
    ['f/3.webp', '3.webp cannot be joined'],
    ['f/3.tga', '3.tga is in a format that is not read'],
    ['f/more/deeper/1.png', 'images in a folder of their own'],
  ])('a folder with %s is refused', (path, message) =>
    expect(read('f', { 'f/1.png': png(1), 'f/2.png': png(2), [path]: a })).rejects.toThrow(message),
  );

  test("a render's own output does not stop the next", async () => {
    const cwd = project(folder([1, 2], (n) => `${n}.png`)).dir;
    for (const out of [undefined, undefined, 'a.gif', 'a.gif'])
      expect(await render({ source: '.', out, cwd })).toMatchObject([{ frames: 2 }]);
  });
});

describe('an alpha of 0', () => {
  const frame = ([red, alpha]) => ({ width: 1, height: 1, data: Uint8Array.of(red, 0, 0, alpha) });
  const kinds = (pixels) => [
    { source: pixels.map(frame), fps: 10 },
    { source: pixels.map(frame).values() },
    { source: pixels.map((pixel) => frame(pixel).data), raw: 'rgba', size: '1x1', frames: pixels.length },
  ];

  // prettier-ignore
  test.each([
    ['one frame', [[9, 0]]],
    ['a black frame and a picture', [[0, 0], [9, 0], [0, 0]]],
  ])('that hides %s is refused', async (_, pixels) => {
    for (const options of kinds(pixels)) await expect(renderBytes(options)).rejects.toThrow('rgbx or bgrx');
  });

  // prettier-ignore
  test('that hides a changing picture after a visible frame is refused', () =>
    expect(renderBytes({ source: [[1, 255], [2, 0], [3, 0], [4, 0]].map(frame) })).rejects.toThrow('rgbx or bgrx'));

  // prettier-ignore
  test.each([
    ['two slides that fade', [[9, 0], [9, 255], [9, 0], [5, 0], [5, 255], [5, 0]]],
    ['a clear canvas', [[0, 0], [0, 0]]],
  ])('is taken in %s', async (_, pixels) => {
    for (const options of kinds(pixels)) expect((await renderBytes(options)).length).toBeGreaterThan(0);
  });
});

describe('streams', () => {
  test.each([
    ['rgb24', [1, 2, 3], 255],
    ['rgba', [1, 2, 3, 77], 77],
    ['rgbx', [1, 2, 3, 0], 255],
    ['bgra', [3, 2, 1, 77], 77],
    ['bgrx', [3, 2, 1, 0], 255],
  ])('%s is read in its order', async (raw, pixel, alpha) => {
    const bytes = await renderBytes({ source: Uint8Array.from(pixel), raw, size: '1x1', format: 'png' });
    expect([...PNG.sync.read(Buffer.from(bytes)).data]).toEqual([1, 2, 3, alpha]);
  });

  test('PNGs come from standard input', () => {
    const here = project();
    pipe(here, Buffer.concat([1, 2, 3].map(png)), '-o a.gif');
    expect(shown(here.read('a.gif'))).toBe('1:2 2:2 3:2');
  });

  test('raw frames come from standard input', () => {
    const here = project();
    expect(pipe(here, rawFrames(3), '--raw rgb24 --size 2x1 -o a.gif --scale 2').stderr).toContain('4x2');
    expect(shown(here.read('a.gif'))).toBe('0:2 1:2 2:2');
  });

  test('any length of stream is timed as the same frames in a list', async () => {
    for (const count of range(1, 12)) {
      for (const options of [{ fps: 10 }, { fps: 20, pause: 0.3 }, { speed: 3 }, { from: count >> 1, speed: 0.3 }]) {
        const chunks = [...rawFrames(count)].map((byte) => Uint8Array.of(byte));
        const streamed = await renderBytes({ source: chunks, raw: 'rgb24', size: '2x1', format: 'gif', ...options });
        const listed = await renderBytes({ source: range(0, count - 1).map(png), format: 'gif', ...options });
        expect(shown(streamed), JSON.stringify({ count, options })).toBe(shown(listed));
      }
    }
  });

  test.each([
    [rawFrames(3).subarray(0, 16), '', 'in the middle of frame 2, after 4 of its 6 bytes'],
    [Buffer.alloc(0), '', 'the source has 0 frames'],
    [rawFrames(3), ' --frames 5', 'There is no frame 4'],
    ...['--ping-pong', '--loop auto', '--start-frame 1', '--max-size 1MB', '--sheet -o s.png'].map((flag) => [
      rawFrames(3),
      ` ${flag}`,
      `${flag.split(' ')[0]} needs to know all the frames first`,
    ]),
  ])('a pipe that cannot serve says why, %#', (input, flags, message) => {
    const here = project({ 'a.gif': 'old' });
    expect(pipe(here, input, `--raw rgb24 --size 2x1 -o a.gif${flags}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect([here.files(), String(here.read('a.gif'))]).toEqual([['a.gif'], 'old']);
  });

  test.skipIf(process.platform === 'win32')('a named pipe is read, unless nothing writes to it', async () => {
    const here = project({ 'a.rgb': rawFrames(3) });
    execFileSync('mkfifo', [here.path('pipe')]);
    const read = (source) => renderBytes({ source, raw: 'rgb24', size: '2x1', cwd: here.dir });
    await expect(read('pipe')).rejects.toThrow('a pipe that nothing writes to');
    await expect(read('/dev/zero')).rejects.toThrow('it is a device');
    spawn('sh', ['-c', 'cat a.rgb > pipe'], { cwd: here.dir });
    expect(shown(await read('pipe'))).toBe('0:2 1:2 2:2');
  });

  test.each([{}, { raw: 'rgb24', size: '2x1' }])(
    'a generator that throws fails as a scene does, with %j',
    (options) => {
      function* frames() {
        yield options.raw ? rawFrames(1) : png(0);
        throw new Error('illegal opcode');
      }
      return expect(renderBytes({ source: frames(), ...options })).rejects.toMatchObject({
        name: 'SceneError',
        message: 'The source threw after it gave 1 item: illegal opcode',
      });
    },
  );

  test('frames are taken one at a time, and their maker may reuse its memory', async () => {
    const data = new Uint8ClampedArray([0, 0, 0, 255]);
    let made = 0;
    async function* frames() {
      for (;;) yield { width: 1, height: 1, data: data.fill(++made, 2, 3) };
    }
    const taken = [];
    for await (const frame of renderFrames({ source: frames(), frames: 3 })) taken.push([frame, made]);
    expect(taken.map(([{ palette }, made]) => [palette[0], made])).toEqual([
      [1, 1],
      [2, 2],
      [3, 3],
    ]);
  });
});

describe('frames in memory', () => {
  test('each kind is taken, alone or mixed', async () => {
    const here = project({ 'a.png': png(3) });
    const data = new Uint8ClampedArray([0, 0, 1, 255, 255, 255, 255, 255]);
    const picture = { width: 2, height: 1, pixels: Uint8Array.of(1, 0), palette: [0xffffff, 4] };
    const kinds = [{ width: 2, height: 1, data }, png(2), await loadImage(here.path('a.png')), picture];
    expect(shown(await renderBytes({ source: kinds }))).toBe('1:2 2:2 3:2 4:2');
    for (const [n, source] of kinds.entries())
      expect([...readPng(await renderBytes({ source })).colors]).toEqual([n + 1, 0xffffff]);
  });

  test.each([
    [{ source: [png(1), 7] }, 'Cannot use frame 1, 7'],
    [{ source: { width: 2, height: 2, data: new Uint8Array(4) } }, 'must have 16 bytes, but it has 4'],
    [{ source: [] }, 'the source has 0 frames'],
    [{ source: png(1), scene: 'orbit' }, 'not both'],
    [{ scene: 'orbit', sourceFps: 3 }, '`sourceFps` is for frames from another program'],
    [{}, 'Give a `scene`, or a `source`'],
  ])('bad frames are refused, %#', (options, message) => expect(renderBytes(options)).rejects.toThrow(message));
});

describe('true colour', () => {
  /** 4,096 colours, and a red square that moves over them. */
  function photo(n, alpha = 255) {
    const data = new Uint8ClampedArray(4 * 64 * 64);
    for (let at = 0; at < 64 * 64; at++) {
      const [x, y] = [at % 64, at >> 6];
      data.set(x >> 3 === n && y < 8 ? [255, 0, 0, 255] : [2 * x, 4 * y, 128, alpha], 4 * at);
    }
    return { width: 64, height: 64, data };
  }
  const colorsOf = ({ data }) =>
    range(0, 4095).map((at) => (data[4 * at] << 16) | (data[4 * at + 1] << 8) | data[4 * at + 2]);
  const distance = (a, b) =>
    Math.max(...[0, 8, 16].map((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255))));
  const flat = (color, hole = -1) =>
    makePng(range(0, 63).map((y) => range(0, 63).map((x) => (x + y === hole ? -1 : color))));

  test('a PNG keeps every colour and its alpha, enlarged too', async () => {
    expect([...PNG.sync.read(Buffer.from(await renderBytes({ source: photo(0, 77) }))).data]).toEqual([
      ...photo(0, 77).data,
    ]);
    const { colors } = readPng(await renderBytes({ source: photo(0), scale: 2 }));
    expect(colors[128 * 127 + 127]).toBe(colorsOf(photo(0)).at(-1));
  });

  test.each([
    ['a list', (frames) => frames],
    ['a stream', (frames) => frames.values()],
  ])('an APNG keeps every colour of %s, whichever frame first has many', async (_, wrap) => {
    const { frames } = readApng(await renderBytes({ source: wrap([flat(5), photo(0), photo(1)]), format: 'apng' }));
    expect(frames.map(({ colors }) => [...colors])).toEqual([
      Array(4096).fill(5),
      colorsOf(photo(0)),
      colorsOf(photo(1)),
    ]);
  });

  test.each([false, true])(
    'a GIF is quantised with a warning, and what stands still stays; dither: %s',
    async (dither) => {
      const here = project();
      const warnings = [];
      const source = range(0, 4).map((n) => photo(n));
      await render({ source, dither, out: 'a.gif', cwd: here.dir, onWarning: (text) => warnings.push(text) });
      const { frames } = readGif(here.read('a.gif'));
      expect(warnings).toEqual([expect.stringContaining('quantised')]);
      for (const [n, { colors }] of frames.entries()) {
        expect(Math.max(...colorsOf(source[n]).map((color, at) => distance(color, colors[at])))).toBeLessThan(24);
        expect(colors.subarray(8 * 64)).toEqual(frames[0].colors.subarray(8 * 64));
      }
    },
  );

  test('dithering breaks up the bands of a slow ramp', async () => {
    const ramp = makePng(range(0, 63).map((y) => range(0, 255).map((x) => (x << 16) | ((y & 12) << 12))));
    async function bandWidth(dither) {
      const [{ colors }] = readGif(await renderBytes({ source: ramp, format: 'gif', dither })).frames;
      const edges = colors.filter((color, at) => color !== colors[at - 1]).length;
      return colors.length / edges;
    }
    expect(await bandWidth(false)).toBeGreaterThan(4);
    expect(await bandWidth(true)).toBeLessThan(3);
  });

  test('a frame of few colours is exact in a GIF, with its holes, after any other kind of frame', async () => {
    const few = [flat(5, 3), flat(5), flat(5, 9), flat(6, 4)];
    const source = [few[0], few[1], photo(0), few[2], few[3], photo(1), few[1]];
    const { frames } = readGif(await renderBytes({ source }));
    for (const [n, frame] of source.entries())
      if (few.includes(frame)) expect(frames[n].colors).toEqual(readPng(frame).colors);
  });
});
