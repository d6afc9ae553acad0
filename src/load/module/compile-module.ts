// Compiles a user's TypeScript or JavaScript module, with all that it imports, into the body of one function.
import { realpathSync } from 'node:fs';
import type { SourceMapPayload } from 'node:module';
import { dirname, resolve } from 'node:path';
import { build, type BuildFailure } from 'esbuild';
import { InputError } from '../../messages/errors.js';
import { describeMessage } from './compile-errors.js';
import { OWN_LOCATION, provideImports } from './provide-imports.js';
import { HOST, type Bundle } from './run-bundle.js';
import { LIBRARY } from './source-places.js';

export async function compileModule(given: string): Promise<Bundle> {
  const path = realpathSync(given);
  const folder = dirname(path);
  const libraries = new Set<string>();
  const { outputFiles, metafile, warnings } = await build({
    // Only the ES module format allows top-level await. With no import or export left in it, it fits in a function.
    stdin: { contents: `import * as all from '${HOST}'; ${HOST}.exports = all;`, sourcefile: `${LIBRARY}:` },
    format: 'esm',
    bundle: true,
    // As Node resolves, but with its own modules left to our plugin, after a tsconfig's paths have had their say.
    platform: 'neutral',
    conditions: ['node', 'module'],
    mainFields: ['main', 'module'],
    target: `node${process.versions.node}`,
    absWorkingDir: folder,
    outfile: 'bundle.js',
    write: false,
    sourcemap: 'external',
    sourcesContent: false,
    metafile: true,
    logLevel: 'silent',
    plugins: [provideImports(path, libraries)],
    define: { ...OWN_LOCATION, 'globalThis.process': `${HOST}.process`, 'global.process': `${HOST}.process` },
  }).catch((failure: BuildFailure) => {
    throw failure.errors?.length
      ? new InputError(describeMessage(failure.errors[0], folder), { cause: failure })
      : failure;
  });
  const misspelt = warnings.find(({ id, text }) => id === 'import-is-undefined' && text.includes(`"${LIBRARY}:`));
  if (misspelt) throw new InputError(describeMessage(misspelt, folder));

  const [map, code] = ['.map', '.js'].map((end) => outputFiles.find((file) => file.path.endsWith(end))?.text ?? '');
  const inputs = Object.keys(metafile.inputs).filter((input) => !input.startsWith(`${LIBRARY}:`));
  const files = inputs.map((input) => resolve(folder, input));
  return { path, code, sourceMap: JSON.parse(map) as SourceMapPayload, files, libraries: [...libraries] };
}
