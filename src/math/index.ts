export { fixdiv, fixhypot, fixmul, fixsqrt, fixtof, fixtoi, ftofix, itofix, type Fixed } from './fixed.js';
export { clamp, lerp, wrap } from './range.js';
export { createRandom, type Random } from './random.js';
export { fixatan, fixatan2, fixcartesian, fixcos, fixdot, fixpolar, fixrotate, fixsin, fixtan } from './fixed-trig.js';
export { acos, atan, atan2, cos, hypot, sin, tan } from './trig.js';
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
export {
  add,
  angleBetween,
  distance,
  multiply,
  subtract,
  cross,
  dot,
  rotate,
  toCartesian,
  toPolar,
  type Polar,
  type Vector,
} from './vector.js';
export {
  AMIGA_PIXEL,
  amigaVelocity,
  byteSineTable,
  degreeCos,
  degreeSin,
  quarterSine,
  quarterSineTable,
  sineTable,
  tableSine,
} from './sine-tables.js';
