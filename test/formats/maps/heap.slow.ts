// Each map reader refuses an oversized input with the heap of a small container.
import { expect, test } from 'vitest';
import { csvLayer, lettersPng, tmj, tmx } from '../../support/maps.js';
import { project } from '../../support/project.js';

const WIDE = { attributes: 'width="4097" height="4000"' };
const wideJson = (cells) =>
  tmj([{ data: 0 }], { width: 4097, height: 4000 }).replace('"data": 0', `"data": [${cells}0]`);
const row = `${'0,'.repeat(4095)}0\n`;
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const chunks = (count) => `<chunk x="0" y="0" width="16" height="16">${'1,'.repeat(255)}1</chunk>`.repeat(count);
const manyLayers = (count) => csvLayer('1,1').repeat(count);

test.each([
  ['a tall CSV', 'a.csv', '4096 rows', () => '0\n'.repeat(3e7)],
  ['a tall CSV from Windows', 'a.csv', '4096 rows', () => utf16('0\r\n'.repeat(1e7))],
  ['a wide CSV', 'a.csv', '4096 cells', () => '0,'.repeat(3e7)],
  ['a CSV whose last row is too wide', 'a.csv', '4096 cells', () => `${row.repeat(4095)}0,0,${row}`],
  ['a CSV of many blank rows', 'a.csv', '4096 rows', () => `0,\n${',\n'.repeat(3e7)},0`],
  ['a CSV after many blank lines', 'a.csv', 'Line 60000001 has over', () => `${'\n'.repeat(6e7)}0,0,${row}`],
  ['a CSV of one long cell', 'a.csv', 'is not a tile', () => `1${'0'.repeat(6e7)}x`],
  ['a wide text grid', 'a.txt', '4096 cells', () => '#'.repeat(9e7)],
  ['a text grid that is wide in every row', 'a.txt', '4096 cells', () => `${'é'.repeat(8000)}\n`.repeat(4096)],
  ['a tall text grid', 'a.txt', '4096 rows', () => '#\r'.repeat(4e7)],
  ['a wide map in CSV', 'a.tmx', '4096 a side', () => tmx(csvLayer('1,'.repeat(3e7)), WIDE)],
  ['a wide map with an emoji', 'a.tmx', '4096 a side', () => tmx(`<!-- 🌲 -->${csvLayer('1,'.repeat(2e7))}`, WIDE)],
  [
    'a wide map of tile elements',
    'a.tmx',
    '4096 a side',
    () => tmx(`<layer><data>${'<tile gid="1"/>\n'.repeat(5e6)}</data></layer>`, WIDE),
  ],
  ['a small map of many cells', 'a.tmx', 'over 2 cells', () => tmx(csvLayer('1,'.repeat(3e7)))],
  ['a map of many chunks', 'a.tmx', '16777216', () => tmx(csvLayer(chunks(66e3)), { attributes: 'infinite="1"' })],
  [
    'a map of far more chunks',
    'a.tmx',
    'layers and chunks',
    () => tmx(csvLayer(chunks(16e4)), { attributes: 'infinite="1"' }),
  ],
  ['a map of many layers', 'a.tmx', 'limit of 256', () => tmx(manyLayers(3e4))],
  ['a map of many bare layers', 'a.tmx', 'layers and chunks', () => tmx('<layer/>'.repeat(499e3))],
  [
    'a map of many objects',
    'a.tmx',
    'tags and values',
    () => tmx(`<objectgroup>${'<object x="1"/>'.repeat(5e6)}</objectgroup>`),
  ],
  ['a map with a long comment', 'a.tmx', 'characters', () => tmx(`<!--${'x'.repeat(9e7)}-->`)],
  ['a wide map in JSON', 'a.tmj', '4096 a side', () => wideJson('1,'.repeat(3e7))],
  ['a wide map in JSON with a cell on each line', 'a.tmj', '4096 a side', () => wideJson(' 1,\n'.repeat(2e7))],
  ['JSON of many layers', 'a.tmj', 'limit of 256', () => tmj(Array(1e5).fill({}))],
  ['JSON of many values', 'a.tmj', 'tags and values', () => `{"layers":[${'{},'.repeat(3e7)}]}`],
  ['a tileset of many tiles', 'a.tsx', 'tags and values', () => `<tileset>${'<tile id="1"/>'.repeat(5e6)}</tileset>`],
  ['a tileset in JSON', 'a.tsj', 'tags and values', () => `{"tiles":[${'{"id":1},'.repeat(1e7)}]}`],
])(
  '%s',
  (_, name, message, make) => {
    const { run } = project({ [name]: make(), 'tiles.png': lettersPng('ab/cd') });
    const setting = /\.ts.$/.test(name) ? 'map.tileset' : 'map';
    const { status, stderr } = run(`render mode7 --set ${setting}=${name}`, {
      NODE_OPTIONS: '--max-old-space-size=200',
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  },
  60_000,
);
