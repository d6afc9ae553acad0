import { defineScene, rollOnTerrain, type Roller, type RollingRules, type Terrain } from 'putpixel';
import { PALETTE } from '../art/palette.js';
import { playhead, REWIND_FRAMES } from '../art/rewind.js';
import { drawValleys } from './parts/valleys.js';

/** Two slopes that meet at x = 20. Each is 4 across, 3 down and 5 long. */
const VALLEY: Terrain = { spacing: 20, heights: [0, 15, 0] };
const [BOTTOM, SINE, COSINE] = [20, 3 / 5, 4 / 5];
const MOVES = 170;

/** A move that crosses the bottom is pushed on for all of its length, and so gains what friction took. */
function rollPlainly({ x, speed }: Roller, { gravity, friction }: RollingRules): Roller {
  const push = gravity * (x < BOTTOM ? SINE : -SINE);
  const next = (speed + push) * (1 - friction);
  return { x: x + next * COSINE, speed: next, resting: false };
}

/** The ice after each move, from high on the left slope. */
function release(roll: (ice: Roller) => Roller): Roller[] {
  const moves = [{ x: 4, speed: 0, resting: false }];
  while (moves.length < MOVES) moves.push(roll(moves[moves.length - 1]));
  return moves;
}

export default defineScene({
  title: 'Ice in a valley',
  description: 'Two slopes throw a piece of ice to and fro for ever, unless a rule stops it when it crosses slowly.',
  frames: MOVES + REWIND_FRAMES,
  fps: 25,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    gravity: { default: 0.8, min: 0.1, max: 1, help: 'Downward speed gained in a move, in pixels' },
    friction: { default: 0.03, min: 0.02, max: 0.2, help: 'The share of its speed that the ice loses in a move' },
    restSpeed: {
      default: 1.2,
      min: 0,
      max: 5,
      help: 'On the right, ice that crosses the bottom slower than this stops',
    },
  },
  setup: ({ params }) => ({
    plain: release((ice) => rollPlainly(ice, params)),
    cured: release((ice) => rollOnTerrain(ice, VALLEY, params)),
  }),
  draw(screen, { state, frame }) {
    drawValleys(screen, VALLEY, state, playhead(frame, MOVES, true));
  },
});
