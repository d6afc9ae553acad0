import { FIXED_TURN } from './fixed-trig.js';
import { itofix, type Fixed } from './fixed.js';
import { wrap } from './range.js';

const TURN_RADIANS = 2 * Math.PI;

/** Degrees (360 a turn) to radians (2π a turn). */
export function degreesToRadians(degrees: number): number {
  return (degrees / 360) * TURN_RADIANS;
}

/** Radians to degrees. */
export function radiansToDegrees(radians: number): number {
  return (radians / TURN_RADIANS) * 360;
}

/** Degrees to 256ths of a turn, as a plain number: `itofix` makes a fixed angle of it. */
export function degreesTo256ths(degrees: number): number {
  return (degrees / 360) * 256;
}

/** Radians to 256ths of a turn, as a plain number: `itofix` makes a fixed angle of it. */
export function radiansTo256ths(radians: number): number {
  return (radians / TURN_RADIANS) * 256;
}

/** Radians to a fixed angle. */
export function fixedAngle(radians: number): Fixed {
  return itofix(radiansTo256ths(radians));
}

/** A plain number of 256ths of a turn to degrees. For a fixed angle, pass `fixtof(angle)`. */
export function degreesFrom256ths(units: number): number {
  return (units / 256) * 360;
}

/** A plain number of 256ths of a turn to radians. For a fixed angle, pass `fixtof(angle)`. */
export function radiansFrom256ths(units: number): number {
  return (units / 256) * TURN_RADIANS;
}

/** The same direction as a fixed angle, from 0 up to but not including 256 units. */
export function wrapAngle(angle: Fixed): Fixed {
  return wrap(angle, FIXED_TURN);
}

/** The same direction, from 0 up to but not including 2π. */
export function wrapRadians(radians: number): number {
  return wrap(radians, TURN_RADIANS);
}

/** The shortest turn from one fixed angle to another: from -128 up to but not including 128 units. */
export function angleDifference(from: Fixed, to: Fixed): Fixed {
  return shortest(to - from, FIXED_TURN);
}

/** The shortest turn from one angle to another: from -π up to but not including π. */
export function radiansDifference(from: number, to: number): number {
  return shortest(to - from, TURN_RADIANS);
}

function shortest(angle: number, turn: number): number {
  const rest = angle % turn;
  if (rest >= turn / 2) return rest - turn;
  return rest < -turn / 2 ? rest + turn : rest + 0;
}
