// Bundles the package, because Node starts much faster from a few files than from one for each module.
// Whatever the source imports with import() is still run only when it is needed.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { rolldown } from 'rolldown';
import { buildForBrowsers, buildModules, cssForEsbuild } from './browser.config.js';
import { watForEsbuild, watForVite } from './wat.config.js';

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

/**
 * The command or a worker, as CommonJS, which spares it the start-up of Node's ES module loader. Parsing is most of what
 * is left, so what is imported with import() has files of its own. esbuild splits only ES modules, hence Rolldown.
 */
async function buildScript([name, input]) {
  const external = packagesBut('gifenc', 'commander', '@exodus/bytes', '@jsquash/jpeg', 'pixelmatch');
  const bundle = await rolldown({
    input,
    external,
    platform: 'node',
    plugins: [watForVite],
    checks: { ineffectiveDynamicImport: false },
  });
  await bundle.write({
    dir: 'dist',
    format: 'cjs',
    entryFileNames: `${name}.cjs`,
    chunkFileNames: `${name}/[name].cjs`,
    dynamicImportInCjs: false,
    minify: { compress: false, mangle: false },
  });
}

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
  ...Object.entries({ thread: 'src/runner/thread.ts', main: 'src/cli/main.ts', worker: 'src/worker.ts' }).map(
    buildScript,
  ),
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
