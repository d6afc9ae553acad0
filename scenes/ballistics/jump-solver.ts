import { defineScene, paintBackdrop, type FlightPlan, type Projectile } from 'putpixel';
import { PAGE } from '../art/page.js';
import { PALETTE } from '../art/palette.js';
import { drawJumpers, DROPS, jumpAt, JUMPS, TURN_FRAMES } from './parts/jumpers.js';
import { drawMeadow } from './parts/meadow.js';

/**
 * The vertical speed that ends `drop` lower after so many moves. Gravity adds 0, 1, 2… helpings to those moves, which is
 * (moves - 1) / 2 on average. The library has this in `launchVelocity` and `createJumpTable`.
 */
function launchSpeed(drop: number, { gravity, moves }: FlightPlan): number {
  return drop / moves - (gravity * (moves - 1)) / 2;
}

export default defineScene({
  title: 'Solving a jump',
  description: 'A puppy works out the launch speed that lands it on move 16, and a frog looks the same speed up.',
  frames: TURN_FRAMES * JUMPS.length,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    gravity: { default: 1.2, min: 0.5, max: 3, help: 'Downward speed gained after each move, in pixels' },
    moves: { default: 16, min: 4, max: 32, integer: true, help: 'The move on which every jump lands' },
  },
  setup: ({ params, width, height }) => ({
    backdrop: paintBackdrop({ width, height }, PAGE, drawMeadow),
    table: Object.fromEntries(DROPS.map((drop) => [drop, launchSpeed(drop, params)])),
    launches: [] as Projectile[],
  }),
  update({ state, params, frame }) {
    if (frame % TURN_FRAMES !== 0) return;
    const { from, to, drop } = jumpAt(frame);
    const x = (to.x - from.x) / params.moves;
    const byFormula = { x, y: launchSpeed(drop, params) };
    const byTable = { x, y: state.table[drop] };
    state.launches = [byFormula, byTable].map((velocity) => ({ position: from, velocity }));
  },
  draw: (screen, { state, frame, params }) => drawJumpers(screen, state, frame, params),
});
