// One small change to a source of every kind, which every way of checking must notice. An unchanged copy must pass.
import { rmSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startFile } from '../../src/formats/codec.js';
import { gifCodec } from '../../src/formats/gif/write.js';
import { apngCodec } from '../../src/formats/png/apng-write.js';
import { encodePng } from '../../src/formats/png/write.js';
import { createRandom } from '../../src/math/random.js';
import { checkGolden, compareFiles, compareFolders } from '../../src/node.js';
import '../../src/vitest.js';
import { HAS_GIT, startRepository } from '../support/git.js';
import { project } from '../support/project.js';
import { inTrueColor } from '../../src/formats/image.js';

const SEED = Number(process.env.SEED ?? 1);
const [WIDTH, HEIGHT, PALETTE] = [4, 3, [0x000000, 0x000001, 0x808080, 0xffffff]];

const random = createRandom(SEED);
const below = (count) => random.int(0, count - 1);
const randomFrame = () => ({ pixels: Array.from({ length: WIDTH * HEIGHT }, () => below(4)), milliseconds: 40 });

const CHANGES = {
  none() {},
  pixel: ({ frames }) => (frames[below(frames.length)].pixels[below(WIDTH * HEIGHT)] ^= 1),
  more: ({ frames }) => frames.splice(below(frames.length + 1), 0, randomFrame()),
  less: ({ frames }) => frames.splice(below(frames.length), 1),
  delay: ({ frames }) => (frames[below(frames.length)].milliseconds += 10),
  plays: (clip) => clip.plays++,
  rate: (clip) => (clip.fps = 20),
};

const pictureOf = ({ pixels }) => ({ width: WIDTH, height: HEIGHT, pixels: Uint8Array.from(pixels), palette: PALETTE });
const rgbaOf = (frame) => inTrueColor(pictureOf(frame)).rgba;
const pngOf = (frame) => encodePng(pictureOf(frame));
const imageDataOf = (frame) => ({ width: WIDTH, height: HEIGHT, data: new Uint8ClampedArray(rgbaOf(frame)) });
const ppmOf = (frame) =>
  Buffer.concat([Buffer.from(`P6 ${WIDTH} ${HEIGHT} 255\n`), rgbaOf(frame).filter((_, at) => at % 4 < 3)]);
const stills = ({ frames }) => Object.fromEntries(frames.map((frame, n) => [`f/${n}.png`, pngOf(frame)]));
const sceneOf = ({ frames, fps }) => ({ size: [WIDTH, HEIGHT], frames: frames.length, fps, palette: PALETTE });

function encode(codec, { frames, plays }) {
  const file = startFile(codec, { width: WIDTH, height: HEIGHT, scale: 1, plays, optimize: false });
  let milliseconds = 0;
  for (const frame of frames) {
    file.add(pictureOf(frame), milliseconds / 1000);
    milliseconds += frame.milliseconds;
  }
  return file.finish(milliseconds / 1000);
}

const sceneFile = (clip) => ({
  'a.js': `const frames = ${JSON.stringify(clip.frames)};
export default { ...${JSON.stringify(sceneOf(clip))}, draw: (screen, { frame }) => screen.pixels.set(frames[frame].pixels) };`,
});

const program = (code, ...args) => [process.execPath, '-e', code, ...args];

/** Each kind writes `files`, which an `entry` names, or else is `given` in memory. `diff` can take those with a `path`. */
const KINDS = {
  scene: { also: ['rate'], files: sceneFile, entry: (at) => ({ scene: at('a.js') }) },
  resampled: { also: ['rate'], files: sceneFile, entry: (at) => ({ scene: at('a.js'), fps: 25 }) },
  gif: { also: ['delay', 'plays'], files: (clip) => ({ 'a.gif': encode(gifCodec, clip) }), path: 'a.gif' },
  apng: { also: ['delay', 'plays'], files: (clip) => ({ 'a.png': encode(apngCodec, clip) }), path: 'a.png' },
  folder: { files: stills, path: 'f' },
  pattern: { files: stills, entry: (at) => ({ source: at('f/%d.png') }) },
  raw: {
    files: ({ frames }) => ({ 'a.rgba': Buffer.concat(frames.map(rgbaOf)) }),
    entry: (at) => ({ source: at('a.rgba'), raw: 'rgba', size: [WIDTH, HEIGHT] }),
  },
  output: {
    files: ({ frames }) => ({ 'a.ppm': Buffer.concat(frames.map(ppmOf)) }),
    entry: (at) => ({ command: program('process.stdout.write(fs.readFileSync(process.argv[1]))', at('a.ppm')) }),
  },
  written: {
    files: stills,
    entry: (at) => ({
      command: program('fs.cpSync(...process.argv.slice(1), { recursive: true })', at('f'), '{frames}'),
    }),
  },
  object: {
    also: ['rate'],
    given: (clip) => ({ ...sceneOf(clip), draw: (screen, { frame }) => screen.pixels.set(clip.frames[frame].pixels) }),
  },
  bytes: { also: ['delay', 'plays'], given: (clip) => encode(gifCodec, clip) },
  pngs: { given: ({ frames }) => frames.map(pngOf) },
  bitmaps: { given: ({ frames }) => frames.map(pictureOf) },
  generator: { given: ({ frames }) => frames.map(imageDataOf).values() },
};

