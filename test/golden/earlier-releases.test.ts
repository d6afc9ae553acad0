// The projects of test/package/released* were recorded by those releases, and may never be edited.
import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkGolden, render } from '../../src/node.js';
import { installedProject } from '../support/installed.js';

function copyOf(folder) {
  const here = installedProject();
  cpSync(`test/package/${folder}`, here.dir, { recursive: true });
  return here;
}

test.each([
  ['0.1.0', 'released/project', 'expected', '8 goldens: 8 passed'],
  ['0.2.0', 'released-0.2.0', 'goldens', '6 goldens: 6 passed'],
])('the goldens of %s pass, and -u leaves them alone', (_, folder, goldenDir, tally) => {
  const here = copyOf(folder);
  const stored = () => here.files(goldenDir).map((file) => [file, here.read(`${goldenDir}/${file}`)]);
  const before = stored();
  expect(here.run('test -u')).toMatchObject({ status: 0, stdout: expect.stringContaining(tally) });
  expect(stored()).toEqual(before);
});

test('a golden of 0.2.0 still notices its delays and shows its frames, and a change takes it to format 3', async () => {
  const here = copyOf('released-0.2.0');
  await render({ scene: here.path('walk.ts'), out: here.path('paused.gif'), pause: 0.6, plays: 2 });
  expect((await checkGolden({ source: 'paused.gif', cwd: here.dir })).summary).toBe(
    'The delays of the frames changed.',
  );

  here.write('walk.ts', here.read('walk.ts').toString().replace('14', 'frame === 5 ? 4 : 14'));
  const walk = { scene: './walk.ts', cwd: here.dir };
  expect((await checkGolden(walk)).evidence).toMatchObject([{ frame: 5, changedPixels: 1 }]);
  await checkGolden({ ...walk, update: true });
  expect(here.files('goldens/walk')).toEqual(['animation.png', 'golden.txt']);
  expect(here.read('goldens/walk/golden.txt').toString()).toMatch(/^putpixel golden 3\n/);
});
