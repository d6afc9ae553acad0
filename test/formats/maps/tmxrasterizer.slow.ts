// Tiled's own rasteriser is the oracle: for the example maps that come with it, and for made-up ones that use everything.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { createRandom } from '../../../src/math/random.js';
import { createBitmap } from '../../../src/raster/bitmap.js';
import { channels, nearestIndex, rgb } from '../../../src/raster/palette.js';
import { animateTilemap } from '../../../src/raster/tilemap.js';
import { drawTilemap } from '../../../src/raster/tilemap-draw.js';
import { openMap, rgbaPng } from '../../support/maps.js';
import { project } from '../../support/project.js';

const EXAMPLES = '/usr/share/doc/tiled/examples';
const bytesOf = (name) => (name.endsWith('.gz') ? gunzipSync : Buffer.from)(readFileSync(join(EXAMPLES, name)));
const FILES = readdirSync(EXAMPLES, { recursive: true });
const MAPS = FILES.filter((name) => /\.(tmx|json)(\.gz)?$/.test(name) && bytesOf(name).includes('"orthogonal"'));

function rasterize(path, ...flags) {
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
  execFileSync('tmxrasterizer', ['--no-smoothing', ...flags, path, `${path}.png`], { env, stdio: 'pipe' });
  return PNG.sync.read(readFileSync(`${path}.png`));
}

const apart = (a, b) =>
  Math.sqrt(channels(a).reduce((sum, level, n) => sum + [3, 4, 2][n] * (level - channels(b)[n]) ** 2, 0));

/**
 * The pixels that differ from Tiled's picture laid on black, in which the map starts at `corner`. If the colours did
 * not fit the palette, a pixel must have the entry nearest to Tiled's. Each channel may be off by `slack` levels.
 */
function differences(map, { width, height, data }, { corner = [0, 0], slack = 0 } = {}) {
  const screen = createBitmap(width, height);
  drawTilemap(screen, map, -corner[0], -corner[1]);
  const verdicts = new Map();
  const isRight = (color, index) => {
    const got = map.palette[index];
    if (!map.overflow) return channels(color).every((level, n) => Math.abs(level - channels(got)[n]) <= slack);
    return apart(color, got) <= apart(color, map.palette[1 + nearestIndex(map.palette.slice(1), color)]) + 6 * slack;
  };
  const found = [];
  screen.pixels.forEach((index, at) => {
    const alpha = data[4 * at + 3];
    const color = rgb(...[0, 1, 2].map((channel) => Math.round((data[4 * at + channel] * alpha) / 255)));
    const key = 256 * color + index;
    if (!verdicts.has(key)) verdicts.set(key, isRight(color, index));
    if (alpha === 0 ? index === 0 : verdicts.get(key) && (alpha < 255 || index !== 0)) return;
    found.push(
      `${at % width},${Math.floor(at / width)}: ${map.palette[index].toString(16)}, not ${color.toString(16)}/${alpha}`,
    );
  });
  return found;
}

function unpackExamples() {
  const { dir } = project();
  cpSync(EXAMPLES, dir, { recursive: true });
  for (const name of FILES) if (name.endsWith('.gz')) writeFileSync(join(dir, name.slice(0, -3)), bytesOf(name));
  return (name) => join(dir, name.replace(/\.gz$/, ''));
}

test("Tiled's examples are there", () => expect(MAPS.length).toBeGreaterThanOrEqual(18));

test.each(MAPS)(
  'the example %s looks as it does in Tiled',
  async (name) => {
    const path = unpackExamples()(name);
    const map = await openMap({ path });
    const hidden = [...new Set(map.objects.map(({ layer }) => layer))].flatMap((layer) => ['--hide-layer', layer]);
    const picture = rasterize(path, ...hidden);
    expect([picture.width, picture.height]).toEqual([map.columns * map.tileWidth, map.rows * map.tileHeight]);
    expect(differences(map, picture).slice(0, 5)).toEqual([]);
  },
  60_000,
);