const CASES = Object.entries(KINDS).flatMap(([kind, { also = [], ...how }]) =>
  ['none', 'pixel', 'more', 'less', ...also].map((change) => {
    const before = { frames: Array.from({ length: random.int(3, 7) }, randomFrame), plays: below(3), fps: 25 };
    const after = structuredClone(before);
    CHANGES[change](after);
    return { name: `${kind}-${change}`, ...how, before, after };
  }),
);

test(`every way of checking notices each change, with seed ${SEED}`, { timeout: 180_000 }, async () => {
  const here = project({ '.gitignore': 'out' });
  const [inFiles, inMemory] = [CASES.filter(({ files }) => files), CASES.filter(({ given }) => given)];
  const entryOf = ({ name, path, entry = (at) => ({ source: at(path) }) }) =>
    entry((file) => here.path(`now/${name}/${file}`));
  function write(folder, side) {
    rmSync(here.path(folder), { recursive: true, force: true });
    for (const each of inFiles) {
      for (const [file, content] of Object.entries(each.files(each[side])))
        here.write(`${folder}/${each.name}/${file}`, content);
    }
  }
  async function expectNoticed(cases, notices) {
    const noticed = [];
    for (const each of cases) if (await notices(each)) noticed.push(each.name);
    expect(noticed).toEqual(cases.map(({ name }) => name).filter((name) => !name.endsWith('-none')));
  }
  async function expectChanged(flags) {
    const { results } = JSON.parse(here.run(`test --json${flags}`).stdout);
    expect(results.filter(({ status }) => status !== 'passed' && status !== 'changed')).toEqual([]);
    await expectNoticed(inFiles, ({ name }) => results.find((result) => result.name === name).failed);
  }

  const goldens = inFiles.map((each) => ({ name: each.name, ...entryOf(each) }));
  // A build refuses raw frames.
  const built = inFiles.filter(({ name }) => !name.startsWith('raw'));
  const renders = built.map((each) => ({ out: `built/${each.name}.apng`, ...entryOf(each) }));
  here.write('putpixel.config.json', JSON.stringify({ goldens, renders }));
  write('was', 'before');
  write('now', 'before');
  for (const command of ['test -u', 'build']) {
    const { status, stdout, stderr } = here.run(command);
    expect(status, stdout + stderr).toBe(0);
  }
  const script = { cwd: here.dir, goldenDir: here.path('goldens') };
  for (const { name, given, before } of inMemory)
    await checkGolden({ ...script, name, scene: given(before), update: true });
  if (HAS_GIT) startRepository(here.dir).commit();
  write('now', 'after');

  await expectChanged('');
  const { stdout } = here.run('build --check');
  await expectNoticed(built, ({ name }) => RegExp(`^stale .*${name}\\.apng`, 'm').test(stdout));
  await expectNoticed(
    inFiles.filter(({ path }) => path),
    async ({ name, path }) => {
      const [a, b] = ['was', 'now'].map((folder) => here.path(`${folder}/${name}/${path}`));
      return !(await (statSync(a).isDirectory() ? compareFolders : compareFiles)(a, b)).same;
    },
  );
  await expectNoticed(inMemory, async ({ name, given, after }) => {
    return (await checkGolden({ ...script, name, scene: given(after) })).status === 'changed';
  });
  await expectNoticed([...inMemory, ...inFiles.filter(({ path }) => path)], (each) =>
    expect(each.given?.(each.after) ?? entryOf(each).source)
      .toMatchGolden(each.name, { goldenDir: script.goldenDir })
      .then(
        () => false,
        ({ message }) => /changed|differs|played/.test(message),
      ),
  );
  if (!HAS_GIT) return;
  here.run('test -u');
  await expectChanged(' --against main');
});
