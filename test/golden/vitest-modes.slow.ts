import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { installedProject } from '../support/installed.js';

const suite = (body) => `
import { createBitmap } from 'putpixel';
import 'putpixel/vitest';
import { describe, expect, test, vi } from 'vitest';
const SHIFT = Number(process.env.SHIFT ?? 0);
const filled = (color) => ({ ...createBitmap(2, 2), pixels: new Uint8Array(4).fill(color + SHIFT) });
${body}`;

const namesIn = (here) =>
  here
    .files('__goldens__/a.test.js')
    .filter((file) => file.endsWith('golden.txt'))
    .map((file) => /^name "(.*)"$/m.exec(here.read(`__goldens__/a.test.js/${file}`))[1])
    .sort();

test('in every mode each check has one golden of its own, and a changed picture fails', () => {
  const here = installedProject({
    'a.test.js': suite(`
test.each([1, 2])('twin', (n) => expect(filled(n)).toMatchGolden());
describe.concurrent('at once', () => {
  for (const wait of [60, 0]) test('twin', async ({ expect }) => {
    await new Promise((done) => setTimeout(done, wait));
    await expect(filled(wait)).toMatchGolden();
  });
});
test('retried', { retry: 2 }, () => expect(filled(3)).toMatchGolden());
test('repeated', { repeats: 2 }, () => expect(filled(4)).toMatchGolden());
test('polled', () => expect.poll(() => filled(5), { timeout: SHIFT ? 300 : 20_000 }).toMatchGolden());
test('waited for', () => vi.waitFor(() => expect(filled(6)).toMatchGolden(), SHIFT ? 300 : 20_000));
test('soft', async () => void (await expect.soft(filled(7)).toMatchGolden()));`),
  });
  const names = [
    'at once > twin',
    'at once > twin (2)',
    'polled',
    'repeated',
    'retried',
    'soft',
    'twin',
    'twin (2)',
    'waited for',
  ];
  expect(here.vitest()).toMatchObject({ status: 0 });
  expect(namesIn(here)).toEqual(names);
  expect(here.vitest(['--sequence.shuffle.tests'], { CI: 'true' })).toMatchObject({ status: 0 });
  const { output } = here.vitest([], { SHIFT: '1' });
  expect(output).toContain('9 failed (9)');
  expect(namesIn(here)).toEqual(names);

  const [, pattern] = /npx vitest run a\.test\.js -u -t ['"](\^at once.*)['"]/.exec(output);
  expect(here.vitest(['-u', '-t', pattern], { SHIFT: '1' }).output).toContain('2 passed | 7 skipped');
});

test('polling waits for the recorded picture', () => {
  const here = installedProject({
    'a.test.js': suite(`
let polls = 0;
test('settles', () => expect.poll(() => filled(-Math.min(SHIFT, polls++)), { timeout: 20_000 }).toMatchGolden());`),
  });
  here.vitest();
  const { status, output } = here.vitest([], { SHIFT: '2' });
  expect([status, namesIn(here)]).toEqual([0, ['settles']]);
  expect(output).not.toContain('obsolete');
});

test('an obsolete golden is reported after a whole run, and neither fails it nor is removed', () => {
  const here = installedProject({
    'a.test.js': suite(`test('kept', () => expect(filled(1)).toMatchGolden());\ntest('other', () => {});`),
  });
  here.vitest();
  cpSync(here.path('__goldens__/a.test.js/kept'), here.path('__goldens__/a.test.js/gone'), { recursive: true });
  const { status, output } = here.vitest(['-u'], { CI: 'true' });
  expect([status, namesIn(here).length]).toEqual([0, 2]);
  expect(output).toMatch(/obsolete goldens\. Delete them:\n {2}__goldens__.a\.test\.js.gone\n\n/);
  expect(here.vitest(['-t', 'kept']).output).not.toContain('obsolete');
});
