export { fixdiv, fixhypot, fixmul, fixsqrt, fixtof, fixtoi, ftofix, itofix, type Fixed } from './fixed.js';
export { fixatan, fixatan2, fixcartesian, fixcos, fixdot, fixpolar, fixrotate, fixsin, fixtan } from './fixed-trig.js';
export {
  angleDifference,
  degreesFrom256ths,
  degreesTo256ths,
  degreesToRadians,
  radiansDifference,
  radiansFrom256ths,
  radiansTo256ths,
  radiansToDegrees,
  wrapAngle,
  wrapRadians,
} from './angle.js';
// Each of these files is public as a whole.
export * from './random.js';
export * from './range.js';
export * from './sine-tables.js';
export * from './trig.js';
export * from './vector.js';
