import { InputError, show } from '../../messages/errors.js';

/** Which frames a golden keeps as pictures: all, a number of evenly spaced ones, those listed, or all in one file. */
export type Keep = 'all' | 'animation' | number | readonly number[];

/** Up to `count` evenly spaced items, from the first to the last. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  if (items.length <= count) return [...items];
  return Array.from({ length: count }, (_, n) => items[Math.floor((n * (items.length - 1)) / Math.max(1, count - 1))]);
}

export function chooseKeyframes(frames: readonly number[], keep: Keep = 4): number[] {
  if (keep === 'all') return [...frames];
  if (keep === 'animation') return chooseKeyframes(frames);
  if (typeof keep === 'number' && Number.isInteger(keep) && keep >= 1) return spread(frames, keep);
  if (!Array.isArray(keep) || keep.length === 0) {
    throw new InputError(
      `"keep" must be "animation", "all", a count such as 8, or frames such as [0, 120], not ${show(keep)}.`,
    );
  }
  const wanted = new Set<number>(keep);
  const chosen = frames.filter((frame) => wanted.delete(frame));
  if (wanted.size === 0) return chosen;
  throw new InputError(
    `"keep" lists ${show([...wanted][0])}, but the frames run from ${frames[0]} to ${frames.at(-1)}.`,
  );
}
