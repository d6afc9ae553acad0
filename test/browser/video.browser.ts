// Our videos as ffprobe describes them and Chromium plays them.
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { defineScene, rectfill } from '../../src/index.js';
import { render, renderFrames } from '../../src/node.js';
import { project, sceneFile } from '../support/project.js';
import { launchChromium } from './chromium.js';

const browser = await launchChromium();
afterAll(() => browser.close());

const ORANGE = 0xe08020;
/** Odd sides, and faster than a player goes. */
const scene = defineScene({
  size: [47, 31],
  fps: 100,
  frames: 50,
  palette: [0x203060, ORANGE],
  draw: (screen, { frame }) => rectfill(screen, 5 + (frame >> 1), 5, 15 + (frame >> 1), 20, 1),
});
const channels = (color) => [color >> 16, (color >> 8) & 255, color & 255];

function probe(path) {
  const words = ['-v', 'error', '-count_frames', '-show_streams', '-show_format', '-of', 'json', path];
  const { streams, format } = JSON.parse(execFileSync('ffprobe', words, { encoding: 'utf8' }));
  return { ...streams[0], seconds: Number(format.duration) };
}

async function pageIn(here) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  here.write('blank.html', '');
  await page.goto(pathToFileURL(here.path('blank.html')).href);
  return page;
}

test.each([
  ['mp4', 'h264'],
  ['webm', 'vp9'],
])('a file in %s is %s as players want it, whatever its name', async (format, codec) => {
  const [{ path, width, height }] = await render({ scene, scale: 1, out: `-a $b:c.${format}`, cwd: project().dir });
  expect([width, height]).toEqual([48, 32]);
  expect(probe(path)).toMatchObject({
    ...{ codec_name: codec, width, height, pix_fmt: 'yuv420p', r_frame_rate: '60/1', nb_read_frames: '30' },
    ...{ color_space: 'bt709', color_primaries: 'bt709', color_transfer: 'iec61966-2-1', color_range: 'tv' },
    seconds: expect.closeTo(0.5, 2),
  });
});

test('by default an MP4 enlarges small pixel art by an even factor', async () => {
  const [{ path }] = await render({ scene, frames: 2, out: 'a.mp4', cwd: project().dir });
  expect(probe(path)).toMatchObject({ width: 22 * 47, height: 22 * 31 });
});

test('the enlarged pixels of an MP4 are sharp', async () => {
  const [{ path, width }] = await render({ scene, scale: 2, out: 'a.mp4', cwd: project().dir });
  const words = ['-v', 'error', '-i', path, ...'-frames:v 1 -f rawvideo -pix_fmt rgb24 -'.split(' ')];
  const rgb = execFileSync('ffmpeg', words);
  for (const [x, color] of [
    [9, 0x203060],
    [10, ORANGE],
  ]) {
    channels(color).forEach((level, n) => expect(Math.abs(rgb[3 * (20 * width + x) + n] - level)).toBeLessThan(8));
  }
});

test('Chromium plays the WebM to its end, in its colours', async () => {
  const here = project();
  await render({ scene, scale: 2, out: 'a.webm', cwd: here.dir });
  const { duration, color } = await (
    await pageIn(here)
  ).evaluate(async (base64) => {
    const video = Object.assign(document.createElement('video'), {
      muted: true,
      src: `data:video/webm;base64,${base64}`,
    });
    document.body.append(video);
    await Promise.all([new Promise((resolve) => (video.onended = resolve)), video.play()]);
    video.currentTime = 0.49;
    await new Promise((resolve) => (video.onseeked = resolve));
    const context = new OffscreenCanvas(video.videoWidth, video.videoHeight).getContext('2d');
    context.drawImage(video, 0, 0);
    return { duration: video.duration, color: [...context.getImageData(70, 24, 1, 1).data] };
  }, here.read('a.webm').toString('base64'));
  expect(duration).toBeCloseTo(0.5, 2);
  // ffmpeg decodes this pixel exactly. Chromium's own conversion is six levels off in blue.
  channels(ORANGE).forEach((level, n) => expect(Math.abs(color[n] - level)).toBeLessThanOrEqual([2, 2, 7][n]));
});

test.each([false, true])("Chromium shows the WebP's exact pixels and timing; transparent: %s", async (transparent) => {
  const here = project();
  const options = { scene, fps: 10, pause: 0.3 };
  await render({ ...options, transparent, plays: 2, out: 'a.webp', cwd: here.dir });
  expect(probe(here.path('a.webp')).codec_name).toBe('webp');
  const shown = await (
    await pageIn(here)
  ).evaluate(async (base64) => {
    const decoder = new ImageDecoder({
      data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
      type: 'image/webp',
    });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    const tenths = [];
    for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const context = new OffscreenCanvas(47, 31).getContext('2d');
      context.drawImage(image, 0, 0);
      tenths.push(...Array(image.duration / 1e5).fill(context.getImageData(0, 0, 47, 31).data.join()));
    }
    return { tenths, plays: repetitionCount + 1 };
  }, here.read('a.webp').toString('base64'));

  const tenths = [];
  for await (const { pixels, palette } of renderFrames(options)) {
    tenths.push(
      [...pixels].map((index) => (transparent && !index ? [0, 0, 0, 0] : [...channels(palette[index]), 255])).join(),
    );
  }
  expect(shown).toEqual({ tenths, plays: 2 });
});

test('Ctrl-C leaves no temporary file', async () => {
  const here = project({
    'tmp/.keep': '',
    'a.ts': sceneFile("draw: (_, { frame }) => void (frame === 50 && process.kill(process.pid, 'SIGINT'))"),
  });
  expect(here.run('render a.ts -o a.mp4', { TMPDIR: here.path('tmp') }).status).toBe(null);
  expect(here.files()).toEqual(['a.ts', 'tmp/.keep']);
});
