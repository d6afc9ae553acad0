// Bundles the package, because Node starts much faster from a few files than from one for each module.
// Whatever the source imports with import() is still run only when it is needed.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { buildForBrowsers, cssForEsbuild } from './browser.config.js';
import { watForEsbuild } from './wat.config.js';

const common = { outdir: 'dist', bundle: true, platform: 'node', target: 'node20', logLevel: 'warning' };
const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Every package but those to be bundled. gifenc always is, as Node cannot see its exports by name. */
const packagesBut = (...bundled) =>
  Object.keys({ ...dependencies, ...peerDependencies }).filter((name) => !bundled.includes(name));

/** The entry points that `require` can load where it cannot load an ES module. */
const REQUIRED = ['index', 'node', 'jest'];

for (const name of existsSync('dist') ? readdirSync('dist') : []) {
  if (name !== 'types') rmSync(join('dist', name), { recursive: true });
}
await Promise.all([
  buildForBrowsers(),
  // The library: ES modules that share their chunks.
  build({
    ...common,
    entryPoints: ['src/index.ts', 'src/node.ts', 'src/vitest.ts', 'src/jest.ts', 'src/web.ts', 'src/vite.ts'],
    chunkNames: 'chunks/[name]-[hash]',
    splitting: true,
    format: 'esm',
    external: packagesBut('gifenc'),
    plugins: [watForEsbuild, cssForEsbuild],
  }),
  // The library again for Jest, which by default loads only CommonJS. One file, so that its entry points share their classes.
  build({
    ...common,
    stdin: {
      contents: REQUIRED.map((name) => `exports.${name} = () => require('./src/${name}.ts');`).join('\n'),
      resolveDir: '.',
    },
    outdir: undefined,
    outfile: 'dist/commonjs.cjs',
    format: 'cjs',
    supported: { 'dynamic-import': false },
    external: packagesBut('gifenc', '@exodus/bytes', '@jsquash/jpeg'),
    define: { 'import.meta.url': '__filename' },
    plugins: [watForEsbuild, cssForEsbuild],
  }),
  // The command: one script for bin/launch.js, which spares it the start-up of Node's ES module loader.
  build({
    ...common,
    entryPoints: ['src/command.ts'],
    outExtension: { '.js': '.cjs' },
    format: 'cjs',
    supported: { 'dynamic-import': false },
    minifyWhitespace: true,
    lineLimit: 200,
    external: packagesBut('gifenc', 'commander', '@exodus/bytes', '@jsquash/jpeg'),
    define: { 'import.meta.url': '__filename' },
    banner: { js: "(function (module, require, __filename) {'use strict';" },
    footer: { js: '})' },
    plugins: [watForEsbuild],
  }),
]);
for (const name of REQUIRED)
  writeFileSync(`dist/${name}.cjs`, `module.exports = require('./commonjs.cjs').${name}();\n`);

const licenses = {
  '@exodus/bytes': 'LICENSE',
  '@jsquash/jpeg': 'LICENSE',
  commander: 'LICENSE',
  devalue: 'LICENSE',
  gifenc: 'LICENSE.md',
};
const notices = Object.entries(licenses).map(
  ([name, file]) => `${name}\n\n${readFileSync(`node_modules/${name}/${file}`)}`,
);
writeFileSync('dist/bundled-licenses.txt', notices.join('\n\n'));

// esbuild leaves a few characters of regular expressions and templates unescaped, and pure ASCII is far quicker to load.
// String.raw would keep such an escape as it stands, so its templates must be ASCII.
const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
writeFileSync('dist/command.cjs', readFileSync('dist/command.cjs', 'utf8').replace(/[\x80-\uffff]/g, escape));

// V8 compiles a function when it is first called, so the cache is saved at the end of typical runs.
const scratch = mkdtempSync(join(tmpdir(), 'putpixel-build-'));
const warmUp = "const launch = require('./bin/launch.js'); process.on('exit', launch.saveCache); launch.runCommand();";
const render = ['render', 'circle-fixed', '-o', join(scratch, 'a.png'), '-o', join(scratch, 'a.gif')];
execFileSync(process.execPath, ['-e', warmUp, ...render], { stdio: 'pipe' });
const config = join(scratch, 'putpixel.config.json');
writeFileSync(config, '{ "goldens": ["circle-fixed"] }');
const env = { ...process.env, GITHUB_ACTIONS: '' };
execFileSync(process.execPath, ['-e', warmUp, 'test', '-u', '-c', config], { stdio: 'pipe', env });
rmSync(scratch, { recursive: true });
