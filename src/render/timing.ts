// Which of a playlist's frames an output shows, and when.
import { asTimed, resample, type Timeline } from '../frames/timeline.js';
import { FORMATS } from './formats.js';
import type { Look } from './look.js';
import type { Plan } from './plan.js';
import { isOnePng, type Target } from './targets.js';

/** Above this, some of an APNG's delays are 10 ms or less, which browsers play as 100. */
export const MAX_BROWSER_FPS = 1000 / 11;

/** The most frames a second into which uneven ones are cut. */
const FINEST_TICKS = 100;

/** Files keep their times in whole milliseconds, so one that is this near to a tick was meant to be on it. */
const ON_TIME_SECONDS = 0.0005;

/** A timeline, and its rate after any limit of the format's. */
export function timeOutput(plan: Plan, look: Look, target: Omit<Target, 'path'>): Timeline & { fps: number } {
  const { pace, isAsTimed } = look;
  const { length } = plan.playlist;
  const { maxFps = Infinity, isSteady, isVideo } = FORMATS[target.format];
  let fps = Math.min(look.fps, maxFps);
  if (target.format === 'apng' && isAsTimed) fps = evenRate(fps, MAX_BROWSER_FPS);

  if (isOnePng(target)) return { ...resample({ length: 1, pace }, pace), fps };
  if (target.sheet?.frames) {
    return { ...resample({ length, pace }, (pace * Math.min(target.sheet.frames, length)) / length), fps };
  }
  const pause = target.sheet ? 0 : look.pause;
  let starts = startsOf(plan, pace);
  if (isAsTimed && starts && !isSteady && fps === pace) return { ...asTimed(starts, pause), fps };
  if (isAsTimed && starts && isSteady) {
    // A WebP joins the frames that repeat, so ticks as fine as a GIF's do not make it play faster.
    const limit = target.format === 'webp' && pace <= maxFps ? FINEST_TICKS : Math.min(maxFps, FINEST_TICKS);
    fps = isVideo ? tickRate([...starts, starts[length] + pause], 1, limit) : Math.min(fps, limit);
    if (isVideo) starts = starts.map((seconds) => Math.round(seconds * fps) / fps);
  } else if (isAsTimed && isVideo) fps = tickRate([pause], fps, maxFps);
  return { ...resample({ length, pace, pause, starts }, fps, target.rounding), fps };
}

/** If the frames are not all as long: when each position appears, and last when they end. */
function startsOf({ source: { delays, fps }, playlist }: Plan, pace: number): number[] | undefined {
  if (delays === undefined) return undefined;
  const starts = [0];
  for (let position = 0; position < playlist.length; position++) {
    starts.push(starts[position] + (delays[playlist.frameAt(position)] * fps) / pace);
  }
  return starts;
}

/** The highest rate, up to a limit, that takes every frame, or every second or third: only those move evenly. */
export function evenRate(fps: number, limit: number): number {
  return fps / Math.ceil(fps / limit - 1e-9);
}

/** A video's frames are equally long, so it repeats them, at the least multiple of `step` that has a tick at each time. */
function tickRate(times: readonly number[], step: number, limit: number): number {
  const isOnTick = (seconds: number): boolean =>
    Math.abs(Math.round(seconds * rate) / rate - seconds) <= ON_TIME_SECONDS;
  let rate = step;
  while (rate + step <= limit && !times.every(isOnTick)) rate += step;
  return rate;
}
