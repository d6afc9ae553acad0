// Turning and bouncing. Unless a function says otherwise, headings are in radians, and come back from 0 up to 2π.
import { radiansDifference, wrapRadians } from '../math/angle.js';
import { clamp, wrap } from '../math/range.js';
import { add, dot, multiply, subtract, toCartesian, toPolar, type Polar, type Vector } from '../math/vector.js';

/** The shape of a zig-zag. */
export interface ZigZag {
  /** Radians to either side of the true bearing. */
  swing: number;
  /** Frames from one change of side to the next. */
  legFrames: number;
}

/** The heading after turning the short way towards `wanted`, by at most `maxTurn`. It never overshoots. */
export function turnTowards(heading: number, wanted: number, maxTurn: number): number {
  const gap = radiansDifference(heading, wanted);
  return wrapRadians(Math.abs(gap) <= maxTurn ? wanted : heading + clamp(gap, -maxTurn, maxTurn));
}

/** The direction of travel after closing a share of its gap to `facing`. A `grip` of 0 is ice, and 1 is rails. */
export function driftTowards(travel: number, facing: number, grip: number): number {
  return wrapRadians(travel + grip * radiansDifference(travel, facing));
}

/** A heading to one side of `bearing`, then the other. The first leg is half as long, to centre the path on it. */
export function zigZagHeading(bearing: number, frame: number, { swing, legFrames }: ZigZag): number {
  const isClockwise = wrap(frame + legFrames / 2, 2 * legFrames) < legFrames;
  return wrapRadians(bearing + (isClockwise ? swing : -swing));
}

/** The sum of two polar vectors, with its angle from -π to π. If it has no length at all, it keeps the angle of `a`. */
export function addPolar(a: Polar, b: Polar): Polar {
  const sum = toPolar(add(toCartesian(a), toCartesian(b)));
  return sum.length === 0 ? { angle: a.angle, length: 0 } : sum;
}

/**
 * The heading, from 0 up to 360 degrees, after a bounce off a surface whose normal points at `normalDegrees`.
 * Whole degrees give whole degrees, so the result can index a table.
 */
export function reflectDegrees(degrees: number, normalDegrees: number): number {
  const cameFrom = degrees + 180;
  return wrap(normalDegrees + (normalDegrees - cameFrom), 360);
}

/** The velocity after a bounce off a surface. The normal may have any length; one of no length changes nothing. */
export function reflectVector(velocity: Vector, normal: Vector): Vector {
  const squaredLength = dot(normal, normal);
  const share = squaredLength === 0 ? 0 : dot(velocity, normal) / squaredLength;
  return subtract(velocity, multiply(normal, 2 * share));
}
