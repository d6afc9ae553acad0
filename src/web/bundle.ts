// Bundles a scene with the part of the library that it uses, and with the code that runs it in a browser.
import { isBuiltin } from 'node:module';
import { basename, dirname, resolve, sep } from 'node:path';
import type { Plugin } from 'esbuild';
import { packagePath } from '../files/paths.js';
import { ASKED, bundleSources } from '../load/compile.js';
import type { Clip } from '../load/prepare.js';

/** What Node has and a browser lacks. A scene may test for them first, so using one is only a warning. */
const NODE_GLOBALS = ['process', 'Buffer', '__dirname', '__filename'];
const OURS = 'putpixel';
const [RUN, RESULT, SHARED] = ['__putpixelRun', '__putpixelResult', '__putpixelShared'];

/** The library, and the module whose `start` is called with the scene, as the build leaves them in dist. */
const KITS = {
  // A file for each module, so that all those that a scene does not use fall away.
  page: { library: 'index.js', starter: 'web/player/figure.js' },
  // The element plays it.
  module: { library: 'index.js', starter: undefined },
  // One file, which is much quicker to bundle at each save.
  preview: { library: 'pages/worker.js', starter: 'pages/worker.js' },
};

export type Kit = keyof typeof KITS;

/** A clip's files, and what `packClip` gave for it. */
export type PackedClip = Pick<Clip, 'file' | 'files'> & { packed: string };

const inDist = (path: string): string => JSON.stringify(packagePath('dist', path));

/**
 * All the code goes into a function, so that each run can have a fresh copy of the scene's modules.
 * A module's script is that function, the `scene` of a `FigureModule`. The others call it themselves.
 */
export async function bundleClip(clip: PackedClip, kit: Kit): Promise<{ script: string; warnings: string[] }> {
  const { library, starter } = KITS[kit];
  const folder = clip.file ? dirname(clip.file) : packagePath();
  const entry = starter
    ? `import { start } from ${inDist(starter)}; ${RESULT} = { scene, start };`
    : `${RESULT} = scene;`;
  const provided = {
    scene: clip.packed,
    library: `export * from ${inDist(library)}; ${starter ? '' : `export const { defineScene } = ${SHARED};`}`,
    ...(!starter && { 'css-color.js': `export const { parseCssColor } = ${SHARED};` }),
  };
  const { outputFiles, metafile } = await bundleSources({
    stdin: { contents: `import scene from '${OURS}:scene'; ${entry}`, resolveDir: folder },
    absWorkingDir: folder,
    minify: kit !== 'preview',
    platform: 'browser',
    target: 'es2022',
    inject: NODE_GLOBALS.map((name) => `${OURS}:${name}`),
    plugins: [provide(provided, folder)],
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const used = NODE_GLOBALS.filter((name) => inputs[`${OURS}:${name}`]?.bytesInOutput > 0);
  const warnings = used.map((name) => `The scene uses ${name}, which only Node has, so it may fail in a browser.`);
  const fresh = `async (${SHARED}) => { let ${RESULT};\n${outputFiles[0].text}return ${RESULT}; }`;
  // A built-in scene has no variables of its own, and answers a slider sooner from code that has run before.
  const run = clip.files.length > 0 ? fresh : `((run, kept) => (shared) => (kept ??= run(shared)))(${fresh})`;
  const start = `{ const { scene, start } = await ${RUN}(); start(scene, async () => (await ${RUN}()).scene); }`;
  return { script: starter ? `const ${RUN} = ${run};\n${start}` : run, warnings };
}

/** `own` has the source of each module that is made here. One that has the name of a file of the library stands in for it. */
function provide(own: Record<string, string>, resolveDir: string): Plugin {
  const dist = packagePath('dist') + sep;
  return {
    name: OURS,
    setup(bundler) {
      // The library's own imports need no search.
      bundler.onResolve({ filter: /^([./]|\w:).*\.js$/ }, ({ path, resolveDir }) => {
        const file = resolve(resolveDir, path);
        if (!file.startsWith(dist)) return undefined;
        return basename(file) in own ? { path: basename(file), namespace: OURS } : { path: file, sideEffects: false };
      });
      bundler.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (path === OURS) return { path: 'library', namespace: OURS };
        if (path.startsWith(`${OURS}:`)) return { path: path.slice(OURS.length + 1), namespace: OURS };
        if (pluginData === ASKED || !(isBuiltin(path) || path === `${OURS}/node`)) return undefined;
        // A package may name a stand-in for browsers.
        if (
          isBuiltin(path) &&
          (await bundler.resolve(path, { kind, resolveDir, pluginData: ASKED })).errors.length === 0
        )
          return undefined;
        const text = `The scene imports "${path}", which only Node has, so it cannot run in a browser. Take files as parameters, such as { image: './a.png' }, or import them.`;
        return { errors: [{ text }] };
      });
      bundler.onLoad({ filter: /^/, namespace: OURS }, ({ path }) => ({
        contents: own[path] ?? `export const ${path} = /* @__PURE__ */ Reflect.get(globalThis, '${path}');`,
        resolveDir,
      }));
    },
  };
}
