// Builds the library, and the code of our own pages.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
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
  plugins: [watForEsbuild, cssForEsbuild],
};

/** Each src/web/<folder>/page/main.ts becomes dist/pages/<folder>.js, which `pageScript` reads. */
function buildPages() {
  const mains = readdirSync('src', { recursive: true }).filter((path) => path.endsWith(join('page', 'main.ts')));
  return build({
    ...common,
    entryPoints: mains.map((path) => ({ in: join('src', path), out: path.split(sep).at(-3) })),
    outdir: 'dist/pages',
    minify: true,
  });
}

/** The library and the preview's worker in one. It keeps its names, which a scene's errors may quote. */
function buildWorker() {
  const entryPoints = ['src/web/preview/page/worker.ts'];
  return build({ ...common, entryPoints, outfile: 'dist/pages/worker.js', minifyWhitespace: true });
}

/** One file with no imports. */
async function buildElement() {
  const outfile = 'dist/element.js';
  await build({ ...common, entryPoints: ['src/element.ts'], outfile, minify: true });
  // Without these comments, which minifying drops, a user's bundler would look for the figures' modules itself.
  const unbundled = 'import(/* @vite-ignore */ /* webpackIgnore: true */ ';
  writeFileSync(outfile, readFileSync(outfile, 'utf8').replace('import(', unbundled));
}

export const buildForBrowsers = () => Promise.all([buildPages(), buildWorker(), buildElement()]);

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
export async function buildModules(external) {
  const sources = ['src', 'scenes']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => withSlashes(join(folder, path))))
    .filter((path) => path.endsWith('.ts') && !/\.d\.ts$|\/(page|cli)\/|^src\/element/.test(path));
  await build({
    ...common,
    platform: 'node',
    entryPoints: sources.map((path) => ({ in: path, out: placeOf(path) })),
    outdir: 'dist',
    external,
    // Ours would leave a bare import for each import of types alone, and a user's bundler would warn of it.
    tsconfigRaw: {},
    plugins: [...common.plugins, keepModulesApart],
  });
  await nameBuiltIns();
}

/** Makes each built-in scene `putpixel/scenes/NAME`, whatever its topic. */
async function nameBuiltIns() {
  const { TOPICS } = await import('./dist/scenes/index.js');
  mkdirSync('dist/built-ins');
  for (const { folder, scenes } of TOPICS) {
    for (const name of Object.keys(scenes)) {
      writeFileSync(`dist/built-ins/${name}.js`, `export { default } from '../scenes/${folder}/${name}.js';\n`);
      writeFileSync(`dist/built-ins/${name}.d.ts`, `export { default } from '../types/scenes/${folder}/${name}.js';\n`);
    }
  }
}
