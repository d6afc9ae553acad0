import { withPathsFrom } from '../files/paths.js';
import type { AnyPicture } from '../formats/image.js';
import { enlargeAny } from '../formats/true-color.js';
import { openSource, SOURCE_OPTIONS, type SourceOptions } from '../frames/open-source.js';
import type { FrameSource } from '../frames/source.js';
import { resample } from '../frames/timeline.js';
import { withoutUrl } from '../load/load-scene.js';
import { readLook, type LookOptions } from '../render/look.js';
import { InputError } from '../messages/errors.js';
import { holdStream } from '../frames/hold-stream.js';
import { canonical } from './stored/hashes.js';

/** The frames that are checked against a golden, as they are today. */
export interface CurrentFrames {
  source: FrameSource;
  /** What the user chose, by option. */
  options: Record<string, unknown>;
  /** What may not be as the user meant. A scene adds to it as it runs. */
  warnings: string[];
  /** Whether the indices are the user's own, and not just a way to hold the colours. */
  hasPalette: boolean;
  scale: number;
  fps: number;
  /** The source's frame numbers, in rising order. */
  frames: number[];
  /** How long one of the frames is shown. */
  secondsOf(frame: number): number;
  /** Starts afresh. The function gives a frame, and must be asked for frames in rising order. */
  open(): (frame: number) => Promise<AnyPicture>;
}

export type FrameOptions = Omit<SourceOptions, 'onWarning'> & Pick<LookOptions, 'fps' | 'scale'>;

export const FRAME_OPTIONS = [...SOURCE_OPTIONS, 'fps', 'scale'] as const;

const SETTING = 'set ';

export async function openCurrent(options: FrameOptions): Promise<CurrentFrames> {
  const warnings: string[] = [];
  const opened = await openSource({ ...options, onWarning: (warning) => warnings.push(warning) });
  const source = opened.isStream ? await holdStream(opened) : opened;
  const { scale, fps } = readLook(options, source);
  const frames = chooseFrames(source, options.fps === undefined ? undefined : fps);
  return {
    source,
    options: recordOptions(options),
    warnings,
    hasPalette: source.clip !== undefined || 'pixels' in Object(options.source),
    scale,
    fps: source.clip || source.count > 1 ? fps : 1,
    frames,
    secondsOf: (frame) => (options.fps === undefined && source.delays?.[frame]) || 1 / Math.min(fps, source.fps),
    open() {
      const read = source.open();
      return async (frame) => {
        const picture = await read(frame);
        if (picture) return enlargeAny(canonical(picture), scale);
        throw new InputError(`Frame ${frame} has gone. Let whatever makes the frames finish first.`);
      };
    },
  };
}

/** Every frame, or those that are seen at a rate. */
function chooseFrames({ from, count, fps: pace, delays }: FrameSource, fps: number | undefined): number[] {
  if (fps === undefined) return Array.from({ length: count }, (_, position) => from + position);
  let seconds = 0;
  const starts = delays && [0, ...delays.slice(from, from + count).map((delay) => (seconds += delay))];
  const timeline = resample({ length: count, pace, starts }, fps);
  const frames: number[] = [];
  for (let index = 0; index < timeline.length; index++) {
    const frame = from + timeline.positionAt(index);
    if (frame !== frames.at(-1)) frames.push(frame);
  }
  return frames;
}

/** The options as a manifest lists them. A scene or frames that are given as objects have no name to list. */
function recordOptions(options: FrameOptions): Record<string, unknown> {
  const { set = {}, cwd = '.' } = options;
  const chosen = FRAME_OPTIONS.filter((option) => option !== 'set').map((option) => [option, options[option]] as const);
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
    ...Object.fromEntries(FRAME_OPTIONS.map((option) => [option, listed[option]])),
    set: Object.fromEntries(settings.map(([option, value]) => [option.slice(SETTING.length), value])),
  } as FrameOptions;
}
