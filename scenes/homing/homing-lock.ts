import { add, atan2, clamp, cos, defineScene, degreesToRadians, distance, extendTrail, launchMissile } from 'putpixel';
import { radiansDifference, sin, wrapRadians, type HomingMissile, type MissileGuidance, type Vector } from 'putpixel';
import { PALETTE } from '../art/palette.js';
import { ageAt, BAYS, drawBays, MUZZLE, ROUND_FRAMES, TARGET, type Shot } from './parts/bays.js';

/** The missile one frame later. The library has this as `flyMissile`. */
function fly(missile: HomingMissile, target: Vector | undefined, guidance: Required<MissileGuidance>): HomingMissile {
  const { speed, maxTurn, breakFrames, runOut } = guidance;
  const { x, y, flown } = missile;

  // It turns towards the target, but only so fast: on full lock it flies a circle of radius speed / maxTurn.
  // The run-out is one cure for a target inside that circle. The missile leaves it behind before it steers.
  const isSteering = target && flown >= runOut && missile.straightFrames === 0;
  const gap = isSteering ? radiansDifference(missile.heading, atan2(target.y - y, target.x - x)) : 0;
  const turn = clamp(gap, -maxTurn, maxTurn);
  const heading = wrapRadians(missile.heading + turn);

  // The other cure counts the turning on full lock, and after a whole circle flies straight, which moves the circle.
  let lockedTurn = turn === gap ? 0 : turn + (turn * missile.lockedTurn > 0 ? missile.lockedTurn : 0);
  let straightFrames = Math.max(0, missile.straightFrames - 1);
  if (breakFrames > 0 && Math.abs(lockedTurn) >= WHOLE_CIRCLE) [lockedTurn, straightFrames] = [0, breakFrames];

  const place = { x: x + speed * cos(heading), y: y + speed * sin(heading) };
  return { ...place, heading, flown: flown + speed, lockedTurn, straightFrames };
}

/** Less an allowance for rounding, so that 72 turns of 5° make one. */
const WHOLE_CIRCLE = 2 * Math.PI - 1e-9;
/** Missiles leave the ship forwards, and pick their target this many frames later. */
const LOCK_ON_FRAME = 16;
const SPEED = 2.5;

const loaded = (n: number): Shot => ({ missile: launchMissile(add(BAYS[n].corner, MUZZLE), 0), trail: [], hitAge: -1 });

export default defineScene({
  title: 'Breaking a homing lock',
  description: 'A naive missile circles a near target for ever, while one that breaks its lock or runs out first hits.',
  frames: ROUND_FRAMES,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    turn: { default: 5, min: 1, max: 20, help: 'Degrees turned in a frame on full lock' },
    straight: {
      default: 14,
      min: 0,
      max: 60,
      integer: true,
      help: 'Frames that Uridium 2 flies straight after a whole circle',
    },
    runout: { default: 80, min: 0, max: 200, help: 'Pixels that SlapFight flies straight after launch' },
  },
  setup: () => BAYS.map((_, n) => loaded(n)),
  update({ state: shots, frame, params }) {
    const age = ageAt(frame);
    BAYS.forEach(({ corner, hasTarget, breaksLock, runsOut }, n) => {
      const shot = shots[n];
      if (age <= 0 || (!hasTarget && age % 72 === 0)) shots[n] = loaded(n);
      else if (shot.hitAge >= 0) shot.hitAge++;
      else {
        const target = hasTarget && age > LOCK_ON_FRAME ? add(corner, TARGET) : undefined;
        const cures = { breakFrames: breaksLock ? params.straight : 0, runOut: runsOut ? params.runout : 0 };
        shot.missile = fly(shot.missile, target, { speed: SPEED, maxTurn: degreesToRadians(params.turn), ...cures });
        extendTrail(shot.trail, shot.missile, ROUND_FRAMES);
        if (target && distance(shot.missile, target) < 12) shot.hitAge = 0;
      }
    });
  },
  draw: (screen, { state, frame }) => drawBays(screen, state, frame),
});
