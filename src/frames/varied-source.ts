// One frame of a scene at several values of a parameter, as the frames of a source.
import { prepareClip } from '../load/prepare.js';
import { InputError, show } from '../messages/errors.js';
import { openSource, type SourceOptions } from './open-source.js';
import { sceneSource } from './scene-source.js';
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
  if (options.source !== undefined)
    throw new InputError('`vary` is for a scene, and these frames are already drawn. Leave it out.');
  const values = list.split(list.includes(';') ? ';' : ',').map((value) => value.trim());
  const { clip, ...first } = await openSource({ ...options, set: { ...options.set, [name]: values[0] } });
  const { scene = '', frame = 0 } = options;
  const sources = [first];
  for (const value of values.slice(1)) {
    const next = sceneSource(await prepareClip({ ...options, scene, set: { ...options.set, [name]: value } }));
    if (next.width !== first.width || next.height !== first.height) {
      throw new InputError(`The scene has another size at ${name}=${value}. Give one \`size\` for all.`);
    }
    sources.push(next);
  }
  return {
    ...first,
    name: `${clip?.name}-${name}`,
    fps: VALUES_A_SECOND,
    from: 0,
    count: values.length,
    labelOf: (n) => `${name}=${values[n]}`,
    files: sources.flatMap(({ files }) => files),
    warnings: [...new Set(sources.flatMap(({ warnings }) => warnings))],
    open: (onSkip) => async (n) => sources[n]?.open(onSkip)(Number(frame)),
  };
}
