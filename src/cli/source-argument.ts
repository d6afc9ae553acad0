import { existsSync } from 'node:fs';
import { STDIN } from '../files/read-input.js';
import type { SourceOptions } from '../frames/open-source.js';
import { undoShellOrder } from '../frames/outside/names.js';
import { namesFrames } from '../frames/outside/recognize.js';
import { commandLine } from '../messages/shell.js';
import { InputError } from '../messages/errors.js';
import { asSetting } from './scene-options.js';

/** What a command's arguments name: one scene, or frames that another program drew. */
export function readSourceArgument(
  words: string[],
  { raw }: Pick<SourceOptions, 'raw'>,
): Pick<SourceOptions, 'scene' | 'source'> {
  const [first, second] = words;
  if (first === '-' && second === undefined) return { source: STDIN };
  if (raw !== undefined || namesFrames(first)) return { source: second === undefined ? first : undoShellOrder(words) };
  if (second === undefined) return { scene: first };
  const isFree = !existsSync(second);
  const hint = second.includes('=')
    ? asSetting(second)
    : isFree && `To name the output, write: ${commandLine(['-o', second])}`;
  throw new InputError(`There are too many arguments: a command runs one scene.${hint ? `\n${hint}` : ''}`);
}
