import { add, clamp, defineScene, distance, multiply, stepProjectile, stickFromKeys, subtract } from 'putpixel';
import { getpixel, Pen, type Projectile, type Vector } from 'putpixel';
import { PAGE } from '../art/page.js';
import { PALETTE } from '../art/palette.js';
import { drawRange, HAND, paintRange, type Solid, type Throw } from './parts/range.js';

/** The way from the hand to the crosshair is this many moves long. */
const REACH = 16;
/** Frames from a hit on the monkey until the old throws are wiped. */
const CHEER_FRAMES = 50;

const launch = (aim: Vector): Projectile => ({ position: HAND, velocity: multiply(subtract(aim, HAND), 1 / REACH) });

/** The first solid on a move. Every pixel of the way is tried, or a fast banana could jump over something thin. */
function collide({ position, velocity }: Projectile, solids: readonly Solid[]): Throw['hit'] {
  const steps = Math.max(1, Math.ceil(distance(position, add(position, velocity))));
  for (let step = 1; step <= steps; step++) {
    const place = add(position, multiply(velocity, step / steps));
    // Beyond the page, the scenery goes on as it is at the edge.
    const solid = solids.find(({ mask }) => getpixel(mask, clamp(place.x, 0, 319), clamp(place.y, 0, 199)) > 0);
    if (solid) return { name: solid.name, place, age: 0 };
  }
  return undefined;
}

export default defineScene({
  title: 'Throwing a banana',
  description: 'The player aims, which sets only the launch velocity, and the banana flies until it touches something.',
  frames: 380,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    aim: { point: [100, 50], help: 'Where the crosshair starts, on a screen of 320x200' },
    gravity: { default: 0.15, min: 0.05, max: 0.5, help: 'Downward speed gained after each move, in pixels' },
  },
  keys: { up: 'aim higher', down: 'aim lower', left: 'aim left', right: 'aim right', fire: 'throw' },
  pointer: 'aim, and click to throw',
  script: '10:fire 90-103:right 115:fire 190-195:right 196-203:up 220:fire 335-354:left 355-362:down',
  setup: (context) => ({
    ...paintRange(context),
    aim: { ...context.params.aim },
    pointerWas: { x: 0, y: 0 },
    throws: [] as Throw[],
  }),
  update({ state, keys, pointer, params }) {
    const isPointed = pointer.pressed || distance(pointer, state.pointerWas) > 0;
    state.pointerWas = pointer;
    const { x, y } = isPointed
      ? new Pen(state.backdrop, PAGE).fromScreen(pointer)
      : add(state.aim, stickFromKeys(keys));
    state.aim = { x: clamp(x, 0, 319), y: clamp(y, 0, 183) };

    const last = state.throws.at(-1);
    if (pointer.pressed || (keys.fire && (!last || last.hit))) {
      state.throws = [...state.throws.slice(-2), { flight: [launch(state.aim)] }];
    } else if (last && !last.hit) {
      const banana = last.flight[last.flight.length - 1];
      last.hit = collide(banana, state.solids);
      if (!last.hit) last.flight.push(stepProjectile(banana, params.gravity));
    } else if (last?.hit && ++last.hit.age > CHEER_FRAMES && last.hit.name === 'monkey') state.throws = [];
  },
  draw: (screen, { state }) => drawRange(screen, state, launch(state.aim).velocity),
});
