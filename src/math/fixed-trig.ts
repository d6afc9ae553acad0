// Allegro's trigonometry: a turn is 256 units, and the tables hold one entry for each half unit.
import { fixdiv, FIXED_MAX, FIXED_ONE, fixhypot, fixmul, ftofix, type Fixed } from './fixed.js';
import { sin, tan } from './trig.js';
import type { Polar, Vector } from './vector.js';

/** A whole turn as a fixed angle. */
export const FIXED_TURN = 256 * FIXED_ONE;

const STEPS = 512;
const STEP = FIXED_TURN / STEPS;
const STEP_RADIANS = (2 * Math.PI) / STEPS;

// Filled on first use, so that a program which needs neither starts no slower.
let sines: Int32Array | undefined;
let tangents: Int32Array | undefined;

function sineTable(): Int32Array {
  const table = new Int32Array(STEPS);
  for (let step = 1; step <= STEPS / 4; step++) {
    table[step] = table[STEPS / 2 - step] = ftofix(sin(step * STEP_RADIANS));
    table[STEPS / 2 + step] = table[STEPS - step] = -table[step];
  }
  return table;
}

function tangentTable(): Int32Array {
  const table = new Int32Array(STEPS / 2);
  for (let step = 1; step < STEPS / 4; step++) {
    table[step] = ftofix(tan(step * STEP_RADIANS));
    table[STEPS / 2 - step] = -table[step];
  }
  table[STEPS / 4] = -FIXED_MAX;
  return table;
}

function lookUp(table: Int32Array, angle: Fixed): Fixed {
  return Number.isFinite(angle) ? table[Math.floor(angle / STEP + 0.5) & (table.length - 1)] : NaN;
}

/** The sine of a fixed angle (256 units a turn), which is first rounded to a half unit. */
export function fixsin(angle: Fixed): Fixed {
  return lookUp((sines ??= sineTable()), angle);
}

/** The cosine of a fixed angle (256 units a turn), which is first rounded to a half unit. */
export function fixcos(angle: Fixed): Fixed {
  return fixsin(angle + FIXED_TURN / 4);
}

/** The tangent of a fixed angle (256 units a turn), which is first rounded to a half unit. A right angle saturates. */
export function fixtan(angle: Fixed): Fixed {
  return lookUp((tangents ??= tangentTable()), angle);
}

/** The angle, from -64 to 64 units, with this tangent. As in Allegro it is a search's last probe: within a half unit. */
export function fixatan(slope: Fixed): Fixed {
  if (Number.isNaN(slope)) return NaN;
  let low = slope < 0 ? -STEPS / 4 : 0;
  let high = low + STEPS / 4 - 1;
  let probe = low;
  while (low <= high) {
    probe = (low + high) >> 1;
    const excess = slope - fixtan(probe * STEP);
    if (excess === 0) break;
    if (excess > 0) low = probe + 1;
    else high = probe - 1;
  }
  return probe * STEP;
}

/** The direction of (x, y), from -128 to 128 units; 0 at the origin. */
export function fixatan2(y: Fixed, x: Fixed): Fixed {
  if (x === 0 && y === 0) return 0;
  const side = y < 0 ? -1 : 1;
  const slope = fixdiv(y, x);
  if (Math.abs(slope) === FIXED_MAX) return (side * FIXED_TURN) / 4;
  return fixatan(slope) + (x < 0 ? (side * FIXED_TURN) / 2 : 0);
}

// Vectors whose every field is fixed point, with angles of 256 units a turn.

/** `toCartesian` in fixed point. */
export function fixcartesian({ angle, length }: Polar): Vector {
  return { x: fixmul(length, fixcos(angle)), y: fixmul(length, fixsin(angle)) };
}

/** `toPolar` in fixed point. */
export function fixpolar({ x, y }: Vector): Polar {
  return { angle: fixatan2(y, x), length: fixhypot(x, y) };
}

/** `dot` in fixed point. */
export function fixdot(a: Vector, b: Vector): Fixed {
  return fixmul(a.x, b.x) + fixmul(a.y, b.y);
}

/** `rotate` in fixed point: the rotation matrix, with each of its four products floored. */
export function fixrotate({ x, y }: Vector, angle: Fixed): Vector {
  const cosine = fixcos(angle);
  const sine = fixsin(angle);
  return { x: fixmul(x, cosine) - fixmul(y, sine), y: fixmul(x, sine) + fixmul(y, cosine) };
}
