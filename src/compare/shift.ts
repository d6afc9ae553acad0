// Finds that two runs show the same frames, one of them later than the other.
import { counted } from '../messages/amounts.js';

const MAX_SHIFT = 100;

/**
 * How many frames late `b` is, or early if that is negative. Each side is its frames' hashes, from the first that differs.
 * A shift must explain two differing frames, and as many as it skips: any run of still frames matches itself.
 */
export function findShift(a: readonly unknown[], b: readonly unknown[]): number | undefined {
  function lags(late: readonly unknown[], early: readonly unknown[], by: number): boolean {
    let explained = 0;
    for (let at = by; at < Math.min(late.length, early.length + by); at++) {
      if (late[at] !== early[at - by]) return false;
      if (late[at] !== early[at]) explained++;
    }
    return explained >= Math.max(2, by);
  }
  for (let by = 1; by <= MAX_SHIFT; by++) {
    if (lags(b, a, by)) return by;
    if (lags(a, b, by)) return -by;
  }
  return undefined;
}

/** As in "1 frame late". */
export function describeShift(frames: number): string {
  return `${counted(Math.abs(frames), 'frame')} ${frames > 0 ? 'late' : 'early'}`;
}
