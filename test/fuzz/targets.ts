// Every parser of ours, with sound inputs to damage. `read` may refuse with an InputError, and asserts that a result is sound.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { readTolerance } from '../../src/compare/tolerance.js';
import { decodeAnimation } from '../../src/formats/decode.js';
import { cutImages } from '../../src/formats/image-stream.js';
import { sortOneSet, undoShellOrder } from '../../src/frames/outside/names.js';
import { decodeFont } from '../../src/formats/fonts/read.js';
import { decodePalette } from '../../src/formats/palette.js';
import { encodePng } from '../../src/formats/png/write.js';
import { checkSheet, cutFrame, parseAtlas } from '../../src/formats/sprites/atlas.js';
import { readTags } from '../../src/formats/sprites/tags.js';
import { decodeText } from '../../src/formats/text.js';
import { planBuild } from '../../src/build/plan.js';
import { chooseKeyframes } from '../../src/golden/record.js';
import { formatManifest, parseManifest } from '../../src/golden/stored/manifest.js';
import { GOLDEN_FIELDS } from '../../src/golden/entries.js';
import { readEntries } from '../../src/load/config.js';
import { loadConfig } from '../../src/runner/config.js';
import { planRender } from '../../src/render/plan.js';
import { prepareClip } from '../../src/load/prepare.js';
import { parseShard } from '../../src/load/select-entries.js';
import { planTargets } from '../../src/render/targets.js';
import { createBitmap } from '../../src/raster/bitmap.js';
import { animateTilemap } from '../../src/raster/tilemap.js';
import { drawTilemap } from '../../src/raster/tilemap-draw.js';
import { parseKeyScript } from '../../src/scene/keys.js';
import { createInputParser } from '../../src/terminal/input.js';
import { gifImage, loop, makeApng, makeGif, pngHeader } from '../support/build-files.js';
import { jpegSample, makeBmp, makePcx, withOrientation } from '../support/build-stills.js';
import { writePngFile } from '../../src/formats/png/chunks.js';
import { BDF, FNT_BINARY, FNT_TEXT, FNT_XML, GRID, loadPage } from '../support/fonts.js';
import { encodeGif } from '../support/encode.js';
import { csvLayer, lettersPng, openMap, tmj, tmx } from '../support/maps.js';

const picture = (shift) => ({
  width: 9,
  height: 5,
  pixels: Uint8Array.from({ length: 45 }, (_, at) => (at * at + shift) % 5),
  palette: [0, 0xff0000, 0xff00, 0xff, 0xffffff],
});
const TILES = lettersPng('abef/cdgh/ijmn/klop');

async function readImage(bytes) {
  const { width, height, frames } = await decodeAnimation(bytes);
  // A large screen is allowed, and only slow.
  if (width * height < 1e6) for (const { rgba } of frames()) assert.equal(rgba.length, 4 * width * height);
}

