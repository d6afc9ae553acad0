import { describe, expect, test } from 'vitest';
import { decodeImage } from '../../src/formats/decode.js';
import { decodeFont } from '../../src/formats/fonts/read.js';
import { prepareClip } from '../../src/load/prepare.js';
import { textLength, textout } from '../../src/raster/index.js';
import { startRun } from '../../src/scene/run.js';
import { drawn } from '../raster/picture.js';
import {
  BDF,
  FNT_BINARY,
  FNT_TEXT,
  FNT_XML,
  glyphPng,
  GRID,
  GRID_ROWS,
  loadPage,
  PAGE,
  PAGE_ROWS,
} from '../support/fonts.js';
import { project, sceneFile } from '../support/project.js';

const read = (file, options = {}) => decodeFont(Buffer.from(file), { name: 'font', loadPage, ...options });
const picture = (font, text, width = 7, height = font.height) =>
  drawn(width, height, (bitmap) => textout(bitmap, text, 0, 0, 1, { font }));
const AJ = ['.1.....', '111..1.', '1.1..1.', '....1..'];

test.each(Object.entries({ BDF, FNT_TEXT, FNT_XML, FNT_BINARY }))('%s places its glyphs', async (_, file) => {
  const font = await read(file);
  expect(picture(font, 'Aj\nAj', 7, 8)).toEqual([...AJ, ...AJ]);
  expect(textLength('Aj', { font, scale: 2 })).toBe(14);
  expect(textLength('jA', { font })).toBe(file === BDF ? 7 : 6);
  expect(JSON.parse(JSON.stringify(font))).toEqual(font);
});

test.each(Object.entries({ BDF, FNT_TEXT, FNT_XML }))('%s is the same as Windows saves it', async (_, text) => {
  const saved = Buffer.from(`\ufeff\n${text.replaceAll('\n', ' \r\n\r\n')}`, 'utf16le');
  expect(await read(saved)).toEqual(await read(text));
});

describe('BDF', () => {
  const encoded = (registry, encoding, code) =>
    BDF.replace('ISO10646', registry).replace('"1"', `"${encoding}"`).replace('ENCODING 65', `ENCODING ${code}`);

  test.each([
    ['ISO10646', '1', 0x1f600, '😀'],
    ['ISO10646', '1', 0x2126, 'Ω'],
    ['ISO8859', '1', 0xe9, 'e\u0301'],
    ['ISO8859', '2', 0xb3, 'ł'],
    ['ISO8859', '16', 0xaa, 'Ș'],
    ['Adobe', 'FontSpecific', 0xe5, 'å'],
    ['TIS620.2533', '0', 0xa1, 'ก'],
    ['IBM', 'CP437', 0x82, 'é'],
    ['microsoft', 'cp1252', 0x80, '€'],
    ['KOI8', 'R', 0xe1, 'А'],
    ['microsoft', 'cp1251', 0xdf, 'Я'],
  ])('in %s-%s, code %i is %s', async (registry, encoding, code, character) => {
    expect(picture(await read(encoded(registry, encoding, code)), `${character}j`)).toEqual(AJ);
  });

  test('codes that have no known character are left out', async () => {
    for (const file of [encoded('Acme', '7', 200), encoded('ISO10646', '1', -1)]) {
      expect(Object.keys((await read(file)).glyphs)).toEqual(['j']);
    }
  });

  test('its default character, or else a box, stands for what it lacks', async () => {
    expect(picture(await read(BDF.replace('ENDPROP', 'DEFAULT_CHAR 65\nENDPROP')), '?j')).toEqual(AJ);
    expect(picture(await read(BDF), '?', 5, 2)).toEqual(['11111', '1...1']);
  });

  test('the bounding box serves for the ascent, and grey is cut at its middle', async () => {
    expect(await read(BDF.replace(/FONT_.*\n/g, ''))).toEqual(await read(BDF));
    expect(await read(BDF.replace(/SCENT \d/g, 'SCENT 0'))).toEqual(await read(BDF));
    const grey = BDF.replace('75 75', '75 75 2')
      .replace('40\nE0\nA0', '60\nEC\n9C')
      .replace('40\n40\n80', '30\n60\nD0');
    expect(await read(grey)).toEqual(await read(BDF));
  });
});

