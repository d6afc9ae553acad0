import {
  add,
  atan2,
  clamp,
  cos,
  defineScene,
  degreesToRadians,
  extendTrail,
  hypot,
  radiansDifference,
  sin,
  stickFromKeys,
  toCartesian,
  turnTowards,
  wrap,
  wrapRadians,
  type Polar,
} from 'putpixel';
import { EXPLOSION_FRAMES } from '../art/explosion.js';
import { WORLD } from '../art/page.js';
import { PALETTE } from '../art/palette.js';
import { DOWN, drawLander, TAIL, UP, type Ship } from './parts/lander.js';
import { groundAt, PAD_REACH, PADS } from './parts/moon.js';
import { thereAndBack } from './parts/route.js';

/** Angles and lengths cannot be added, so go to x and y, add, and come back. The library has this as `addPolar`. */
function plus(a: Polar, b: Polar): Polar {
  const x = a.length * cos(a.angle) + b.length * cos(b.angle);
  const y = a.length * sin(a.angle) + b.length * sin(b.angle);
  return { angle: atan2(y, x), length: hypot(x, y) };
}

// prettier-ignore
const ROUTE = thereAndBack([
  [4, ''], [16, 'up'], [21, 'up+right'], [12, 'up'], [47, 'left'], [56, ''], [7, 'up'], [26, 'up+right'], [11, 'up'], [32, ''],
], { left: 'right', right: 'left' });

function parked(): Ship {
  const velocity = { angle: 0, length: 0 };
  return { x: PADS[0].x, y: PADS[0].y - TAIL, heading: UP, velocity, trail: [], wreckAge: -1 };
}

export default defineScene({
  title: 'Thrust',
  description: 'A ship turns and thrusts by buttons, adding thrust and gravity to its velocity as polar vectors.',
  frames: ROUTE.frames,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    gravity: { default: 0.03, min: 0, max: 0.2, help: 'Speed gained downwards in a frame' },
    thrust: { default: 0.08, min: 0, max: 0.5, help: 'Speed gained in a frame of thrust' },
    turn: { default: 3, min: 0, max: 20, help: 'Degrees turned in a frame' },
  },
  keys: { up: 'Thrust', left: 'Turn left', right: 'Turn right' },
  script: ROUTE.script,
  setup: parked,
  update({ state: ship, keys, params }) {
    if (ship.wreckAge >= 0) {
      if (++ship.wreckAge === EXPLOSION_FRAMES) Object.assign(ship, parked());
      return;
    }
    ship.heading = wrapRadians(ship.heading + degreesToRadians(params.turn) * stickFromKeys(keys).x);
    if (keys.up) ship.velocity = plus(ship.velocity, { angle: ship.heading, length: params.thrust });
    ship.velocity = plus(ship.velocity, { angle: DOWN, length: params.gravity });
    const { x, y } = add(ship, toCartesian(ship.velocity));
    [ship.x, ship.y] = [wrap(x, WORLD.width), y];
    extendTrail(ship.trail, ship, 150);

    const pad = PADS.find((pad) => Math.abs(pad.x - ship.x) < PAD_REACH && y >= pad.y - TAIL);
    if (pad && ship.velocity.length < 1.2 && Math.abs(radiansDifference(ship.heading, UP)) < 0.5) {
      // A pad draws the ship to its middle and stands it upright.
      [ship.x, ship.y] = [clamp(pad.x, ship.x - 0.5, ship.x + 0.5), pad.y - TAIL];
      [ship.heading, ship.velocity] = [turnTowards(ship.heading, UP, 0.1), { angle: 0, length: 0 }];
      ship.trail.splice(0, 8);
    } else if (pad || y + TAIL / 2 > groundAt(ship.x) || y < -WORLD.height) ship.wreckAge = 0;
  },
  draw: (screen, { state, keys, params, frame }) => drawLander(screen, state, frame, keys.up, params),
});
