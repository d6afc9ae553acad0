import { defineScene, hypot, multiply, type StickKeys, type Vector } from 'putpixel';
import { BLUE, PALETTE } from '../art/palette.js';
import { drawCompass } from './compass.js';
import { marine } from './racetrack.js';

/** The move for some keys, in which x is to the right and y is ahead. Each key adds its part, whatever else is held. */
function moveFor(keys: StickKeys, { forward, strafe, corrected }: Speeds): Vector {
  const move = { x: 0, y: 0 };
  if (keys.up) move.y += forward;
  if (keys.down) move.y -= forward;
  if (keys.right) move.x += strafe;
  if (keys.left) move.x -= strafe;
  const speed = hypot(move.x, move.y);
  return corrected && speed > 0 ? multiply(move, forward / speed) : move;
}

type Speeds = { forward: number; strafe: number; corrected: boolean };

const EIGHT = ['up', 'up+right', 'right', 'down+right', 'down', 'down+left', 'left', 'up+left'];
const HOLD = 40;

export default defineScene({
  title: 'Eight directions',
  description: "Doom's four keys give eight moves, and the four that take two keys are the longest.",
  frames: HOLD * EIGHT.length,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    forward: { default: 50, min: 10, max: 99, integer: true, help: 'The forward speed' },
    strafe: { default: 40, min: 10, max: 99, integer: true, help: 'The sideways speed' },
    corrected: { default: false, help: 'Let the keys choose only the direction, as later games do' },
  },
  keys: { up: 'forward', down: 'back', left: 'strafe left', right: 'strafe right' },
  script: EIGHT.map((keys, n) => `${HOLD * n}-${HOLD * n + HOLD - 1}:${keys}`).join(' ') + ` ${HOLD * EIGHT.length}:up`,
  setup: ({ params }) => ({
    sprite: marine(BLUE),
    moves: EIGHT.map((keys) => moveFor(Object.fromEntries(keys.split('+').map((key) => [key, true])), params)),
  }),
  draw(screen, { state, params, keys }) {
    drawCompass(screen, { ...state, ...params, keys, move: moveFor(keys, params) });
  },
});
