// Runs a compiled module as a function and not as an import, because Node never forgets what it has imported.
import { createRequire, isBuiltin, SourceMap, type SourceMapPayload } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Modules } from '../../containment/containment.js';
import { showPath } from '../../files/file-errors.js';
import { InputError, SceneError } from '../../messages/errors.js';
import { evaluate } from './evaluate.js';
import { checkedLibrary, importLibrary } from './provide-library.js';
import { BUNDLED, callerOf, describeRefusal, findThrow } from './source-places.js';

/** A user's module with all that it imports, as plain data. */
export interface Bundle {
  path: string;
  code: string;
  sourceMap: SourceMapPayload;
  /** Every source file that went into it. */
  files: string[];
  /** Which of our entry points it imports. */
  libraries: string[];
}

type Exports = Record<string, unknown>;

/** The name by which a bundle's code reaches what `runBundle` gives it. */
export const HOST = '__putpixel';

/** Gives the module's exports, and adds it to `modules`. Each call runs it afresh. */
export async function runBundle(
  bundle: Bundle,
  modules: Modules,
  wrap = (library: object) => library,
): Promise<Exports> {
  const { path, code, sourceMap, libraries } = bundle;
  const [putpixel, process] = [wrap(checkedLibrary()), createProcess()];
  const provided = new Map<string, unknown>(Object.entries({ putpixel, process, console }));
  if (libraries.includes('putpixel/node')) provided.set('putpixel/node', await importLibrary('putpixel/node'));
  modules.set(path + BUNDLED, { map: new SourceMap(sourceMap), libraryNames: Object.keys(putpixel) });

  // What is left to require is Node's own, native, or named only at run time, from the file that asks.
  const requireAt = (trace: Error): NodeJS.Require => createRequire(callerOf(trace, modules) ?? path);
  const require = Object.assign(
    (name: string) =>
      provided.get(name.replace(/^node:/, '')) ??
      (isBuiltin(name) ? createRequire(path) : requireAt(new Error()))(name),
    createRequire(path),
    { resolve: (name: string, options?: { paths?: string[] }) => requireAt(new Error()).resolve(name, options) },
  );
  const host = { require, process, metaOf, exports: {} as Exports };
  try {
    const source = `async (${HOST}, require, process) => {\n${code}\n}`;
    await unlessStuck(evaluate<(...given: object[]) => Promise<void>>(source, path + BUNDLED)(host, require, process));
    // A CommonJS file that sets exports.default has its exports one level down.
    const inner = host.exports.default as Exports | undefined;
    return inner?.default ? inner : host.exports;
  } catch (error) {
    if (error instanceof InputError) throw new InputError(describeRefusal(error, path, modules), { cause: error });
    throw new SceneError(findThrow(error, modules) ? 'while loading' : `while loading ${showPath(path)}`, error);
  }
}

/** The module's own view of the process, through which it can neither end the command nor write into its data. */
function createProcess(): NodeJS.Process {
  function exit(): never {
    throw new Error('It called process.exit. Throw an error instead, or give fewer frames.');
  }
  const get = (real: NodeJS.Process, name: string | symbol): unknown =>
    name === 'exit' ? exit : Reflect.get(real, name === 'stdout' ? 'stderr' : name);
  return new Proxy(process, { get, set: (real, name, value) => Reflect.set(real, name, value) });
}

/** A file's `import.meta`. */
function metaOf(filename: string): object {
  const url = pathToFileURL(filename).href;
  function resolve(name: string): string {
    if (/^\.{0,2}\/|^\w+:/.test(name)) return new URL(name, url).href;
    return isBuiltin(name) ? `node:${name}` : pathToFileURL(createRequire(filename).resolve(name)).href;
  }
  return { url, filename, dirname: dirname(filename), resolve, main: false };
}

/** Node would leave in silence when a module awaits something that can never come. */
function unlessStuck(loading: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error('It awaits a promise that never settles.'));
    process.once('beforeExit', giveUp);
    void loading.then(resolve, reject).finally(() => process.off('beforeExit', giveUp));
  });
}
