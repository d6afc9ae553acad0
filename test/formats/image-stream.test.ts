import { expect, test } from 'vitest';
import { decodeImage } from '../../src/formats/decode.js';
import { cutImages } from '../../src/formats/image-stream.js';
import { makePng } from '../support/decode.js';

const bytes = (text) => Buffer.from(text, 'latin1');

const PPMS = [
  ['bytes that start like white space', 'P6\n2 1\n255\n\n \x03\xff\xff\xff', [10, 32, 3]],
  ['comments', 'P6 # by P3\r\n# 9 9\n2 1 255 \x01\x02\x03\xff\xff\xff', [1, 2, 3]],
  ['16 bits', 'P6 2 1 65535\n\x01\x01\x80\x80\0\0\xff\xff\xff\xff\xff\xff', [1, 128, 0]],
  ['text', 'P3\r\n2 1\r\n15\r\n0 5 10 # Pixel\r\n15 15 15\r\n', [0, 85, 170]],
  ['grey', 'P5 2 1 255\n\x07\xff', [7, 7, 7]],
  ['grey as text', 'P2 2 1 1\n0 1\n', [0, 0, 0]],
];

test.each(PPMS)('a PPM with %s is read', async (_, text, first) => {
  expect([...(await decodeImage(bytes(text))).rgba]).toEqual([...first, 255, 255, 255, 255, 255]);
});

test.each([
  ['P6 2 1 255\n\0\0\0', 'it has 3 samples, and its header promises 6'],
  ['P3 1 1 255\n1 2 3 4', 'it has 4 samples'],
  ['P3 1 1 255\n1 2 256', 'from 0 to 255'],
  ['P3 1 1 255\n1 2 nan', 'from 0 to 255'],
  ['P6 1 1 0\n\0\0\0', 'its header'],
  ['P6 99999 1 255\n', '16384'],
])('%j is refused', (text, message) => expect(decodeImage(bytes(text))).rejects.toThrow(message));

async function cut(stream, step = stream.length, limit = 1e6) {
  const chunks = [];
  for (let at = 0; at < stream.length; at += step) chunks.push(stream.subarray(at, at + step));
  const images = [];
  for await (const image of cutImages(chunks, limit)) images.push(image);
  return images;
}

test('images are cut apart alike, however their bytes arrive', async () => {
  const images = PPMS.flatMap(([, text], n) => [
    bytes(text),
    ...(text.match(/^P[56]/) ? [Buffer.from(makePng([[n]]))] : []),
  ]);
  for (const step of [1, 2, 7, 50, 1000]) expect(await cut(Buffer.concat(images), step)).toEqual(images);
});

test.each([
  ['Loading the ROM\nP6 1 1 255\n\0\0\0', 'the text "Loading the ROM". Print messages to standard error'],
  ['P6 1 1 255\n\0\0\0\0', 'Check the size in the header'],
  ['\0\0\0', 'give `raw` and `size`'],
  [`P6 99 99 255\n${'\0'.repeat(200)}`, 'past the limit of 100 bytes'],
])('a stream that is not images says why, %#', (text, message) =>
  expect(cut(bytes(text), undefined, 100)).rejects.toThrow(message),
);
