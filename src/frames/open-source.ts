import { CLIP_OPTIONS, prepareClip, type ClipOptions } from '../load/prepare.js';
import { InputError, show } from '../messages/errors.js';
import type { OutsideOptions } from './outside/open.js';
import { reviewedSource } from './scene-source.js';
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

/** Slow enough to take in each value, if they are shown as an animation. */
const VALUES_A_SECOND = 2;

/** One frame of a scene at several values of a parameter. `vary` is as in `height=10,20,40`. Semicolons part values that hold commas. */
export async function variedSource(options: SourceOptions, vary: unknown): Promise<FrameSource> {
  const [, name, list] = (typeof vary === 'string' && /^\s*([^=\s]+)\s*=(.+)$/s.exec(vary)) || [];
  if (list === undefined)
    throw new InputError(`\`vary\` takes NAME=VALUES, such as height=10,20,40, not ${show(vary)}.`);
  if (options.from !== undefined || options.frames !== undefined) {
    throw new InputError('`vary` shows one frame at each value, so it takes `frame`, and not `from` or `frames`.');
  }
  if ((options.source ?? options.command) !== undefined)
    throw new InputError('`vary` is for a scene, and these frames are already drawn. Leave it out.');
  const values = list.split(list.includes(';') ? ';' : ',').map((value) => value.trim());
  const { frame = 0 } = options;
  const sources: FrameSource[] = [];
  for (const value of values) {
    const next = await openSource({ ...options, frame, set: { ...options.set, [name]: value } });
    const [{ width, height } = next] = sources;
    if (next.width !== width || next.height !== height) {
      throw new InputError(`The scene has another size at ${name}=${value}. Give one \`size\` for all.`);
    }
    sources.push(next);
  }
  return {
    ...sources[0],
    clip: undefined,
    name: `${sources[0].name}-${name}`,
    fps: VALUES_A_SECOND,
    from: 0,
    count: values.length,
    labelOf: (n) => `${name}=${values[n]}`,
    files: sources.flatMap(({ files }) => files),
    open: (onSkip) => async (n) => sources[n]?.open(onSkip)(Number(frame)),
    review: async () => void (await Promise.all(sources.map(({ review }) => review?.()))),
  };
}
