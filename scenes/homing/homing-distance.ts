import { defineScene, degreesToRadians, distance, flyMissile, launchMissile, type Vector } from 'putpixel';
import { PALETTE } from '../art/palette.js';
import { playhead, REWIND_FRAMES } from '../art/rewind.js';
import { drawTrials, type Trial } from './parts/trials.js';

const FRAMES = 130;
const SPEED = 2;
const HIT_RADIUS = 8;

/** The target is at the origin. A missile flies straight until it is `minimum` from there, and chases from then on. */
function tryFrom(start: Vector, maxTurn: number, minimum: number): Trial {
  const target = { x: 0, y: 0 };
  let [missile, isChasing] = [launchMissile(start, 0), distance(start, target) >= minimum];
  const flight = [{ missile, isChasing }];
  while (flight.length < FRAMES && distance(missile, target) > HIT_RADIUS) {
    isChasing ||= distance(missile, target) >= minimum;
    missile = flyMissile(missile, isChasing ? target : undefined, { speed: SPEED, maxTurn });
    flight.push({ missile, isChasing });
  }
  return { minimum, flight, hasHit: distance(missile, target) <= HIT_RADIUS };
}

export default defineScene({
  title: 'A minimum distance before the chase',
  description: 'A missile that first gets a whole turning circle away from its target has room to come round and hit.',
  frames: FRAMES + REWIND_FRAMES,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    turn: { default: 5, min: 4, max: 20, help: 'Degrees turned in a frame on full lock' },
    minimum: { default: 2, min: 0, max: 3, help: 'The distance to reach before the chase, in turning radii' },
    x: { default: 4, min: -40, max: 40, help: 'Pixels that the target is ahead of the launch' },
    y: { default: 24, min: -40, max: 40, help: 'Pixels that the target is to its right' },
  },
  setup({ params: { turn, minimum, x, y } }) {
    const maxTurn = degreesToRadians(turn);
    const radius = SPEED / maxTurn;
    return { radius, trials: [0, minimum * radius].map((least) => tryFrom({ x: -x, y: -y }, maxTurn, least)) };
  },
  draw: (screen, { state, frame }) => drawTrials(screen, state, playhead(frame, FRAMES, true)),
});
