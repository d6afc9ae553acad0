import { atan2, clamp, cos, defineScene, degreesToRadians, distance, extendTrail, radiansDifference } from 'putpixel';
import { sin, stickFromKeys, wrap, wrapRadians, type StickKeys, type Vector } from 'putpixel';
import { WORLD } from '../art/page.js';
import { PALETTE } from '../art/palette.js';
import { STICK_KEYS } from '../art/stick.js';
import { craftAt, DASHBOARD, drawFleet, type Craft, type Fleet } from './parts/fleet.js';
import { OPPOSITES, rehearse, thereAndBack } from './parts/route.js';

const bearing = (from: Vector, to: Vector): number => atan2(to.y - from.y, to.x - from.x);

/** Turns the short way, from -π to π, and no further than `most`. The library has this as `turnTowards`. */
function swingTo(wanted: number, { heading }: Craft, most: number): number {
  return heading + clamp(radiansDifference(heading, wanted), -most, most);
}

/** 1 and -1 by turns. The first leg is half as long, to centre the path. The library has this in `zigZagHeading`. */
function sideAt(frame: number, legFrames: number): number {
  return (frame + legFrames / 2) % (2 * legFrames) < legFrames ? 1 : -1;
}

/** A craft keeps only a heading and a speed, and finds its x and y steps from them. */
function advance(craft: Craft, heading: number, speed: number): void {
  craft.heading = wrapRadians(heading);
  craft.x += speed * cos(craft.heading);
  craft.y += speed * sin(craft.heading);
  extendTrail(craft.trail, craft, 80);
}

function fly(fleet: Fleet, keys: StickKeys, frame: number, params: { turn: number; swing: number; leg: number }): void {
  const { ship, drone, pursuers } = fleet;
  const turn = degreesToRadians(params.turn);
  const { x, y } = stickFromKeys(keys);
  advance(ship, x !== 0 || y !== 0 ? swingTo(atan2(y, x), ship, turn) : ship.heading, 1.4);
  [ship.x, ship.y] = [wrap(ship.x, WORLD.width), wrap(ship.y, DASHBOARD)];
  advance(drone, swingTo(bearing(drone, beaconAt(frame)), drone, turn), 1.45);

  if (frame % SHIFT === 0) pursuers.push(craftAt(LAIRS[(frame / SHIFT) % LAIRS.length]));
  const offCourse = sideAt(frame % ROUTE.frames, params.leg) * degreesToRadians(params.swing);
  for (const pursuer of pursuers) {
    if (pursuer.wreckAge >= 0 || distance(pursuer, ship) < 22 || pursuers.indexOf(pursuer) < pursuers.length - 3) {
      pursuer.wreckAge++;
      pursuer.trail.splice(0, 3);
    } else advance(pursuer, bearing(pursuer, ship) + offCourse, 1.8);
  }
  fleet.pursuers = pursuers.filter(({ wreckAge }) => wreckAge < 30);
}

// prettier-ignore
const ROUTE = thereAndBack([[6, ''], [52, 'down+right'], [46, 'up+right'], [76, 'down']], OPPOSITES);
// prettier-ignore
const BEACONS = [{ x: 24, y: 138 }, { x: 70, y: 30 }, { x: 296, y: 28 }, { x: 250, y: 136 }];
// prettier-ignore
const LAIRS = [{ x: 334, y: 130 }, { x: -14, y: 100 }, { x: -14, y: 36 }, { x: 334, y: 66 }];
/** Frames between one new beacon, and one new pursuer, and the next. */
const SHIFT = ROUTE.frames / 4;

const beaconAt = (frame: number): Vector => BEACONS[Math.floor(frame / SHIFT) % BEACONS.length];

export default defineScene({
  title: 'Polar steering',
  description:
    'A ship swings round to the stick, a drone curves to each new beacon, and pursuers zig-zag after the ship.',
  frames: ROUTE.frames,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    turn: { default: 3.5, min: 0.5, max: 45, help: 'Most degrees that the ship and the drone turn in a frame' },
    swing: { default: 50, min: 0, max: 85, help: 'Degrees that a pursuer flies off its true bearing' },
    leg: { default: 15, min: 2, max: 60, help: 'Frames in each leg of a zig-zag' },
  },
  keys: STICK_KEYS,
  script: ROUTE.script,
  setup({ params }) {
    const ship = { ...craftAt({ x: 88, y: 72 }), heading: -Math.PI / 2 };
    const fleet: Fleet = { ship, drone: craftAt(BEACONS[3]), pursuers: [] };
    rehearse(ROUTE, (keys, frame) => fly(fleet, keys, frame, params));
    return fleet;
  },
  update: ({ state, keys, frame, params }) => fly(state, keys, frame, params),
  draw(screen, { state, keys, frame }) {
    drawFleet(screen, state, { stick: stickFromKeys(keys), beacon: beaconAt(frame), beaconAge: frame % SHIFT });
  },
});
