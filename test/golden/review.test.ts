import { createHash } from 'node:crypto';
import { existsSync, renameSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { checkGolden } from '../../src/node.js';
import { HAS_GIT, startRepository } from '../support/git.js';
import { recorded, walker } from '../support/goldens.js';
import { project } from '../support/project.js';

const withGit = test.skipIf(!HAS_GIT);
const dotOn = (...frames) => walker(`if ([${frames}].includes(frame)) lib.putpixel(screen, 15, 7, 1);`);

function committed(goldens) {
  const here = recorded(goldens);
  here.write('.gitignore', 'out');
  const { git, commit } = startRepository(here.dir);
  commit();
  /** Changes the scene, records it and commits. */
  const accept = (scene) => (here.write('walk.ts', scene), here.run('test -u'), commit());
  return { ...here, git, commit, accept };
}

test('-u shows what it accepted, in the terminal and in the report', () => {
  const here = recorded([{ scene: './walk.ts', keep: 'all' }]);
  here.write('walk.ts', dotOn(5));
  const { status, stdout } = here.run('test -u');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^updated +walk: .*Frame 5 differs[^]*frame-0005-diff\.png[^]*Report: out.goldens.report\.html/,
  );
  expect(here.read('out/goldens/walk/frame-0005-expected.png')).not.toEqual(here.read('goldens/walk/frame-0005.png'));
  expect(here.read('out/goldens/report.html').toString()).toContain('Frame 5 differs');
});

withGit('--against compares from the merge base, finds origin/main, and runs nothing if the frames are stored', () => {
  const here = committed();
  here.git('branch', 'topic');
  here.accept(dotOn(1));
  here.git('update-ref', 'refs/remotes/origin/main', 'main');
  here.git('checkout', '--detach', 'topic');
  here.git('branch', '-D', 'main');
  here.accept(dotOn(7));
  here.write('walk.ts', 'throw new Error("It ran.");');
  const { status, stdout } = here.run('test --against main --json');
  expect([status, JSON.parse(stdout).results]).toMatchObject([1, [{ evidence: [{ frame: 7, changedPixels: 1 }] }]]);
  const { stderr } = here.run('test --against main', { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1', HOME: here.dir });
  expect(stderr).toContain('git config --global --add safe.directory');
});

withGit('in a sparse clone with no blobs, a failure is redrawn offline, and --against gets what it needs', () => {
  const config = '{ "goldens": [{ "scene": "./walk.ts", "keep": 1 }] }';
  const origin = project({ 'game/walk.ts': walker(), 'game/putpixel.config.json': config, 'other/notes.txt': 'words' });
  const { git, commit } = startRepository(origin.dir);
  const test = (where, flags) => where.run(`test -c game/putpixel.config.json ${flags}`.trim());
  test(origin, '-u');
  const first = commit();
  origin.write('game/walk.ts', dotOn(4));
  test(origin, '-u');
  const second = commit();
  git('config', 'uploadpack.allowFilter', 'true');
  const clone = project();
  git('clone', '--sparse', '--filter=blob:none', pathToFileURL(origin.dir).href, clone.dir);
  git('-C', clone.dir, 'sparse-checkout', 'set', 'game');

  expect(test(clone, `--against ${first}`).stdout).toContain(`redrawn from commit ${first}`);
  clone.write('game/walk.ts', dotOn(6));
  expect(test(clone, '').stdout).toContain(`redrawn from commit ${second}`);
  expect(git('-C', clone.dir, 'rev-list', '--objects', '--missing=print', 'HEAD')).toContain(
    `?${git('rev-parse', 'HEAD:other/notes.txt')}`,
  );
});

withGit('--against takes the goldens of a submodule as the project had them', () => {
  const [here, store] = [recorded(), project()];
  renameSync(here.path('goldens/walk'), store.path('walk'));
  startRepository(store.dir).commit();
  const { git, commit } = startRepository(here.dir);
  git('clone', store.dir, 'goldens');
  commit();
  here.write('walk.ts', dotOn(3));
  here.run('test -u');
  git('-C', 'goldens', 'commit', '-am', 'Step');
  expect(here.run('test --against main')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Frame 3 differs'),
  });
});

test('pictures that Git LFS has not fetched leave the hashes to judge', async () => {
  const here = project({ 'walk.ts': walker() });
  const check = (options) => checkGolden({ scene: './walk.ts', cwd: here.dir, ...options });
  await check({ update: true });
  const id = createHash('sha256').update(here.read('goldens/walk/animation.png')).digest('hex');
  here.write('goldens/walk/animation.png', `version https://git-lfs.github.com/spec/v1\noid sha256:${id}\nsize 1\n`);
  expect((await check()).status).toBe('passed');
  here.write('walk.ts', dotOn(2));
  expect(await check()).toMatchObject({
    differingFrames: [2],
    details: expect.arrayContaining([expect.stringContaining('git lfs')]),
  });
});

withGit(
  'changes to different frames merge in the manifest, blame names each, and a stale animation is noticed',
  async () => {
    const still = (...frames) => walker(`screen.pixels.fill([${frames}].includes(frame) ? 2 : 0);`);
    const here = project({ '.gitignore': 'out\nwalk.ts' });
    const { git, commit } = startRepository(here.dir);
    const check = (scene, update) => (
      here.write('walk.ts', scene),
      checkGolden({ scene: './walk.ts', cwd: here.dir, update })
    );
    const accept = async (scene) => (await check(scene, true), commit());
    await accept(still());
    git('branch', 'topic');
    const ours = await accept(still(2));
    git('checkout', 'topic');
    const theirs = await accept(still(7));

    expect(() => git('merge', 'main')).toThrow();
    expect(git('diff', '--name-only', '--diff-filter=U')).toBe('goldens/walk/animation.png');
    expect((await check(still(2, 7))).status).toBe('invalid');
    await accept(still(2, 7));
    expect((await check(still(2, 7))).status).toBe('passed');
    const blamed = (frame) => git('blame', '-s', '-L', `/^${frame} /,+1`, 'goldens/walk/golden.txt').slice(0, 7);
    expect([blamed(2), blamed(7)]).toEqual([ours, theirs]);
  },
);

test("a config neither calls obsolete nor prunes another config's golden, or a script's", async () => {
  const here = recorded(['circle-fixed', 'circle-float']);
  await checkGolden({ scene: 'sine-wave', cwd: here.dir, update: true });
  here.write('other.json', '{ "goldens": ["circle-fixed"] }');
  expect(here.run('test -c other.json', { CI: 'true' }).status).toBe(0);
  expect(here.run('test -c other.json --prune').stdout).toContain('No golden is obsolete.');
  renameSync(here.path('putpixel.config.json'), here.path('putpixel.config.js'));
  here.write('putpixel.config.js', 'export default { goldens: ["circle-fixed"] };');
  here.run('test --prune');
  expect(['circle-float', 'sine-wave'].map((name) => existsSync(here.path(`goldens/${name}`)))).toEqual([false, true]);
});
