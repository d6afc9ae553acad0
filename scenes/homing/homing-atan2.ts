import { defineScene, fixatan2, itofix, wrapAngle } from 'putpixel';
import { explainAtan2 } from '../lessons/homing-atan2.js';
import { LESSON } from '../lessons/homing.js';
import { drawMissile, fly, launch, MISSILE_PALETTE, MISSILE_PARAMS, type Missile } from './parts/missile.js';

/** Which way to turn, and the reasons. The library has this as `fixturnByAtan2`. */
function decide({ x, y, angle: heading, target }: Missile) {
  // atan2 takes y and x apart, so unlike atan(y / x) it can tell a direction from its opposite.
  const bearing = fixatan2(target.y - y, target.x - x);
  // Turning left by this much would face the target. Past half a turn, right is the shorter way.
  const leftTurn = wrapAngle(heading - bearing);
  return { bearing, leftTurn, turnsLeft: leftTurn < itofix(128) };
}

export default defineScene({
  title: 'Homing by atan2',
  description: 'A missile finds the angle to its target with atan2, and turns the shorter way towards it.',
  fps: 100,
  frames: 1000,
  seekable: true,
  palette: MISSILE_PALETTE,
  params: MISSILE_PARAMS,
  adapt: ({ explain }) => explain && LESSON,
  setup: launch,
  update: (context) => fly(context, decide(context.state).turnsLeft),
  draw(screen, context) {
    if (context.params.explain) explainAtan2(screen, context.state, decide(context.state), context.params);
    else drawMissile(screen, context);
  },
});
