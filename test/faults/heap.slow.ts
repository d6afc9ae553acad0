// Each reader refuses an oversized input with the heap of a small container.
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writeChunk, writePngFile } from '../../src/formats/png/chunks.js';
import { apngChunks, gifImage, makeGif, pngHeader } from '../support/build-files.js';
import { jpegSample } from '../support/build-stills.js';
import { project, sceneFile } from '../support/project.js';

const times = (count, bytes) => Buffer.alloc(count * bytes.length, Buffer.from(bytes));
const gifOf = (size, count) => Buffer.concat([makeGif(size).subarray(0, -1), times(count, gifImage('r'))]);

/** An APNG that promises two frames and goes on past the limit. */
function endlessApng() {
  const chunks = apngChunks([1, 1], ['r', 'g']).slice(0, 4);
  const controls = Array.from({ length: 1e6 }, (_, n) => {
    const data = Buffer.from(chunks[2].data);
    data.writeUInt32BE(n + 1);
    return writeChunk({ type: 'fcTL', data });
  });
  return Buffer.concat([writePngFile(chunks).subarray(0, -12), ...controls]);
}

function splinteredPng(size) {
  const empty = writeChunk({ type: 'IDAT', data: Buffer.alloc(0) });
  const last = writeChunk({ type: 'IDAT', data: deflateSync(Buffer.alloc(1e8)) });
  return Buffer.concat([writePngFile([pngHeader(size)]).subarray(0, -12), times(2e6, empty), last]);
}

const [IMAGE, PALETTE, KEYS] = ['--set texture=a', '--palette ./a', '--keys ./a'].map((flag) => `render mode7 ${flag}`);
const [SPRITES, CONFIG] = ['render s.js --set art=a.json', 'build --config a.json'];

test.each([
  ['a GIF of too many frames', IMAGE, 'more than 1000000 frames', () => gifOf([1, 1], 3e6)],
  ['a GIF of too many pixels', IMAGE, 'limit is 10000000000', () => gifOf([101, 100], 1e6)],
  ['a GIF of too many sprites', 'render s.js', 'frames than the limit of 262144', () => gifOf([1, 1], 1e6)],
  ['an APNG of too many frames', IMAGE, 'more than 1000000 frames', endlessApng],
  ['a wide PNG in many chunks', IMAGE, '16384', () => splinteredPng([20000, 1])],
  ['a PNG that inflates too far', IMAGE, 'far more than', () => splinteredPng([1, 1])],
  [
    'a JPEG of many segments',
    IMAGE,
    '100000 segments',
    () => Buffer.concat([jpegSample('grey.jpg').subarray(0, -2), times(2e7, [255, 0xc4, 0, 2])]),
  ],
  ['a long palette', PALETTE, '2000000', () => times(1e7, 'ff8800\r\n')],
  ['a palette of many colours', PALETTE, 'holds 256', () => times(4e5, '#fff\n')],
  ['a palette of many lines', PALETTE, 'no colours', () => times(2e6, '\n')],
  ['a long key script', KEYS, '4000000', () => times(16e6, '\r')],
  ['a long atlas', SPRITES, '4000000', () => times(6e7, ' ')],
  ['an atlas of many values', SPRITES, '500000 values', () => `{"frames":[${'[0],'.repeat(99e4)}]}`],
  ['a long config', CONFIG, '4000000', () => times(6e7, ' ')],
  ['a config of many values', CONFIG, '500000 values', () => `{"renders":[${'{},'.repeat(13e5)}]}`],
  ['a config of many errors', CONFIG, 'Line 1', () => `[${':'.repeat(39e5)}`],
  ['a config of spaces', CONFIG, 'Line 1', () => times(4e6, ' ')],
])('%s', (_, command, message, make) => {
  const scene = sceneFile("params: { art: { sprites: './a' } }, draw() {}");
  const { run } = project({ 's.js': scene, [command.includes('a.json') ? 'a.json' : 'a']: make() });
  const { status, stderr } = run(command, { NODE_OPTIONS: '--max-old-space-size=200' });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
