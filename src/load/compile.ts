// The one way in which a user's TypeScript or JavaScript is compiled, so that it means the same in Node and in a page.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, extname, resolve } from 'node:path';
import {
  build,
  transform,
  transformSync,
  type BuildFailure,
  type BuildOptions,
  type BuildResult,
  type Loader,
  type Message,
  type OnLoadArgs,
  type OnLoadResult,
  type Plugin,
} from 'esbuild';
import { reasonFor, showPath } from '../files/file-errors.js';
import { namesIn } from '../files/look-up.js';
import { readFile } from '../files/read-input.js';
import { InputError, messageOf } from '../messages/errors.js';
import { nearestName } from '../messages/suggest.js';
import { describeAt, HOST, IN_PACKAGE, LIBRARY, savedPlace, SCRIPT, type Bundle } from './source-places.js';
import { decodeExactText } from '../formats/text.js';

type Built = BuildResult<{ write: false; metafile: true }>;

const META = '__putpixelMeta';

/** Marks a search that a plugin of ours has asked for, which the others leave to esbuild. */
export const ASKED = 'asked';

/** A `require` that no bundler can follow, as its name is worked out at run time. */
const REQUIRES_AT_RUN_TIME = /\brequire(\.resolve\b|\(\s*[^\s'"])/;

/** Of the plugins, the first has its say before the user's files are looked for. `prefaceOf` gives a line to go before each script. */
export async function bundleSources(
  options: BuildOptions & { absWorkingDir: string; plugins: Plugin[] },
  prefaceOf: (path: string, script: string) => string = () => '',
): Promise<Built> {
  const sources: Plugin = {
    name: 'sources',
    setup(bundler) {
      bundler.onResolve({ filter: /^/ }, async ({ path, kind, importer, resolveDir, pluginData }) => {
        if (pluginData === ASKED || IN_PACKAGE.test(importer)) return undefined;
        const found = await bundler.resolve(path, { kind, resolveDir, pluginData: ASKED });
        // esbuild applies a package.json's "type" and a tsconfig's options only to paths that it resolves itself.
        const isOwn = found.namespace === 'file' && !found.external && !IN_PACKAGE.test(found.path);
        return isOwn ? { path: found.path } : undefined;
      });
      bundler.onLoad({ filter: /^/, namespace: 'file' }, (file) => loadFile(file, prefaceOf));
    },
  };
  const [library, ...others] = options.plugins;
  const refuse = (message: Message): InputError => new InputError(describeMessage(message, options.absWorkingDir));
  const built = await build({
    ...options,
    plugins: [library, sources, ...others],
    format: 'esm',
    bundle: true,
    write: false,
    metafile: true,
    logLevel: 'silent',
  }).catch((failure: BuildFailure) => {
    throw failure.errors?.length ? refuse(failure.errors[0]) : failure;
  });
  const misspelt = built.warnings.find(({ id, text }) => id === 'import-is-undefined' && text.includes(`"${LIBRARY}:`));
  if (misspelt) throw refuse(misspelt);
  return built;
}

/** Starts esbuild while a worker is still loading. If that fails, compiling will say why. */
export async function warmUp(): Promise<void> {
  await Promise.allSettled([transform('')]);
}

/** Compiles a module, with all that it imports, into the body of one function for Node. `names` are the library's. */
export async function compile(given: string, names: string[]): Promise<Bundle> {
  const path = realpathSync(given);
  const folder = dirname(path);
  const provided = (name: string): string => `${HOST}.provide(${JSON.stringify(name)})`;
  const library: Plugin = {
    name: 'library',
    setup(bundler) {
      bundler.onResolve({ filter: new RegExp(`^${HOST}$`) }, () => ({ path }));
      bundler.onResolve({ filter: /^putpixel(\/node)?$/ }, ({ path }) => ({ path, namespace: LIBRARY }));
      bundler.onLoad({ filter: /^putpixel$/, namespace: LIBRARY }, ({ path }) => ({
        // With each export named, importing a misspelt one is a compile error with a suggestion.
        contents: `export const { ${names} } = ${provided(path)};`,
      }));
      for (const only of [{ filter: /^/, namespace: LIBRARY }, { filter: /\.node$/i }]) {
        bundler.onLoad(only, ({ path }) => ({ contents: `module.exports = ${provided(path)};` }));
      }
    },
  };
  // A tsconfig's paths have had their say by now.
  const leftToNode: Plugin = {
    name: 'node',
    setup: (bundler) =>
      bundler.onResolve({ filter: /^[^./]/ }, ({ path, pluginData }) =>
        pluginData !== ASKED && (isBuiltin(path) || /^\w{2,}:/.test(path)) ? { path, namespace: LIBRARY } : undefined,
      ),
  };
  const { outputFiles, metafile } = await bundleSources(
    {
      // Only the ES module format allows top-level await. With no import or export left in it, it fits in a function.
      stdin: { contents: `import * as all from '${HOST}'; ${HOST}.exports = all;`, sourcefile: `${LIBRARY}:` },
      platform: 'neutral',
      conditions: ['node', 'module'],
      mainFields: ['main', 'module'],
      target: `node${process.versions.node}`,
      absWorkingDir: folder,
      outfile: 'bundle.js',
      sourcemap: 'external',
      sourcesContent: false,
      plugins: [library, leftToNode],
      define: { 'import.meta': META, __dirname: `${META}.dirname`, __filename: `${META}.filename` },
    },
    prefaceForNode,
  );
  const [map, code] = ['.map', '.js'].map((end) => outputFiles.find((file) => file.path.endsWith(end))?.text ?? '');
  const inputs = Object.keys(metafile.inputs);
  const files = inputs.filter((input) => !input.startsWith(`${LIBRARY}:`)).map((input) => resolve(folder, input));
  return { path, code, map, files, importsNode: inputs.includes(`${LIBRARY}:putpixel/node`) };
}

/** In a bundle, each file must still know where it lies. One of a package may leave its own parts for Node to find. */
function prefaceForNode(path: string, script: string): string {
  const meta = `var ${META} = /* @__PURE__ */ ${HOST}.metaOf(${JSON.stringify(path)});`;
  const isLeftToNode = IN_PACKAGE.test(path) && REQUIRES_AT_RUN_TIME.test(script) && !script.includes('createRequire');
  return isLeftToNode ? `${meta} var require = ${HOST}.createRequire(${META}.url);` : meta;
}

/** Text is taken with any line ends. Exactly one line goes before a script. */
function loadFile(
  { path, with: { type } }: OnLoadArgs,
  prefaceOf: (path: string, script: string) => string,
): OnLoadResult | undefined {
  const extension = extname(path).toLowerCase();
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
  // A source map that the script names would no longer fit, so it is dropped.
  const script = text.replace(/^#!/, '//').replace(/^\/\/# sourceMappingURL=.*\s*$(?![^])/m, '');
  return { loader, contents: `${prefaceOf(path, script)}\n${script}` };
}

/** One of esbuild's messages, whose paths start from `folder`, at its place in the user's source. */
function describeMessage({ text, location, notes }: Message, folder: string): string {
  if (location === null) return text;
  const file = resolve(folder, location.file);
  const missing = /^Could not resolve "(.*)"$/.exec(text)?.[1];
  const hint = missing ? adviceOn(missing, file) : notes.find((note) => note.text.startsWith('Did you mean'))?.text;
  const problem = [text.replaceAll(`"${LIBRARY}:`, '"'), hint].filter(Boolean).join('. ');
  // esbuild counts columns in bytes.
  const column = Buffer.from(location.lineText).subarray(0, location.column).toString().length + 1;
  return describeAt(savedPlace({ file, line: location.line, column }), problem);
}

function adviceOn(missing: string, importer: string): string {
  const path = resolve(dirname(importer), missing);
  if (missing.startsWith('.') || missing.startsWith('/')) {
    const nearest = nearestName(basename(path), namesIn(dirname(path)));
    return nearest ? `Did you mean "${dirname(missing)}/${nearest}"?` : 'Check the path, which starts from this file.';
  }
  if (['', '.ts', '.js'].some((extension) => existsSync(path + extension))) return `Did you mean "./${missing}"?`;
  const name = missing.split('/', missing.startsWith('@') ? 2 : 1).join('/');
  if (name.toLowerCase() === 'putpixel') return 'A scene may import "putpixel" and "putpixel/node".';
  return `If it is a package, install it: npm install ${name}`;
}

/** The text of a script, or of a file that one imports. Only its comments may be in another encoding. */
export function decodeScript(bytes: Uint8Array, loader: Loader): string {
  if (loader === 'text') return decodeExactText(bytes);
  return decodeExactText(bytes, (text) => {
    try {
      return transformSync(text, { loader, charset: 'utf8', minifyWhitespace: true, legalComments: 'none' }).code;
    } catch {
      return text;
    }
  });
}