describe('AngelCode', () => {
  const packed = FNT_TEXT.replaceAll('chnl=15', 'chnl=4');
  const field = (type) => `${FNT_TEXT}distanceField fieldType=${type} distanceRange=4`;

  test.each([
    ['packed into one channel', packed, 0xff000000, 0x00ffffff],
    [
      'packed with its outline',
      packed.replace('size=4', 'outline=1').replace('packed=0', 'alphaChnl=2'),
      0xc0000000,
      0xbf000000,
    ],
    ['a distance field in colours', field('msdf'), 0x9010a0ff, 0x70ff00ff],
    ['a distance field in alpha', field('sdf'), 0xffffff80, 0xffffff7f],
    ["Hiero's distance field, which it does not declare", FNT_TEXT, 0xffffff90, 0xffffff70],
    ['placed by fractions', FNT_TEXT.replace('xadvance=5', 'xadvance=4.6'), 0xffffffff, 0],
  ])('a glyph may be %s', async (_, text, ink, paper) => {
    const page = glyphPng(PAGE_ROWS, { '#': ink, '.': paper });
    expect(picture(await read(text, { loadPage: () => decodeImage(page) }), 'Aj')).toEqual(AJ);
  });

  test("Hiero's ids are Unicode, and a long one runs into the next field", async () => {
    const text = FNT_TEXT.replace('size=4', 'charset="" unicode=0').replace('id=65   x', 'id=128512x');
    expect(picture(await read(text), '😀j')).toEqual(AJ);
  });
});

describe('a grid', () => {
  const cell = [2, 2];

  test.each([
    ['white on clear', 0xffffffff, 0x00000000],
    ['black on clear', 0x000000ff, 0xffffff00],
    ['black on white', 0x000000ff, 0xffffffff],
    ['white on magenta', 0xffffffff, 0xff00ffff],
  ])('may be %s', async (_, ink, paper) => {
    const font = await read(glyphPng(GRID_ROWS, { '#': ink, '.': paper }), { cell });
    expect(picture(font, '" !', 6)).toEqual(['11..1.', '.1..1.']);
  });

  const COLORS = {
    ...{ '.': 0, '-': 0xffffff70, '+': 0xffffff90, "'": 0xffffff20 },
    ...{ W: 0xffffffff, K: 0x000000ff, Y: 0xffd800ff, P: 0x7e2553ff, g: 0x606060ff, G: 0x909090ff },
  };
  test.each([
    ['soft edges, cut at their middle', 'W-+.', '1.1.'],
    ['letters that are faint all over', "-'.-", '1..1'],
    ['two tones', 'YY. PP.', '11. 11.'],
    ['a light shadow', 'K.. KW. .W.', '1.. 11. .1.'],
    ['a dark outline, which is dropped', '.KKKK. .KYPK. .KKKK.', '...... ..11.. ......'],
    ['a light outline round dark letters', '.WWW. .WKW. .WWW.', '..... ..1.. .....'],
    ['a light core', '.YYY. .YWY. .YYY.', '.111. .111. .111.'],
    ['a highlight', '.PPPP. .PWPP. .PPPP.', '.1111. .1111. .1111.'],
    ['soft edges on black', 'gWGKKKK', '.11....'],
    ['two tones on black', 'YKK PKK', '1.. 1..'],
    ['a shade of grey on black', 'WWKKK ggKKK ggKKK', '11... 11... 11...'],
    ['no background', 'WW', '11'],
  ])('may have %s', async (_, sheet, expected) => {
    const rows = sheet.split(' ');
    const font = await read(glyphPng(rows, COLORS), { cell: [rows[0].length, rows.length], legend: '!' });
    expect(picture(font, '!', rows[0].length).join(' ')).toBe(expected);
  });

  test('may have a margin and spacing', async () => {
    const sheet = glyphPng(['.......', '.#..##.', '.#...#.', '.......']);
    expect(picture(await read(sheet, { cell, margin: 1, spacing: 1 }), '"!', 4)).toEqual(['111.', '.11.']);
  });

  test('takes a legend, or else is ASCII from wherever its blank cell says', async () => {
    expect(picture(await read(GRID, { cell, legend: '_\né😀' }), '😀 é', 6)).toEqual(['11..1.', '.1..1.']);
    const fromZero = glyphPng([`${'.'.repeat(65)}#`.padEnd(256, '.')]);
    expect(picture(await read(fromZero, { cell: [1, 1] }), '@AB', 3)).toEqual(['.1.']);
  });
});

