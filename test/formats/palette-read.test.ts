import { describe, expect, test } from 'vitest';
import { decodePalette } from '../../src/formats/palette.js';
import { encodePng } from '../../src/formats/png/write.js';
import { makePng } from '../support/decode.js';

const COLORS = [0x102030, 0xff8800, 0x00ffaa];
const LEVELS = [16, 32, 48, 255, 136, 0, 0, 255, 170];
const read = (content, extension) => decodePalette(Buffer.from(content), extension);

const TEXTS = {
  '.gpl':
    'GIMP Palette\nName: Café\nColumns: 3\n#Made by hand\n 16  32  48\tDeep sea\n255 136   0\n  0 255 170 Mint 2\n',
  '.pal': 'JASC-PAL\n0100\n3\n16 32 48\n255 136 0\n0 255 170\n',
  '.hex': '102030\nff8800\n00ffaa\n',
  '.txt': '; Paint.NET\nff102030\n80ff8800 ; half clear\nff00ffaa\n',
};

const SAVED_AS = {
  'it is': (text) => text,
  'UTF-8 with a mark': (text) => `\ufeff${text}`,
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Latin-1': (text) => Buffer.from(text, 'latin1'),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'blank lines': (text) => `\n${text.replaceAll('\n', '\n \n')}`,
  'trailing commas and spaces': (text) => text.replaceAll('\n', ', \n'),
  'upper case': (text) => text.toUpperCase(),
  'DOS text': (text) => `${text}\x1a`,
};

describe.each(Object.entries(TEXTS))('%s', (extension, text) => {
  test.each(Object.entries(SAVED_AS))('saved as %s', async (_, save) => {
    expect(await read(save(text), extension)).toEqual(COLORS);
  });
  test('is known by its content', async () => expect(await read(text, '')).toEqual(COLORS));
});

test('a list of hex colours may be typed in any usual way', async () => {
  expect(await read('# mine\n#102030, #f80\n0x00FFAA // mint', '.hex')).toEqual(COLORS);
  expect(await read('102030;ff8800;00ffaa', '.hex')).toEqual(COLORS);
});

test('text that happens to be as long as an .act is still text', async () => {
  expect(await read('ff8800\r\n'.repeat(96), '.pal')).toEqual(Array(96).fill(0xff8800));
});

test('.act has 256 colours, or as many as it says', async () => {
  const table = [...LEVELS, ...Array(759).fill(0)];
  expect(await read(table, '.act')).toEqual([...COLORS, ...Array(253).fill(0)]);
  for (const extension of ['.ACT', '']) expect(await read([...table, 0, 3, 255, 255], extension)).toEqual(COLORS);
});

test('a binary .pal is RIFF, raw, or raw with six bits a channel', async () => {
  const riff = 'RIFF\x26\0\0\0PAL note\x01\0\0\0x\0data\x10\0\0\0\0\x03\x03\0\x10\x20\x30\0\xff\x88\0\0\0\xff\xaa\0';
  expect(await read(Buffer.from(riff, 'latin1'), '.pal')).toEqual(COLORS);
  await expect(read(Buffer.from(riff.slice(0, -2), 'latin1'), '.pal')).rejects.toThrow('ends too soon');
  expect(await read(LEVELS, '.pal')).toEqual(COLORS);
  expect(await read([0, 21, 42, 63, 63, 63], '.pal')).toEqual([0x0055aa, 0xffffff]);
});

test("an image gives its table, or its colours in reading order, or a photograph's best 256", async () => {
  expect(await read(encodePng({ width: 1, height: 1, pixels: Uint8Array.of(2), palette: COLORS }))).toEqual(COLORS);
  expect(await read(makePng([[-1, COLORS[0], ...COLORS]]))).toEqual(COLORS);
  expect(await read(makePng([Array.from({ length: 999 }, (_, n) => n * 16001)]))).toHaveLength(256);
});

test.each([
  ['GIMP Palette\n\n1 2 300\n', '.gpl', 'Line 3: "1 2 300" is not a colour'],
  ['GIMP Palette\n1 2\n', '.gpl', 'Line 2: "1 2" is not a colour'],
  ['JASC-PAL\n0100\n2\n1 2 3\n', '.pal', 'Line 3: It promises 2 colours, but the file has 1'],
  ['JASC-PAL\n1\n1 2 3\n', '.pal', 'Line 2: The version must be 0100'],
  ['JASC-PAL\n', '.pal', 'Line 1: The file ends'],
  ['102030\n#ff88zz\n', '.hex', 'Line 2: "#ff88zz" is not a colour'],
  ['ff8800ff\n', '.hex', 'Line 1: "ff8800ff" may have its alpha first or last'],
  ['255 136 100\n', '.txt', 'start the file with the line "GIMP Palette"'],
  ['', '.hex', 'It has no colours'],
  ['ffffff\n'.repeat(257), '.hex', 'It has 257 colours'],
  ['\0\0\0\0', '.act', 'It has 4 bytes'],
  ['\0\0\0\0', '.ase', 'Convert it'],
])('refusal %#', (content, extension, message) => expect(read(content, extension)).rejects.toThrow(message));

test('a line with a million spaces in it is read', async () => {
  expect(await read(`102030${' '.repeat(1e6)}ff8800 00ffaa // Three`, '.hex')).toEqual(COLORS);
});
