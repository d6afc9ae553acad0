// A plain number where fixed point is due is 65,536 times too small, and would draw nonsense without a word.
import type { Fixed } from '../math/fixed.js';

/** The largest plain numbers that are likely. As fixed point, each is far too small to see. */
const LIMITS = { angle: 720, scale: 64, length: 2048 };

/** A smaller size is the rounding error of a value that is meant to be 0. */
const NEARLY_ZERO = 1 / 64;

/** For each bitmap, what has been seen of each argument: a value that can only be fixed point, or else a scale of 0. */
const seenOn = /* @__PURE__ */ new WeakMap<object, Map<string, 'fixed' | 'zero'>>();

/**
 * Refuses a tiny value, and names the `plain` routine to use. An argument that has been larger may dwindle to nothing,
 * and a scale may grow from nothing.
 */
export function checkFixed(
  bitmap: object,
  what: string,
  unit: keyof typeof LIMITS,
  value: Fixed | undefined,
  plain: string,
): void {
  if (value === undefined) return;
  let seen = seenOn.get(bitmap);
  if (!seen) seenOn.set(bitmap, (seen = new Map()));
  const before = seen.get(what);
  const size = Math.abs(value);
  if (before === 'fixed' || (before === 'zero' && size <= LIMITS.scale && Number.isInteger(size))) return;
  if (size > LIMITS[unit]) seen.set(what, 'fixed');
  else if (size === 0 && unit === 'scale') seen.set(what, 'zero');
  else if (size >= NEARLY_ZERO) {
    const example = unit === 'angle' ? 'itofix(64) for a quarter turn' : `itofix(${value})`;
    throw new RangeError(
      `${what} is fixed point, in which ${value} is next to nothing. Write ${example}, or use ${plain}, which takes plain numbers and radians.`,
    );
  }
}
