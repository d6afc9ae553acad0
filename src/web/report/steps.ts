// What is worked out from an entry's steps, for the page and in it.
import type { Extent, Step } from './model.js';

/** The place of the first step in which most pixels changed, or else of the first that differs. */
export function worstOf(steps: readonly Step[]): number {
  const weightOf = ({ differs, changedPixels = 0 }: Step): number => (differs ? changedPixels : -1);
  return steps.reduce((worst, step, at) => (weightOf(step) > weightOf(steps[worst]) ? at : worst), 0);
}

/** `pixels` is how many a frame has. */
export function extentOf(steps: readonly Step[], pixels: number): Extent {
  const differing = steps.filter(({ differs }) => differs);
  const counts = differing.flatMap(({ changedPixels }) => changedPixels ?? []);
  const isMeasured = counts.length > 0;
  const mean = isMeasured ? counts.reduce((sum, count) => sum + count) / counts.length / pixels : 1;
  const lone = differing.filter(({ shots }) => shots.a === 'none' || shots.b === 'none').length;
  const share = (lone + mean * (differing.length - lone)) / steps.length;
  return { frames: steps.length, differing: differing.length, share, isMeasured };
}

/** The places at which each stretch of differing steps starts and ends. */
export function changesOf(steps: readonly Step[]): { first: number; last: number }[] {
  const stretches: { first: number; last: number }[] = [];
  steps.forEach(({ differs }, at) => {
    if (!differs) return;
    if (steps[at - 1]?.differs) stretches[stretches.length - 1].last = at;
    else stretches.push({ first: at, last: at });
  });
  return stretches;
}
