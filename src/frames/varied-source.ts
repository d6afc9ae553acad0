// One frame of a scene at several values of a parameter, as the frames of a source.
import { InputError, show } from '../messages/errors.js';
import { openSource, type SourceOptions } from './open-source.js';
import type { FrameSource } from './source.js';

/** Slow enough to take in each value, if they are shown as an animation. */
const VALUES_A_SECOND = 2;

/** `vary` is as in `height=10,20,40`. Semicolons part values that hold commas. */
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
