import { InputError } from '../messages/errors.js';
import { MAX_FRAMES } from '../scene/values.js';

/** Which positions of a playlist an output shows, and when. */
export interface Timeline {
  /** How many frames the output has. */
  length: number;
  seconds: number;
  /** The position that the output's `index`th frame shows. It never falls as the index rises. */
  positionAt(index: number): number;
  /** When the output's `index`th frame appears, in seconds. */
  startOf(index: number): number;
}

/** How a playlist's positions lie in time. */
export interface Timing {
  /** How many positions there are. */
  length: number;
  /** How many of them pass in a second. */
  pace: number;
  /** If they are not all as long: when each appears, and last when they end, in seconds. */
  starts?: readonly number[] | undefined;
  /** How much longer the last is held, in seconds. */
  pause?: number;
}

/** Keeps a product such as 29.97 × n ÷ 29.97 from being floored to the whole number below. */
const SLACK = 1e-6;

/**
 * Samples the positions at a rate, dropping or repeating frames so that it lasts as long. The last frame is lengthened or
 * shortened to make up the time; with `'whole'` it is only ever lengthened.
 */
export function resample(timing: Timing, rate: number, rounding: 'whole' | 'nearest' = 'nearest'): Timeline {
  const { length, pace, starts, pause = 0 } = timing;
  const seconds = (starts?.[length] ?? length / pace) + pause;
  const frames = Math.max(1, Math.floor(seconds * rate + (rounding === 'whole' ? SLACK : 0.5)));
  if (frames > MAX_FRAMES && length < Infinity) {
    throw new InputError(
      `The output would have ${frames} frames, and the limit is ${MAX_FRAMES}. Lower \`fps\` or \`frames\`.`,
    );
  }
  return {
    length: frames,
    seconds,
    positionAt: (index) =>
      Math.min(length - 1, starts ? lastStart(starts, index / rate) : Math.floor((index * pace) / rate + SLACK)),
    startOf: (index) => index / rate,
  };
}

/** Every position once, for as long as it lasts. */
export function asTimed(starts: readonly number[], pause: number): Timeline {
  const length = starts.length - 1;
  return { length, seconds: starts[length] + pause, positionAt: (index) => index, startOf: (index) => starts[index] };
}

/** The last of the rising `starts` that has come by a time. */
function lastStart(starts: readonly number[], seconds: number): number {
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (starts[middle] <= seconds + SLACK) low = middle;
    else high = middle - 1;
  }
  return low;
}
