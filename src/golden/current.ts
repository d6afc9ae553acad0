import type { CompareOptions } from '../compare/tolerance.js';
import { withPathsFrom } from '../files/paths.js';
import { enlargeAny, type AnyPicture } from '../formats/image.js';
import { openSource, SOURCE_OPTIONS, type SourceOptions } from '../frames/open-source.js';
import type { FrameSource } from '../frames/source.js';
import { resample } from '../frames/timeline.js';
import { withoutUrl } from '../load/load-scene.js';
import { readLook, type LookOptions } from '../render/look.js';
import { InputError } from '../messages/errors.js';
import { holdStream } from '../frames/hold-stream.js';
import { canonical } from './stored/hashes.js';
import type { Manifest } from './stored/manifest.js';
import { openPictures, type Golden } from './stored/store.js';

/** The frames that are checked against a golden, as they are today. */
export interface CurrentFrames extends Pick<Manifest, 'fps' | 'delays'> {
  source: FrameSource;
  /** What the user chose, by option. */
  options: Record<string, unknown>;
  /** What may not be as the user meant. A scene adds to it as it runs. */
  warnings: string[];
  /** Whether the indices are the user's own, and not just a way to hold the colours. */
  hasPalette: boolean;
  scale: number;
  /** The source's frame numbers, in rising order. */
  frames: number[];
  /** Starts afresh. The function gives a frame, and must be asked for frames in rising order. */
  open(isBorrowed?: boolean): (frame: number) => Promise<AnyPicture>;
}

export type FrameOptions = Omit<SourceOptions, 'onWarning'> & Pick<LookOptions, 'fps' | 'scale'> & CompareOptions;

export const FRAME_OPTIONS = [...SOURCE_OPTIONS, 'fps', 'scale'] as const;

/** A manifest is data, so no program is ever run on its word. */
const LISTED_OPTIONS = FRAME_OPTIONS.filter((option) => !/^(set|command)$/.test(option));

const SETTING = 'set ';

export async function openCurrent(options: FrameOptions): Promise<CurrentFrames> {
  const warnings: string[] = [];
  const opened = await openSource({ ...options, onWarning: (warning) => warnings.push(warning) });
  const source = opened.isStream ? await holdStream(opened) : opened;
  const { scale, fps } = readLook(options, source);
  return {
    source,
    options: recordOptions(options),
    warnings,
    hasPalette: source.clip !== undefined || 'pixels' in Object(options.source),
    scale,
    ...(options.fps === undefined ? everyFrame(source) : framesAt(fps, source)),
    open(isBorrowed) {
      const read = source.open(undefined, isBorrowed);
      return async (frame) => {
        const picture = await read(frame);
        if (picture) return enlargeAny(canonical(picture), scale);
        throw new InputError(`Frame ${frame} has gone. Let whatever makes the frames finish first.`);
      };
    },
  };
}

/** A golden that keeps every frame, in place of the entry that it was recorded from. */
export function framesOfGolden(golden: Golden): CurrentFrames {
  const { name, options, size, fps, delays, hashes } = golden.manifest;
  const [[width, height], { frames }] = [size.split('x').map(Number), hashes];
  const open = (() => openPictures(golden)) as () => ReturnType<CurrentFrames['open']>;
  return {
    source: { name, width, height, fps, from: frames[0], count: frames.length, files: [], open },
    ...{ options, warnings: [], hasPalette: false, scale: 1, fps, delays, frames, open },
  };
}

type Timing = Pick<CurrentFrames, 'frames' | 'fps' | 'delays'>;

function everyFrame({ from, count, fps, delays, clip }: FrameSource): Timing {
  const frames = Array.from({ length: count }, (_, position) => from + position);
  if (delays === undefined || count === 1) return { frames, fps: clip || count > 1 ? fps : 1, delays: new Map() };
  // The rate is that of most frames, so that a change to one delay changes one line of the manifest.
  const counts = new Map<number, number>();
  for (const frame of frames) counts.set(delays[frame], (counts.get(delays[frame]) ?? 0) + 1);
  const [[usual]] = [...counts].sort((a, b) => b[1] - a[1]);
  return timed(1 / usual, new Map(frames.map((frame) => [frame, delays[frame]])));
}

/** The frames that are seen at a rate. One may stay for several of its steps, and the last makes up the time. */
function framesAt(fps: number, { from, count, fps: pace, delays }: FrameSource): Timing {
  let elapsed = 0;
  const starts = delays && [0, ...delays.slice(from, from + count).map((delay) => (elapsed += delay))];
  const { length, seconds: end, positionAt, startOf } = resample({ length: count, pace, starts }, fps);
  const seconds = new Map<number, number>();
  for (let index = 0; index < length; index++) {
    const frame = from + positionAt(index);
    seconds.set(frame, (seconds.get(frame) ?? 0) + (index + 1 < length ? 1 / fps : end - startOf(index)));
  }
  return timed(fps, seconds);
}

function timed(fps: number, seconds: ReadonlyMap<number, number>): Timing {
  const delays = Array.from(seconds, ([frame, each]) => [frame, Math.round(1e6 * each)] as const);
  return {
    frames: [...seconds.keys()],
    fps,
    delays: new Map(delays.filter(([, each]) => each !== Math.round(1e6 / fps))),
  };
}

/** The options as a manifest lists them. A scene or frames that are given as objects have no name to list. */
function recordOptions(options: FrameOptions): Record<string, unknown> {
  const { set = {}, cwd = '.' } = options;
  const chosen = LISTED_OPTIONS.map((option) => [option, options[option]] as const);
  const settings = Object.entries(set).map(([name, value]) => [SETTING + name, value] as const);
  const listed = [...chosen, ...settings.sort()]
    .map(([option, value]) => [option, fromFolder(cwd, value)] as const)
    .filter(([option, value]) => (/^(scene|source)$/.test(option) ? typeof value === 'string' : value !== undefined));
  return Object.fromEntries(listed);
}

/** A whole path names this machine's folders, so it is listed from the entry's own. */
function fromFolder(cwd: string, value: unknown): unknown {
  const path = value instanceof URL || typeof value === 'string' ? withoutUrl(value) : undefined;
  return typeof path === 'string' ? withPathsFrom(cwd, path) : value;
}

/** The options that a manifest lists, as an entry has them. */
export function recallOptions(listed: Record<string, unknown>): FrameOptions {
  const settings = Object.entries(listed).filter(([option]) => option.startsWith(SETTING));
  return {
    ...Object.fromEntries(LISTED_OPTIONS.map((option) => [option, listed[option]])),
    set: Object.fromEntries(settings.map(([option, value]) => [option.slice(SETTING.length), value])),
  } as FrameOptions;
}
