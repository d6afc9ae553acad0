import { CLIP_OPTIONS, prepareClip, type ClipOptions } from '../load/prepare.js';
import { InputError } from '../messages/errors.js';
import type { OutsideOptions } from './outside/open.js';
import { reviewedSource } from './review.js';
import type { FrameSource } from './source.js';

/** Where frames come from: a `scene`, or a `source` or a `command` with frames that something else drew. */
export interface SourceOptions extends Partial<ClipOptions>, OutsideOptions {}

const OUTSIDE_OPTIONS = ['source', 'command', 'raw', 'sourceFps'] as const;
const SCENE_OPTIONS = ['set', 'keys', 'seed', 'palette'] as const;
export const SOURCE_OPTIONS = [...CLIP_OPTIONS, ...OUTSIDE_OPTIONS];

export async function openSource(options: SourceOptions): Promise<FrameSource> {
  const { scene, source, command } = options;
  const given = (names: readonly (keyof SourceOptions)[]): string | undefined =>
    names.find((name) => options[name] !== undefined);

  const [origin, rival] = (['scene', 'source', 'command'] as const).filter((name) => options[name] !== undefined);
  if (rival) throw new InputError(`Give a \`${origin}\` or a \`${rival}\`, not both.`);
  if (source !== undefined || command !== undefined) {
    const stray = given(SCENE_OPTIONS);
    if (stray) throw new InputError(`\`${stray}\` is for a scene, and these frames are already drawn. Leave it out.`);
    if (command !== undefined) return (await import('./outside/command.js')).openCommand(command, options);
    return (await import('./outside/open.js')).openOutside(source, options);
  }
  if (scene === undefined) throw new InputError('Give a `scene`, or a `source` of frames.');
  const stray = given(OUTSIDE_OPTIONS);
  if (stray) throw new InputError(`\`${stray}\` is for frames from another program, not for a scene. Leave it out.`);
  return reviewedSource(await prepareClip({ ...options, scene }), options);
}
