// How a map looks where its tiles do more than fill their cells.
import { describe, expect, test } from 'vitest';
import { itofix } from '../../../src/math/fixed.js';
import { mode7 } from '../../../src/projection/mode7.js';
import { rotozoom } from '../../../src/projection/rotozoom.js';
import { createBitmap, setClipRect } from '../../../src/raster/bitmap.js';
import { animateTilemap, tileAt } from '../../../src/raster/tilemap.js';
import { drawTilemap, flattenTilemap } from '../../../src/raster/tilemap-draw.js';
import { csvLayer, lettersOf, lettersPng, mapLetters, openFiles, rgbaPng, tmx } from '../../support/maps.js';

const [H, D] = [2 ** 31, 2 ** 29];
const SQUARE = 'width="2" height="2"';
const tileset = (first, [width, height], inside, attributes = '') =>
  `<tileset firstgid="${first}" tilewidth="${width}" tileheight="${height}" ${attributes}>${inside}</tileset>`;
const SHEET = tileset(1, [2, 2], '<image source="tiles.png"/>');

/** A map with tiles 1 to 4 from tiles.png, and tile 5 from rows of letters. */
function open(layers, rows = 'x', { inside = '', style = '', attributes = SQUARE, ...options } = {}) {
  const size = [rows.split('/')[0].length, rows.split('/').length];
  const tilesets = SHEET + tileset(5, size, `${inside}<image source="x.png"/>`, style);
  return openFiles({ 'a.tmx': tmx(layers, { tilesets, attributes }), 'x.png': lettersPng(rows) }, options);
}
const draw = async (...args) => mapLetters(await open(...args));
const image = (attributes) => `<imagelayer ${attributes}><image source="x.png"/></imagelayer>`;

describe('a tile', () => {
  test.each([
    ['taller than its cell stands in it', '0,0,5,0', 'st/uv/wx', {}, '..../st../uv../wx..'],
    ['smaller than its cell stands at its bottom left', '0,5,0,0', 'x', {}, '..../..x./..../....'],
    ['that is oblong may be turned', `0,0,${D + H + 5},0`, 'st/uv/wx', {}, '..../..../wus./xvt.'],
    ['has a drawing offset', '5,0,0,0', 'wx/yz', { inside: '<tileoffset x="2" y="1"/>' }, '..../..wx/..yz/....'],
    ['may be scaled to its cell', '5,0,0,0', 'x', { style: 'tilerendersize="grid"' }, 'xx../xx../..../....'],
    [
      'may keep its proportions',
      '5,0,0,0',
      'w/x',
      { style: 'tilerendersize="grid" fillmode="preserve-aspect-fit"' },
      'w.../x.../..../....',
    ],
  ])('%s', async (_, cells, rows, options, letters) =>
    expect(await draw(csvLayer(cells), rows, options)).toBe(letters),
  );

  test.each([
    ['right-down', 'stef/vwgh'],
    ['left-down', 'stuf/vwxh'],
  ])('is in front of its neighbour or behind it by the render order %s', async (order, letters) => {
    expect(await draw(csvLayer('5,2'), 'stu/vwx', { attributes: `width="2" height="1" renderorder="${order}"` })).toBe(
      letters,
    );
  });

  test('is under the row above it if the order is upwards', async () => {
    const attributes = 'width="1" height="2" renderorder="right-up"';
    expect(await draw(csvLayer('1,5'), 'st/uv/wx', { attributes })).toBe('ab/cd/uv/wx');
  });

  test('keeps its number in its own cell, whatever it covers', async () => {
    const map = await open(csvLayer('1,0,5,0'), 'stu/vwx/yz!');
    expect([[...map.layers[0]], tileAt(map, 0, 0), tileAt(map, 1, 1)]).toEqual([[1, 0, 5, 0], 1, 0]);
  });

  test("is drawn past the map's edge, within the clip rectangle", async () => {
    const map = await open(csvLayer('5'), 'stu/vwx/yz!', { attributes: 'width="1" height="1"' });
    const screen = createBitmap(4, 4);
    setClipRect(screen, 0, 0, 3, 2);
    drawTilemap(screen, map, -1, -2);
    expect(lettersOf(screen, map.palette)).toBe('..../.stu/.vwx/....');
  });
});

