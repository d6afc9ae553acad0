// Builds the library, and the code of our own pages.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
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

/** `src/a/b.ts` is built as `dist/a/b.js`, and `scenes/a/b.ts` as `dist/scenes/a/b.js`. */
const placeOf = (source) => source.replace(/^src\/|\.[jt]s$/g, '');
const withSlashes = (path) => path.replaceAll(sep, '/');

/** A module's imports of its like stay imports. Style sheets and kernels go into it. */
const keepModulesApart = {
  name: 'keep-modules-apart',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^(\..*\.js|putpixel)$/ }, ({ path, importer, resolveDir }) => {
      if (!importer.endsWith('.ts')) return undefined;
      const folder = withSlashes(relative('.', resolveDir));
      const target = path === 'putpixel' ? 'src/index.js' : posix.join(folder, path);
      return { path: `./${posix.relative(placeOf(`${folder}/`), placeOf(target))}.js`, external: true };
    }),
};

/** The library, for Node, for bundlers and for our own figures. With a file for each module, a page gets only those it uses. */
export function buildModules(external) {
  const sources = ['src', 'scenes']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => withSlashes(join(folder, path))))
    .filter((path) => path.endsWith('.ts') && !/\.d\.ts$|\/(page|cli)\//.test(path));
  const buildEach = (paths, options) =>
    build({
      ...common,
      ...options,
      entryPoints: paths.map((path) => ({ in: path, out: placeOf(path) })),
      outdir: 'dist',
      external,
      // Ours would leave a bare import for each import of types alone, and a user's bundler would warn of it.
      tsconfigRaw: {},
      plugins: [watForEsbuild, cssForEsbuild, keepModulesApart],
    });
  const player = sources.filter((path) => path.startsWith('src/web/player/'));
  const others = sources.filter((path) => !player.includes(path));
  return Promise.all([buildEach(player), buildEach(others, { platform: 'node', define: {} })]);
}

/** The library and the preview's worker in one. It keeps its names, which a scene's errors may quote. */
function buildWorker() {
  const entryPoints = ['src/web/preview/page/worker.ts'];
  return build({
    ...common,
    entryPoints,
    outfile: 'dist/pages/worker.js',
    minifyWhitespace: true,
    plugins: [watForEsbuild],
  });
}

export const buildForBrowsers = () => Promise.all([buildPages(), buildWorker()]);