function save(folder, name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

const readMap = (name) => async (bytes, folder) => {
  const source = {
    path: save(folder, name, bytes),
    tileset: save(folder, 'tiles.png', TILES),
    cell: [2, 2],
    legend: '#~o',
    objects: true,
  };
  save(folder, 'coin.tx', '<template><object name="coin" width="2"/></template>');
  const map = animateTilemap(await openMap(source), 0.15);
  drawTilemap(createBitmap(8, 8), map, -2, -2);
  const { layers, columns, rows, tileWidth, tileHeight } = map;
  const tiles = [...map.tiles, ...(map.painting?.tiles ?? [])];
  for (const cells of layers)
    assert(cells.length === columns * rows && cells.every((cell) => cell <= map.tiles.length));
  for (const { pixels } of tiles) assert.equal(pixels.length, tileWidth * tileHeight);
};

async function readFont(bytes) {
  const { height, glyphs, kerning = {} } = await decodeFont(bytes, { name: 'font', loadPage, cell: [2, 2] });
  const numbers = Object.values(glyphs).flatMap(({ width, strokes }) => [width, ...strokes]);
  assert(height >= 1 && [height, ...numbers, ...Object.values(kerning)].every(Number.isInteger));
}

async function readPalette(bytes) {
  const palette = await decodePalette(bytes, bytes.length >= 768 ? '.act' : '.txt');
  assert(palette.length > 0 && palette.length <= 256 && palette.every((color) => color === (color & 0xffffff)));
}

function readAtlas(bytes) {
  const atlas = parseAtlas(bytes);
  const frames = atlas.sheets.flatMap((sheet) => sheet.frames);
  for (const sheet of atlas.sheets) checkSheet(sheet, picture(0));
  for (const frame of frames) assert(frame.milliseconds > 0 && cutFrame(picture(0), frame).width === frame.whole.width);
  for (const { steps, problem } of readTags([atlas], frames))
    assert((problem || steps.length > 0) && steps.every((step) => step in frames));
}

async function readRender(options) {
  const { source, look } = await planRender(options);
  const { scale, fps, maxBytes } = look;
  assert(scale >= 1 && fps > 0 && maxBytes >= 1 && source.count >= 1);
  planTargets(options, source.name, false);
}

async function readConfig(bytes, folder) {
  const config = await loadConfig(save(folder, 'putpixel.config.json', bytes));
  for (const entry of await planBuild(config)) await readRender(entry);
  for (const entry of readEntries(config, 'goldens', GOLDEN_FIELDS)) {
    await prepareClip(entry);
    chooseKeyframes([0, 1, 2], entry.keep);
  }
}

/** Lines of `name=value`, where every value is text, as it is from a command line. */
const flagsOf = (bytes) => Object.fromEntries(`${bytes}`.split('\n').map((line) => line.split('=')));

const data = deflateSync(Uint32Array.of(1, 2 ** 31 + 2)).toString('base64');
const collection = {
  firstgid: 1,
  tilewidth: 2,
  tileheight: 2,
  tiles: [{ id: 0, image: 'tiles.png', x: 1, width: 2, height: 2 }],
};
const pngOf = (header, ...chunks) => writePngFile([header, ...chunks.map(([type, data]) => ({ type, data }))]);
const indexedHeader = { type: 'IHDR', data: pngHeader([2, 1], 1).data.with(9, 3) };

export const TARGETS = {
  gif: {
    read: readImage,
    seeds: [
      makeGif(
        [3, 2],
        loop(0),
        gifImage('rgb bbb', { disposal: 2 }),
        gifImage('g. rr', { table: 'b.gr', interlaced: true, disposal: 3 }),
      ),
      encodeGif([picture(0), picture(1)], (index) => (index + 1) / 10),
    ],
  },
  png: {
    read: readImage,
    seeds: [
      TILES,
      encodePng(picture(0)),
      pngOf(
        indexedHeader,
        ['PLTE', Buffer.from('abcdef')],
        ['tRNS', Buffer.of(9)],
        ['IDAT', deflateSync(Buffer.of(0, 0, 0, 1))],
      ),
      makeApng([2, 1], ['rr', { picture: 'h', x: 1, blend: 1, dispose: 2 }, 'b'], { fallback: 'gg' }),
      makeApng([2, 1], ['rr', 'g']),
    ],
  },
  jpeg: { read: readImage, seeds: [jpegSample('grey.jpg'), withOrientation(jpegSample('progressive.jpg'), 6)] },
  bmp: {
    read: readImage,
    seeds: [
      makeBmp([3, 2], 4, [0x22, 0, 0, 0, 0x01, 0x20, 0, 0], { size: 12 }),
      makeBmp([3, 2], 8, [0, 3, 1, 2, 1, 0, 0, 0, 0, 2, 1, 0, 1, 2, 0, 1], { compression: 1 }),
      makeBmp([2, -1], 16, [0, 0xf8, 0xe0, 7], { compression: 3, masks: [0xf800, 0x7e0, 0x1f] }),
    ],
  },
  pcx: {
    read: readImage,
    seeds: [
      makePcx([3, 2], { depth: 8, stride: 4 }, [1, 0xc5, 2, 0, 0]),
      makePcx([3, 1], { depth: 1, planes: 4 }, [64, 0, 128, 0, 0xc4, 0]),
      makePcx([2, 1], { depth: 8, planes: 3 }, [0xc1, 255, 0xc4, 0, 7]),
    ],
  },
  ppm: {
    read: readImage,
    seeds: ['P6 # c\n2 1 255\nabcdef', 'P5 1 2 999\n\x01a\x02b', 'P3\n1 2\n9\n1 2 3 # P\n4 5 6\n'],
  },
  'image stream': {
    async read(bytes) {
      const chunks = [bytes.subarray(0, 11), bytes.subarray(11, 60), bytes.subarray(60)];
      for await (const image of cutImages(chunks, 1e6)) await readImage(image);
    },
    seeds: [Buffer.concat([Buffer.from('P2 1 1 9 4\nP6 1 1 255 abc\n'), TILES, TILES])],
  },
  'frame names': {
    read(bytes) {
      const names = [...new Set(String(bytes).split(','))];
      assert.deepEqual(sortOneSet(names).sort(), undoShellOrder(names).toSorted());
    },
    seeds: [
      't_-0.5.png,t_1e-05.png,t_2.10.png',
      '1_cam1.png,2_cam2.png,3_cam1.png',
      'a 31-01-2024 9.41.07 PM.png,a.png',
    ],
  },
  atlas: {
    read: readAtlas,
    seeds: [
      `{ "frames": { "a": { "frame": { "x": 1, "y": 0, "w": 3, "h": 2 }, "rotated": true, "duration": 50,
        "spriteSourceSize": { "x": 1, "y": 1 }, "sourceSize": { "w": 4, "h": 4 } } }, "animations": { "go": ["a"] } }`,
      `{ "frames": [{ "frame": { "x": 0, "y": 0, "w": 1, "h": 1 } }, { "frame": { "x": 1, "y": 0, "w": 1, "h": 1 } }],
        "meta": { "frameTags": [{ "name": "x", "from": 0, "to": 1, "direction": "pingpong", "repeat": "3" }] } }`,
    ],
  },
  palette: {
    read: readPalette,
    seeds: [
      'GIMP Palette\nName: Sea\nColumns: 3\n# Cold\n 16  32  48\tDeep\n255 136 0\n',
      'JASC-PAL\n0100\n2\n16 32 48\n255 136 0\n',
      '; Paint.NET\nff102030\n#ff8800, 00ffaa\n',
      Buffer.concat([Buffer.alloc(768, 7), Buffer.of(0, 3, 255, 255)]),
      encodePng(picture(0)),
    ],
  },
  tmx: {
    read: readMap('a.tmx'),
    seeds: [
      tmx(
        `<group>${csvLayer('4,536870913')}</group><layer><data encoding="base64" compression="zlib">${data}</data></layer>`,
      ),
      tmx('<layer opacity="1"><data><tile gid="1"/><tile/></data></layer>'),
      tmx(`<layer><data>${'<tile gid="1"/><tile/>'.repeat(12)}</data></layer>${csvLayer('       2,'.repeat(24))}`, {
        attributes: 'width="6" height="4"',
      }),
      tmx(
        `<imagelayer offsetx="1" repeatx="1"><image><data>${TILES.toString('base64')}</data></image></imagelayer>
        <group opacity="0.5" tintcolor="#80ff8000" offsety="-1">${csvLayer('1', 'x="1" width="1" height="1"')}</group>
        <objectgroup><object gid="2" x="1" y="3" width="3" height="2" rotation="30"/>
        <object template="coin.tx"><polygon points="0,0 1,2"/></object></objectgroup>`,
        {
          tilesets: `<tileset firstgid="1" tilewidth="2" tileheight="4" objectalignment="top"><tileoffset x="1" y="-1"/>
          <image source="tiles.png"/><tile id="0"><properties><property name="a" type="int" value="3"/></properties>
          <animation><frame tileid="1" duration="100"/><frame tileid="0" duration="90"/></animation></tile></tileset>`,
        },
      ),
    ],
  },
  tmj: {
    read: readMap('a.tmj'),
    seeds: [
      tmj([
        { data: [4, 1], opacity: 1 },
        { encoding: 'base64', compression: 'zlib', data },
      ]),
      tmj([{ chunks: [{ x: -2, y: 3, width: 2, height: 1, data: [1, 0] }] }], {
        infinite: true,
        tilesets: [collection],
      }),
      tmj([{ data: Array(60).fill(1) }], { width: 60 }),
      tmj(
        [
          { data: [1, 0], offsetx: 1, opacity: 0.3 },
          { type: 'objectgroup', objects: [{ gid: 1, x: 1, y: 2, properties: { a: 1 } }, { text: { text: 'a' } }] },
        ],
        {
          tilesets: [{ ...collection, tiles: { 0: { image: 'tiles.png', animation: [{ tileid: 0, duration: 5 }] } } }],
        },
      ),
    ],
  },
  csv: { read: readMap('a.csv'), seeds: ['sep=;\n0;1;"2"\n-1;3;-2147483647\n', '0,1\n2,3\n'] },
  grid: { read: readMap('a.txt'), seeds: ['#~#\n~.o\n'] },
  bdf: { read: readFont, seeds: [BDF, BDF.replace('ISO10646', 'KOI8').replace('"1"', '"R"')] },
  fnt: { read: readFont, seeds: [FNT_TEXT, FNT_XML, FNT_BINARY] },
  glyphGrid: { read: readFont, seeds: [GRID] },
  keys: {
    seeds: ['# A lap\n0-449:up, 100 - 150 : left+fire\n200:fire;\n'],
    read(bytes) {
      const presses = parseKeyScript(decodeText(bytes), ['up', 'left', 'fire']);
      assert(presses.every(({ first, last }) => Number.isInteger(first + last) && first <= last));
    },
  },
  manifest: {
    seeds: [
      'putpixel golden 1\nname "a b"\noption "set x" [8]\nsize 3x2\nfps 12.5\nframes 3\nkeyframes 0 2\n\n0 5d1c0b7e2a9f4463\n1-2 91e0c4a7735bd208\n',
      'putpixel golden 3\nname "a"\nconfig "../c.json"\nsize 3x2\nfps 50\nplays 2\nkeep animation\n\n4 5d1c0b7e2a9f4463 12.5ms\n',
      'putpixel golden 2\nname "a"\nsize 3x2\nfps 50\nframes 2\nkeyframes all\ndelays 5d1c0b7e2a9f4463\ncolors rgba\nanimation 91e0c4a7735bd208\n\n4-5 5d1c0b7e2a9f4463\n',
    ],
    read(bytes) {
      const manifest = parseManifest(decodeText(bytes));
      assert.deepEqual(parseManifest(formatManifest(manifest)).hashes.differences(manifest.hashes), []);
    },
  },
  config: {
    read: readConfig,
    seeds: [
      `{ // Pictures\n"renders": ["circle-fixed", { "scene": "orbit", "out": ["a.gif", "b-%02d.png"], "size": [32, 20], "maxSize": "2MB",
        "set": { "path": true }, "palette": ["#123", 5], "fps": 25, "pingPong": true, "startFrame": 3, "format": "gif" },],
       "goldens": [{ "name": "g", "scene": "racing-car", "keys": "0:up", "keep": [0, 2], "seed": 1, "from": 2 }] }`,
    ],
  },
  flags: {
    seeds: [
      'size=32x20\nscale=2\nfps=12.5\nfrom=3\nframes=9\nseed=7\nmaxSize=1.5 MiB\nspeed=2\npause=1\nplays=2\npalette=vga\nout=a-%04d.png',
      'frame=3\nsheet=4\nformat=png\nout=a.png\ntransparent=yes',
    ],
    read: (bytes, cwd) => readRender({ ...flagsOf(bytes), scene: 'orbit', cwd }),
  },
  diffFlags: {
    seeds: ['ignore=0,0,64x8\ncolorTolerance=3\nmaxChangedPixels=10\ntimeTolerance=40'],
    read: (bytes) => readTolerance({ ...flagsOf(bytes), ignore: [flagsOf(bytes).ignore ?? ''] }),
  },
  shard: { seeds: ['2/4'], read: (bytes) => parseShard(`${bytes}`) },
  terminal: {
    seeds: ['a\x1b[A\x1bOB\x1b[97;1:3u\x1b[?11u\x1b[6;20;10t\x1b_Gi=1;OK\x1b\\\x1b]11;x\x07\x1b[O '],
    read(bytes) {
      const [text, whole, split] = [`${bytes}`, createInputParser(), createInputParser()];
      const cut = text.length >> 1;
      assert.deepEqual([...split.read(text.slice(0, cut)), ...split.read(text.slice(cut))], whole.read(text));
      whole.expire();
      assert.equal(whole.patienceMs(), undefined);
    },
    acceptsAll: true,
  },
};
