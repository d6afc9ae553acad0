// Each limit of docs/guarantees.md. A refusal names the limit, and comes before the memory is taken.
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseJson } from '../../src/formats/json.js';
import { writePngFile } from '../../src/formats/png/chunks.js';
import { parseManifest } from '../../src/golden/stored/manifest.js';
import { readManifest } from '../../src/golden/stored/store.js';
import { compareFiles, renderBytes } from '../../src/node.js';
import { loadConfig } from '../../src/runner/config.js';
import { readFile } from '../../src/files/read-input.js';
import { InputError } from '../../src/messages/errors.js';
import { gifImage, makeGif, pngHeader } from '../support/build-files.js';
import { openFiles, tmj } from '../support/maps.js';
import { project } from '../support/project.js';

const DOCS = readFileSync('docs/guarantees.md', 'utf8').replace(/(?<=\d),(?=\d)/g, '');
const memory = () => process.memoryUsage().arrayBuffers + process.memoryUsage().heapUsed;

async function expectRefusal(action, limit) {
  const before = memory();
  const error = await Promise.resolve()
    .then(action)
    .catch((thrown) => thrown);
  expect(memory() - before).toBeLessThan(50e6);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(new RegExp(`\\b${limit}\\b`));
  if (typeof limit === 'number') expect(DOCS).toMatch(new RegExp(`\\b${limit}\\b`));
}

const orbit = (options) => () => renderBytes({ scene: 'orbit', ...options });
const image = (bytes) => () => {
  const { path } = project({ a: bytes });
  return compareFiles(path('a'), path('a'));
};
const map = (name, text) => () => openFiles({ [name]: text }, { tileset: 'tiles.png', cell: [2, 2] });
/** A square map that `count` tile objects each cover. */
function stretched(side, cell, count) {
  const objects = Array(count).fill({ gid: 1, y: side, width: side, height: side });
  return tmj([{ type: 'objectgroup', objects }], {
    width: side / cell,
    height: side / cell,
    tilewidth: cell,
    tileheight: cell,
  });
}
const png = (size) => writePngFile([pngHeader(size), { type: 'IDAT', data: deflateSync(Buffer.alloc(9)) }]);

test.each([
  ['a side', 16384, orbit({ size: '16385x1' })],
  ['an area', 67108864, orbit({ size: '8193x8192' })],
  ['a scaled picture', 67108864, orbit({ scale: 40 })],
  ['a contact sheet', 67108864, orbit({ scale: 10, sheet: 100 })],
  ['a sprite sheet', 67108864, orbit({ frames: 9_000_000, spriteSheet: true })],
  ['a count of frames', 10000000, orbit({ frames: 10_000_001 })],
  ['a resampled count', 10000000, orbit({ frames: 9_000_000, fps: 1000, format: 'apng' })],
  ['a key script', 4000000, orbit({ keys: ' '.repeat(4_000_001) })],
  ['JSON', 'too deeply', () => parseJson('['.repeat(100_000))],
  ['a PNG', 16384, image(png([1e5, 1e5]))],
  ['a GIF', 67108864, image(makeGif([16000, 16000], gifImage('r')))],
  ['an animation', 10000000000, image(makeGif([8192, 8192], ...Array(150).fill(gifImage('r'))))],
  ["a map's side", 4096, map('a.tmj', tmj([{ data: [] }], { width: 4097 }))],
  ["a map's cells", 16777216, map('a.tmj', tmj([{}, {}], { width: 4096, height: 4096 }))],
  ["a map's layers", 256, map('a.tmj', tmj(Array(257).fill({ data: [0, 0] })))],
  ["a map's markup", 1000000, map('a.tmj', `[${'0,'.repeat(1e6)}0]`)],
  ["a map's blocks", 70000, map('a.tmx', '<layer/>'.repeat(70_001))],
  ["a map's text", 16000000, map('a.tmx', Buffer.alloc(16e6 + 1, ' ').fill('<', 0, 1))],
  ["a map's painted cells", 67108864, () => openFiles({ 'a.tmj': stretched(8200, 100, 1) }, { objects: true })],
  ["a map's coats of paint", 536870912, () => openFiles({ 'a.tmj': stretched(8000, 100, 9) }, { objects: true })],
  ['what covers a map', 67108864, () => openFiles({ 'a.tmj': stretched(1024, 1, 65) }, { objects: true })],
  ["a map's tiles", 16777216, map('a.tmj', tmj([], { tilewidth: 9000, tileheight: 9000 }))],
  [
    'a manifest',
    10000000,
    () => parseManifest(`putpixel golden 1\n0-8999999 ${'0'.repeat(16)}\n9000000-10000000 ${'1'.repeat(16)}`),
  ],
])('%s', (_, limit, action) => expectRefusal(action, limit));

describe.skipIf(process.platform === 'win32')('an input file', () => {
  const set = (scene, name) => (path) => renderBytes({ scene, set: { [name]: path } });
  describe.each([
    ['a.ts', 100000000, (scene) => renderBytes({ scene })],
    ['part.js', 100000000, (path) => renderBytes({ scene: path.replace('part.js', 'importer.js') })],
    ['a.png', 1000000000, set('mode7', 'texture')],
    ['a.gif', 1000000000, (path) => compareFiles(path, path)],
    ['tiles.png', 1000000000, set('rotating-tilemap', 'map.tileset')],
    ['a.csv', 100000000, set('rotating-tilemap', 'map')],
    ['a.hex', 100000000, (palette) => orbit({ palette })()],
    ['keys.txt', 16000000, (keys) => orbit({ keys })()],
    ['a.json', 4000000, loadConfig],
    ['golden.txt', 300000000, (path) => readManifest(path.replace('golden.txt', ''))],
  ])('%s', (name, limit, read) => {
    const importer = { 'importer.js': "import './part.js';" };

    test('is not read past its limit', () => {
      const { path } = project({ ...importer, [name]: '' });
      truncateSync(path(name), limit + 1);
      return expectRefusal(() => read(path(name)), limit);
    });

    test('is not read from a device with no end', () => {
      const { path } = project(importer);
      symlinkSync('/dev/zero', path(name));
      return expectRefusal(() => read(path(name)), 'device');
    });
  });

  function pipe(script?) {
    const path = project().path('pipe');
    execFileSync('mkfifo', [path]);
    const writer = script && spawn('sh', ['-c', `${script} > "$0"`, path]);
    onTestFinished(() => void (writer && writer.kill()));
    return path;
  }

  test('may be a pipe, which is read to its end or to the limit, and not waited on for ever', () => {
    expect(`${readFile(pipe('(echo a; sleep 0.05; echo b)'))}`).toBe('a\nb\n');
    expect(() => readFile(pipe('exec yes'), 200_000)).toThrow('more than the limit of 200000 bytes');
    expect(() => readFile(pipe())).toThrow('a pipe that nothing writes to');
  });
});
