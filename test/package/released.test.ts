// released/ holds what release 0.1.0 promised, and a user's project that it made. Nothing there may ever be edited.
import { createHash } from 'node:crypto';
import { cpSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { installedProject } from '../support/installed.js';

const linesOf = (file) => readFileSync(file, 'utf8').trimEnd().split('\n');

function releasedProject() {
  const here = installedProject();
  cpSync('test/package/released/project', here.dir, { recursive: true });
  return here;
}

test('its goldens pass, among them one played from its key recording, and its images are fresh', () => {
  const here = releasedProject();
  const { status, stdout, stderr } = here.run('test', { CI: 'true' });
  expect(stdout + stderr).toContain('\n8 goldens: 8 passed\n');
  expect(status).toBe(0);
  expect(here.run('build --check')).toMatchObject({ status: 0 });
});

test('the command in its key recording runs', () => {
  const here = releasedProject();
  const [, command] = /putpixel (render .*)/.exec(here.read('walk.keys').toString());
  expect(here.run(command)).toMatchObject({ status: 0 });
});

test('its program runs', () => {
  const here = releasedProject();
  const options = { bundle: true, packages: 'external', format: 'esm', platform: 'node', write: false };
  // The scenes are bundled into their own folder, as their paths start from the file that defines them.
  const [{ text }] = buildSync({ ...options, entryPoints: [here.path('program.ts')] }).outputFiles;
  here.write('scenes/program.js', text);
  expect(here.node(['scenes/program.js'])).toEqual({ status: 0, output: '' });
});

test('its vitest suite passes, and records only the second of two tests with one title', () => {
  const here = releasedProject();
  const before = here.files('__goldens__');
  expect(here.vitest()).toMatchObject({ status: 0, output: expect.stringContaining('6 passed (6)') });
  const added = here.files('__goldens__').filter((file) => !before.includes(file));
  expect(added).toEqual(Array(2).fill(expect.stringContaining('one-title-and-one-picture-2-')));
});

test('it type-checks', () => {
  const here = releasedProject();
  const paths = { putpixel: [resolve('src/index.ts')], 'putpixel/*': [resolve('src/*.ts')] };
  const include = ['.', resolve('src/**/*.d.ts')];
  here.write('source.json', JSON.stringify({ extends: './tsconfig.json', compilerOptions: { paths }, include }));
  const { output } = here.node([resolve('node_modules/typescript/bin/tsc'), '--project', 'source.json']);
  expect(output).toBe('');
});

test.each(['exports.txt', 'flags.txt'])('no line of its %s is gone', (file) => {
  const current = new Set(linesOf(`test/package/${file}`));
  expect(linesOf(`test/package/released/${file}`).filter((line) => !current.has(line))).toEqual([]);
});

test('the goldens of its built-in scenes have their size, rate and hashes', () => {
  const released = linesOf('test/package/released/scenes.txt');
  const current = released.map((line) => {
    const [name] = line.split(' ');
    const facts = linesOf(`test/goldens/${name}/golden.txt`).filter((fact) => /^(\d|size|fps)/.test(fact));
    const digest = createHash('sha256').update(`${facts.join('\n')}\n`);
    return `${name} ${digest.digest('hex').slice(0, 16)}`;
  });
  expect(current).toEqual(released);
});
