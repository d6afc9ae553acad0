import type { GoldenResult } from '../result.js';

/** The sums over a run. `failed` counts those that fail it, whatever their status. */
export function totalsOf(
  results: readonly GoldenResult[],
): Record<'goldens' | 'failed' | 'frames' | 'milliseconds', number> {
  const sum = (field: 'failed' | 'frames' | 'milliseconds'): number =>
    results.reduce((total, result) => total + Number(result[field]), 0);
  return { goldens: results.length, failed: sum('failed'), frames: sum('frames'), milliseconds: sum('milliseconds') };
}
