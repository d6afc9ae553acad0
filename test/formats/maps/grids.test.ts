import { describe, expect, test } from 'vitest';
import { bitmapFromText } from '../../../src/raster/text-grid.js';
import { tilemapFromText } from '../../../src/raster/tilemap.js';
import { lettersPng, mapLetters, openFiles, openMap, SAVED_AS } from '../../support/maps.js';
import { project } from '../../support/project.js';

const SHEET = { tileset: 'tiles.png', cell: [2, 2] };
const dot = (color) => bitmapFromText('x', { x: color });
const OWN = tilemapFromText('w#', { '#': dot(1), w: dot(2), ',': dot(3) });
const cellsOf = ({ columns, layers }) => [columns, ...layers[0]];

describe('a CSV layer', () => {
  const CLEAN = '0,1,2\n2,-1,0\n';
  test.each([
    ...Object.entries(SAVED_AS).map(([name, save]) => [name, save(CLEAN)]),
    ['semicolons', '0;1;2\n2;-1;0'],
    ['tabs', '0\t1\t2\n2\t-1\t0'],
    ['spaces after commas', '0, 1, 2\n2, -1, 0'],
    ['trailing commas', '0,1,2,\n2,-1,0'],
    ['quotes', '"0","1","2"\n"2","-1","0"'],
    ['a separator line', 'SEP=;\n0;1;2\n2;-1;0'],
    ['a great many blank lines', '\n'.repeat(3e5) + CLEAN],
    ['a blank cell', '0,1,2\n2,,0'],
    ['empty rows and columns around it', ',,,,\n,0,1,2,\n,2,-1,0,\n,,,,'],
    ['decimals', '0,0;1,0;2,0\n2,0;-1,0;0,0'],
  ])('is the same with %s', async (_, text) => {
    expect(cellsOf(await openFiles({ 'a.CSV': text }, {}, OWN))).toEqual([3, 1, 2, 3, 3, 0, 1]);
  });

  test('keeps an empty row where cells are left blank', async () => {
    expect(cellsOf(await openFiles({ 'a.csv': '0,\n,\n,1' }, {}, OWN))).toEqual([2, 1, 0, 0, 0, 0, 2]);
  });

  test('is known by its text under another name', async () => {
    expect(cellsOf(await openFiles({ 'a.txt': CLEAN }, {}, OWN))).toEqual([3, 1, 2, 3, 3, 0, 1]);
  });

  test('flips by bits, signed or not, and takes only its own tiles from a tileset', async () => {
    const map = await openFiles({ 'a.csv': '-2147483648,2147483648,1073741827' }, SHEET);
    expect([mapLetters(map), map.images.length]).toEqual(['babaop/dcdcmn', 2]);
  });

  test('takes a Tiled tileset', async () => {
    const files = {
      'a.csv': '3,0',
      't.tsx': '<tileset tilewidth="2" tileheight="2"><image source="tiles.png"/></tileset>',
    };
    expect(mapLetters(await openFiles(files, { tileset: 't.tsx' }))).toBe('mnab/opcd');
  });

  test('names a tile by its "name" property, as Tiled exports it', async () => {
    const water = '<tile id="1"><properties><property name="name" value="deep water"/></properties></tile>';
    const files = {
      'a.csv': 'deep water,0',
      't.tsx': `<tileset tilewidth="2" tileheight="2"><image source="tiles.png"/>${water}</tileset>`,
    };
    expect(mapLetters(await openFiles(files, { tileset: 't.tsx' }))).toBe('efab/ghcd');
  });

  test('stacks with others, in one tileset or one each', async () => {
    const [ab, xy] = [lettersPng('ab'), lettersPng('xy')];
    const { path } = project({
      'in/a.csv': '0,1',
      'in/b.csv': '1,-1',
      'c,d.csv': '1,1',
      'e.csv,f.csv': '0',
      'ab.png': ab,
      'xy.png': xy,
    });
    const draw = async (list, tileset) =>
      mapLetters(await openMap({ path: path(list), tileset: path(tileset), cell: [1, 1] }));
    expect(await draw('in/a.csv,in/b.csv', 'ab.png')).toBe('bb');
    expect(await draw('in/a.csv, b.csv', 'ab.png,xy.png')).toBe('yb');
    expect(await draw('e.csv,f.csv', 'ab.png')).toBe('a');
    await expect(draw('in/a.csv,out/b.csv', 'ab.png')).rejects.toThrow(/in one folder/);
    await expect(draw('in/a.csv', 'ab.png,xy.png')).rejects.toThrow(/one for each layer/);
    await expect(draw('c,d.csv,e.csv', 'ab.png')).rejects.toThrow(/Cannot read .*e\.csv/);
  });
});

