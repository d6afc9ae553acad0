import { pathFrom } from '../../files/paths.js';
import { STATUSES, type GoldenResult } from '../result.js';
import { totalsOf } from './totals.js';

/** It rises when a field is removed or changes its meaning, but not when one is added. */
const VERSION = 1;

/** A run for other programs to read: `{ version, totals, results }`. */
export function jsonReport(results: readonly GoldenResult[], root: string): string {
  const show = (path: string | undefined): string | undefined => path && pathFrom(root, path);
  const totals = totalsOf(results);
  // Every status is there, even at 0, so that a reader need not test for it.
  const counts = STATUSES.map((status) => [status, results.filter((result) => result.status === status).length]);
  // Each field is named, so that nothing added to a result becomes part of the format by accident.
  const report = {
    version: VERSION,
    totals: { ...totals, milliseconds: Math.round(totals.milliseconds), statuses: Object.fromEntries(counts) },
    results: results.map((result) => ({
      name: result.name,
      status: result.status,
      failed: result.failed,
      summary: result.summary,
      details: result.details,
      file: show(result.file),
      frames: result.frames,
      milliseconds: Math.round(result.milliseconds),
      differingFrames: result.differingFrames,
      evidence: result.evidence.map(({ frame, differs, expected, actual, diff, changedPixels, area, recolored }) => ({
        frame,
        differs,
        expected: show(expected),
        actual: show(actual),
        diff: show(diff),
        changedPixels,
        area,
        recolored,
      })),
      drawnBy: result.drawnBy?.map(({ file, line, share }) => ({ file: show(file), line, share })),
      cause: result.cause && {
        ...result.cause,
        changedFiles: result.cause.changedFiles.map(({ file, lines }) => ({ file: show(file), lines })),
      },
      tolerance: result.tolerance,
      sideBySide: show(result.sideBySide),
      expectedAnimation: show(result.animations?.expected?.path),
      actualAnimation: show(result.animations?.actual?.path),
    })),
  };
  return `${JSON.stringify(report, undefined, 2)}\n`;
}
