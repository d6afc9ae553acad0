// Frames that something else drew, as a frame source.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { STDIN, streamInput } from '../../files/read-input.js';
import { cutImages, type LAYOUTS } from '../../formats/image-stream.js';
import { isIndexed, type AnyPicture } from '../../formats/image.js';
import { readRange, type ClipOptions } from '../../load/prepare.js';
import { counted } from '../../messages/amounts.js';
import { InputError } from '../../messages/errors.js';
import type { SharedWork } from '../../runner/shared-work.js';
import { FRAME_RATE, readNumber } from '../../scene/values.js';
import type { FrameReader, FrameSource } from '../source.js';
import { findFiles, openFiles } from './files.js';
import { DEFAULT_FPS, type OutsideFrame, type OutsideFrames } from './frames.js';
import { openGiven, openRaw, type GivenFrame } from './given.js';

export interface OutsideOptions {
  /**
   * Frames that something else drew: the path of a folder, a pattern such as `f%04d.png`, an image, an animation or a
   * video; a list of paths; or frames in memory, one or many.
   */
  source?: string | URL | readonly string[] | GivenFrame | Iterable<GivenFrame> | AsyncIterable<GivenFrame>;
  /**
   * In place of `source`: a program and its arguments. The frames are its standard output, or the files that it puts in
   * the fresh folder that `{frames}` in an argument stands for.
   */
  command?: readonly string[];
  /** The frames are bare pixels, in frames of `size`. An x is a byte that means nothing. */
  raw?: keyof typeof LAYOUTS;
  /** The rate of the source. Default: its own, or else 50. */
  sourceFps?: number;
}

export interface OpenOptions extends Omit<ClipOptions, 'scene'>, Pick<OutsideOptions, 'raw' | 'sourceFps'> {
  signal?: AbortSignal;
  work?: SharedWork;
}

/** A reader may be dropped half-way, with a file open or ffmpeg running. */
const dropped = new FinalizationRegistry((list: AsyncGenerator) => void list.return(undefined));

export async function openOutside(source: unknown, options: OpenOptions): Promise<FrameSource> {
  const { from, count: asked } = readRange(options);
  const rate = options.sourceFps === undefined ? undefined : readNumber('`sourceFps`', options.sourceFps, FRAME_RATE);
  const paths = pathsOf(source, options.cwd);
  const { name, files } =
    paths && paths[0] !== STDIN ? findFiles(paths, options) : { name: 'frames', files: paths ?? [] };
  const frames = await openFrames(source, files, from + (asked ?? Infinity), options);
  const { plays, milliseconds = [] } = frames;
  const isStream = frames.count === undefined;

  let total = frames.count ?? Infinity;
  const count = (): number => asked ?? total - from;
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

  function start(): FrameReader {
    const list = frames.list();
    const read = watchVisible(readInOrder(list, onEnd), () => from + count() - 1);
    if (paths) dropped.register(read, list);
    return read;
  }
  // The first frame tells the size, and its reader then serves whoever opens the source first.
  let waiting: FrameReader | undefined = start();
  const first = (await waiting(from)) as AnyPicture;
  const { width, height } = first;
  // Whoever reads may pass over frames, so those that can be read twice are looked through now.
  if (!isStream && !isVisible(first)) {
    const read = start();
    for (let n = from; n < from + count(); n++) if (isVisible((await read(n)) as AnyPicture)) break;
  }
  const shortest = milliseconds.reduce((least, each) => Math.min(least, each), Infinity);
  const isTimed = rate === undefined && shortest < Infinity;
  return {
    ...{ name, width, height, plays, from, isStream, files },
    hasPalette: isIndexed(first),
    fps: isTimed ? 1000 / shortest : (rate ?? frames.fps ?? DEFAULT_FPS),
    delays:
      isTimed && milliseconds.some((each) => each > shortest) ? milliseconds.map((each) => each / 1000) : undefined,
    get count() {
      return count();
    },
    open(onSkip) {
      if (isStream && !waiting)
        throw new InputError('A stream of frames can be read only once. Give an array or files.');
      const read = waiting ?? start();
      waiting = undefined;
      return async (frame) => (await onSkip?.(frame), read(frame));
    },
  };
}

function pathsOf(source: unknown, cwd = '.'): string[] | undefined {
  const given = [source].flat();
  if (given.length === 0 || !given.every((path) => typeof path === 'string' || path instanceof URL)) return undefined;
  if (source === '-') throw new InputError('Only putpixel render reads standard input. Give a "command", or files.');
  return given.map((path) => (path instanceof URL ? fileURLToPath(path) : resolve(cwd, path)));
}

function openFrames(
  source: unknown,
  files: string[],
  end: number,
  { raw, size, work }: OpenOptions,
): OutsideFrames | Promise<OutsideFrames> {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (const path of files) yield* streamInput('the frames', path);
  }
  if (raw !== undefined) return openRaw(files.length > 0 ? chunks() : source, raw, size);
  if (size !== undefined) {
    throw new InputError(
      'These frames have a size of their own, so `size` is only for `raw` ones. To enlarge them, give `scale`.',
    );
  }
  if (files[0] === STDIN) return openGiven(cutImages(chunks()));
  return files.length > 0 ? openFiles(files, end, work) : openGiven(source);
}

function readInOrder(list: AsyncGenerator<OutsideFrame>, onEnd: (length: number) => void): FrameReader {
  let [reached, current, picture]: [number, OutsideFrame?, AnyPicture?] = [-1];
  let first: { name: string; size: string } | undefined;

  return async (frame) => {
    for (; reached < frame; reached++) {
      const next = await list.next();
      if (next.done) return void onEnd(reached + 1);
      [current, picture] = [next.value, undefined];
    }
    const { name, decode } = current as OutsideFrame;
    picture ??= await decode();
    const size = `${picture.width}x${picture.height}`;
    first ??= { name, size };
    if (size === first.size) return picture;
    throw new InputError(`All frames must have one size, but ${name} is ${size} and ${first.name} is ${first.size}.`);
  };
}

/**
 * Refuses a picture that lies hidden under an alpha of 0, as a framebuffer's does if its fourth byte is unused. A fade
 * hides one too, but not in all of its frames, nor while the picture goes on changing.
 */
function watchVisible(read: FrameReader, lastFrame: () => number): FrameReader {
  let [hasShown, hasHidden, changes] = [false, false, 0];
  let hidden: Uint8Array | undefined;
  return async (frame) => {
    const picture = await read(frame);
    if (picture && isVisible(picture)) [hasShown, hidden, changes] = [true, undefined, 0];
    else if (picture && !isIndexed(picture) && picture.rgba.some((byte) => byte > 0)) {
      if (hidden && Buffer.compare(hidden, picture.rgba) !== 0) changes++;
      [hasHidden, hidden] = [true, picture.rgba];
    }
    if (changes < 2 && (hasShown || !hasHidden || frame < lastFrame())) return picture;
    throw new InputError(
      'The frames have colours, but an alpha of 0 hides every pixel. Set the fourth byte to 255, or give `raw` as rgbx or bgrx.',
    );
  };
}

function isVisible(picture: AnyPicture): boolean {
  if (isIndexed(picture)) return true;
  for (let at = 3; at < picture.rgba.length; at += 4) if (picture.rgba[at] > 0) return true;
  return false;
}
