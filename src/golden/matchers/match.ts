// What `toMatchGolden` does under any test runner.
import { basename, dirname, join, resolve } from 'node:path';
import { showPath } from '../../files/file-errors.js';
import { escapeRegExp } from '../../files/paths.js';
import { callerOf } from '../../load/source-places.js';
import type { ColorLiteral } from '../../scene/colors.js';
import { DEFINED_AT, type Traced } from '../../scene/define.js';
import { commandLine } from '../../messages/shell.js';
import { checkFields } from '../../messages/suggest.js';
import { GOLDEN_FIELDS, type GoldenEntry } from '../entries.js';
import { withGiven } from '../check.js';
import { folderName } from '../stored/store.js';
import type { GoldenCheck } from '../golden-check.js';
import { verifyGolden } from '../verify.js';

/** The options of a config's golden. Paths start from the test file. */
export interface MatchGoldenOptions extends Omit<GoldenEntry, 'scene' | 'source' | 'command' | 'palette'> {
  /** A bitmap's colours. Default: its own, or else a distinct colour for each index, the first 16 being VGA's. */
  palette?: string | readonly ColorLiteral[];
  /** Default: `__goldens__/<test file's name>`. */
  goldenDir?: string;
}

export interface GoldenMatchers {
  /** Checks a picture, or every frame of a scene or an animation, against a golden. Await it. */
  toMatchGolden(options?: MatchGoldenOptions): Promise<void>;
  toMatchGolden(name: string, options?: MatchGoldenOptions): Promise<void>;
}

export type MatchArguments = [nameOrOptions?: string | MatchGoldenOptions, options?: MatchGoldenOptions];

export interface MatchResult {
  pass: boolean;
  message(): string;
}

const OPTIONS = [...GOLDEN_FIELDS.filter((field) => !/^(scene|source|command)$/.test(field)), 'goldenDir'];

/** Where a test file's goldens are kept. */
export function goldenDirOf(testPath: string, { goldenDir }: MatchGoldenOptions = {}): string {
  return resolve(dirname(testPath), goldenDir ?? join('__goldens__', basename(testPath)));
}

/** All of a check but what it may write, and its name unless one is given. The test runner decides those. */
export function checkFor(
  received: unknown,
  [first, second]: MatchArguments,
  { path: testPath, title, runner, isNot }: { path: string; title: string; runner: string[]; isNot?: boolean },
): Omit<GoldenCheck, 'name' | 'update'> & { name?: string } {
  if (isNot) throw new Error('toMatchGolden cannot be used with not.');
  const options = typeof first === 'string' ? { ...second, name: first } : { ...first };
  checkFields('option', options, OPTIONS);
  // It picks one test, whether the runner joins its titles with a space or with ` > `.
  const pattern = `^${escapeRegExp(title).replaceAll(' > ', ' (> )?')}$`;
  // Loading a test file again would run its tests.
  const sceneFile = callerOf((received as Traced | undefined)?.[DEFINED_AT]);
  return {
    name: options.name,
    keep: options.keep,
    entry: withGiven(received, { ...options, cwd: dirname(testPath) }),
    sceneFile: sceneFile === testPath ? undefined : sceneFile,
    goldenDir: goldenDirOf(testPath, options),
    outDir: resolve('out', 'goldens', folderName(showPath(testPath))),
    updateCommand: commandLine(['npx', ...runner, showPath(testPath), '-u', '-t', pattern]),
  };
}

/** The name of the golden of a test's `count`th unnamed check. */
export function numbered(title: string, count: number): string {
  return count === 1 ? title : `${title} ${count}`;
}

export async function match(check: GoldenCheck): Promise<MatchResult> {
  const { name, failed, summary, details } = await verifyGolden(check);
  return { pass: !failed, message: () => [`Golden "${name}": ${summary}`, ...details].join('\n') };
}
