import { pathFrom } from '../../files/paths.js';
import { eachPath, STATUSES, totalsOf, type GoldenResult } from '../result.js';

/** It rises when a field is removed or changes its meaning, but not when one is added. */
const VERSION = 1;

/** A run for other programs to read: `{ version, totals, results }`. A result has the fields that `checkGolden` promises. */
export function jsonReport(results: readonly GoldenResult[], root: string): string {
  const fromRoot = eachPath((path) => pathFrom(root, path));
  const totals = totalsOf(results);
  // Every status is there, even at 0, so that a reader need not test for it.
  const counts = STATUSES.map((status) => [status, results.filter((result) => result.status === status).length]);
  const report = {
    version: VERSION,
    totals: { ...totals, milliseconds: Math.round(totals.milliseconds), statuses: Object.fromEntries(counts) },
    results: results.map(({ animations: { expected, actual } = {}, ...result }) => ({
      ...result,
      viewing: undefined,
      milliseconds: Math.round(result.milliseconds),
      expectedAnimation: expected && pathFrom(root, expected.path),
      actualAnimation: actual && pathFrom(root, actual.path),
    })),
  };
  return `${JSON.stringify(report, fromRoot, 2)}\n`;
}
