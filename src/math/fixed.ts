/** A 16.16 fixed-point value: a plain number holding 65536 times the real one, so `+`, `-` and `* integer` work. */
export type Fixed = number;

/** 1.0 in fixed point. */
export const FIXED_ONE = 0x10000;

/** What Allegro's arithmetic saturates to. */
export const FIXED_MAX = 0x7fffffff;
const FIXED_MIN = -0x80000000;

/** Whole number to fixed. Unlike Allegro's shift it keeps a fraction and does not wrap past 32767. */
export function itofix(value: number): Fixed {
  return Math.round(value * FIXED_ONE) + 0;
}

/** Real number to fixed, rounding half away from zero. Past ±32767 it saturates. */
export function ftofix(value: number): Fixed {
  if (value > 32767) return FIXED_MAX;
  if (value < -32767) return -FIXED_MAX;
  // Adding 0 turns -0 into 0, which would otherwise show in labels and flip the sign of a division.
  return Math.trunc(value * FIXED_ONE + (value < 0 ? -0.5 : 0.5)) + 0;
}

/** Fixed to the nearest whole number, rounding half up. */
export function fixtoi(value: Fixed): number {
  return Math.floor((value + 0x8000) / FIXED_ONE);
}

/** Fixed to real number. */
export function fixtof(value: Fixed): number {
  return value / FIXED_ONE;
}

/** The floored product, saturating at the 32-bit limits. */
export function fixmul(a: Fixed, b: Fixed): Fixed {
  // A double holds 53 bits, so every product that does not saturate is exact.
  const product = a * b;
  if (product > 0x7fffffff0000) return FIXED_MAX;
  if (product < -0x7fffffff0000) return FIXED_MIN;
  return Math.floor(product / FIXED_ONE) + 0;
}

/** The rounded quotient. Dividing by 0 saturates with the sign of `a`. */
export function fixdiv(a: Fixed, b: Fixed): Fixed {
  if (b === 0) return a < 0 ? -FIXED_MAX : FIXED_MAX;
  return ftofix(a / b);
}

/** The rounded square root; 0 for a negative value. */
export function fixsqrt(value: Fixed): Fixed {
  return value < 0 ? 0 : ftofix(Math.sqrt(fixtof(value)));
}

/** The length of (x, y), without overflow in the squares. */
export function fixhypot(x: Fixed, y: Fixed): Fixed {
  const longer = Math.max(Math.abs(x), Math.abs(y));
  const shorter = Math.min(Math.abs(x), Math.abs(y));
  if (shorter === 0) return ftofix(fixtof(longer));
  // The root alone rounds twice, which is enough to make a length of 32767 saturate.
  const excess = (shorter * shorter) / (longer + Math.sqrt(x * x + y * y));
  return ftofix(fixtof(longer + excess));
}

// `fixmul` and `fixdiv` stop at ±32767, and perspective passes that easily: a camera 31 high does at 1080 rows.
// These round as they do, and so agree with them up to that limit, but carry on past it.

/** The floored product. */
export function wideMul(a: Fixed, b: Fixed): Fixed {
  // Taken in two parts, because the whole product can need more than a double's 53 bits.
  const whole = Math.floor(a / FIXED_ONE);
  return whole * b + Math.floor(((a - whole * FIXED_ONE) * b) / FIXED_ONE);
}

/** The quotient, rounded half away from zero. */
export function wideDiv(a: Fixed, b: Fixed): Fixed {
  const quotient = (a / b) * FIXED_ONE;
  return Math.trunc(quotient + (quotient < 0 ? -0.5 : 0.5));
}
