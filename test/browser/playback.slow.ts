// Our GIFs and APNGs as Chromium and ffmpeg play them, against the frames that went in.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { circlefill, defineScene, rgb } from '../../src/index.js';
import { render, renderFrames } from '../../src/render/render.js';
import { project } from '../support/project.js';
import { launchChromium } from './chromium.js';

const browser = await launchChromium();
afterAll(() => browser.close());

/** It stands still for frames 4 to 6, which a file may merge. */
const ball = defineScene({
  size: [47, 31],
  fps: 25,
  frames: 12,
  draw(screen, { frame }) {
    const step = frame < 4 ? frame : Math.max(4, frame - 2);
    circlefill(screen, 40, 6, 4, 9);
    circlefill(screen, 4 * step, 8 + step, 6, 14);
  },
});

/** 2,048 colours in all. */
const fade = defineScene({
  size: [32, 16],
  fps: 20,
  frames: 8,
  palette: Array.from({ length: 256 }, (_, index) => rgb(index, 0, 0)),
  draw(screen, { frame, palette }) {
    screen.pixels.forEach((_, at) => (screen.pixels[at] = at >> 1));
    palette.forEach((_, index) => (palette[index] = rgb(index, 30 * frame, 255 - index)));
  },
});

const fast = defineScene({
  size: [200, 8],
  fps: 60,
  frames: 180,
  draw: (screen, { frame }) => circlefill(screen, frame + 4, 4, 3, 12),
});

/** A tile of 256 colours, repeated, so that a full LZW table is worth keeping. A dot at each end leaves holes between. */
const tiles = defineScene({
  size: [256, 160],
  fps: 25,
  frames: 3,
  palette: Array.from({ length: 256 }, (_, index) => rgb(index, 255 - index, 7 * (index & 31))),
  draw(screen, { frame }) {
    screen.pixels.forEach((_, at) => (screen.pixels[at] = at * (1 + 2 * ((at >> 8) & 7))));
    circlefill(screen, 5 + frame, 5, 3, 9);
    circlefill(screen, 250 - frame, 150, 3, 14);
  },
});

/** It grows for three frames, which keep the screen, and then starts again, which must clear it. */
const trail = defineScene({
  size: [47, 31],
  fps: 25,
  frames: 7,
  draw(screen, { frame }) {
    for (let dot = 0; dot <= frame % 4; dot++) circlefill(screen, 5 + 11 * dot, 5 + 6 * dot, 4, 9 + dot);
  },
});

const CASES = [
  { name: 'deferred clears', options: { scene: tiles, optimize: true }, frames: 3, fps: 25 },
  { name: 'a still backdrop', options: { scene: 'bounding', frames: 8 }, frames: 8, fps: 50 },
  { name: '--transparent on a trail', options: { scene: trail, transparent: true, scale: 2 }, frames: 7, fps: 25 },
  { name: 'a built-in scene', options: { scene: 'mode7', frames: 40, fps: 50 }, frames: 20, fps: 50 },
  { name: '--optimize', options: { scene: 'mode7', frames: 40, fps: 50, optimize: true }, frames: 20, fps: 50 },
  { name: '--optimize on a sprite', options: { scene: ball, scale: 3, optimize: true }, frames: 12, fps: 25 },
  { name: '--transparent', options: { scene: ball, transparent: true }, frames: 12, fps: 25 },
  {
    name: '--transparent --optimize',
    options: { scene: ball, transparent: true, optimize: true },
    frames: 12,
    fps: 25,
  },
  { name: '--plays 1', options: { scene: ball, plays: 1 }, frames: 12, fps: 25 },
  { name: '--plays 3', options: { scene: ball, plays: 3 }, frames: 12, fps: 25 },
  { name: '--ping-pong', options: { scene: ball, pingPong: true }, frames: 22, fps: 25 },
  { name: 'more than 256 colours', options: { scene: fade, optimize: true }, frames: 8, fps: 20 },
  { name: '60 frames a second', options: { scene: fast }, frames: { gif: 150, apng: 180 }, fps: 60 },
];

/** Players differ in the colour that they give a transparent pixel. */
function hashOf(rgba) {
  for (let at = 0; at < rgba.length; at += 4) if (rgba[at + 3] === 0) rgba.fill(0, at, at + 3);
  return createHash('sha256').update(rgba).digest('hex').slice(0, 16);
}

/** Each picture that is seen, and for how many milliseconds. */
function merged(frames) {
  const runs = [];
  for (const frame of frames) {
    if (runs.at(-1)?.hash === frame.hash) runs.at(-1).milliseconds += frame.milliseconds;
    else runs.push({ ...frame });
  }
  return runs;
}

async function drawn({ transparent, ...options }, fps) {
  const frames = [];
  for await (const { pixels, palette } of renderFrames({ ...options, fps })) {
    const rgba = Buffer.alloc(4 * pixels.length);
    pixels.forEach((index, at) => rgba.writeUInt32BE(transparent && !index ? 0 : palette[index] * 256 + 255, 4 * at));
    frames.push({ hash: hashOf(rgba), milliseconds: 1000 / fps });
  }
  return frames;
}

