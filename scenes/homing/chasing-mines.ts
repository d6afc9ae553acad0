import { add, clamp, defineScene, distance, multiply, stickFromKeys, type AxisChase, type Vector } from 'putpixel';
import { PALETTE } from '../art/palette.js';
import { STICK_KEYS } from '../art/stick.js';
import { drawChase, PORTS, SHIELD_RADIUS, WAVE_STEPS, type Mine } from './parts/chase.js';

/** No angles: each axis, by itself, speeds up towards the ship as far as a cap. The library has this as `chaseByAxes`. */
function chase({ place, velocity }: Mine, ship: Vector, { acceleration, cap }: Required<AxisChase>): Vector {
  return {
    x: clamp(velocity.x + Math.sign(ship.x - place.x) * acceleration, -cap, cap),
    y: clamp(velocity.y + Math.sign(ship.y - place.y) * acceleration, -cap, cap),
  };
}

/** Pixels a step on each axis: just enough to outrun a mine. */
const SHIP_SPEED = 6;

const loadMines = (): Mine[] =>
  PORTS.map(({ x, y }) => ({ path: [], place: { x, y }, velocity: { x: 0, y: 0 }, wreckAge: -1 }));

export default defineScene({
  title: 'Chasing mines',
  description: 'Mines that chase on each axis by itself are too fast on a diagonal, and weave along an axis.',
  frames: 6 * WAVE_STEPS,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    acceleration: { default: 1, min: 0.1, max: 5, help: 'Speed gained on each axis in a step' },
    cap: { default: 5, min: 1, max: 10, help: 'Most pixels a step on each axis' },
    slow: { default: 3, min: 1, max: 8, integer: true, help: 'Frames that a step takes; 1 is full speed' },
  },
  keys: STICK_KEYS,
  script: '186-215:up 228-257:down',
  setup: () => ({ ship: { x: 196, y: 164 }, mines: loadMines() }),
  update({ state, keys, frame, params }) {
    const { x, y } = add(state.ship, multiply(stickFromKeys(keys), SHIP_SPEED / params.slow));
    state.ship = { x: clamp(x, 18, 222), y: clamp(y, 18, 182) };
    if (frame % (WAVE_STEPS * params.slow) === 0) state.mines = loadMines();
    for (const mine of state.mines) {
      if (mine.wreckAge >= 0) mine.wreckAge++;
      else if (frame % params.slow === 0) {
        mine.place = add(mine.place, mine.velocity);
        mine.path.push(mine.place);
        const isSpent = mine.path.length > WAVE_STEPS - 10;
        if (isSpent || distance(mine.place, state.ship) < SHIELD_RADIUS + 6) mine.wreckAge = 0;
        else mine.velocity = chase(mine, state.ship, params);
      }
    }
  },
  draw: (screen, { state, frame, params }) => drawChase(screen, state, frame, params),
});
