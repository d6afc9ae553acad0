// Starts a scene of the user's own: all of its files are written, or none.
import { lstatSync, readFileSync } from 'node:fs';
import { dirname, extname, join, parse, resolve } from 'node:path';
import { InputError, show } from '../messages/errors.js';
import { CONFIG_NAMES } from '../load/config.js';
import { showPath } from '../files/file-errors.js';
import { statOf } from '../files/look-up.js';
import { packagePath } from '../files/paths.js';
import { counted } from '../messages/amounts.js';
import { loadScene } from '../load/load-scene.js';
import { replaceFiles, type NewFile } from '../files/replace-files.js';
import { planConfig } from './config-entries.js';
import { copyBuiltIn } from './copy-built-in.js';

export interface Starter {
  /** The scene's file. */
  path: string;
  /** The name of its golden. */
  golden: string;
  /** What was done, and what is left to the user. */
  report: string[];
}

/** Writes a first scene, or a copy of the built-in one `from`, and enters it in the config. */
export async function createStarter(name: string, from?: string): Promise<Starter> {
  const path = scenePath(name);
  const title = parse(path).name;
  // Safe in an import, and as an output, where %d would be a counter.
  const plainName = title.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, '-');
  const parts = join(dirname(path), `${plainName}-parts`);
  const sources = from === undefined ? new Map([[path, starterSource(title)]]) : await copyBuiltIn(from, path, parts);
  // A link to nowhere counts, too.
  const taken = [...sources.keys()].find((file) => statOf(file, lstatSync));
  if (taken) throw new InputError(`${showPath(taken)} exists already, so nothing was written. Choose another name.`);

  const isStill = from !== undefined && (await loadScene(from, '.')).scene.frames === 1;
  const { config, golden, report } = await planConfig(path, `${plainName}.${isStill ? 'png' : 'gif'}`);
  const files = [...sources].map(([path, text]): NewFile => ({ path, content: [Buffer.from(text)] }));
  await replaceFiles(config ? [...files, config] : files);

  const count = sources.size - 1;
  const support = count > 0 ? `, with ${counted(count, 'supporting file')} in ${showPath(parts)}` : '';
  const done = [`Created ${showPath(path)}${from === undefined ? '' : ` from ${from}`}${support}.`];
  if (from !== undefined && extname(path).toLowerCase() !== '.ts') {
    done.push('Most comments went with the types; a .ts copy keeps them.');
  }
  return { path, golden, report: [...done, ...report] };
}

/** The first scene has no annotations, so it serves as TypeScript and as JavaScript. */
function starterSource(title: string): string {
  const source = readFileSync(packagePath('scenes', 'starter.ts'), 'utf8');
  return source.replace("'starter'", () => `'${title.replace(/['\\]/g, '\\$&')}'`);
}

function scenePath(name: string): string {
  const advice = 'Give a name such as comet, or a path that ends in .ts, .js or .mjs.';
  const path = resolve(/\.(ts|js|mjs)$/i.test(name) ? name : `${name}.ts`);
  const isNameless = /(^|[/\\])\s*\.*(\.ts|\.js|\.mjs)?$/i.test(name);
  const isOtherKind =
    /\.(c[jt]s|mts|d\.ts|[jt]sx|json|gif|png)$/i.test(name) || CONFIG_NAMES.includes(parse(path).base);
  if (isNameless || isOtherKind || /\p{Cc}/u.test(name)) {
    throw new InputError(`A scene cannot be called ${show(name)}. ${advice}`);
  }
  return path;
}
