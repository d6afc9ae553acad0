// Runs a user's module as a function and not as an import, because Node never forgets what it has imported.
import { createRequire, isBuiltin } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { constants, Script } from 'node:vm';
import { showPath } from '../files/file-errors.js';
import { supervisor } from '../files/supervisor.js';
import { InputError, SceneError } from '../messages/errors.js';
import { setWhere } from '../scene/call.js';
import { describeRefusal } from './describe-error.js';
import { guardedLibrary } from './guard-scene.js';
import { findThrow, HOST, registerBundle, type Bundle } from './source-places.js';

export interface UserModule {
  /** Every source file that went into it. */
  files: string[];
  /** Runs a fresh copy of it, and gives its default export. `wrap` may give it something else for `putpixel`. */
  run(wrap?: (library: object) => object): Promise<unknown>;
}

const NODE_ENTRY = 'putpixel/node';

/** Compiles the module, once. In it, `putpixel` means this very copy of the library, whatever is installed near it. */
export async function loadModule(path: string): Promise<UserModule> {
  const compiler = supervisor ?? (await import('./compile.js'));
  const bundle = (await compiler.compile(path, Object.keys(guardedLibrary()))) as Bundle;
  const start = new Script(`'use strict'; async (${HOST}, require) => {\n${bundle.code}\n}`, {
    filename: registerBundle(bundle),
    importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
  }).runInThisContext();
  const require = createRequire(bundle.path);
  const node = bundle.importsNode && (await import(NODE_ENTRY));
  const loading = `while loading ${showPath(path)}`;

  async function run(wrap = (library: object) => library): Promise<unknown> {
    const own = new Map([
      ['putpixel', wrap(guardedLibrary())],
      [NODE_ENTRY, node],
    ]);
    const provide = (name: string): unknown => own.get(name) ?? require(name);
    const host = { provide, createRequire, metaOf, exports: {} as { default?: { default?: unknown } } };
    setWhere(loading);
    try {
      await start(host, require);
    } catch (error) {
      if (error instanceof InputError) throw new InputError(describeRefusal(error, path), { cause: error });
      throw new SceneError(findThrow(error) ? 'while loading' : loading, error);
    } finally {
      setWhere('');
    }
    // A CommonJS file that sets exports.default has its exports one level down.
    return host.exports.default?.default ?? host.exports.default;
  }
  return { files: bundle.files, run };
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
