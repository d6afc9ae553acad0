// The language leaves Math.sin and its kin to the engine, so their last bits vary. These use only operations that
// IEEE 754 defines exactly: they give the same bits everywhere, within a few units in the last place of the truth.

/** The sine of an angle in radians, the same on every machine. */
export function sin(radians: number): number {
  return radians === 0 ? radians : shiftedSine(radians, 0);
}

/** The cosine of an angle in radians, the same on every machine. */
export function cos(radians: number): number {
  return shiftedSine(radians, 1);
}

/** The tangent of an angle in radians, the same on every machine. */
export function tan(radians: number): number {
  return sin(radians) / cos(radians);
}

/** The angle, from -π/2 to π/2, that has this tangent. */
export function atan(slope: number): number {
  if (slope < 0) return -atan(-slope);
  if (slope > Math.SQRT2 + 1) return Math.PI / 2 - atanSeries(1 / slope);
  if (slope > Math.SQRT2 - 1) return Math.PI / 4 + atanSeries((slope - 1) / (slope + 1));
  return atanSeries(slope);
}

/** The direction of (x, y), from -π to π. Zeros and infinities are treated as by `Math.atan2`. */
export function atan2(y: number, x: number): number {
  const rise = Math.abs(y);
  const run = Math.abs(x);
  // Equal sizes are taken apart because 0/0 and ∞/∞ have no quotient.
  const acute = rise === run ? Math.sign(rise) * (Math.PI / 4) : atan(rise / run);
  const radians = hasMinusSign(x) ? Math.PI - acute : acute;
  return hasMinusSign(y) ? -radians : radians;
}

/** The angle, from 0 to π, that has this cosine; NaN outside -1 to 1. */
export function acos(cosine: number): number {
  return 2 * atan(Math.sqrt((1 - cosine) / (1 + cosine)));
}

/** The length of (x, y), even where the squares would overflow or vanish. */
export function hypot(x: number, y: number): number {
  if (Math.abs(x) === Infinity || Math.abs(y) === Infinity) return Infinity;
  const longer = Math.max(Math.abs(x), Math.abs(y));
  if (longer === 0 || (longer > 1e-150 && longer < 1e150)) return Math.sqrt(x * x + y * y);
  const ratio = Math.min(Math.abs(x), Math.abs(y)) / longer;
  return longer * Math.sqrt(1 + ratio * ratio);
}

function hasMinusSign(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

/** The sine of an angle plus some quarter turns. */
function shiftedSine(angle: number, extraQuarters: number): number {
  if (!Number.isFinite(angle)) return NaN;
  const { quarters, radians } = toQuarterTurns(angle);
  const quadrant = quarters + extraQuarters;
  const value = quadrant & 1 ? cosSeries(radians) : sinSeries(radians);
  return quadrant & 2 ? -value : value;
}

// Taylor series, summed from the smallest term. Each is cut where its terms fall below a number's last bit.

/** For |x| up to π/4. */
function sinSeries(x: number): number {
  const z = x * x;
  const tail = 1 / 362880 - z * (1 / 39916800 - z * (1 / 6227020800 - z * (1 / 1307674368000 - z / 355687428096000)));
  return x - x * z * (1 / 6 - z * (1 / 120 - z * (1 / 5040 - z * tail)));
}

/** For |x| up to π/4. */
function cosSeries(x: number): number {
  const z = x * x;
  const tail = 1 / 40320 - z * (1 / 3628800 - z * (1 / 479001600 - z * (1 / 87178291200 - z / 20922789888000)));
  return 1 - z * (1 / 2 - z * (1 / 24 - z * (1 / 720 - z * tail)));
}

/** For |x| up to tan(π/8). */
function atanSeries(x: number): number {
  const z = x * x;
  let tail = 0;
  for (let odd = 41; odd >= 3; odd -= 2) tail = z * (1 / odd - tail);
  return x === 0 ? x : x - x * tail;
}

/** An angle as whole quarter turns (0 to 3) plus a remainder within about an eighth of a turn. */
interface QuarterTurns {
  quarters: number;
  radians: number;
}

// π/2 in three parts (Cody and Waite). The first two have 33 bits, so their products with a 20-bit count are exact.
const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_MIDDLE = 6.077100506303966e-11;
const HALF_PI_LOW = 2.0222662487959506e-21;
const SPLIT_LIMIT = 0x100000;

/** Binary places of the long π/2: the 1024 bits of the largest number, with room for the remainder's own. */
const PLACES = 1200n;
let longHalfPi: bigint | undefined;

/** Splits a finite angle of any size, without the loss of digits that `radians % Math.PI` would bring. */
function toQuarterTurns(radians: number): QuarterTurns {
  if (Math.abs(radians) >= SPLIT_LIMIT) return divideExactly(radians);
  const count = Math.round(radians / (Math.PI / 2));
  return {
    quarters: count & 3,
    radians: radians - count * HALF_PI_HIGH - count * HALF_PI_MIDDLE - count * HALF_PI_LOW,
  };
}

function divideExactly(radians: number): QuarterTurns {
  // Machin's formula.
  longHalfPi ??= 8n * atanOfInverse(5n) - 2n * atanOfInverse(239n);
  const size = Math.abs(radians);
  // From SPLIT_LIMIT up, a number has at most 32 binary places.
  const scaled = ((BigInt(Math.floor(size)) << 32n) + BigInt((size % 1) * 0x1_0000_0000)) << (PLACES - 32n);
  const count = (scaled + longHalfPi / 2n) / longHalfPi;
  const remainder = Number((scaled - count * longHalfPi) >> (PLACES - 128n)) / Number(1n << 128n);
  const sign = Math.sign(radians);
  return { quarters: (sign * Number(count & 3n)) & 3, radians: sign * remainder };
}

/** atan(1/n) to `PLACES` binary places. */
function atanOfInverse(n: bigint): bigint {
  let sum = 0n;
  for (let power = (1n << PLACES) / n, odd = 1n; power !== 0n; power /= -n * n, odd += 2n) sum += power / odd;
  return sum;
}
