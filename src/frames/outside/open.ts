// Frames that something else drew, as a frame source.
import { isIndexed, pictureOf, type AnyPicture } from '../../formats/image.js';
import { readRange } from '../../load/prepare.js';
import { counted } from '../../messages/amounts.js';
import { InputError } from '../../messages/errors.js';
import { FRAME_RATE, readNumber, type Size } from '../../scene/values.js';
import type { FrameReader, FrameSource } from '../source.js';
import { openFiles } from './files.js';
import type { OutsideFrame, OutsideFrames } from './frames.js';
import { openGiven, openRaw, type GivenFrame } from './given.js';

export interface OutsideOptions {
  /**
   * Frames that something else drew: the path of a folder, a pattern such as `f%04d.png`, an image or an animation; a
   * list of paths; or frames in memory, one or many.
   */
  source?: string | URL | readonly string[] | GivenFrame | Iterable<GivenFrame> | AsyncIterable<GivenFrame>;
  /** The source is a file or a stream of bare pixels, in frames of `size`. */
  raw?: 'rgb24' | 'rgba';
  /** The rate of the source. Default: its own, or else 50. */
  sourceFps?: number;
}

interface Options extends OutsideOptions {
  source: NonNullable<OutsideOptions['source']>;
  size?: string | Size;
  frame?: number;
  from?: number;
  frames?: number;
  cwd?: string;
}

const DEFAULT_FPS = 50;

export async function openOutside(options: Options): Promise<FrameSource> {
  const { from, count: asked } = readRange(options);
  const rate = options.sourceFps === undefined ? undefined : readNumber('`sourceFps`', options.sourceFps, FRAME_RATE);
  const frames = await openFrames(options);
  const { name, files, plays, milliseconds = [] } = frames;
  const isStream = frames.count === undefined;

  let total = frames.count ?? Infinity;
  function checkRange(): void {
    if (from + (asked ?? 1) <= total) return;
    const fix = total === 0 ? 'Check what makes them.' : `Ask for none past ${total - 1}.`;
    throw new InputError(
      `There is no frame ${from + (asked ?? 1) - 1}: the source has ${counted(total, 'frame')}. ${fix}`,
    );
  }
  function onEnd(length: number): void {
    total = length;
    checkRange();
  }
  checkRange();

  // The first frame tells the size, and its reader then serves whoever opens the source first.
  let waiting: FrameReader | undefined = startReading(frames, onEnd);
  const { width = 0, height = 0 } = (await waiting(0)) ?? {};
  const shortest = milliseconds.reduce((least, each) => Math.min(least, each), Infinity);
  const isTimed = rate === undefined && shortest < Infinity;
  return {
    ...{ name, width, height, plays, from, isStream, files },
    fps: isTimed ? 1000 / shortest : (rate ?? DEFAULT_FPS),
    delays:
      isTimed && milliseconds.some((each) => each > shortest) ? milliseconds.map((each) => each / 1000) : undefined,
    get count() {
      return asked ?? total - from;
    },
    open(onSkip) {
      if (isStream && !waiting)
        throw new InputError('A stream of frames can be read only once. Give an array or files.');
      const read = waiting ?? startReading(frames, onEnd);
      waiting = undefined;
      return async (frame) => (await onSkip?.(frame), read(frame));
    },
  };
}

function openFrames({ source, raw, size, cwd = '.' }: Options): OutsideFrames | Promise<OutsideFrames> {
  if (raw !== undefined) return openRaw(source, raw, size, cwd);
  if (size !== undefined) {
    throw new InputError(
      'These frames have a size of their own, so `size` is only for `raw` ones. To enlarge them, give `scale`.',
    );
  }
  const paths = [source].flat();
  const isPath = (path: unknown): path is string | URL => typeof path === 'string' || path instanceof URL;
  return paths.length > 0 && paths.every(isPath) ? openFiles(paths, cwd) : openGiven(source);
}

function startReading(frames: OutsideFrames, onEnd: (length: number) => void): FrameReader {
  const list = frames.list();
  let [reached, current, picture]: [number, OutsideFrame?, AnyPicture?] = [-1];
  let first: { name: string; size: string } | undefined;

  return async (frame) => {
    for (; reached < frame; reached++) {
      const next = await list.next();
      if (next.done) return void onEnd(reached + 1);
      [current, picture] = [next.value, undefined];
    }
    const { name, decode } = current as OutsideFrame;
    picture ??= plainest(await decode());
    const size = `${picture.width}x${picture.height}`;
    first ??= { name, size };
    if (size === first.size) return picture;
    throw new InputError(`All frames must have one size, but ${name} is ${size} and ${first.name} is ${first.size}.`);
  };
}

/** Indexed where that loses nothing, as every encoder is quicker with a palette. */
function plainest(picture: AnyPicture): AnyPicture {
  if (isIndexed(picture)) return picture;
  return pictureOf(picture) ?? { width: picture.width, height: picture.height, rgba: picture.rgba };
}