async function playInChromium({ path, format }, blankPage) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  // ImageDecoder needs a secure context, which a file is and about:blank is not.
  await page.goto(pathToFileURL(blankPage).href);
  const file = { base64: readFileSync(path, 'base64'), type: format === 'gif' ? 'image/gif' : 'image/png' };
  const { frames, repetitions } = await page.evaluate(async ({ base64, type }) => {
    const decoder = new ImageDecoder({ data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)), type });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const frames = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const { displayWidth: width, displayHeight: height, duration } = image;
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(image, 0, 0);
      image.close();
      let bytes = '';
      for (const byte of context.getImageData(0, 0, width, height).data) bytes += String.fromCharCode(byte);
      frames.push({ base64: btoa(bytes), milliseconds: duration / 1000 });
    }
    return { frames, repetitions: decoder.tracks.selectedTrack.repetitionCount };
  }, file);
  return {
    frames: frames.map(({ base64, milliseconds }) => ({ hash: hashOf(Buffer.from(base64, 'base64')), milliseconds })),
    plays: repetitions + 1,
  };
}

function run(program, ...args) {
  const { status, error, stdout, stderr } = spawnSync(program, ['-v', 'error', ...args], { maxBuffer: 1 << 30 });
  if (status !== 0) throw new Error(`These tests need ${program}, which failed: ${error ?? stderr}`);
  return { stdout, stderr: stderr.toString() };
}

function playInFfmpeg({ path, format, width, height }) {
  const { packets } = JSON.parse(run('ffprobe', '-of', 'json', '-show_entries', 'packet=duration_time', path).stdout);
  const raw = run('ffmpeg', '-i', path, '-fps_mode', 'passthrough', '-pix_fmt', 'rgba', '-f', 'rawvideo', '-').stdout;
  const size = 4 * width * height;
  return {
    frames: packets.map((packet, n) => ({
      hash: hashOf(raw.subarray(n * size, (n + 1) * size)),
      milliseconds: 1000 * packet.duration_time,
    })),
    plays: format === 'gif' ? gifPlays(path) : apngPlays(path),
  };
}

/** ffmpeg 5.1 plays even its own GIFs once less than they ask, so this finds which of its own ours plays like. */
function gifPlays(path) {
  const count = (...args) => run('ffprobe', '-show_entries', 'packet=pts', '-of', 'csv', ...args).stdout.toString();
  const timesPlayed = (file) => {
    const once = count(file).trim().split('\n').length;
    return (
      count('-ignore_loop', '0', '-read_intervals', `%+#${5 * once}`, file)
        .trim()
        .split('\n').length / once
    );
  };
  const times = timesPlayed(path);
  return [Infinity, 1, 3, 4].find((plays) => {
    const repeats = plays === Infinity ? 0 : plays - 1 || -1;
    run('ffmpeg', '-y', '-f', 'lavfi', '-i', 'testsrc=s=8x8:r=10:d=1', '-loop', `${repeats}`, `${path}.own.gif`);
    return timesPlayed(`${path}.own.gif`) === times;
  });
}

/** Told to loop, ffmpeg 5.1 plays even its own APNGs for ever, so this is the count that it says it read. */
function apngPlays(path) {
  return Number(/num_play: (\d+)/.exec(run('ffprobe', '-v', 'debug', path).stderr)[1]) || Infinity;
}

async function renderAndPlay(options, format, play) {
  const here = project({ 'blank.html': '<!doctype html>' });
  const [file] = await render({ ...options, out: here.path(`a.${format}`) });
  const { frames, plays } = await play(file, here.path('blank.html'));
  return { seen: merged(frames), plays, total: frames.reduce((sum, frame) => sum + frame.milliseconds, 0) };
}

describe.each([
  ['gif', 'Chromium', playInChromium],
  ['apng', 'Chromium', playInChromium],
  ['gif', 'ffmpeg', playInFfmpeg],
  ['apng', 'ffmpeg', playInFfmpeg],
])('%s in %s', (format, player, play) => {
  test.each(CASES)('$name', async ({ options, frames, fps }) => {
    const { seen, plays } = await renderAndPlay(options, format, play);
    const meant = await drawn(options, format === 'gif' ? Math.min(fps, 50) : fps);
    expect(meant).toHaveLength(frames[format] ?? frames);
    const runs = merged(meant);
    expect(seen.map(({ hash }) => hash)).toEqual(runs.map(({ hash }) => hash));
    seen.forEach((frame, n) => expect(Math.abs(frame.milliseconds - runs[n].milliseconds)).toBeLessThan(1));
    expect(plays).toBe(options.plays ?? Infinity);
  });

  test('180 frames at 60 a second last 3 s', async () => {
    expect((await renderAndPlay({ scene: fast }, format, play)).total).toBeCloseTo(3000, -1);
  });
});
