import {
  add,
  defineScene,
  degreesToRadians,
  extendTrail,
  paintBackdrop,
  radiansDifference,
  rotate,
  stickFromKeys,
  toCartesian,
  wrap,
  wrapRadians,
  type StickKeys,
  type Vector,
} from 'putpixel';
import { PAGE, WORLD } from '../art/page.js';
import { PALETTE } from '../art/palette.js';
import { drawCircuit } from './parts/circuit.js';
import { DASHBOARD, drawRally, type Car } from './parts/rally.js';
import { rehearse, thereAndBack } from './parts/route.js';

const USUAL = { grip: 0.06, speed: 2, turn: 3 };
// Each half turns the car through 180°.
// prettier-ignore
const ROUTE = thereAndBack([[22, ''], [30, 'right'], [6, ''], [30, 'right'], [60, '']]);

const onTheGrid = (): Car => ({ x: 166, y: 31, facing: 0, travel: 0, tracks: [[], []] });

function drive(car: Car, keys: StickKeys, { grip, speed, turn }: typeof USUAL): void {
  // The wheel turns only the body. The tyres then drag the direction of travel round after it,
  // by a share of the slip on each frame. The library has that as `driftTowards`.
  car.facing = wrapRadians(car.facing + stickFromKeys(keys).x * degreesToRadians(turn));
  const slip = radiansDifference(car.travel, car.facing);
  car.travel = wrapRadians(car.travel + grip * slip);
  const { x, y } = add(car, toCartesian({ angle: car.travel, length: speed }));
  [car.x, car.y] = [wrap(x, WORLD.width), wrap(y, DASHBOARD)];
  car.tracks.forEach((track, n) => extendTrail(track, add(car, rotate({ x: -7, y: 10 * n - 5 }, car.facing)), 110));
}

export default defineScene({
  title: 'Drift car',
  description: 'A car keeps the way it faces apart from the way it travels: they part in a bend, and realign after it.',
  frames: ROUTE.frames,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    grip: { default: USUAL.grip, min: 0, max: 1, help: 'Share of the slip that the tyres take out in a frame' },
    speed: { default: USUAL.speed, min: 0.5, max: 6, help: 'Pixels driven in a frame' },
    turn: { default: USUAL.turn, min: 0, max: 12, help: 'Degrees that the body turns in a frame' },
  },
  keys: { left: 'Steer left', right: 'Steer right' },
  script: ROUTE.script,
  setup({ width, height }) {
    // The road is laid along the line that the usual car takes.
    const car = onTheGrid();
    const line: Vector[] = [];
    rehearse(ROUTE, (keys, frame) => {
      drive(car, keys, USUAL);
      if (frame % 2 === 0) line[frame / 2] = { x: car.x, y: car.y };
    });
    return { car, backdrop: paintBackdrop({ width, height }, PAGE, (pen) => drawCircuit(pen, line)) };
  },
  update: ({ state, keys, params }) => drive(state.car, keys, params),
  draw: (screen, { state }) => drawRally(screen, state.car, state.backdrop),
});
