import { resolve } from 'node:path';
import { InputError } from '../messages/errors.js';
import { checkFields, checkOneObject } from '../messages/suggest.js';
import { GOLDEN_FIELDS, goldenName, type GoldenEntry } from './entries.js';
import { withGiven, type Given } from './given.js';
import type { GoldenResult } from './result.js';
import { verifyGolden } from './verify.js';

export interface CheckGoldenOptions extends Omit<GoldenEntry, 'scene' | 'source'> {
  /** Each of the two takes whatever `toMatchGolden` does. */
  scene?: Given;
  source?: Given;
  /** Records the golden if it is missing or has changed. */
  update?: boolean;
  /** Default: `goldens`. */
  goldenDir?: string;
  /** Where relative paths start from. Default: the working directory. */
  cwd?: string;
}

/** Checks one golden, for any test runner. A failure is a result with `failed` set, and not a throw. */
export async function checkGolden(options: CheckGoldenOptions): Promise<GoldenResult> {
  checkOneObject('checkGolden', options);
  checkFields('option', options, [...GOLDEN_FIELDS, 'update', 'goldenDir', 'cwd']);
  const { scene, source, keep, update, goldenDir = 'goldens', cwd = '.' } = options;
  // A `source` that is a path is frames, even if a built-in scene has its name. Giving both is refused where they are read.
  const isPlain = source !== undefined && (scene !== undefined || typeof source === 'string');
  const entry = isPlain
    ? (options as GoldenEntry)
    : withGiven(scene ?? source, { ...options, scene: undefined, source: undefined });
  const name = goldenName({ ...entry, name: options.name });
  if (name === undefined) throw new InputError('checkGolden needs a "name", unless it is given a name or a path.');
  return verifyGolden({
    name,
    keep,
    entry,
    goldenDir: resolve(cwd, goldenDir),
    outDir: resolve(cwd, 'out', 'goldens'),
    update: update ? 'all' : 'none',
    updateCommand: 'call checkGolden with update: true',
  });
}
