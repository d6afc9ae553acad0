// Which of a playlist's frames an output shows, and when.
import { asTimed, resample, type Timing, type Timeline } from '../frames/timeline.js';
import { FORMATS } from './formats.js';
import type { Look } from './look.js';
import type { Plan } from './plan.js';
import { isOnePng, type Target } from './targets.js';

/** A timeline, and its rate after any limit of the format's. */
export function timeOutput(
  { source, playlist }: Plan,
  look: Look,
  target: Omit<Target, 'path'>,
): Timeline & { fps: number } {
  const { pace, pause } = look;
  const { length } = playlist;
  const timing: Timing = { length, pace, pause };
  const { maxFps = Infinity, isSteady } = FORMATS[target.format];
  const fps = Math.min(look.fps, maxFps);

  if (isOnePng(target)) return { ...resample({ length: 1, pace }, pace), fps };
  if (target.sheet?.frames) {
    return { ...resample({ length, pace }, (pace * Math.min(target.sheet.frames, length)) / length), fps };
  }
  if (target.sheet) timing.pause = 0;
  if (source.delays) {
    const starts = [0];
    for (let position = 0; position < length; position++) {
      starts.push(starts[position] + (source.delays[playlist.frameAt(position)] * source.fps) / pace);
    }
    if (look.isAsTimed && fps === pace && !isSteady) return { ...asTimed(starts, pause), fps };
    timing.starts = starts;
  }
  return { ...resample(timing, fps, target.rounding), fps };
}
