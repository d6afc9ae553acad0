import { existsSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createSelector } from '../../src/golden/entries.js';
import { recorded, walker } from '../support/goldens.js';
import { project } from '../support/project.js';

const BROKEN = walker('palette[0] = 1;');
const config = (...goldens) => JSON.stringify({ goldens });

test('the advice for an obsolete golden is --prune, which accepts no change', () => {
  const here = recorded(['./walk.ts', { name: 'old', scene: './walk.ts' }]);
  const kept = Object.entries(here.snapshot()).filter(([file]) => file.startsWith('walk/'));
  here.write('putpixel.config.json', config('./walk.ts'));
  here.write('walk.ts', BROKEN);
  expect(here.run('test').stdout).toContain('To remove every obsolete golden: putpixel test --prune\n');
  for (const mistake of ['--prune -u', '--prune walk']) expect(here.run(`test ${mistake}`).status).toBe(2);
  expect(here.run('test --prune')).toMatchObject({ status: 0, stdout: expect.stringContaining('1 golden: 1 pruned') });
  expect(Object.entries(here.snapshot())).toEqual(kept);
  expect(here.read('out/goldens/report.html').toString()).toContain('1 of 2 goldens failed');
});

test('a filtered run keeps the failures that stand in the usual page, and drops those that are mended', () => {
  const here = recorded(['./walk.ts', { name: 'twin', scene: './walk.ts' }, 'circle-fixed']);
  const verdictAfter = (command) => {
    here.run(command);
    return /<title>putpixel test: (.*)<\/title>/.exec(here.read('out/goldens/report.html'))[1];
  };
  here.write('walk.ts', BROKEN);
  expect(verdictAfter('test')).toBe('2 of 3 goldens failed');
  expect(verdictAfter('test circle')).toBe('2 of 3 goldens failed');
  expect(verdictAfter('test -u twin --html other.html')).toBe('1 of 3 goldens failed, 1 updated');
  here.write('walk.ts', walker());
  expect(verdictAfter('test walk')).toBe('3 goldens, no failures');
});

test("a word after a report's flag is a filter, unless it has the report's extension", () => {
  const here = project({ 'putpixel.config.json': config('circle-fixed', 'circle-float') });
  for (const words of ['--junit run.txt', 'float --html fixed']) {
    expect(here.run(`test -u ${words}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('that ends in .'),
    });
  }
  expect(here.run('test -u --json fixed --junit -').stderr).toContain('both write standard output');
  expect(here.files()).toEqual(['putpixel.config.json']);
  expect(JSON.parse(here.run('test -u --json fixed').stdout).results).toMatchObject([{ name: 'circle-fixed' }]);
});

test('where letter case does not tell folders apart, a golden renamed in case is not obsolete', () => {
  const here = recorded([{ name: 'Lap', scene: './walk.ts' }]);
  here.write('putpixel.config.json', config({ name: 'lap', scene: './walk.ts' }));
  if (!existsSync(here.path('goldens/lap'))) symlinkSync('Lap', here.path('goldens/lap'));
  here.run('test -u');
  expect(here.run('test', { CI: 'true' })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 golden: 1 passed'),
  });
});

test("under GitLab, attachments start from the repository's top; under GitHub, the summary is appended", () => {
  const here = project({ 'game/putpixel.config.json': config('circle-fixed'), 'summary.md': 'Earlier.\n' });
  const env = { CI_PROJECT_DIR: here.dir, GITHUB_ACTIONS: 'true', GITHUB_STEP_SUMMARY: here.path('summary.md') };
  const { stdout } = here.run('test -c game/putpixel.config.json --junit', env);
  expect(stdout).toContain('[[ATTACHMENT|game/out/goldens/circle-fixed/frame-0000-actual.png]]');
  expect(here.read('summary.md').toString()).toMatch(
    /^Earlier\.\n\n### putpixel test: 1 of 1 golden failed\n\n<details/,
  );
});

test('a printed filter is exact where it would match another name, or a file', () => {
  const names = ['lap', 'Low LAP', 'a.ts', '-x'];
  expect(names.map(createSelector(names))).toEqual([
    ['--exact', 'lap'],
    ['Low LAP'],
    ['--exact', 'a.ts'],
    ['--', '-x'],
  ]);
});
