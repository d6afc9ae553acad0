import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/formats/text.js';
import { hashPicture } from '../../src/formats/picture-hash.js';
import { canonical, hashFrame } from '../../src/golden/stored/hashes.js';
import { formatManifest, parseManifest } from '../../src/golden/stored/manifest.js';

const [A, B] = ['0123456789abcdef', 'fedcba9876543210'];
const TEXT = `putpixel golden 1
name "low lap"
option "scene" "./lap.ts"
option "set height" 8
size 320x200
fps 50
frames 4
keyframes 0 3

0-2 ${A}
3 ${B}
`;

test('format 1 reads as it always has', () => {
  const manifest = parseManifest(TEXT);
  expect({ ...manifest, hashes: [...manifest.hashes] }).toEqual({
    name: 'low lap',
    options: { scene: './lap.ts', 'set height': 8 },
    size: '320x200',
    fps: 50,
    delays: new Map(),
    plays: 0,
    keyframes: [0, 3],
    hasAnimation: false,
    old: {},
    hashes: [...[A, A, A, B].entries()],
  });
});

test('format 2 reads whole', () => {
  const text = TEXT.replace('golden 1', 'golden 2').replace('0 3\n', `0 3\ndelays ${A}\ncolors rgba\nanimation ${B}\n`);
  expect(parseManifest(text)).toMatchObject({ hasAnimation: true, old: { delays: A, animation: B } });
});

const HEAD = `putpixel golden 3
name "low lap"
config "../../putpixel.config.json"
option "source" "lap.gif"
size 320x200
fps 50
plays 2
keep animation

`;

test('format 3 reads and writes whole', () => {
  const text = `${HEAD}0 ${A}\n1 ${A} 33.333ms\n2 ${B}\n`;
  expect(parseManifest(text)).toMatchObject({
    plays: 2,
    delays: new Map([[1, 33333]]),
    keyframes: [],
    hasAnimation: true,
  });
  expect(formatManifest(parseManifest(text))).toBe(text);
});

test('a hash of true colours follows the documented recipe, and ignores the colour of what is wholly transparent', () => {
  const recipe = Buffer.concat([Buffer.from('2x1 rgba\n'), Buffer.of(1, 2, 3, 4, 0, 0, 0, 0)]);
  const hash = hashFrame(canonical({ width: 2, height: 1, rgba: Uint8Array.of(1, 2, 3, 4, 9, 9, 9, 0) }));
  expect(hash).toBe(createHash('sha256').update(recipe).digest('hex').slice(0, 16));
});

test('line ends, a byte-order mark and UTF-16 make no difference', () => {
  const windows = `\ufeff${TEXT.replaceAll('\n', ' \r\n')}`;
  for (const bytes of [
    Buffer.from(windows),
    Buffer.from(windows, 'utf16le'),
    Buffer.from(windows, 'utf16le').swap16(),
  ]) {
    expect(formatManifest(parseManifest(decodeText(bytes)))).toBe(formatManifest(parseManifest(TEXT)));
  }
});

test.each([
  ['', 'does not start with'],
  [TEXT.replace('golden 1', 'golden 4'), 'it is in format 4'],
  [HEAD, 'lists no frames'],
  [`${TEXT}<<<<<<< HEAD\n`, 'line 12 is left from a merge conflict'],
  [`${TEXT}3 ${A}\n`, 'repeats a frame'],
  [TEXT.replace('fps 50', 'fps 50\nfps 60'), 'gives fps a second time'],
  [TEXT.slice(0, -5), 'line 11'],
  [TEXT.replace(`3 ${B}`, ''), 'declares 4 frames but lists 3'],
  [TEXT.replace('0 3', '0 9'), 'keyframe 9'],
  [TEXT.replace('size 320x200', ''), 'no "size" line'],
])('damage %# is named', (text, message) => {
  expect(() => parseManifest(text)).toThrow(message);
});

test('a hash follows the documented recipe, and so the colours and not the indices', () => {
  const recipe = Buffer.concat([Buffer.from('3x1\n'), Buffer.of(0, 1, 0), Buffer.of(1, 2, 3, 0, 0, 0)]);
  const expected = createHash('sha256').update(recipe).digest('hex').slice(0, 16);
  const hash = (pixels, palette) => hashPicture({ width: 3, height: 1, pixels: Uint8Array.from(pixels), palette });
  expect(hash([1, 0, 1], [0, 0x010203])).toBe(expected);
  expect(hash([0, 9, 2], [0x010203, 0xffffff, 0x010203])).toBe(expected);
  expect(hash([1, 0, 1], [0, 0x010204])).not.toBe(expected);
});
