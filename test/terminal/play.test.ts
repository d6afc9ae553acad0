import { describe, expect, test } from 'vitest';
import { firstDifference, makePng, readPng } from '../support/decode.js';
import { project, sceneFile } from '../support/project.js';
import { hasPty, playIn } from './pty.js';

const scene = (fields) => sceneFile(`size: [8, 8], frames: 1000000, ${fields}`);
const filled = (color) => scene(`palette: ['${color}'], draw() {}`);
const printedCommand = (play) => /^putpixel (render .*)$/m.exec(play.text())[1];

test('with no terminal, it points to render', () => {
  const { status, stderr } = project().run('play orbit');
  expect([status, stderr]).toEqual([2, expect.stringContaining('putpixel render orbit')]);
});

describe.skipIf(!hasPty)(`in a pseudo-terminal${hasPty ? '' : ' (skipped: making one takes python3)'}`, () => {
  test.for([
    ['without', false, ['\x1b[A', '\x1b[D', '\x1b[C']],
    ['with', true, ['\x1b[1;1A', '\x1b[D\x1b[1;1:3D', '\x1b[C']],
  ])('%s key releases, the recording renders the frames that were played', async ([, hasReleases, keys]) => {
    const { dir, run, read, files } = project();
    const args = 'racing-car --size 100x60 --seed 3 --set trail=true --keys 0-99999:up --record lap.keys';
    const play = playIn(dir, args, { columns: 100, rows: 32, hasReleases });
    await play.sees(/frame [1-9]/);
    play.type('\t]]+');
    await play.sees(/frame 0 +paused[^]*turn=1.1/);
    play.type('//..');
    await play.sees(/frame 2 +paused/);
    play.type('/\t');
    for (const key of [...keys, 'q']) {
      const target = (await play.frame()) + 20;
      await play.until(async () => expect(await play.frame()).toBeGreaterThan(target));
      play.type(key);
    }
    expect(await play.ends()).toBe(0);

    expect(read('lap.keys').toString()).toMatch(/^0-\d+:up\n[^]*:left\n[^]*:right\n/m);
    const { data } = run(`${printedCommand(play)} --format rgb24 -o -`);
    const rendered = (frame) => Int32Array.from({ length: 6000 }, (_, n) => data.readUIntBE(3 * (6000 * frame + n), 3));
    const shown = await play.picturesShown(100, 60);
    const lastTake = shown.slice(shown.findLastIndex(({ frame }) => frame === 0));
    expect(lastTake.at(-1).frame).toBeGreaterThan(80);
    for (const { frame, pixels } of lastTake) expect(firstDifference(pixels, rendered(frame))).toBe(-1);

    expect(files('out')).toEqual(['racing-car-0000-2.png', 'racing-car-0000.png', 'racing-car-0002.png']);
    expect(firstDifference(readPng(read('out/racing-car-0002.png')).colors, rendered(2))).toBe(-1);
  });

  test('what is painted with the mouse is recorded, and the mouse is given back', async () => {
    const paint = scene(
      "clear: false, pointer: 'paint', draw(screen, { pointer: p }) { if (p.down) lib.putpixel(screen, p.x, p.y, 15); }",
    );
    const { dir, run } = project({ 'a.ts': paint });
    // The picture is twice its size, on columns 13 to 28 of rows 1 to 8.
    const play = playIn(dir, 'a.ts --record a.keys', { columns: 40, rows: 10 });
    await play.sees(/frame [1-9][^]*Mouse/);
    play.type('\x1b[<0;15;3M\x1b[<0;15;3m\x1b[<2;20;5M\x1b[<0;28;8M\x1b[<0;28;8m');
    const target = (await play.frame()) + 20;
    await play.until(async () => expect(await play.frame()).toBeGreaterThan(target));
    play.type('q');
    expect(await play.ends()).toBe(0);
    const last = run(`${printedCommand(play)} --format rgb24 -o -`).data.subarray(-3 * 64);
    expect([...Array(64).keys()].filter((at) => last[3 * at] > 0)).toEqual([8 * 2 + 1, 8 * 7 + 7]);
    expect(play.output()).toContain('\x1b[?1003h');
  });

  test('it prints the command for the parameters as they were left', async () => {
    const play = playIn(project().dir, 'racing-car --set trail=true', { columns: 100, rows: 32 });
    await play.sees(/frame [1-9]/);
    play.type('\t]]+');
    await play.sees(/frame 0 +paused[^]*turn=1.1/);
    play.type('q');
    expect(await play.ends()).toBe(0);
    expect(printedCommand(play)).toBe('render racing-car --set trail=true --set turn=1.1');
  });

  test.for(['frames', 'a.gif'])('it plays the frames in %s, and steps both ways', async (source) => {
    const colors = [0xff0000, 0x00ff00, 0x0000ff];
    const { dir, run } = project(
      Object.fromEntries(colors.map((color, n) => [`frames/${n}.png`, makePng(Array(8).fill(Array(8).fill(color)))])),
    );
    run('render frames -o a.gif');
    const play = playIn(dir, source, { columns: 48, rows: 26 });
    await play.sees(/frame [12]/);
    play.type('\t0');
    for (const [keys, frame] of [
      ['', 0],
      ['..', 2],
      [',', 1],
    ]) {
      play.type(keys);
      await play.sees(new RegExp(`frame ${frame} +paused`));
      await play.until(() => expect(play.pixels(48, 48)).toEqual(new Int32Array(2304).fill(colors[frame])));
    }
    play.type('q');
    expect(await play.ends()).toBe(0);
  });

  test.for(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s restores the terminal and keeps the recording', async (signal) => {
    const { dir, read } = project();
    const play = playIn(dir, 'racing-car --record a.keys', { hasReleases: true });
    await play.sees(/frame [1-9]/);
    play.signal(signal);
    expect(await play.ends()).toBe(signal);
    expect(read('a.keys').toString()).toMatch(/^# putpixel render racing-car --keys a.keys --frames \d+\n0-\d+:up\n/);
  });

  test('a suspend gives the terminal back, and play then goes on, follows a resize and quits on Esc', async () => {
    const play = playIn(project({ 'a.ts': filled('#f00') }).dir, 'a.ts', { columns: 40, rows: 22, hasReleases: true });
    await play.sees(/frame [1-9]/);
    play.type('\x1b[122;5u');
    await play.stops();
    play.continue();
    await play.sees(/frame [1-9]/);
    expect(play.pixels(40, 40)).toEqual(new Int32Array(1600).fill(0xff0000));
    play.resize(48, 26);
    await play.until(() => expect(play.pixels(48, 48)).toEqual(new Int32Array(2304).fill(0xff0000)));
    play.type('\x1b');
    expect(await play.ends()).toBe(0);
  });

  test('an edit keeps the place, an error shows, and the next save recovers', async () => {
    const { dir, write } = project({
      'a.ts': `import color from './color.ts';\n${scene('palette: [color], draw() {}')}`,
      'color.ts': "export default '#f00';",
    });
    const play = playIn(dir, 'a.ts', { columns: 48, rows: 26, env: { NO_COLOR: '1' } });
    await play.sees(/frame \d\d/);
    play.type('\t');
    await play.sees('paused');
    const frame = await play.frame();
    write('color.ts', 'export default (;');
    await play.sees('error: color.ts:1:17');
    write('color.ts', "export default '#00f';");
    await play.until(() => expect(play.pixels(48, 48)).toEqual(new Int32Array(2304).fill(0x0000ff)));
    expect(await play.frame()).toBeGreaterThanOrEqual(frame);
    expect(play.output()).not.toContain('\x1b[31m');
    play.type('q');
    expect(await play.ends()).toBe(0);
  });

  test('a throw shows on screen, and is reported with the log on the restored terminal', async () => {
    const update = "update({ frame }) { console.log('\\x1b[?1049l' + frame); if (frame === 3) throw Error('flat'); }";
    const play = playIn(project({ 'a.ts': scene(`${update}, draw() {}`) }).dir, 'a.ts');
    await play.sees(/error: a.ts:3:\d+: The scene threw in update, on frame 3: flat\n[^]*stopped/);
    await play.until(() => expect(play.output()).toContain('stopped  3'));
    expect(play.output()).not.toContain('\x1b[?1049l');
    play.type('q');
    expect(await play.ends()).toBe(3);
    expect(play.output()).toMatch(/0\r\n.*1\r\n.*2\r\n.*3\r\nerror: a.ts.*flat\r\n/);
  });

  test('a rejection that nobody waits for shows on screen too', async () => {
    const play = playIn(project({ 'a.ts': scene("draw() { Promise.reject(Error('late')); }") }).dir, 'a.ts');
    await play.sees(/error: a.ts:3:\d+: The scene threw in a timer or a promise: late/);
    play.type('q');
    expect(await play.ends()).toBe(3);
  });

  test('a save, and Ctrl-C, both get out of a scene that hangs', async () => {
    const hanging = (word) => scene(`draw() { console.log('${word}'); for (;;); }`);
    const { dir, write } = project({ 'a.ts': hanging('first') });
    const play = playIn(dir, 'a.ts');
    await play.sees('first');
    write('a.ts', hanging('second'));
    await play.until(() => expect(play.output()).toContain('second'));
    play.type('\x03');
    expect(await play.ends()).toBe(0);
  });

  test('a terminal that stalls misses draws, and the scene no updates', async () => {
    const update = "update({ frame }) { appendFileSync('frames', frame + ' '); }";
    const source = `import { appendFileSync } from 'node:fs';\n${scene(`fps: 200, ${update}, draw() {}`)}`;
    const { dir, read } = project({ 'a.ts': source });
    const updated = () => read('frames').toString().trim().split(' ').map(Number);
    const play = playIn(dir, 'a.ts');
    await play.sees(/frame [1-9]/);
    play.setStalled(true);
    await play.until(async () => expect(updated().length).toBeGreaterThan((await play.frame()) + 100));
    const reached = updated().length;
    play.setStalled(false);
    await play.until(async () => expect(await play.frame()).toBeGreaterThan(reached));
    play.type('q');
    expect(await play.ends()).toBe(0);

    expect(updated()).toEqual([...updated().keys()]);
    const shown = (await play.picturesShown(1, 1)).map(({ frame }) => frame);
    expect(Math.max(...shown.slice(1).map((frame, n) => frame - shown[n]))).toBeGreaterThan(50);
  });

  test('a recording never replaces an input', async () => {
    const { dir, read } = project({ 'a.ts': filled('#f00') });
    const play = playIn(dir, 'a.ts --record ./a.ts');
    await play.sees('The recording would replace a.ts');
    expect(read('a.ts').toString()).toBe(filled('#f00'));
  });
});
