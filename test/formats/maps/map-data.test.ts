import { basename } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { renderBytes } from '../../../src/node.js';
import { csvLayer, lettersPng, mapLetters, openFiles, tmj, tmx } from '../../support/maps.js';
import { project } from '../../support/project.js';

const property = (name, type, value) => `<property name="${name}" type="${type}" value="${value}"/>`;
const properties = (...list) => `<properties>${list.join('')}</properties>`;
const COIN = `<tile id="1" class="coin">${properties(property('worth', 'int', 5), property('shiny', 'bool', true))}</tile>`;
const TILESET = `<tileset tilewidth="2" tileheight="2"><image source="tiles.png"/>${COIN}</tileset>`;
const open = (layers, files = {}, options = {}) =>
  openFiles(
    { 'a.tmx': tmx(layers, { tilesets: '<tileset firstgid="3" source="t.tsx"/>' }), 't.tsx': TILESET, ...files },
    options,
  );

test('properties have their types, from XML and from JSON of any age', async () => {
  const values = { lives: 3, speed: 1.5, dark: false, code: '007', note: 'a\nb', door: 12, boss: { health: 9 } };
  const xml = properties(
    property('lives', 'int', 3) + property('speed', 'float', 1.5) + property('dark', 'bool', false),
    '<property name="code" value="007"/><property name="note">a\nb</property>' + property('door', 'object', 12),
    `<property name="boss" type="class">${properties(property('health', 'int', 9))}</property>`,
  );
  const list = Object.entries(values).map(([name, value]) => ({ name, value }));
  for (const text of [
    tmx(xml + csvLayer('1,1')),
    ...[list, values].map((properties) => tmj([{ data: [1, 1] }], { properties })),
  ]) {
    expect((await openFiles({ level: text })).properties).toEqual(values);
  }
});

test('layers and tiles have theirs, flipped tiles too', async () => {
  const own = properties(property('depth', 'int', 2));
  const map = await open(
    `<layer name="Sea">${own}<data encoding="csv">4,${2 ** 31 + 4}</data></layer><objectgroup name="Empty"/>`,
  );
  expect([map.layerNames, map.layerProperties]).toEqual([['Sea'], { Sea: { depth: 2 } }]);
  const found = [...map.layers[0]].map((cell) => [map.tileTypes[cell], map.tileProperties[cell]]);
  expect(found).toEqual(Array(2).fill(['coin', { worth: 5, shiny: true }]));
});

test('a tileset that has grown since the map was saved lends no class to the next one', async () => {
  const next = '<tileset firstgid="2" tilewidth="2" tileheight="2"><image source="tiles.png"/></tileset>';
  const tilesets = `<tileset firstgid="1" source="t.tsx"/>${next}`;
  const map = await openFiles({ 'a.tmx': tmx(csvLayer('1,2'), { tilesets }), 't.tsx': TILESET });
  expect([mapLetters(map), map.tileTypes, map.tileProperties]).toEqual(['abab/cdcd', {}, {}]);
});

test('objects of every shape are the same from XML and JSON', async () => {
  const xml = `<objectgroup name="Things" offsetx="10">
    <object id="1" name="start" type="spawn" x="1.5" y="2" width="3" height="4" rotation="90"/>
    <object id="2" visible="0"><ellipse/></object><object id="3"><point/></object>
    <object id="4"><polygon points="0,0 4,-1.5"/></object><object id="5"><text>Hi</text></object></objectgroup>`;
  const objects = [
    { id: 1, name: 'start', class: 'spawn', x: 1.5, y: 2, width: 3, height: 4, rotation: 90 },
    { id: 2, visible: false, ellipse: true },
    { id: 3, point: true },
    {
      id: 4,
      polygon: [
        { x: 0, y: 0 },
        { x: 4, y: -1.5 },
      ],
    },
    { id: 5, text: { text: 'Hi' } },
  ];
  const plain = {
    name: '',
    type: '',
    layer: 'Things',
    x: 10,
    y: 0,
    width: 0,
    height: 0,
    radians: 0,
    visible: true,
    properties: {},
  };
  for (const text of [tmx(xml), tmj([{ type: 'objectgroup', name: 'Things', offsetx: 10, objects }])]) {
    expect((await openFiles({ level: text })).objects).toEqual([
      {
        ...plain,
        id: 1,
        shape: 'rectangle',
        name: 'start',
        type: 'spawn',
        x: 11.5,
        y: 2,
        width: 3,
        height: 4,
        radians: Math.PI / 2,
      },
      { ...plain, id: 2, shape: 'ellipse', visible: false },
      { ...plain, id: 3, shape: 'point' },
      { ...plain, id: 4, shape: 'polygon', points: objects[3].polygon },
      { ...plain, id: 5, shape: 'text', text: 'Hi' },
    ]);
  }
});

