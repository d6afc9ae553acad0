import { add, clamp, defineScene, distance, multiply, stickFromKeys, type Vector } from 'putpixel';
import { PALETTE } from '../art/palette.js';
import { STICK_KEYS } from '../art/stick.js';
import { drawSwathe, LAYING, layerAt, SHIELD_RADIUS, type Mine } from './parts/swathe.js';

/** A mine's next velocity. Each axis, by itself, gains 1 towards the ship, as far as the cap. */
function chase({ place, velocity }: Mine, ship: Vector, cap: number): Vector {
  return {
    x: clamp(velocity.x + Math.sign(ship.x - place.x), -cap, cap),
    y: clamp(velocity.y + Math.sign(ship.y - place.y), -cap, cap),
  };
}

const FRAMES = 150;

export default defineScene({
  title: 'A swathe of mines',
  description: 'A minelayer sows mines that chase on each axis by itself, and only a faster ship stays ahead of them.',
  frames: FRAMES,
  fps: 25,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    mines: { default: 12, min: 1, max: 40, integer: true, help: 'Mines in the swathe' },
    cap: { default: 5, min: 1, max: 10, help: 'Most pixels that a mine moves in a frame, on each axis' },
    speed: { default: 6, min: 1, max: 10, help: 'Pixels that the ship moves in a frame, on each axis' },
  },
  keys: STICK_KEYS,
  script: '1-80:right 52-57:up 68-73:down',
  setup: () => ({ ship: { x: 0, y: 92 }, speed: 0, mines: [] as Mine[] }),
  update({ state, keys, params, frame }) {
    const step = multiply(stickFromKeys(keys), params.speed);
    state.ship = { x: state.ship.x + step.x, y: clamp(state.ship.y + step.y, 20, 150) };
    state.speed = Math.abs(step.x);

    for (const mine of state.mines) {
      if (mine.wreckAge >= 0 || distance(mine.place, state.ship) < SHIELD_RADIUS + 4) mine.wreckAge++;
      else {
        mine.velocity = chase(mine, state.ship, params.cap);
        mine.place = add(mine.place, mine.velocity);
      }
    }

    const time = frame % FRAMES;
    if (time === 0) state.mines = [];
    while (state.mines.length < params.mines * clamp((time - LAYING.start) / LAYING.frames, 0, 1)) {
      state.mines.push({ place: layerAt(state.ship, time), velocity: { x: 0, y: 0 }, wreckAge: -1 });
    }
  },
  draw: (screen, { state, params, frame }) => drawSwathe(screen, state, params.cap, frame % FRAMES),
});
