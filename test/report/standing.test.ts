import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { htmlReport } from '../../src/golden/reports/html.js';
import { createResult } from '../../src/golden/result.js';
import { REPORT } from '../support/failures.js';
import { project } from '../support/project.js';
import { readReport } from '../support/report.js';

test('the usual page counts every golden as it stands, whichever run checked it', async () => {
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
  for (const command of ['init -q', 'add goldens', '-c user.name=a -c user.email=a@example.com commit -qm goldens']) {
    execFileSync('git', command.split(' '), { cwd: here.dir });
  }
  configure({ one: '50x30', two: '50x30', calm: '40x30' });
  expect(pageAfter('test').verdict).toBe('2 of 3 goldens failed');
  expect(pageAfter('test -u one')).toMatchObject({
    verdict: '1 of 3 goldens failed, 1 updated',
    listed: 'calm passed, one updated, two changed',
  });
  expect(pageAfter('test --against HEAD')).toMatchObject({
    about: expect.stringContaining('against HEAD'),
    listed: 'calm passed, one changed, two changed',
  });
  const last = pageAfter('test calm');
  expect(last).toMatchObject({ verdict: '1 of 3 goldens failed', listed: 'calm passed, one passed, two changed' });
  expect(last.picturesOf('two')).toBeNull();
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