test.each([
  ['', 'It is empty'],
  ['\0\x01\0\0\0\x0f', 'It is an outline font'],
  ['\x01fcp', 'It is a PCF font'],
  ['hello', 'It is not a BDF font, an AngelCode .fnt file or an image of glyphs'],
  [BDF.slice(0, -20), 'it was cut short'],
  [BDF.replace('E0', 'G0'), 'By line 20: Row 2 of 3 must be 1 or more hexadecimal digits, not "G0".'],
  [BDF.replace('BBX 3 3', 'BBX 3 3000'), 'The height in BBX must be a number from 0 to 1024'],
  [BDF.replace(/ENCODING \d+/g, 'ENCODING -1'), 'It has no glyphs'],
  [FNT_TEXT.replace('x=4', 'x=5'), 'Character 106: It lies outside its page of 6x3'],
  [FNT_TEXT.replace('page=0', 'page=1'), 'Character 65: Its page is not listed'],
  [FNT_TEXT.replace(' xadvance=5', ''), 'Character 65: "xadvance" must be a number'],
  [FNT_TEXT + 'char id=1\n'.repeat(1 << 17), 'kerning pairs than the limit of 131072'],
  [FNT_TEXT.replace('size=4', 'charset="RUSSIAN" unicode=0').replace('id=65', 'id=192'), 'set Charset to Unicode'],
  [Buffer.from(FNT_BINARY).fill(204, 12, 13).fill(192, 69, 70), 'set Charset to Unicode'],
  [FNT_XML.replace('</chars>', ''), 'Missing end tag for element chars'],
  [`<font>${'<a>'.repeat(1e5)}`, 'nested too deeply'],
  [FNT_BINARY.subarray(0, -1), 'it was cut short'],
  [GRID, 'Declare cell: [8, 8] beside it, or set font.cell=8x8'],
  [GRID, 'Cells of 4x2 do not divide a sheet of 6x2', { cell: [4, 2] }],
  [GRID, 'The legend has 4 characters, but the image has 3 cells', { cell: [2, 2], legend: 'abcd' }],
])('bad font %# is refused', async (file, message, options = {}) => {
  const refusal = await read(file, options).catch((error) => error);
  expect([refusal.name, refusal.message]).toEqual(['InputError', expect.stringContaining(message)]);
});

test('glyphs that overlap on one page cannot take memory without end', async () => {
  const page = { width: 1024, height: 1024, rgba: new Uint8Array(4 << 20) };
  const char = 'char id=1 x=0 y=0 width=1024 height=1024 xoffset=0 yoffset=0 xadvance=1\n';
  await expect(read(FNT_TEXT + char.repeat(99), { loadPage: async () => page })).rejects.toThrow(
    'more pixels in its glyphs than',
  );
});

test('a parameter loads a font, counts its pages as inputs, and can be set to another', async () => {
  const here = project({
    'sign.ts': sceneFile(`size: [7, 4], params: { face: { font: './art/tiny.fnt' } },
      draw: (screen, { params }) => lib.textout(screen, 'Aj', 0, 0, 1, { font: params.face })`),
    'art/tiny.fnt': FNT_TEXT,
    'art/tiny 0.png': PAGE,
    'grid.png': GRID,
  });
  const load = (set) => prepareClip({ scene: 'sign.ts', cwd: here.dir, set });
  const pixels = ({ stage }) => startRun(stage).draw().pixels.join('').replaceAll('0', '.');
  const clip = await load({});
  expect([pixels(clip), clip.files]).toEqual([
    AJ.join(''),
    ['sign.ts', 'art/tiny.fnt', 'art/tiny 0.png'].map(here.path),
  ]);
  expect(pixels(await load({ face: 'grid.png', 'face.cell': 2, 'face.legend': ' Aj' }))).toMatch(
    /^1\.11\.{3}1\.\.1\.+$/,
  );
  await expect(load({ face: 'sign.ts' })).rejects.toThrow(/Cannot use .*sign.ts as the font for "face". It is not/);
});

test('a path in place of a font gets the way to load one', () => {
  expect(() => textLength('A', { font: './tiny.bdf' })).toThrow("Declare params: { font: { font: './my.bdf' } }");
});
