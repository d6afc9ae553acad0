// Bundles a scene with the part of the library that it uses, and with the code that runs it in a browser.
import { isBuiltin } from 'node:module';
import { dirname } from 'node:path';
import type { Plugin } from 'esbuild';
import { packagePath } from '../files/package-path.js';
import { ASKED, bundleSources } from '../load/compile.js';
import type { Clip } from '../load/prepare.js';
import { packClip } from './pack.js';

/** What Node has and a browser lacks. A scene may test for them first, so using one is only a warning. */
const NODE_GLOBALS = ['process', 'Buffer', '__dirname', '__filename'];
const OURS = 'putpixel';

/** The library, and the module whose `start` is called with the scene, as the build leaves them in dist. */
const KITS = {
  // A file for each module, so that all those that a scene does not use fall away.
  figure: { library: 'index.js', starter: 'web/player/figure.js', minify: true },
  // One file, which is much quicker to bundle at each save.
  preview: { library: 'pages/worker.js', starter: 'pages/worker.js', minify: false },
};

const browserModule = (path: string): string => packagePath('dist', path);

export async function bundleClip(clip: Clip, kit: keyof typeof KITS): Promise<{ script: string; warnings: string[] }> {
  const { library, starter, minify } = KITS[kit];
  const folder = clip.file ? dirname(clip.file) : packagePath();
  const { outputFiles, metafile } = await bundleSources({
    stdin: {
      contents: `import scene from '${OURS}:scene'; import { start } from ${JSON.stringify(browserModule(starter))}; start(scene);`,
      resolveDir: folder,
    },
    absWorkingDir: folder,
    minify,
    platform: 'browser',
    target: 'es2022',
    inject: NODE_GLOBALS.map((name) => `${OURS}:${name}`),
    plugins: [provide(packClip(clip), library, folder)],
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const used = NODE_GLOBALS.filter((name) => inputs[`${OURS}:${name}`]?.bytesInOutput > 0);
  const warnings = used.map((name) => `The scene uses ${name}, which only Node has, so it may fail in a browser.`);
  return { script: outputFiles[0].text, warnings };
}

function provide(packed: string, library: string, resolveDir: string): Plugin {
  return {
    name: OURS,
    setup(bundler) {
      bundler.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (path === OURS) return { path: browserModule(library), sideEffects: false };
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
        contents:
          path === 'scene' ? packed : `export const ${path} = /* @__PURE__ */ Reflect.get(globalThis, '${path}');`,
        resolveDir,
      }));
    },
  };
}
