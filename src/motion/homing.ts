import { radiansDifference, wrapAngle } from '../math/angle.js';
import { fixatan2, fixcos, fixdot, fixsin } from '../math/fixed-trig.js';
import { itofix, type Fixed } from '../math/fixed.js';
import { clamp } from '../math/range.js';
import { add, subtract, toCartesian, toPolar, type Vector } from '../math/vector.js';
import { turnTowards } from './steering.js';

/** Which way to turn a fixed-point heading to face along `toTarget`: -1 for left, 1 for right. Compares angles. */
export function fixturnByAtan2(heading: Fixed, toTarget: Vector): -1 | 1 {
  // atan2 takes y and x apart, so unlike atan(y / x) it can tell a direction from its opposite.
  const bearing = fixatan2(toTarget.y, toTarget.x);
  // Turning left by this much would face the target. Past half a turn, right is the shorter way.
  return wrapAngle(heading - bearing) < itofix(128) ? -1 : 1;
}

/** The same choice as `fixturnByAtan2`, from the sign of a dot product, with no angle to find. */
export function fixturnByDot(heading: Fixed, toTarget: Vector): -1 | 1 {
  // Swapping x and y and negating one of them makes a quarter turn.
  const left = { x: fixsin(heading), y: -fixcos(heading) };
  // A dot product is positive when its vectors are less than a quarter turn apart.
  return fixdot(left, toTarget) > 0 ? -1 : 1;
}

/** A missile in flight, in pixels and radians. */
export interface HomingMissile extends Vector {
  heading: number;
  /** Pixels flown since launch. */
  flown: number;
  /** Radians turned on full lock without a break: negative to the left. */
  lockedTurn: number;
  /** Frames of enforced straight flight still to go. */
  straightFrames: number;
}

/** How a missile flies. With neither `breakFrames` nor `runOut`, it may circle a near target for ever. */
export interface MissileGuidance {
  /** Pixels a frame. */
  speed: number;
  /** Full lock, in radians a frame. */
  maxTurn: number;
  /** Uridium 2's cure: frames to fly straight after a whole circle on full lock. Default: 0. */
  breakFrames?: number;
  /** The cure that SlapFight seems to use: pixels to fly straight after launch. Default: 0. */
  runOut?: number;
}

/** A missile at the start of its flight. */
export function launchMissile({ x, y }: Vector, heading: number): HomingMissile {
  return { x, y, heading, flown: 0, lockedTurn: 0, straightFrames: 0 };
}

/** The missile one frame later. With no target it flies straight on. */
export function flyMissile(
  missile: HomingMissile,
  target: Vector | undefined,
  { speed, maxTurn, breakFrames = 0, runOut = 0 }: MissileGuidance,
): HomingMissile {
  let { heading } = missile;
  let lockedTurn = 0;
  let straightFrames = Math.max(0, missile.straightFrames - 1);

  if (target && missile.straightFrames <= 0 && missile.flown >= runOut) {
    const bearing = toPolar(subtract(target, missile)).angle;
    const gap = radiansDifference(heading, bearing);
    heading = turnTowards(heading, bearing, maxTurn);
    // Easing off, or changing sides, starts the count again.
    if (Math.abs(gap) > maxTurn) {
      lockedTurn = Math.sign(gap) * maxTurn + (gap * missile.lockedTurn > 0 ? missile.lockedTurn : 0);
    }
    // The allowance is for rounding: ninety turns of 4° must make a circle.
    const hasCircled = Math.abs(lockedTurn) >= 2 * Math.PI - 1e-9;
    if (hasCircled && breakFrames > 0) [lockedTurn, straightFrames] = [0, breakFrames];
  }
  const place = add(missile, toCartesian({ angle: heading, length: speed }));
  return { ...place, heading, flown: missile.flown + speed, lockedTurn, straightFrames };
}

/** How a mine chases, on each axis. */
export interface AxisChase {
  /** Pixels a step, each step. Default: 1. */
  acceleration?: number;
  /** The most pixels a step. Default: 5. */
  cap?: number;
}

/** A Uridimine's velocity one step later: each axis, by itself, speeds up towards the target as far as a cap. */
export function chaseByAxes(velocity: Vector, toTarget: Vector, { acceleration = 1, cap = 5 }: AxisChase = {}): Vector {
  const chase = (speed: number, gap: number): number => clamp(speed + Math.sign(gap) * acceleration, -cap, cap);
  return { x: chase(velocity.x, toTarget.x), y: chase(velocity.y, toTarget.y) };
}
