import { basename } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/messages/errors.js';
import { csvLayer, lettersPng, mapLetters, openFiles, SAVED_AS, tmj, tmx } from '../../support/maps.js';

const [H, V, D, HEXAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29, 2 ** 28];
const PACKERS = { '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync };
const base64 = (gids, compression) =>
  PACKERS[compression](Buffer.from(Uint32Array.from(gids).buffer)).toString('base64');
const packed = (compression, data) =>
  `<layer name="L"><data encoding="base64" compression="${compression}">\n ${data}\n</data></layer>`;
const draw = async (text, files = {}) => mapLetters(await openFiles({ level: text, ...files }));
const sheet = (attributes, inside = '<image source="tiles.png"/>') =>
  `<tileset firstgid="1" name="t" ${attributes}>${inside}</tileset>`;
const SIZE = 'tilewidth="2" tileheight="2"';
const withTilesets = (tilesets, cells = '4,1') => tmx(csvLayer(cells), { tilesets });
const chunk = (x, y, data) => ({ x, y, width: 2, height: 1, data });
const FOUR_ONE = 'mnab/opcd';

describe('cells', () => {
  test.each([
    ['CSV', tmx(csvLayer('4,1'))],
    ['CSV with a trailing comma', tmx(csvLayer('4, 1,'))],
    ['tile elements', tmx('<layer><data><tile gid="4"/><tile gid="1"/></data></layer>')],
    ['a JSON list', tmj([{ data: [4, 1] }])],
    ['JSON typed in capitals', tmj([{ type: 'TileLayer', data: [4, 1] }], { type: 'MAP', orientation: 'Orthogonal' })],
    ...Object.keys(PACKERS).flatMap((compression) => [
      [`XML base64 ${compression}`, tmx(packed(compression.toUpperCase(), base64([4, 1], compression)))],
      [`JSON base64 ${compression}`, tmj([{ encoding: 'base64', compression, data: base64([4, 1], compression) }])],
    ]),
  ])('come from %s', async (_, text) => expect(await draw(text)).toBe(FOUR_ONE));

  test.each([
    ['CSV', (gids) => tmx(csvLayer(gids.join(',\n')), { attributes: 'width="300" height="1"' })],
    [
      'tile elements',
      (gids) =>
        tmx(`<layer><data>${gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('\n')}</data></layer>`, {
          attributes: 'width="300" height="1"',
        }),
    ],
    ['base64', (gids) => tmx(packed('', base64(gids, '')), { attributes: 'width="300" height="1"' })],
    ['a JSON list', (gids) => tmj([{ data: gids }], { width: 300 })],
  ])('come from a long run of %s, which leaves the lines of later errors true', async (_, write) => {
    const gids = Array.from({ length: 300 }, (_, at) => at % 5);
    const text = write(gids);
    expect([...(await openFiles({ level: text })).layers[0]]).toEqual(gids);
    await expect(openFiles({ level: `${text}\n?` })).rejects.toThrow(`Line ${text.split('\n').length + 1}, column 1`);
  });

  test.each(Object.entries(SAVED_AS))('are the same with %s', async (_, save) => {
    for (const text of [tmx(csvLayer('4,\n1')), tmj([{ data: [4, 1] }])]) expect(await draw(save(text))).toBe(FOUR_ONE);
  });

  test.each([
    [H, 'ba/dc'],
    [V, 'cd/ab'],
    [D, 'ac/bd'],
    [H + V, 'dc/ba'],
    [D + H, 'ca/db'],
    [D + V, 'bd/ac'],
    [D + H + V, 'db/ca'],
    [HEXAGONAL, 'ab/cd'],
  ])('flip by the bits %d', async (bits, letters) => {
    expect(await draw(tmj([{ data: [bits + 1] }], { width: 1 }))).toBe(letters);
  });

  test('keep their numbers, and only the tiles in use bring colours', async () => {
    const map = await openFiles({ 'a.tmj': tmj([{ data: [3, H + 3, 0, H + 3] }], { width: 4 }) });
    expect([...map.layers[0]]).toEqual([3, 5, 0, 5]);
    expect(String.fromCharCode(...map.palette.slice(1))).toBe('ijkl');
  });

  test('of an infinite map are cropped to what is painted, on all layers', async () => {
    const layers = [{ chunks: [chunk(-2, -1, [0, 1]), chunk(0, 0, [2, 0])] }, { chunks: [chunk(0, -1, [4, 0])] }];
    expect(await draw(tmj(layers, { infinite: true }))).toBe('abmn/cdop/..ef/..gh');
    const data =
      '<chunk x="-18" y="5" width="2" height="1">0,4</chunk><chunk x="-16" y="5" width="2" height="1">1,0</chunk>';
    expect(await draw(tmx(csvLayer(data), { attributes: 'infinite="1"' }))).toBe(FOUR_ONE);
  });
});

test('layers stack in order through groups, without hidden ones and objects', async () => {
  const hidden = `${csvLayer('3,3', 'visible="0" offsetx="3"')}<group visible="0">${csvLayer('3,3')}</group>`;
  const objects = '<group opacity="0.5"><objectgroup><object gid="3" x="0" y="2"/></objectgroup></group>';
  expect(await draw(tmx(`${csvLayer('2,1')}<group><group>${csvLayer('4,0')}</group></group>${hidden}${objects}`))).toBe(
    FOUR_ONE,
  );
  const group = { type: 'group', layers: [{ type: 'tilelayer', data: [4, 0] }] };
  expect(await draw(tmj([{ data: [2, 1] }, group, { data: [3, 3], visible: false }, { type: 'objectgroup' }]))).toBe(
    FOUR_ONE,
  );
});

describe('tilesets', () => {
  test('may be several, in files of either syntax, with paths from Windows; an unused one may be missing', async () => {
    const tilesets =
      '<tileset firstgid="9" source="art\\b.tsj"/><tileset firstgid="1" source="art/a.tsx"/><tileset firstgid="20" source="gone.tsx"/>';
    const map = await openFiles({
      'A.TMX': withTilesets(tilesets, '2,9'),
      'art/a.tsx': sheet(SIZE, '<image source="..\\tiles.png"/>'),
      'art/b.tsj': JSON.stringify({ tilewidth: 2, tileheight: 2, image: 'C:\\Art\\é 100%.png' }),
      'art/é 100%.png': lettersPng('wx/yz'),
    });
    expect(mapLetters(map)).toBe('efwx/ghyz');
    expect(map.files.map((path) => basename(path))).toEqual(['A.TMX', 'a.tsx', 'tiles.png', 'b.tsj', 'é 100%.png']);
  });

  test.each([
    ...Object.entries(SAVED_AS),
    ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['the line ends of old Macs', (text) => text.replaceAll('\n', '\r')],
  ])('are found and read when all the files have %s', async (_, save) => {
    const files = {
      'ü–.tsx': save(`<?xml version="1.0" encoding="UTF-8"?>\n${sheet(SIZE, '\n<image source="é–.png"/>\n')}`),
      'ü–.tsj': save(JSON.stringify({ tilewidth: 2, tileheight: 2, image: 'é–.png' }, null, 1)),
      'é–.png': lettersPng('wx/yz'),
    };
    const xml = withTilesets('<tileset firstgid="1" source="ü–.tsj"/>', '1,\n0');
    const json = tmj([{ data: [1, 0] }], { tilesets: [{ firstgid: 1, source: 'ü–.tsx' }] });
    for (const text of [xml, json]) expect(await draw(save(text), files)).toBe('wx../yz..');
  });

  test('have a margin and spacing', async () => {
    const files = { 'tiles.png': lettersPng('-------/-ab--ef/-cd--gh/-------/-------/-ij--mn/-kl--op') };
    expect(await draw(withTilesets(sheet(`${SIZE} margin="1" spacing="2"`)), files)).toBe(FOUR_ONE);
  });

  test('are cut by the size of their image, with a warning if that has changed', async () => {
    for (const columns of [1, 3]) {
      const map = await openFiles({ 'a.tmx': withTilesets(sheet(`${SIZE} columns="${columns}"`), '2,1') });
      expect(mapLetters(map)).toBe('efab/ghcd');
      expect(map.warnings).toEqual([expect.stringContaining(`saved with ${columns} columns, and its image has 2`)]);
    }
    expect((await openFiles({ 'a.tmx': withTilesets(sheet(`${SIZE} columns="2"`)) })).warnings).toEqual([]);
  });

  test('may have their image embedded', async () => {
    const data = lettersPng('wx/yz').toString('base64');
    const image = `<image format="png"><data encoding="base64">\n${data}${' '.repeat(300)}\n</data></image>`;
    expect(await draw(withTilesets(sheet(SIZE, image), '1,0'))).toBe('wx../yz..');
    expect(await draw(withTilesets(sheet(SIZE, `<tile id="0">${image}</tile>`), '0,1'))).toBe('..wx/..yz');
    const tilesets = [{ firstgid: 1, tilewidth: 2, tileheight: 2, image: `data:image/png;base64,${data}` }];
    expect(await draw(tmj([{ data: [1, 0] }], { tilesets }))).toBe('wx../yz..');
  });

  test('may list their tiles by id, as JSON did before Tiled 1.2', async () => {
    const old = { tiles: { 0: { image: 'w.png' }, 3: { image: 's.png' } }, tileproperties: { 3: { solid: true } } };
    const text = tmj([{ data: [4, 1] }], { tilesets: [{ firstgid: 1, tilewidth: 2, tileheight: 2, ...old }] });
    const map = await openFiles({ 'a.json': text, 'w.png': lettersPng('wx/yz'), 's.png': lettersPng('st/uv') });
    expect([mapLetters(map), map.tileProperties]).toEqual(['stwx/uvyz', { 4: { solid: true } }]);
  });

  test('have a transparent colour', async () => {
    expect(await draw(withTilesets(sheet(SIZE, '<image source="tiles.png" trans="00006D"/>')))).toBe('.nab/opcd');
    const tilesets = [{ firstgid: 1, tilewidth: 2, tileheight: 2, image: 'tiles.png', transparentcolor: '#000061' }];
    expect(await draw(tmj([{ data: [4, 1] }], { tilesets }))).toBe('mn.b/opcd');
  });

  test('may be a collection of images, or of parts of them', async () => {
    const tiles =
      '<tile id="0"><image source="w.png"/></tile><tile id="3" x="1" y="1" width="2" height="2"><image source="tiles.png"/></tile>';
    expect(await draw(withTilesets(sheet(SIZE, tiles)), { 'w.png': lettersPng('wx/yz') })).toBe('dgwx/jmyz');
  });
});

const entities = '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]><map>&b;</map>';
const infinite = (...chunks) => tmj([{ chunks }], { infinite: true });

test.each([
  [/"isometric" maps are not supported.*Orthogonal/, tmj([], { orientation: 'isometric' })],
  [/"hexagonal" maps are not supported/, tmx('', { attributes: 'orientation="hexagonal"' })],
  [/"zstd" is not supported.*Tile Layer Format/, tmx(packed('zstd', 'AAAA'))],
  [/It is empty/, withTilesets(sheet(SIZE, '<image format="png"><data/></image>'))],
  [/Layer "L", at 1, 0: tile 5 is not in any of its tilesets/, tmx(csvLayer('1,5'))],
  [/holds over 2 cells, but its size calls for 2/, tmx(csvLayer('1,1,1'))],
  [/holds 1 cells, but its size calls for 2/, tmj([{ data: [1] }])],
  [/Layer "L" has a blend mode/, tmx(`<group mode="multiply">${csvLayer('1,1')}</group>`)],
  [/Cell 2 is "x"/, tmx(csvLayer('1,x'))],
  [/zlib data is damaged/, tmx(packed('zlib', 'AAAA'))],
  [/Did you mean .*tiles\.png/, withTilesets(sheet(SIZE, '<image source="Tiles.PNG"/>'))],
  [/Line 5, column 1: Missing end tag/, tmx('<layer>')],
  [/is a Tiled tileset/, sheet(SIZE)],
  [/not a Tiled map/, '{ "name": "package" }'],
  [/no visible tile layer/, tmj([])],
  [/100000x100000 cells, and the limit is 4096/, tmj([{ data: [] }], { width: 1e5, height: 1e5 })],
  [/cells in its layers than the limit/, tmj([{}, {}], { width: 4096, height: 4096 })],
  [/cells in its layers than the limit/, infinite({ x: 0, y: 0, width: 1e5, height: 1e5, data: [] })],
  [/1000000001x1 cells, and the limit/, infinite(chunk(0, 0, [1, 0]), chunk(1e9, 0, [1, 0]))],
  [/inflates past its 2 cells/, tmx(packed('gzip', base64(new Uint32Array(1e5), 'gzip')))],
  [/pixels in the tiles that it uses than the limit/, tmj([], { tilewidth: 9999, tileheight: 9999 })],
  [/along a tile than the limit of 16384/, tmj([{ data: [1, 1] }], { tileheight: 65536 })],
  [/tiles than the limit of 65535/, withTilesets(sheet(SIZE).replace('"1"', '"200000000"'), '0,200000000')],
  [/XML entities/, entities],
  [/nested too deeply/, tmx('<group>'.repeat(1e5))],
  [/nested too deeply/, '['.repeat(1e5)],
])('refuses a map with %s', async (message, text) => {
  const error = await openFiles({ 'level.tmx': text }).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/^Cannot use \S*level\.tmx as the map for "map"\. /);
  expect(error.message).toMatch(message);
});

test('another encoding is refused in a map, but not in its comments', async () => {
  const open = (layers) => openFiles({ 'a.tmx': Buffer.from(tmx(layers), 'latin1') });
  expect(mapLetters(await open(`<!-- é -->${csvLayer('1,0')}`))).toBe('ab../cd..');
  await expect(open(csvLayer('1,0', 'class="é"'))).rejects.toThrow('Save it as UTF-8');
});
