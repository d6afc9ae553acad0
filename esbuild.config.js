// Bundles the package, because Node starts much faster from a few files than from one for each module.
// Whatever the source imports with import() is still run only when it is needed.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { buildForBrowsers, buildModules, cssForEsbuild } from './browser.config.js';
import { watForEsbuild } from './wat.config.js';

const common = { outdir: 'dist', bundle: true, platform: 'node', target: 'node20', logLevel: 'warning' };
const commonJs = {
  format: 'cjs',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': '__filename' },
  plugins: [watForEsbuild, cssForEsbuild],
};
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
  buildModules(packagesBut('gifenc')),
  // The library again for Jest, which by default loads only CommonJS. One file, so that its entry points share their classes.
  build({
    ...common,
    ...commonJs,
    stdin: {
      contents: REQUIRED.map((name) => `exports.${name} = () => require('./src/${name}.ts');`).join('\n'),
      resolveDir: '.',
    },
    outdir: undefined,
    outfile: 'dist/commonjs.cjs',
    external: packagesBut('gifenc', '@exodus/bytes', '@jsquash/jpeg', 'pixelmatch'),
  }),
  // The command and its workers: a script each, which spares them the start-up of Node's ES module loader.
  build({
    ...common,
    ...commonJs,
    entryPoints: { thread: 'src/runner/thread.ts', main: 'src/cli/main.ts', worker: 'src/worker.ts' },
    outExtension: { '.js': '.cjs' },
    minifyWhitespace: true,
    lineLimit: 200,
    external: packagesBut('gifenc', 'commander', '@exodus/bytes', '@jsquash/jpeg', 'pixelmatch'),
  }),
]);
for (const name of REQUIRED)
  writeFileSync(`dist/${name}.cjs`, `module.exports = require('./commonjs.cjs').${name}();\n`);

const licenses = {
  '@exodus/bytes': 'LICENSE',
  '@jsquash/jpeg': 'LICENSE',
  commander: 'LICENSE',
  culori: 'LICENSE',
  devalue: 'LICENSE',
  gifenc: 'LICENSE.md',
  pixelmatch: 'LICENSE',
};
const notices = Object.entries(licenses).map(
  ([name, file]) => `${name}\n\n${readFileSync(`node_modules/${name}/${file}`)}`,
);
writeFileSync('dist/bundled-licenses.txt', notices.join('\n\n'));

// esbuild leaves a few characters of regular expressions and templates unescaped, and pure ASCII is far quicker to load.
// String.raw would keep such an escape as it stands, so its templates must be ASCII.
const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
for (const script of ['dist/main.cjs', 'dist/worker.cjs']) {
  writeFileSync(script, readFileSync(script, 'utf8').replace(/[\x80-\uffff]/g, escape));
}
