import type { Bitmap } from '../raster/bitmap.js';
import { InputError } from '../messages/errors.js';
import { unknownName } from '../messages/suggest.js';

/** What a scene gets for `{ sprites }`: the frames of an atlas or an animation, and their timing. */
export interface Sprites {
  /** In the file's order, each at its untrimmed size. */
  readonly frames: Bitmap[];
  /** The name of each frame in an atlas, or else its number. */
  readonly names: readonly string[];
  /** The names of the animations among the frames. */
  readonly tags: readonly string[];
  /** The frame that a tag shows this many seconds after its start. With no tag, all the frames play in order. */
  readonly at: (seconds: number, tag?: string) => Bitmap;
  /** The seconds that a tag takes before it starts again, or stops. */
  readonly duration: (tag?: string) => number;
}

/** An animation among the frames. */
export interface Tag {
  name: string;
  /** Numbers of frames, in order of showing. */
  steps: number[];
  /** Whether it starts again after its last step, or stays there. */
  loops: boolean;
  /** Why its frames are not known, and the fix. The other tags and the frames are still of use. */
  problem?: string;
}

/** `Sprites` as plain data, which can be sent to a thread or written into a page. */
export interface SpriteData {
  frames: Bitmap[];
  names: string[];
  /** How long each frame is shown. */
  milliseconds: number[];
  tags: Tag[];
}

/** A time such as 29 / 50 falls a hair short of the 580 ms at which a frame starts. */
const SLACK_MILLISECONDS = 1e-6;

export function createSprites({ frames, names, milliseconds, tags }: SpriteData): Sprites {
  const timed = (tag: Tag): Tag & { ends: number[]; length: number } => {
    let length = 0;
    return { ...tag, ends: tag.steps.map((frame) => (length += milliseconds[frame])), length };
  };
  const whole = timed({ name: '', steps: frames.map((_, frame) => frame), loops: true });
  const byName = new Map(tags.map((tag) => [tag.name, timed(tag)]));

  function find(tag: string | undefined): typeof whole {
    const found = tag === undefined ? whole : byName.get(tag);
    if (found?.problem) throw new InputError(`The tag "${tag}" cannot be played, as ${found.problem}`);
    if (found) return found;
    const advice = tags.length === 0 ? 'These sprites have no tags. Leave it out.' : undefined;
    throw unknownName('tag', String(tag), [...byName.keys()], advice);
  }

  function at(seconds: number, tag?: string): Bitmap {
    if (!Number.isFinite(seconds))
      throw new TypeError(`A time is a number of seconds, as in at(time, 'walk'), not ${seconds}.`);
    const { steps, loops, ends, length } = find(tag);
    const time = 1000 * seconds + SLACK_MILLISECONDS;
    const within = loops ? time - length * Math.floor(time / length) : time;
    // The last step stays if none ends later.
    return frames[steps.at(ends.findIndex((end) => within < end)) as number];
  }

  return { frames, names, tags: [...byName.keys()], at, duration: (tag) => find(tag).length / 1000 };
}
