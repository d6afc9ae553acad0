// Reads and checks a render's options, once. All that follows works from the plan.
import { openSource, SOURCE_OPTIONS, variedSource, type SourceOptions } from '../frames/open-source.js';
import type { ProgressHooks } from '../frames/pacer.js';
import { createPlaylist, needsRewind, ORDER_OPTIONS, type OrderOptions, type Playlist } from '../frames/playlist.js';
import type { FrameSource } from '../frames/source.js';
import { checkFields } from '../messages/suggest.js';
import { readBoolean } from '../scene/values.js';
import { readJobs } from '../runner/pool.js';
import { SharedWork, type Helper } from '../runner/shared-work.js';
import type { FigureOptions } from '../web/player/packed.js';
import { readFigureOptions } from './figure.js';
import { LOOK_OPTIONS, readLook, type Look, type LookOptions } from './look.js';
import { TARGET_OPTIONS, type TargetOptions } from './targets.js';

export interface RenderHooks extends ProgressHooks {
  /** Told of what may not be as the user meant, such as quantised colours. */
  onWarning?(message: string): void;
  /** Told of what was decided for the user: a loop's length, or a lower rate to fit a size. */
  onNote?(message: string): void;
}

/** What a config's entry can say about a render. */
export type RenderEntry = Omit<SourceOptions & LookOptions & OrderOptions & TargetOptions, 'cwd'> & {
  /** Shows how often each pixel is written, in place of its colour. */
  overdraw?: boolean;
};
export const RENDER_OPTIONS = [...SOURCE_OPTIONS, ...LOOK_OPTIONS, ...ORDER_OPTIONS, ...TARGET_OPTIONS, 'overdraw'];

export type RenderOptions = RenderEntry &
  RenderHooks & {
    /** Where relative paths start from. Default: the working directory. */
    cwd?: string;
    /** The most threads to use. Default: one for each core. */
    jobs?: number;
  };

/** Which frames a render shows, in what order, and how. */
export interface Plan {
  source: FrameSource;
  playlist: Playlist;
  look: Look;
  figure: FigureOptions;
  work: SharedWork;
  hooks: RenderHooks;
}

export async function planRender(options: RenderOptions, idle?: Helper): Promise<Plan> {
  checkFields('option', options, [...RENDER_OPTIONS, 'cwd', 'jobs', 'onProgress', 'onWarning', 'onNote', 'signal']);
  const { onProgress, onNote, signal, vary } = options;
  const said = new Set<string>();
  function onWarning(warning: string): void {
    if (!said.has(warning)) options.onWarning?.(warning);
    said.add(warning);
  }
  signal?.throwIfAborted();
  const work = new SharedWork(readJobs(options.jobs), idle);
  const given = { ...options, onWarning, work };
  const drawn = await (vary === undefined ? openSource(given) : variedSource(given, vary));
  const isOverdraw = readBoolean('`overdraw`', options.overdraw ?? false);
  const source = isOverdraw ? (await import('../inspect/overdraw.js')).overdrawSource(drawn) : drawn;
  const look = readLook(options, source);
  if (source.isStream && look.maxBytes < Infinity) throw needsRewind('maxSize');
  const playlist = await createPlaylist(source, options);
  return {
    source,
    playlist,
    look,
    figure: readFigureOptions(options),
    work,
    hooks: { onProgress, onWarning, onNote, signal },
  };
}
