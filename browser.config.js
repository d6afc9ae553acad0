// Builds the code that runs in a browser.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build, transform } from 'esbuild';
import { watForEsbuild } from './wat.config.js';

/** Lets a module import a style sheet as its minified text. */
export const cssForEsbuild = {
  name: 'css',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: 'css', minify: true });
      return { contents: code, loader: 'text' };
    }),
};

const common = {
  bundle: true,
  format: 'esm',
  platform: 'browser',
  target: 'es2022',
  logLevel: 'warning',
  // A package's paths for Node fall away.
  define: { process: 'undefined', Buffer: 'undefined' },
};

/** Each src/web/<folder>/page/main.ts becomes dist/pages/<folder>.js, which `pageScript` reads. */
function buildPages() {
  const mains = readdirSync('src', { recursive: true }).filter((path) => path.endsWith(join('page', 'main.ts')));
  return build({
    ...common,
    entryPoints: mains.map((path) => ({ in: join('src', path), out: path.split(sep).at(-3) })),
    outdir: 'dist/pages',
    minify: true,
    plugins: [watForEsbuild, cssForEsbuild],
  });
}

/** A module's imports of its like stay as they are. Packages, style sheets and kernels go into it. */
const keepModulesApart = {
  name: 'keep-modules-apart',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\..*\.js$/ }, ({ path, importer }) =>
      importer.endsWith('.ts') ? { path, external: true } : undefined,
    ),
};

/** Whatever runs beside a scene in a browser, a file for each module, for src/web/bundle.ts to pick from. */
async function buildModules() {
  const roots = ['src/index.ts', 'src/web/player/figure.ts'];
  const plugins = [watForEsbuild, cssForEsbuild];
  const outdir = 'dist/browser';
  const { metafile } = await build({ ...common, entryPoints: roots, outdir, plugins, write: false, metafile: true });
  const entryPoints = Object.keys(metafile.inputs).filter((path) => path.endsWith('.ts'));
  await build({ ...common, entryPoints, outdir, outbase: 'src', plugins: [...plugins, keepModulesApart] });
  writeFileSync(join(outdir, 'package.json'), '{ "type": "module", "sideEffects": false }\n');
}

/** The library and the preview's worker in one. It keeps its names, which a scene's errors may quote. */
function buildWorker() {
  const entryPoints = ['src/web/preview/page/worker.ts'];
  return build({
    ...common,
    entryPoints,
    outfile: 'dist/browser/preview.js',
    minifyWhitespace: true,
    plugins: [watForEsbuild],
  });
}

export const buildForBrowsers = () => Promise.all([buildPages(), buildModules(), buildWorker()]);
