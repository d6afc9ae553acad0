import { createBitmap } from 'putpixel';
import { expect, test } from 'vitest';
import { checkGolden, loadImage, render } from '../../src/node.js';
import { encodePng } from '../../src/formats/png/write.js';
import { makePng } from '../support/decode.js';
import { encodeGif } from '../support/encode.js';
import { project } from '../support/project.js';

/** ImageData with 400 colours, some of them translucent. `nudge` is added to one byte. */
function photo(frame, [at, nudge] = [0, 0]) {
  const data = Uint8ClampedArray.from(
    { length: 1600 },
    (_, n) => [(n >> 2) % 20, (n / 80) | 0, frame, n < 40 ? 100 : 255][n % 4],
  );
  data[at] += nudge;
  return { width: 20, height: 20, data };
}
const pngOf = ({ width, height, data }) => encodePng({ width, height, rgba: new Uint8Array(data) });

function golden(files) {
  const here = project(files);
  return { ...here, check: (source, options) => checkGolden({ name: 'a', cwd: here.dir, source, ...options }) };
}

test('one golden serves the same frames in every form', async () => {
  const frames = [0, 1, 2, 3, 4, 5].map((n) => photo(n));
  const { check, path, files } = golden(Object.fromEntries(frames.map((frame, n) => [`shots/${n}.png`, pngOf(frame)])));
  expect((await check(frames, { update: true })).status).toBe('recorded');
  expect(files('goldens/a')).toContain('animation.png');
  function* inOneBuffer() {
    const canvas = photo(0);
    for (const { data } of frames) yield (canvas.data.set(data), canvas);
  }
  async function* loaded() {
    for (const n of frames.keys()) yield loadImage(path(`shots/${n}.png`));
  }
  for (const source of [frames.map(pngOf), inOneBuffer(), loaded(), 'shots', 'shots/%d.png']) {
    expect(await check(source)).toMatchObject({ status: 'passed', frames: 6 });
  }
});

test.each([
  ['a colour', [801, 1], { x: 0, y: 10 }],
  ['alpha', [7, 1], { x: 1, y: 0 }],
])('one level of %s in one pixel of one frame fails, and is shown', async (_, nudge, place) => {
  const { check } = golden();
  function* frames(change) {
    for (let n = 0; n < 10; n++) yield photo(n, n === 5 ? change : undefined);
  }
  await check(frames(), { update: true });
  const { summary, evidence } = await check(frames(nudge));
  expect(summary).toBe(
    'The drawing changed. Frame 5 differs (1 of 10): 1 pixel changed. Colours differ by up to 1 of 255.',
  );
  expect(evidence).toMatchObject([{ frame: 5, area: { ...place, width: 1, height: 1 }, diff: expect.any(String) }]);
});

test('a still, an endless stream with a count, and bitmaps with no palette are checked', async () => {
  const { check } = golden();
  await check(photo(0), { update: true });
  expect([(await check(pngOf(photo(0)))).status, (await check(photo(1))).status]).toEqual(['passed', 'changed']);
  function* endless(color) {
    for (const bitmap = createBitmap(2, 2); ; bitmap.pixels[0] += color) yield bitmap;
  }
  await check(endless(100), { frames: 3, update: true });
  expect(await check(endless(101), { frames: 3 })).toMatchObject({ differingFrames: [1, 2] });
});

test("a scene's frames, once rendered, match the scene's own golden", async () => {
  const { check, path } = golden();
  await check('orbit', { frames: 5, update: true });
  await render({ scene: 'orbit', frames: 5, out: path('f/%d.png') });
  const { differingFrames, frames } = await check('f');
  expect([differingFrames, frames]).toEqual([[], 5]);
});

test("a change in an animation's delays fails", async () => {
  const { check, write } = golden();
  const pictures = [1, 2, 3].map((color) => ({ ...createBitmap(2, 2), palette: [color] }));
  write(
    'a.gif',
    encodeGif(pictures, (n) => [0.1, 0.4, 0.5][n]),
  );
  await check('a.gif', { update: true });
  write(
    'a.gif',
    encodeGif(pictures, (n) => [0.1, 0.2, 0.5][n]),
  );
  expect((await check('a.gif')).summary).toBe(
    'The delays of the frames changed: frame 1 lasted 300 ms, and now lasts 100 ms.',
  );
});

test.each([
  ['ImageData', (image) => image],
  ['a list of ImageData', (image) => [image]],
  ['raw bytes', ({ data }) => data, { raw: 'rgba', size: '20x20' }],
])('%s is checked as it was at the call', async (_, give, options = {}) => {
  const [{ check }, image] = [golden(), photo(0)];
  await check(give(image), { ...options, update: true });
  image.data[0]++;
  const result = check(give(image), options);
  image.data[0]--;
  expect((await result).status).toBe('changed');
});

test('test takes a "source" entry, names it after its folder, and lets no report replace a frame', () => {
  const config = JSON.stringify({ goldens: [{ source: 'shots/f%d.png' }] });
  const here = project({
    'putpixel.config.json': config,
    'shots/f9.png': makePng([[1]]),
    'shots/f10.png': makePng([[2]]),
  });
  expect(here.run('test -u').stdout).toContain('recorded  shots: 2 frames');
  here.write('shots/f10.png', makePng([[3]]));
  const { status, stdout } = here.run('test');
  expect([status, stdout]).toEqual([1, expect.stringContaining('frame-0001-expected.png')]);
  expect(stdout).not.toContain('recoloured');
});
