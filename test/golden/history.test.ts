import { createHash } from 'node:crypto';
import { existsSync, symlinkSync, unlinkSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { checkGolden } from '../../src/node.js';
import { makePng } from '../support/decode.js';
import { HAS_GIT, startRepository } from '../support/git.js';
import { walker } from '../support/goldens.js';
import { project, sceneFile } from '../support/project.js';

const withGit = test.skipIf(!HAS_GIT);
const dotFrom = (frame) => walker(`if (frame >= ${frame}) lib.putpixel(screen, 15, 7, 1);`);

function repository(files) {
  const here = project(files);
  /** Only frame 0 is kept, so any other must be redrawn. */
  const check = async (options) => {
    const result = await checkGolden({ scene: './walk.ts', keep: [0], cwd: here.dir, ...options });
    return { ...result, text: result.details.join('\n') };
  };
  here.write('.gitignore', 'out\nnode_modules\nmade.ts\n');
  return { ...here, ...startRepository(here.dir), check };
}

withGit(
  'a Mode 7 scene is redrawn from its old code, imports, art and entry, and the working tree is left alone',
  () => {
    const flight = (extra) =>
      `import { SPEED } from '../speed.js';\nimport { HEIGHT } from 'height';\nimport { SCALE } from './made.js';\n` +
      sceneFile(`size: [64, 40], frames: 400, params: { ground: { image: './ground.png' }, sky: { default: 1 } },
draw(screen, { frame, params }) {
  lib.clearToColor(screen, params.sky);
  const camera = { x: SPEED * frame, y: 0, angle: lib.itofix(frame) };
  lib.mode7(screen, params.ground, camera, { height: HEIGHT, horizon: -4, scaleX: SCALE, scaleY: SCALE });
  ${extra}
}`);
    const noise = Array.from({ length: 16 }, (_, y) =>
      Array.from({ length: 16 }, (_, x) => (x * x * 7 + y * y * y * 13 + x * y) % 199),
    );
    const config = (set) => JSON.stringify({ goldens: [{ scene: './flight.ts', set }] });
    const here = repository({
      'game/flight.ts': flight(''),
      'game/ground.png': makePng(noise),
      'game/made.ts': 'export const SCALE = 40 << 16;',
      'game/putpixel.config.json': config({ sky: 3 }),
      'speed.ts': 'export const SPEED = 9000;',
      'node_modules/height/index.js': 'exports.HEIGHT = 9 << 16;',
    });
    const run = () => here.run('test -c game/putpixel.config.json --json');
    here.run('test -c game/putpixel.config.json -u');
    expect(existsSync(here.path('game/goldens/flight/animation.png'))).toBe(false);
    const recorded = here.commit();
    here.write('game/flight.ts', flight('if (frame >= 85 && frame <= 120) lib.hline(screen, 5, 0, 7, 15);'));
    here.commit();

    const [{ evidence, details, drawnBy }] = JSON.parse(run().stdout).results;
    expect(details).toContain(`The old frames were redrawn from commit ${recorded}.`);
    expect(drawnBy).toEqual([{ file: 'flight.ts', line: 11, share: 1 }]);
    expect(evidence.map(({ changedPixels, diff }) => diff && changedPixels)).toEqual(Array(36).fill(3));

    here.write('speed.ts', 'export const SPEED = 9001;');
    here.write('game/ground.png', makePng([[5]]));
    here.write('game/putpixel.config.json', config({ sky: 4 }));
    const before = [here.read('.git/index'), here.files('.git')];
    expect(run().stderr).toContain(`redrawn from commit ${recorded}.`);
    expect([here.read('.git/index'), here.files('.git')]).toEqual(before);
    expect(here.git('status', '--short').split('\n')).toHaveLength(3);
  },
);

withGit('a scene that was committed after its golden is found, and so is art in Git LFS', async () => {
  const art = makePng([[0xabcdef]]);
  const id = createHash('sha256').update(art).digest('hex');
  const scene = (x) =>
    sceneFile(`size: [9, 9], frames: 3, params: { art: { image: './art.png' } },
draw: (screen, { frame, params }) => lib.drawSprite(screen, params.art, ${x}, frame)`);
  const here = repository({ 'walk.ts': scene(1), 'art.png': art });
  await here.check({ update: true });
  here.write('walk.ts', 'throw new Error("half done");');
  here.write('art.png', `version https://git-lfs.github.com/spec/v1\noid sha256:${id}\nsize ${art.length}\n`);
  here.write(`.git/lfs/objects/${id.slice(0, 2)}/${id.slice(2, 4)}/${id}`, art);
  here.commit();
  here.write('walk.ts', scene(1));
  const next = here.commit();
  here.write('walk.ts', scene(2));
  here.write('art.png', makePng([[0x123456]]));
  here.commit();
  expect((await here.check()).text).toContain(`redrawn from commit ${next}.`);
});

test.skipIf(!HAS_GIT || process.platform === 'win32')(
  'nothing is written through a link that an old commit has',
  async () => {
    const elsewhere = project({ 'dot.ts': 'export const X = 1;' });
    const here = repository({
      'walk.ts': `import { X } from './parts/dot.js';\n${walker('lib.putpixel(screen, X, 7, 1);')}`,
    });
    symlinkSync(elsewhere.dir, here.path('parts'));
    await here.check({ update: true });
    here.commit();
    unlinkSync(here.path('parts'));
    here.write('parts/dot.ts', "export { X } from './more.js';");
    here.write('parts/more.ts', 'export const X = 2;');
    expect((await here.check()).text).toContain('redrawn from commit');
    expect(elsewhere.files()).toEqual(['dot.ts']);
  },
);

withGit('each reason why old frames cannot be had is named, and no frame with another hash is shown', async () => {
  const walk = (frame) => `import { X } from 'x';\n${walker(`lib.putpixel(screen, frame && X + ${frame}, 7, 1);`)}`;
  const files = { 'walk.ts': walk(1), 'node_modules/x/index.js': 'exports.X = 1;' };
  const here = repository(files);
  await here.check({ update: true });
  here.write('walk.ts', walk(2));
  expect((await here.check()).text).toContain('golden.txt is not committed.');
  here.write('walk.ts', walk(1));
  here.commit();
  here.write('walk.ts', walk(2));
  here.commit();

  const clone = project();
  here.git('clone', '--depth=1', pathToFileURL(here.dir).href, clone.dir);
  clone.write('node_modules/x/index.js', 'exports.X = 1;');
  expect((await here.check({ cwd: clone.dir })).text).toMatch(/this is a shallow clone.*fetch-depth: 0/);
  const partial = project();
  here.git('config', 'uploadpack.allowFilter', 'true');
  here.git('clone', '--filter=blob:none', pathToFileURL(here.dir).href, partial.dir);
  partial.write('node_modules/x/index.js', 'exports.X = 1;');
  expect((await here.check({ cwd: partial.dir })).text).toContain('this is a partial clone');

  here.write('node_modules/x/index.js', 'exports.X = 5;');
  const { text, evidence } = await here.check();
  expect(text).toMatch(/commit \w{7} draws other frames than the golden has/);
  expect(evidence.filter(({ expected }) => expected)).toEqual([]);
});

withGit('a golden lists whole paths from its own folder, and is redrawn through them', async () => {
  const here = repository({ 'walk.ts': walker(), 'a.hex': '000000\nffffff\n' });
  const entry = { scene: pathToFileURL(here.path('walk.ts')), palette: here.path('a.hex') };
  await here.check({ ...entry, update: true });
  expect(here.read('goldens/walk/golden.txt').toString()).toContain(
    'option "scene" "walk.ts"\noption "palette" "a.hex"',
  );
  here.commit();
  here.write('a.hex', '000000\nff0000\n');
  expect((await here.check(entry)).text).toContain('redrawn from commit');
});

test('with no repository or no git, that is said', () => {
  const here = project({
    'walk.ts': walker(),
    'putpixel.config.json': '{ "goldens": [{ "scene": "./walk.ts", "keep": 1 }] }',
  });
  here.run('test -u');
  here.write('walk.ts', dotFrom(4));
  expect(here.run('test', { PATH: here.dir }).stdout).toContain('git is not installed');
  if (HAS_GIT) expect(here.run('test').stdout).toContain('is not in a git repository');
});

withGit(
  '--against shows an accepted change, a scene that the config imports included, and what was added and removed',
  () => {
    const config = (other) =>
      `import walk from './walk.js';\nexport default { goldens: [{ name: 'walk', scene: walk, keep: [0] }, '${other}'] };`;
    const here = repository({ 'walk.ts': walker(), 'putpixel.config.ts': config('circle-fixed') });
    here.run('test -u');
    const recorded = here.commit();
    expect(here.run('test --against main').status).toBe(0);
    here.write('walk.ts', dotFrom(4));
    here.write('putpixel.config.ts', config('circle-float'));
    here.run('test -u');
    here.commit();

    const { status, stdout } = here.run('test --against HEAD~1');
    expect(status).toBe(1);
    for (const part of [
      `redrawn from commit ${recorded}`,
      'frame-0004-diff.png',
      'circle-float: It has no golden in HEAD~1.',
      'circle-fixed: HEAD~1 has this golden',
      'Report: ',
    ]) {
      expect(stdout).toContain(part);
    }
    expect([stdout.includes('test -u'), here.git('status', '--short')]).toEqual([false, '']);
    expect(here.run('test --against mian')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no such revision'),
    });
    expect(here.run('test --against main -u').status).toBe(2);
  },
);
