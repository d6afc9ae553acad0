import { expect, test } from 'vitest';
import { decodeJson, parseJson } from '../../src/formats/json.js';
import { decodePalette } from '../../src/formats/palette.js';
import { decodeScript } from '../../src/load/compile.js';
import { decodeExactText, decodeText } from '../../src/formats/text.js';

const TEXT = '0–9 é’\n\nb\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8 with a mark and CRLF', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['UTF-16 with CRLF', utf16(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['big-endian UTF-16 with CR', utf16(`\ufeff${TEXT.replaceAll('\n', '\r')}`).swap16()],
  ['closed by Ctrl-Z', Buffer.from(`${TEXT}\x1a`)],
])('text may be %s', (_, bytes) => expect(decodeExactText(bytes)).toBe(TEXT));

/** "Мир" in Windows-1251, which is "Ìèð" in Windows-1252. */
const legacy = (text) => Buffer.from(text.replace('$', '\xcc\xe8\xf0'), 'latin1');

test.each([
  ['text', '$'],
  ['json', '["$"]'],
  ['ts', 'export const word: string = "$";'],
  ['js', 'export const word = `// $`;'],
  ['js', 'export const word = /$/;'],
  ['js', 'export const $ = 1;'],
])('another encoding is refused in %s: %s', (loader, text) => {
  expect(() => decodeScript(legacy(text), loader)).toThrow(/\ufffd{3}.*Save it as UTF-8/);
});

test('another encoding does no harm in a comment', () => {
  expect(decodeScript(legacy('/*! $ */ f({ /* a */ a: 1 });'), 'ts')).toContain('a: 1');
  expect(decodeJson(legacy('[1] // $'))).toEqual([1]);
  expect(() => decodeJson(legacy('["// $"]'))).toThrow('Save it as UTF-8');
});

test('U+FFFD may be meant, and UTF-16 needs its mark', () => {
  expect(decodeExactText(Buffer.from('\ufffd'))).toBe('\ufffd');
  expect(() => decodeExactText(utf16('ab'))).toThrow('Save it as UTF-8');
});

test('a key may stand once in each JSON object', () => {
  expect(parseJson('{ "a": { "a": 1, "b": 2 }, "b": [{ "a": 3 }] }')).toEqual({ a: { a: 1, b: 2 }, b: [{ a: 3 }] });
  expect(() => parseJson('{ "a": { "b": 1 },\n "\\u0061": 2 }')).toThrow('Line 2 repeats the key "a"');
});

test('rich text is refused by name', () => {
  expect(() => decodeText(Buffer.from('{\\rtf1\\ansi ff8800}'))).toThrow('Make Plain Text');
});

test("a palette's names may have Windows' quotes", async () => {
  expect(await decodePalette(Buffer.from('GIMP Palette\n1 2 3 Ann\x92s\n', 'latin1'))).toEqual([0x010203]);
});

test('a raw palette is read by its length, whatever its first colour looks like', async () => {
  const raw = (length) => Buffer.concat([Buffer.of(255, 0xd8, 255, 1, 2, 3)], length);
  expect(await decodePalette(raw(1536), '.pal')).toEqual([0xffd8ff, 0x010203, ...Array(62).fill(0)]);
  await expect(decodePalette(raw(900), '.pal')).rejects.toThrow('It has 300 colours');
  await expect(decodePalette(Buffer.from('version https://git-lfs.'), '.pal')).rejects.toThrow('git lfs pull');
});

test('JSON stops at its first error, or at a count of values', () => {
  expect(() => parseJson('{\n "a" 1, ]')).toThrow('Line 2, column 6: colon expected.');
  expect(parseJson('[1, {}, /* c */]', 3)).toEqual([1, {}]);
  expect(() => parseJson('[1, {}, 2]', 3)).toThrow('limit of 3 values');
});
