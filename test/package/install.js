// Installs the package outside the checkout, from its tarball and from its git URL, and uses it as a user would.
// It needs the npm registry, so `.ci/run` runs it and `npm test` does not. The git install is of the last commit.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { RUNNERS, tryRunner } from './runners.js';

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const asWeHave = (...names) => names.map((name) => `"${name}@${devDependencies[name]}"`).join(' ');
const COMPILER = asWeHave('typescript');
const TOOLS = asWeHave('vitest', 'typescript', '@types/node');

const TYPED_TEST = `
import { createBitmap, defineScene, putpixel } from 'putpixel';
import { renderBytes } from 'putpixel/node';
import 'putpixel/element';
import orbit from 'putpixel/scenes/orbit';
import 'putpixel/vitest';
import { packScenes } from 'putpixel/vite';
import { mount } from 'putpixel/web';
import { expect, test } from 'vitest';
import type { PluginOption } from 'vite';

export const frameOf = (): number | undefined => document.querySelector('putpixel-figure')?.frame;
export const show = (): unknown => mount(document.body, orbit).state;
export const plugin: PluginOption = packScenes(['./race.ts']);

test('the entry points work together', async () => {
  const scene = defineScene({ frames: 2, draw: (screen, { frame }) => putpixel(screen, frame, 0, 15) });
  const bytes: Uint8Array = await renderBytes({ scene });
  expect(bytes[0]).toBe('G'.charCodeAt(0));
  await expect(scene).toMatchGolden('dot', { keep: 'all' });
});

export function mistakes(): void {
  // @ts-expect-error
  createBitmap('wide', 1);
  // @ts-expect-error
  void renderBytes({ scene: 'orbit', sacle: 2 });
  // @ts-expect-error
  mount(document.body, defineScene({ draw() {} }), { controls: 'all' });
  // @ts-expect-error
  void expect(1).toMatchGolden({ keep: 'some' });
}
`;

function run(command, cwd) {
  try {
    return execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch ({ stdout, stderr }) {
    assert.fail(`${command} failed in ${cwd}:\n${stdout}${stderr}`);
  }
}

function tryInstall(home, source) {
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{ "private": true, "type": "module" }');
  run(`npm install --no-audit --no-fund "${source}" ${TOOLS}`, home);
  cpSync('test/workloads', home, { recursive: true });
  writeFileSync(join(home, 'entry.test.ts'), TYPED_TEST);

  run('npx --no putpixel new race --from kart', home);
  for (const scene of ['mode7 --frames 10', 'flight.ts --size 640x400 --jobs 2', 'race.ts --frames 2']) {
    rmSync(join(home, 'a.gif'), { force: true });
    run(`npx --no putpixel render ${scene} -o a.gif`, home);
    assert.equal(readFileSync(join(home, 'a.gif')).toString('latin1', 0, 6), 'GIF89a');
  }
  run('npx --no putpixel render orbit -o a.html', home);
  assert.match(readFileSync(join(home, 'a.html'), 'utf8'), /radiusX/);
  run(
    'npx --no -- tsc --noEmit --strict --module nodenext --target esnext --types node entry.test.ts flight.ts race.ts',
    home,
  );
  run('npx --no vitest run -u', home);
  assert.match(readFileSync(join(home, '__goldens__/entry.test.ts/dot/golden.txt'), 'utf8'), /^1 [\da-f]{16}$/m);
}

const scratch = mkdtempSync(join(tmpdir(), 'putpixel install '));
try {
  const [{ filename, files }] = JSON.parse(
    run(`npm pack --json --ignore-scripts --pack-destination "${scratch}"`, '.'),
  );
  const shipped = /^(bin\/|dist\/|scenes\/|docs\/|CHANGELOG\.md$|package\.json$|README\.md$|LICENSE$)/;
  const strays = files.map(({ path }) => path).filter((path) => !shipped.test(path) || path.endsWith('.test.ts'));
  assert.deepEqual(strays, [], 'The tarball holds no tests and no gallery.');

  tryInstall(join(scratch, 'tarball'), join(scratch, filename));
  console.log('The tarball installs and works.');
  for (const [name, runner] of Object.entries(RUNNERS)) {
    const home = join(scratch, name);
    tryRunner(home, runner, (packages) =>
      run(`npm install --no-audit --no-fund "${join(scratch, filename)}" ${COMPILER} ${packages}`, home),
    );
    console.log(`The matcher works under ${name}.`);
  }
  tryInstall(join(scratch, 'git'), `git+${pathToFileURL(resolve()).href}#${run('git rev-parse HEAD', '.').trim()}`);
  console.log('The git URL installs and works.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