describe('a layer', () => {
  test.each([
    ['is moved by its offset', csvLayer('1,0,0,0', 'offsetx="2" offsety="1"'), '..../..ab/..cd/....'],
    ["adds its group's", `<group offsetx="3">${csvLayer('1,0,0,0', 'offsetx="-2"')}</group>`, '.ab./.cd./..../....'],
    ['may be smaller than the map', csvLayer('1,2', 'width="1" height="2"'), 'ab../cd../ef../gh..'],
    ['may be larger', csvLayer('1,2,3', 'width="3" height="1"'), 'abef/cdgh/..../....'],
    ['may start at another cell', csvLayer('1', 'x="1" y="1" width="1" height="1"'), '..../..../..ab/..cd'],
    ["may have the map's size, whatever it says", csvLayer('1,0,0,0', 'width="9" height="9"'), 'ab../cd../..../....'],
    ['may be an image', csvLayer('1,0,0,0') + image('offsetx="1" offsety="1"'), 'ab../cxy./..../....'],
    ['may be an image placed as before Tiled 0.15', image('x="2" y="3"'), '..../..../..../..xy'],
    ['may be an image that repeats across', image('offsetx="1" repeatx="1"'), 'yxyx/..../..../....'],
    ['may be an image that repeats down', image('repeaty="1"') + csvLayer('0,0,1,0'), 'xy../xy../ab../cd..'],
  ])('%s', async (_, layers, letters) => expect(await draw(layers, 'xy')).toBe(letters));
});

describe('blending', () => {
  const COLORS = [
    [0x50, 0xc8, 0x50, 255],
    [0, 0, 0, 128],
    [0, 0, 0, 100],
    [255, 255, 255, 255],
  ];
  const PNG = rgbaPng(8, 2, (x) => COLORS[x >> 1]);
  const blend = (layers) => openFiles({ 'a.tmx': tmx(layers), 'tiles.png': PNG });
  const colorsOf = (map, { pixels } = flattenTilemap(map)) => [0, 2].map((at) => map.palette[pixels[at]]);

  test.each([
    ['translucent tiles', csvLayer('2,3'), [0x286428, 0x317a31]],
    ["a layer's opacity", csvLayer('4,0', 'opacity="0.5"'), [0xa7e3a7, 0x50c850]],
    ["a group's opacity", `<group opacity="0.5">${csvLayer('4,0', 'opacity="0.5"')}</group>`, [0x7bd67b, 0x50c850]],
    ['a tint', csvLayer('4,1', 'tintcolor="#ff8000"'), [0xff8000, 0x506400]],
    [
      "a group's tint",
      `<group tintcolor="#80ffff">${csvLayer('4,0', 'tintcolor="#ff8000"')}</group>`,
      [0x808000, 0x50c850],
    ],
    ["a tint's alpha", csvLayer('4,0', 'tintcolor="#80000000"'), [0x286428, 0x50c850]],
  ])("gives Tiled's colours for %s", async (_, layer, colors) => {
    expect(colorsOf(await blend(csvLayer('1,1') + layer))).toEqual(colors);
  });

  test('holds for CSV layers', async () => {
    const files = { 'a.csv': '0,0', 'b.csv': '1,2', 'tiles.png': PNG };
    const map = await openFiles(files, { tileset: 'tiles.png', cell: [2, 2], also: 'b.csv' });
    expect(colorsOf(map)).toEqual([0x286428, 0x317a31]);
  });

  test('takes in what the scene has drawn, where the map has nothing under a translucent tile', async () => {
    const attributes = 'width="4" height="1"';
    const map = await openFiles({
      'a.tmx': tmx(csvLayer('0,0,1,1') + csvLayer('2,2,2,0'), { attributes }),
      'tiles.png': PNG,
    });
    const screen = createBitmap(4, 2);
    screen.pixels.fill(map.palette.indexOf(0x50c850));
    setClipRect(screen, 0, 0, 1, 1);
    drawTilemap(screen, map);
    expect(colorsOf(map, screen)).toEqual([0x286428, 0x50c850]);
  });

  test('leaves a cell that the scene changes to its own tiles', async () => {
    const map = await blend(csvLayer('1,1') + csvLayer('2,3'));
    map.layers[1][1] = 0;
    expect(colorsOf(map)).toEqual([0x286428, 0x50c850]);
  });
});

test('image layers stay behind a cell that the scene changes, flat or projected', async () => {
  const map = await open(image('repeatx="1" repeaty="1"') + csvLayer('1,1,5,0'), 'x');
  map.layers[0][0] = 0;
  const turned = createBitmap(4, 4);
  rotozoom(turned, map, 0, itofix(1));
  expect([mapLetters(map), lettersOf(turned, map.palette)]).toEqual(Array(2).fill('xxab/xxcd/xxxx/xxxx'));
});

test('a painted map is plain data, and is projected as its flat picture is', async () => {
  const loaded = await open(csvLayer('1,2,3,0') + csvLayer('0,0,5,4', 'opacity="0.5" offsetx="1"'), 'st/uv/wx');
  const map = structuredClone(loaded);
  const camera = { x: 0, y: 0, angle: itofix(20) };
  const view = { height: itofix(5), horizon: 2, scaleX: itofix(20), scaleY: itofix(20) };
  for (const project of [
    (...pair) => rotozoom(...pair, itofix(37), 20_000),
    (...pair) => mode7(...pair, camera, view),
  ]) {
    const [fromMap, fromPicture] = [createBitmap(40, 30), createBitmap(40, 30)];
    project(fromMap, map);
    project(fromPicture, flattenTilemap(loaded));
    expect(new Set(fromMap.pixels).size).toBeGreaterThan(12);
    expect(fromMap.pixels).toEqual(fromPicture.pixels);
  }
});

