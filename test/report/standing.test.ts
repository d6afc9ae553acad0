import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { htmlReport } from '../../src/golden/reports/html.js';
import { createResult } from '../../src/golden/result.js';
import { REPORT } from '../support/failures.js';
import { HAS_GIT } from '../support/git.js';
import { recorded, walker } from '../support/goldens.js';
import { project } from '../support/project.js';
import { readReport } from '../support/report.js';

function commitAll({ dir }) {
  for (const command of ['init -q', 'add .', '-c user.name=a -c user.email=a@example.com commit -qm goldens']) {
    execFileSync('git', command.split(' '), { cwd: dir });
  }
}

test.skipIf(!HAS_GIT)('the usual page counts every golden as it stands, whichever run checked it', async () => {
  const here = project();
  const configure = (sizes) => {
    const goldens = Object.entries(sizes).map(([name, size]) => ({ name, size, scene: 'circle-fixed' }));
    here.write('putpixel.config.json', JSON.stringify({ goldens }));
  };
  function pageAfter(args) {
    here.run(args);
    const page = readReport(here.read(REPORT));
    const listed = [...page.entries, ...page.passes.rows].map(({ name, status = 'passed' }) => `${name} ${status}`);
    return { ...page, listed: listed.sort().join(', ') };
  }
  configure({ one: '40x30', two: '40x30', calm: '40x30' });
  here.run('test -u');
  commitAll(here);
  configure({ one: '50x30', two: '50x30', calm: '40x30' });
  expect(pageAfter('test').verdict).toBe('2 of 3 goldens failed');
  expect(pageAfter('test -u one')).toMatchObject({
    verdict: '1 of 3 goldens failed, 1 updated',
    listed: 'calm passed, one updated, two changed',
  });
  expect(pageAfter('test --against HEAD')).toMatchObject({
    about: expect.stringContaining('against HEAD'),
    listed: expect.stringContaining('one changed'),
  });
  const last = pageAfter('test calm');
  expect(last).toMatchObject({ verdict: '1 of 3 goldens failed', listed: 'calm passed, one passed, two changed' });
  expect(last.picturesOf('two')).toBeNull();
});

test.skipIf(!HAS_GIT)("a card gives a failure's cause, and plays what -u accepted", async () => {
  const scene = (speed) =>
    walker(
      'lib.putpixel(screen, state.x, 5, 2);',
      `setup: () => ({ x: 0 }), update({ state }) { state.x += ${speed}; },`,
    );
  const here = recorded();
  here.write('walk.ts', scene(1));
  here.run('test -u');
  commitAll(here);
  here.write('walk.ts', scene(0));
  here.run('test');
  expect(readReport(here.read(REPORT)).entries[0].details.join('\n')).toContain('state.x was 1, and is now 0');
  expect(here.run('test -u').stdout).toContain('Report: ');
  const page = readReport(here.read(REPORT));
  expect([page.entries[0].status, (await page.play('walk')(3)).difference.count]).toEqual(['updated', 2]);
});

test('a page gives the time by the clock, and says which passes had a tolerance', async () => {
  const passed = (name, tolerance) =>
    createResult({ name, status: 'passed', frames: 5, milliseconds: 3000, tolerance });
  const { about, passes } = readReport(
    await htmlReport([passed('a'), passed('b', 'Loosely.')], '.', { milliseconds: 3200 }),
  );
  expect(about).toBe('This run checked 2 goldens: 10 frames in 3.2 s. A tolerance was used for 1 golden.');
  expect(passes.rows[1].note).toContain('Loosely.');
});