test('objects move with the corner of an infinite map', async () => {
  const layers = [
    { chunks: [{ x: -2, y: 3, width: 1, height: 1, data: [1] }] },
    { type: 'objectgroup', objects: [{ x: -3, y: 8 }] },
  ];
  expect((await openFiles({ level: tmj(layers, { infinite: true }) })).objects).toMatchObject([{ x: 1, y: 2 }]);
});

test('an object inherits from its template and its tile', async () => {
  const template = `<template><tileset firstgid="1" source="../t.tsx"/><object name="big" gid="2" width="2" height="2">
    ${properties(property('worth', 'int', 50), property('sound', 'file', 'a.wav'))}</object></template>`;
  const layer = `<objectgroup><object template="in/big.tx" x="2" y="2">${properties(property('sound', 'file', 'b.wav'))}</object></objectgroup>`;
  const map = await open(layer, { 'in/big.tx': template }, { objects: true });
  const inherited = {
    name: 'big',
    type: 'coin',
    tile: 4,
    width: 2,
    properties: { worth: 50, shiny: true, sound: 'b.wav' },
  };
  expect([map.objects, mapLetters(map)]).toMatchObject([[inherited], '..ef/..gh']);
  expect(map.files.map((path) => basename(path))).toEqual(['a.tmx', 'big.tx', 't.tsx', 'tiles.png']);
});

test.each([
  ['<object template="gone.tx"/>', 1, /a\.tmx: Its objects lack what their template gives them.*gone\.tx/],
  ['<object x="far"/>', 0, /a\.tmx: Layer "O" has an object that is left out.*"x" must be a number, not "far"/],
])('a map still loads with %s', async (object, count, warning) => {
  const map = await open(`${csvLayer('3,0')}<objectgroup name="O">${object}${object}<object/></objectgroup>`);
  expect([mapLetters(map), map.objects.length, map.warnings]).toEqual([
    'ab../cd..',
    2 * count + 1,
    [expect.stringMatching(warning)],
  ]);
});

test.each([
  ['mode7', {}],
  ['rotating-tilemap', { overview: false }],
])('%s plays animations and draws objects only when asked to', async (scene, own) => {
  const frames =
    '<tile id="0"><animation><frame tileid="0" duration="50"/><frame tileid="1" duration="900"/></animation></tile>';
  const tilesets = `<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="tiles.png"/>${frames}</tileset>`;
  const { path } = project({
    'tiles.png': lettersPng('aabbcc/aabbcc'),
    'a.tmx': tmx(`${csvLayer('1,1')}<objectgroup><object gid="3" y="2"/></objectgroup>`, { tilesets }),
  });
  async function lettersShown(set) {
    const { data } = PNG.sync.read(
      Buffer.from(await renderBytes({ scene, frame: 9, format: 'png', set: { map: path('a.tmx'), ...own, ...set } })),
    );
    const colors = new Set(Array.from({ length: data.length / 4 }, (_, at) => data.readUIntBE(4 * at, 3)));
    return [...'abc'].filter((letter) => colors.has(letter.charCodeAt(0))).join('');
  }
  expect([await lettersShown({}), await lettersShown({ animate: true, 'map.objects': true })]).toEqual(['a', 'bc']);
});
