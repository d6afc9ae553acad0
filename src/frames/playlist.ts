import type { AnyPicture } from '../formats/image.js';
import { InputError, show } from '../messages/errors.js';
import { readBoolean, readNumber } from '../scene/values.js';
import type { ProgressHooks } from './pacer.js';
import type { FrameReader, FrameSource } from './source.js';

/** The order in which frames are shown. */
export interface OrderOptions {
  /** Plays forwards and then backwards, without repeating either end. */
  pingPong?: boolean;
  /** Starts the loop on this frame, which is what a paused GIF shows. The frames before it come last. */
  startFrame?: number;
  /** `'auto'` ends the output where it best joins its start. */
  loop?: 'auto';
}

export const ORDER_OPTIONS = ['pingPong', 'startFrame', 'loop'] as const;

/** A source's frames in the order of showing. A place in it is a position. */
export interface Playlist {
  /** How many positions it has. A stream's is Infinity until its end has been met. */
  readonly length: number;
  frameAt(position: number): number;
}

/** How much memory may hold frames that are wanted backwards. */
const REWIND_BYTES = 64 << 20;

export async function createPlaylist(
  source: FrameSource,
  options: OrderOptions & ProgressHooks & { frame?: number; frames?: number; onNote?(note: string): void },
): Promise<Playlist> {
  const { from } = source;
  const pingPong = readBoolean('`pingPong`', options.pingPong ?? false);
  const reordering = pingPong ? 'pingPong' : ORDER_OPTIONS.slice(1).find((name) => options[name] !== undefined);
  if (reordering === undefined) {
    return {
      get length() {
        return source.count;
      },
      frameAt: (position) => from + position,
    };
  }
  if (source.isStream) throw needsRewind(reordering);

  let { count } = source;
  if (options.loop !== undefined) {
    if (options.loop !== 'auto') {
      throw new InputError(
        `\`loop\` takes only "auto", not ${show(options.loop)}. For a number of plays, give \`plays\`.`,
      );
    }
    if (pingPong) throw new InputError('`pingPong` loops any frames, so it needs no `loop`. Give one.');
    const { findLoop } = await import('./find-loop.js');
    const loop = await findLoop(source, { ...options, isLengthGiven: (options.frames ?? options.frame) !== undefined });
    options.onNote?.(loop.note);
    count = loop.count;
  }
  const range = { min: from, max: from + count - 1, integer: true };
  const offset = readNumber('`startFrame`', options.startFrame ?? from, range) - from;
  const length = pingPong ? Math.max(1, 2 * count - 2) : count;
  return {
    length,
    frameAt(position) {
      const step = (position + offset) % length;
      return from + (step < count ? step : length - step);
    },
  };
}

/** The refusal of an option that a stream cannot serve. */
export function needsRewind(option: string): InputError {
  return new InputError(
    `\`${option}\` needs to know all the frames first, and a stream gives them only once. Leave it out, or save them as files.`,
  );
}

/** Reads a source by position. A reader only goes forward, so going back opens another, which keeps the frames that come next. */
export function readPlaylist(
  source: FrameSource,
  playlist: Playlist,
  onSkip?: (frame: number) => Promise<void>,
): FrameReader {
  const kept = new Map<number, AnyPicture | undefined>();
  let read = source.open(onSkip);
  let [reached, capacity] = [-1, 1];

  return async (position) => {
    const frame = playlist.frameAt(position);
    if (frame < reached && !kept.has(frame)) {
      kept.clear();
      read = source.open(onSkip);
      const isBackwards = position + 1 < playlist.length && playlist.frameAt(position + 1) < frame;
      const first = isBackwards ? Math.max(source.from, frame - capacity) : frame;
      for (let earlier = first; earlier < frame; earlier++) kept.set(earlier, await read(earlier));
    }
    if (kept.has(frame)) return kept.get(frame);
    const picture = await read(frame);
    if (picture === undefined) return undefined;
    reached = frame;
    capacity = Math.ceil(REWIND_BYTES / (('pixels' in picture ? picture.pixels : picture.rgba).length + 4096));
    return picture;
  };
}