describe('a text grid', () => {
  const CLEAN = '#w,\n,.#\n';
  test.each([
    ...Object.entries(SAVED_AS).map(([name, save]) => [name, save(CLEAN)]),
    ['upper case', CLEAN.toUpperCase()],
    ['indentation', '  #w,\n  , #'],
  ])("takes the scene's tiles and legend, with %s", async (_, text) => {
    const map = await openFiles({ 'a.txt': text }, {}, OWN);
    expect([cellsOf(map), map.tiles, map.legend]).toEqual([[3, 1, 2, 3, 3, 0, 1], OWN.tiles, OWN.legend]);
  });

  test('takes a tileset and a legend, in which a space passes over a tile', async () => {
    const map = await openFiles({ 'a.txt': '~ .' }, { ...SHEET, legend: '.# ~' });
    expect([mapLetters(map), map.images.length]).toEqual(['mn..ab/op..cd', 2]);
  });

  test("takes a tileset in the order of the scene's legend", async () => {
    expect(mapLetters(await openFiles({ 'a.txt': ',#' }, SHEET, OWN))).toBe('ijab/klcd');
  });
});

test("the scene's own tiles flip, but only square ones turn", async () => {
  const oblong = tilemapFromText('#', { '#': bitmapFromText('ab', { a: 1, b: 2 }) });
  const open = (gid) => openFiles({ 'a.csv': `0,${gid}` }, {}, oblong);
  expect((await open(2 ** 31)).tiles.map(({ pixels }) => pixels.join(''))).toEqual(['12', '21']);
  await expect(open(2 ** 29)).rejects.toThrow(/column 2: tile 0 is not square.*quarter turn/);
});

test("a tileset alone redraws the scene's own map", async () => {
  expect(mapLetters(await openFiles({}, SHEET, OWN))).toBe('efab/ghcd');
  expect(mapLetters(await openFiles({}, { ...SHEET, legend: 'w  #' }, OWN))).toBe('abmn/cdop');
});

test.each([
  [/a\.csv.*Line 3, column 2: "x" is not a tile/, { 'a.csv': '0,0\n\n0,x' }],
  [/Line 1, column 2: "-2" is not a tile/, { 'a.csv': '0,-2' }],
  [/"-2.15E\+09" is not a tile/, { 'a.csv': '0,-2.15E+09' }],
  [/Line 2 has 2 cells, but line 1 has 3/, { 'a.csv': '0,0,0\n0,0' }],
  [/Line 1, column 2: tile 3 is not among the scene's own tiles, 0 to 2/, { 'a.csv': '0,3' }],
  [/tile 4 is not in .*tiles\.png, whose tiles are 0 to 3/, { 'a.csv': '4' }, SHEET],
  [/say how large one tile is/, { 'a.csv': '0' }, { tileset: 'tiles.png' }],
  [/4x4, too small for its tiles of 8x8/, { 'a.csv': '0' }, { ...SHEET, cell: [8, 8] }],
  [/no cells/, { 'a.csv': '\n' }],
  [/Line 1 has over 4096 cells, the limit/, { 'a.csv': '0,'.repeat(5000) }],
  [/over 4096 rows, the limit/, { 'a.csv': '0\n'.repeat(5000) }],
  [/a\.txt.*"\?" at line 3, column 2 stands for nothing. Use one of: \. # w ,/, { 'a.txt': '##\n\n#?' }],
  [/Line 2 is blank/, { 'a.txt': '# #\n\n###' }],
  [/5000x2 cells, and the limit/, { 'a.txt': '#'.repeat(5000) + '\n#' }],
  [/over 4096 rows, the limit/, { 'a.txt': '#\n'.repeat(5000) }],
  [/"lava" is not a tile.*"name" property/, { 'a.csv': '0,lava' }],
  [/"#" twice/, { 'a.txt': '#' }, { legend: '##' }],
  [/"e", which stands for tile 4, is not in/, { 'a.txt': 'e' }, { ...SHEET, legend: 'abcde' }],
  [/legend lacks "w"/, {}, { ...SHEET, legend: '#' }],
  [/It is an image/, { 'a.png': lettersPng('a') }],
])('refuses with %s', async (message, files, options = {}) => {
  await expect(openFiles(files, options, OWN)).rejects.toThrow(message);
});

test.each([
  [/no tiles of its own.*map\.tileset=/, { 'a.csv': '0' }, {}],
  [/map\.legend=/, { 'a.txt': '#' }, SHEET],
  [/has tiles, but no map/, {}, SHEET],
])('in a scene that builds no map, refuses with %s', async (message, files, options) => {
  await expect(openFiles(files, options)).rejects.toThrow(message);
});
