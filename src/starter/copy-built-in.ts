// Copies a built-in scene out of the package's scenes/ folder, with every file that it imports.
import { readFileSync } from 'node:fs';
import { dirname, extname, join, relative, resolve } from 'node:path';
import { BUILT_INS, builtInSource } from '../load/built-ins.js';
import { unknownName } from '../messages/suggest.js';
import { packagePath, pathFrom } from '../files/paths.js';
import { commandLine } from '../messages/shell.js';

const RELATIVE_IMPORT = /(?<=\b(?:from|import) )(['"])(\.\.?\/.+?)\.js\1/g;

/** A path from a folder, as an import or a config spells it. */
export function importPath(folder: string, path: string): string {
  return pathFrom(folder, path).replace(/^(?!\.\.\/|\w:)/, './');
}

/** The text of each file of the copy, by its path: the scene at `path`, and the rest in the folder `parts`. */
export async function copyBuiltIn(name: string, path: string, parts: string): Promise<Map<string, string>> {
  const main = builtInSource(name);
  const advice = `Give a name from "${commandLine(['putpixel', 'list'])}".`;
  if (!main) throw unknownName('built-in scene', name, [...BUILT_INS.keys()], advice);

  const root = packagePath('scenes');
  const extension = extname(path).toLowerCase();
  const placeOf = (source: string): string =>
    source === main ? path : join(parts, relative(root, source)).replace(/\.ts$/, extension);

  const copies = new Map<string, string>();
  // A set's loop also visits what is added on the way.
  const sources = new Set([main]);
  for (const source of sources) {
    const original = readFileSync(source, 'utf8');
    const text = extension === '.ts' ? original : await withoutTypes(original);
    const copy = text.replace(RELATIVE_IMPORT, (_, quote: string, stem: string) => {
      const imported = resolve(dirname(source), `${stem}.ts`);
      sources.add(imported);
      return quote + importPath(dirname(placeOf(source)), placeOf(imported)).replace(/\.ts$/, '.js') + quote;
    });
    copies.set(placeOf(source), copy);
  }
  return copies;
}

async function withoutTypes(source: string): Promise<string> {
  const { transform } = await import('esbuild');
  return (await transform(source, { loader: 'ts', charset: 'utf8', ignoreAnnotations: true })).code;
}