test.each([130, 380, 777])(
  'the animated example looks as it does in Tiled after %d ms',
  async (ms) => {
    const path = unpackExamples()('rpg/island.tmx');
    const map = animateTilemap(await openMap({ path }), ms / 1000);
    const picture = rasterize(path, '--hide-layer', 'Objects', '--advance-animations', `${ms}`);
    expect(differences(map, picture).slice(0, 5)).toEqual([]);
  },
  60_000,
);

/** A map of 4x4 cells with tiles of other sizes, flipped, moved, tinted and blended, an image layer and tile objects. */
function madeUpMap(seed) {
  const random = createRandom(seed);
  const alphas = seed % 2 ? [0, 255, 255] : [0, 60, 128, 200, 255, 255];
  const png = (width, height) =>
    rgbaPng(width, height, () => [
      ...random.pick([
        [200, 30, 90],
        [10, 220, 130],
        [77, 77, 250],
      ]),
      random.pick(alphas),
    ]);
  const sizes = [
    [4, 4],
    [4, 8],
    [6, 2],
    [10, 6],
  ];
  const files = Object.fromEntries(sizes.map(([width, height], n) => [`${n}.png`, png(2 * width, height)]));
  files['ground.png'] = rgbaPng(40, 30, () => [90, 60, 30, 255]);
  const tilesets = sizes.map(([width, height], n) => {
    const offset = n ? `<tileoffset x="${random.int(-3, 3)}" y="${random.int(-3, 3)}"/>` : '';
    return `<tileset firstgid="${2 * n + 1}" name="t${n}" tilewidth="${width}" tileheight="${height}">${offset}<image source="${n}.png"/></tileset>`;
  });
  const gid = (flips) => random.int(1, 8) + 2 ** 29 * random.pick(flips);
  const effects = () => (seed % 2 ? '' : random.pick(['', 'opacity="0.49"', 'opacity="0.8"', 'tintcolor="#ff8040"']));
  const layer = (columns, rows, attributes) => {
    const cells = Array.from({ length: columns * rows }, () => (random() < 0.4 ? gid([0, 1, 2, 3, 4, 5, 6, 7]) : 0));
    return `<layer name="l" width="${columns}" height="${rows}" ${attributes} ${effects()}><data encoding="csv">${cells}</data></layer>`;
  };
  const object = (id) =>
    `<object id="${id}" gid="${gid([0, 2, 4, 6])}" x="${random.int(0, 24)}" y="${random.int(4, 20)}" rotation="${random.pick([0, 90, 180])}"/>`;
  const order = random.pick(['right-down', 'right-up', 'left-down', 'left-up']);
  files['map.tmx'] =
    `<map orientation="orthogonal" renderorder="${order}" width="7" height="6" tilewidth="4" tileheight="4">
    ${tilesets.join('')}
    ${seed % 4 === 2 ? '<imagelayer name="ground" offsetx="-3"><image source="ground.png"/></imagelayer>' : ''}
    <imagelayer name="i" offsetx="3" offsety="1" ${effects()}><image source="3.png"/></imagelayer>
    ${layer(7, 6, '')}
    <group name="g" offsetx="-2" offsety="1" ${effects()}>${layer(7, 6, 'offsetx="-1" offsety="2"')}</group>
    <objectgroup name="o" ${effects()}>${[1, 2, 3].map(object).join('')}</objectgroup>
    ${layer(5, 3, '')}</map>`;
  return project(files).path('map.tmx');
}

test.each(Array.from({ length: 24 }, (_, n) => n))('made-up map %d looks as it does in Tiled', async (seed) => {
  const path = madeUpMap(seed);
  const map = await openMap({ path, objects: true });
  // Tiled widens its picture by the group's offset. Where only translucent things lie, Qt divides with a rough reciprocal.
  expect(differences(map, rasterize(path), { corner: [3, 0], slack: seed % 4 === 0 ? 1 : 0 }).slice(0, 5)).toEqual([]);
});
