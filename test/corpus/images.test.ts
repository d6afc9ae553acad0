// Public test suites, read in place where they are present: PngSuite, pygif's GIF suite, and Philip Taylor's APNG tests.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import UPNG from 'upng-js';
import { describe, expect, test } from 'vitest';
import { markChanges } from '../../src/compare/pixels.js';
import { decodeAnimation, decodeImage } from '../../src/formats/decode.js';
import { readBlocks } from '../../src/formats/gif/blocks.js';

const CORPUS = '../shared/corpus';
const isPresent = existsSync(CORPUS);
const read = (folder, name) => readFileSync(join(CORPUS, folder, name));
const list = (folder, ending) =>
  isPresent ? readdirSync(join(CORPUS, folder)).filter((name) => name.endsWith(ending)) : [];
const changed = (image, rgba, { colorTolerance = 0 } = {}) =>
  markChanges(image, { ...image, rgba }, colorTolerance).filter(Boolean).length;

describe.skipIf(!isPresent)('the corpus', () => {
  const [pngs, gifs, apngs] = [list('png', '.png'), list('gif', '.conf'), list('apng', '.png')];

  test('is whole', () => expect([pngs.length, gifs.length, apngs.length]).toEqual([160, 57, 21]));

  test.each(pngs)('png/%s agrees with a second decoder and with its twin', async (name) => {
    const twin = name
      .replace(/^(bas|s\d\d)i/, '$1n')
      .replace(/^z0\d/, 'z00')
      .replace(/^oi\d/, 'oi1');
    const image = await decodeImage(read('png', name));
    // UPNG is given the twin because it misreads some interlaced files of one bit a pixel.
    const second = UPNG.decode(read('png', twin));
    expect([image.width, image.height]).toEqual([second.width, second.height]);
    // UPNG drops the low byte of a 16-bit sample, where we round.
    const colorTolerance = name.endsWith('16.png') ? 1 : 0;
    expect(changed(image, new Uint8Array(UPNG.toRGBA8(second)[0]), { colorTolerance })).toBe(0);
    if (twin !== name) expect(changed(image, (await decodeImage(read('png', twin))).rgba)).toBe(0);
  });

  test.each(gifs)('gif/%s', async (name) => {
    const conf = read('gif', name).toString();
    const values = (key) => [...conf.matchAll(new RegExp(`^${key} = (.*)`, 'gm'))].map((match) => match[1]);
    const bytes = read('gif', values('input')[0]);
    const animation = await decodeAnimation(bytes);
    expect([animation.width, animation.height]).toEqual([...values('width'), ...values('height')].map(Number));
    // The suite wants this one to loop, though nothing in the file says so.
    const loops = name === 'gif87a-animation.conf' ? '0' : values('loop-count')[0];
    expect(animation.plays).toBe(loops === 'infinite' ? 'forever' : Number(loops) + 1);

    // Browsers show an image with no delay for 100 ms. The suite lists only the screens on which a file asks to wait.
    const images = [...readBlocks(bytes)].filter((block) => 'area' in block);
    const isListed = (_, n, all) => values('force-animation')[0] === 'yes' || n === all.length - 1 || images[n].delay;
    const frames = [...animation.frames()].filter(isListed);
    expect(frames.map((frame, n) => changed(frame, read('gif', values('pixels')[n])))).toEqual(
      values('pixels').map(() => 0),
    );
    values('delay').forEach((delay, n) => expect(frames[n].milliseconds).toBe(10 * delay));
  });

  const CLEAR = [0, 0, 0, 0];
  const LAST_FRAMES = {
    dispose_op_background: () => CLEAR,
    dispose_op_background_before_region: () => CLEAR,
    dispose_op_previous_first: () => CLEAR,
    blend_op_source_transparent: () => CLEAR,
    dispose_op_background_region: (x, y) => (x >= 32 && x < 96 && y >= 16 && y < 48 ? CLEAR : [0, 0, 255, 255]),
    blend_op_source_near_transparent: () => [0, 255, 0, 2],
    mode_palette_1bit_alpha: () => [0, 0, 128, 255],
    delay: () => [255, 255, 0, 255],
  };

  test.each(apngs)('apng/%s', async (name) => {
    const frames = [...(await decodeAnimation(read('apng', name))).frames()];
    const colorAt = LAST_FRAMES[name.replace('.png', '')] ?? (() => [0, 255, 0, 255]);
    const expected = Uint8Array.from(Array.from({ length: 128 * 64 }, (_, at) => colorAt(at % 128, at >> 7)).flat());
    expect(frames.at(-1)).toMatchObject({ width: 128, height: 64 });
    expect(changed(frames.at(-1), expected)).toBe(0);
    if (name === 'delay.png') expect(frames.map((frame) => frame.milliseconds)).toEqual([500, 1000, 500, 1000]);
  });
});
