import {
  add,
  clamp,
  defineScene,
  extendTrail,
  hypot,
  multiply,
  stickFromKeys,
  type StickHandling,
  type StickKeys,
  type Vector,
} from 'putpixel';
import { PALETTE } from '../art/palette.js';
import { STICK_KEYS } from '../art/stick.js';
import { drawHangar, type Ship } from './parts/hangar.js';
import { OPPOSITES, rehearse, thereAndBack } from './parts/route.js';

type Handling = Required<StickHandling>;

/** A square stick is √2 long in its corners, so shrink it to its longer side. The library has this as `roundStick`. */
function madeRound({ x, y }: Vector): Vector {
  const deflection = Math.max(Math.abs(x), Math.abs(y));
  return multiply({ x, y }, deflection === 0 ? 0 : deflection / hypot(x, y));
}

/** On one axis the speed works towards the stick's, and faster when it brakes. The library has `accelerateByStick`. */
function follow(speed: number, push: number, { topSpeed, acceleration, braking }: Handling): number {
  const rate = speed * push < 0 ? braking : acceleration;
  return clamp(push * topSpeed, speed - rate, speed + rate);
}

function fly([square, round, accelerated]: Ship[], keys: StickKeys, handling: Handling): void {
  const stick = stickFromKeys(keys);
  const push = madeRound(stick);
  const { x, y } = accelerated.velocity;
  move(square, multiply(stick, handling.topSpeed));
  move(round, multiply(push, handling.topSpeed));
  move(accelerated, { x: follow(x, push.x, handling), y: follow(y, push.y, handling) });
}

function move(ship: Ship, velocity: Vector): void {
  const { x, y } = add(ship.place, velocity);
  ship.velocity = velocity;
  ship.place = { x: clamp(x, -40, 40), y: clamp(y, -52, 52) };
  extendTrail(ship.trail, ship.place, 320);
}

// prettier-ignore
const ROUTE = thereAndBack([
  [10, ''], [24, 'up'], [22, 'up+right'], [22, 'right'], [22, 'down+right'], [24, 'down'], [30, 'left'], [30, 'right'],
], OPPOSITES);

export default defineScene({
  title: 'Joystick handling',
  description: 'One stick flies three ships: by direct speed, with its square made round, and by acceleration.',
  frames: ROUTE.frames,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    speed: { default: 1, min: 0.1, max: 5, help: 'Pixels a frame at full deflection' },
    acceleration: { default: 0.04, min: 0.005, max: 1, help: 'Speed that the third ship gains in a frame' },
    braking: { default: 0.12, min: 0.005, max: 1, help: 'Speed that it loses in a frame with the stick against it' },
  },
  keys: STICK_KEYS,
  script: ROUTE.script,
  setup({ params }) {
    const ships = [-33, -27, -27].map((x): Ship => ({ place: { x, y: 0 }, velocity: { x: 0, y: 0 }, trail: [] }));
    rehearse(ROUTE, (keys) => fly(ships, keys, { ...params, topSpeed: params.speed }));
    return ships;
  },
  update: ({ state, keys, params }) => fly(state, keys, { ...params, topSpeed: params.speed }),
  draw: (screen, { state, keys, params }) => drawHangar(screen, state, stickFromKeys(keys), params.speed),
});