describe('animations', () => {
  const animated = (id, ...frames) =>
    `<tile id="${id}"><animation>${frames.map(([tile, ms]) => `<frame tileid="${tile}" duration="${ms}"/>`).join('')}</animation></tile>`;
  const play = async (layers, tiles, times) => {
    const map = await openFiles({
      'a.tmx': tmx(layers, { tilesets: tileset(1, [2, 2], `<image source="tiles.png"/>${tiles}`) }),
    });
    return times.map((time) => mapLetters(time === 'still' ? map : animateTilemap(map, time)).split('/')[0]);
  };

  test('play by the time, flipped or not, and stand still without one', async () => {
    const times = ['still', 0, 0.28, 0.29, 0.389, 0.39, -0.05];
    const shown = await play(csvLayer(`1,${H + 1}`), animated(0, [1, 290], [2, 100]), times);
    expect(shown).toEqual(['abba', 'effe', 'effe', 'ijji', 'ijji', 'effe', 'ijji']);
  });

  test('end on a frame of no length', async () => {
    expect(await play(csvLayer('1,0'), animated(0, [0, 100], [1, 0], [2, 100]), [0, 0.1, 9])).toEqual([
      'ab..',
      'ef..',
      'ef..',
    ]);
  });

  test('keep their own rhythms where they overlap', async () => {
    const layers = csvLayer('1,0') + csvLayer('3,0', 'offsetx="1"');
    const tiles = animated(0, [0, 100], [1, 100]) + animated(2, [2, 150], [3, 150]);
    expect(await play(layers, tiles, [0, 0.1, 0.15, 0.2])).toEqual(['aij.', 'eij.', 'emn.', 'amn.']);
  });

  test('take only the room in the palette that the still map leaves', async () => {
    const colorful = rgbaPng(40, 20, (x, y) => [6 * x, 12 * y, 99, 255]);
    const [still, moving] = await Promise.all(
      ['', animated(0, [0, 9], [1, 9])].map((tiles) => {
        const text = tmx(csvLayer('1'), {
          tilesets: tileset(1, [20, 20], `<image source="tiles.png"/>${tiles}`),
          attributes: 'width="1" height="1"',
        });
        return openFiles({
          'a.tmx': text.replace('tilewidth="2" tileheight="2"', 'tilewidth="20" tileheight="20"'),
          'tiles.png': colorful,
        });
      }),
    );
    expect([moving.palette, flattenTilemap(moving)]).toEqual([still.palette, flattenTilemap(still)]);
  });

  test('refuse a time that is not a number', async () => {
    const map = await open(csvLayer('1,1,1,1'));
    expect(() => animateTilemap(map, undefined)).toThrow(/needs a time in seconds/);
  });
});

describe('tile objects', () => {
  const group = (objects, attributes = '') =>
    `<objectgroup ${attributes}>${objects.map((object) => `<object gid="5" ${object}/>`).join('')}</objectgroup>`;
  test.each([
    ['stand on their position', group(['x="1" y="2"']), {}, '..../.xy./..../....'],
    ['are scaled', group(['y="2" width="4" height="2"']), {}, 'xxyy/xxyy/..../....'],
    ['are turned', group(['x="1" y="1" rotation="90"']), {}, '..../.x../.y../....'],
    [
      "follow their tileset's alignment",
      group(['x="3" y="2"']),
      { style: 'objectalignment="topright"' },
      '..../..../.xy./....',
    ],
    ['are in front if they are lower', group(['x="1" y="2" width="2" height="2"', 'y="1"']), {}, 'xxy./.xy./..../....'],
    [
      'may keep their order',
      group(['x="1" y="2" width="2" height="2"', 'y="1"'], 'draworder="index"'),
      {},
      'xyy./.xy./..../....',
    ],
    ['may be hidden', group(['y="1" visible="0"']) + group(['y="2"'], 'visible="0"'), {}, '..../..../..../....'],
    [
      'lie between the layers',
      csvLayer('1,0,0,0') + group(['x="1" y="1"']) + csvLayer('0,2,0,0'),
      {},
      'axef/cdgh/..../....',
    ],
  ])('%s', async (_, layers, options, letters) => {
    expect(await draw(layers, 'xy', { ...options, objects: true })).toBe(letters);
  });

  test('are drawn only on request, with a warning if nothing else shows', async () => {
    const map = await open(group(['y="1"']));
    expect([mapLetters(map), map.warnings]).toEqual([
      '..../..../..../....',
      [expect.stringContaining('map.objects=true')],
    ]);
  });
});
