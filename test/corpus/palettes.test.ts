// Palettes as other programs wrote them, read in place where they are present.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { decodePalette } from '../../src/formats/palette.js';

const FOLDER = '../shared/corpus/palettes';
const read = (name) => decodePalette(readFileSync(join(FOLDER, name)), extname(name));

/** Files that hold the same colours; how many, the first and the last. */
const EXPECTED = [
  [['PaintNet.txt'], 96, 0x000000, 0x7f0037],
  [['lospec500.txt'], 42, 0x10121c, 0xffffff],
  [['arnev-20-16.pal'], 16, 0x000000, 0xb2dcef],
  [['paintnet-palette.pal'], 24, 0xff0000, 0x7f006e],
  [['db16-comments.gpl'], 16, 0x140c1c, 0xdeeed6],
  [['db32.gpl', 'db32.act'], 32, 0x000000, 0x8a6f30],
  [['pal16Trans.act'], 16, 0x000000, 0xffffff],
  [['pear36.hex', 'pear36-sep-rn.gpl'], 36, 0x5e315b, 0xffb5b5],
  [['act', 'gpl', 'pal', 'txt'].map((extension) => `zxnext-palette-256.${extension}`), 256, 0x000000, 0xffffff],
];

describe.skipIf(!existsSync(FOLDER))('the corpus', () => {
  test('is all covered', () => expect(readdirSync(FOLDER).sort()).toEqual(EXPECTED.flatMap(([names]) => names).sort()));

  test.each(EXPECTED)('%s', async (names, ...expected) => {
    const [palette, ...others] = await Promise.all(names.map(read));
    expect([palette.length, palette[0], palette.at(-1)]).toEqual(expected);
    for (const other of others) expect(other).toEqual(palette);
    expect(await decodePalette(readFileSync(join(FOLDER, names[0])))).toEqual(palette);
  });
});
