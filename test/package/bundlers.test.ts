import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { installedProject } from '../support/installed.js';

async function bundle(source, options) {
  const here = installedProject({ 'page.js': source });
  const settings = { absWorkingDir: here.dir, entryPoints: ['page.js'], bundle: true, minify: true, write: false };
  return (await build({ ...settings, ...options })).outputFiles[0].text;
}

test.for(['sin', 'createRandom', 'line'])('a page that imports %s gets little else', async (name) => {
  expect((await bundle(`import { ${name} } from 'putpixel'; console.log(${name});`)).length).toBeLessThan(8000);
});

test('an entry point that is imported for what it does is not shaken out', async () => {
  const options = { platform: 'node', format: 'esm', external: ['vitest', 'esbuild'] };
  expect(await bundle("import 'putpixel/vitest';", options)).toContain('toMatchGolden');
});

test('the element is one file, which a server may import, and which bundlers keep and do not search', async () => {
  expect(await bundle("import 'putpixel/element';", { minify: false })).toMatch(/webpackIgnore[^]*"putpixel-figure"/);
  const here = installedProject({ 'element.mjs': readFileSync('dist/element.js') });
  expect(here.node(['element.mjs'])).toEqual({ status: 0, output: '' });
});
