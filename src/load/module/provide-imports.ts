// Tells esbuild what each import of a user's module means, and what each file holds.
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { extname } from 'node:path';
import type { Loader, OnLoadArgs, OnLoadResult, Plugin } from 'esbuild';
import { reasonFor, showPath } from '../../files/file-errors.js';
import { readFile } from '../../files/read-file.js';
import { messageOf } from '../../messages/errors.js';
import { decodeScript } from '../../formats/script.js';
import { importLibrary } from './provide-library.js';
import { HOST } from './run-bundle.js';
import { IN_PACKAGE, LIBRARY, SCRIPT } from './source-places.js';

const META = '__putpixelMeta';

/** For esbuild's `define`: in a bundle, each file must still know where it lies. */
export const OWN_LOCATION = { 'import.meta': META, __dirname: `${META}.dirname`, __filename: `${META}.filename` };

/** `entry` is the module that is being compiled. It adds to `libraries` each of our entry points that is imported. */
export const provideImports = (entry: string, libraries: Set<string>): Plugin => ({
  name: 'putpixel',
  setup(bundler) {
    bundler.onResolve({ filter: /^/ }, async ({ path, kind, importer, resolveDir, pluginData }) => {
      if (pluginData === META) return undefined;
      if (path === HOST) return { path: entry };
      const provided = { path, namespace: LIBRARY };
      if (/^putpixel(\/node)?$/.test(path)) return libraries.add(path) && provided;
      const found = IN_PACKAGE.test(importer)
        ? undefined
        : await bundler.resolve(path, { kind, resolveDir, pluginData: META });
      // esbuild applies a package.json's "type" and a tsconfig's options only to paths that it resolves itself.
      if (found?.namespace === 'file' && !found.external && !IN_PACKAGE.test(found.path)) return { path: found.path };
      return isBuiltin(path) || found?.external ? provided : undefined;
    });
    bundler.onLoad({ filter: /^/, namespace: LIBRARY }, async ({ path }) => {
      if (!libraries.has(path)) return leftToNode(path);
      // With each export named, importing a misspelt one is a compile error with a suggestion.
      return { contents: `export const { ${Object.keys(await importLibrary(path))} } = ${required(path)};` };
    });
    bundler.onLoad({ filter: /^/, namespace: 'file' }, (file) =>
      loadFile(file, `var ${META} = /* @__PURE__ */ ${HOST}.metaOf(${JSON.stringify(file.path)});`),
    );
  },
});

const required = (name: string): string => `${HOST}.require(${JSON.stringify(name)})`;
const leftToNode = (name: string): OnLoadResult => ({ contents: `module.exports = ${required(name)};` });

/** Text may have any line ends. A script gets `preface` as a line before its first. */
export function loadFile({ path, with: { type } }: OnLoadArgs, preface = ''): OnLoadResult | undefined {
  const extension = extname(path).toLowerCase();
  if (extension === '.node') return leftToNode(path);
  let bytes: Uint8Array;
  try {
    // Under Yarn PnP a package lies in a zip file, which only some of node:fs can see into.
    bytes = IN_PACKAGE.test(path) ? readFileSync(path) : readFile(path);
  } catch (error) {
    return IN_PACKAGE.test(path)
      ? undefined
      : { errors: [{ text: `Cannot read ${showPath(path)}: ${reasonFor(error)}.` }] };
  }
  if (type === 'bytes') return undefined;
  const isText = type === 'text' || extension === '.txt';
  if (!isText && extension !== '.json' && !SCRIPT.test(path)) return undefined;
  const loader = isText ? 'text' : (extension.replace(/^\.[cm]?/, '') as Loader);
  let text: string;
  try {
    text = decodeScript(bytes, loader);
  } catch (error) {
    return { errors: [{ text: `Cannot use ${showPath(path)}. ${messageOf(error)}` }] };
  }
  if (isText || loader === 'json') return { loader, contents: text };
  // Exactly one line goes before a script. A source map that the script names would no longer fit, so it is dropped.
  const script = text.replace(/^#!/, '//').replace(/^\/\/# sourceMappingURL=.*\s*$(?![^])/m, '');
  return { loader, contents: `${preface}\n${script}` };
}
