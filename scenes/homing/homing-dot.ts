import { defineScene, fixcos, fixmul, fixsin } from 'putpixel';
import { explainDot } from '../lessons/homing-dot.js';
import { LESSON } from '../lessons/homing.js';
import { drawMissile, fly, launch, MISSILE_PALETTE, MISSILE_PARAMS, type Missile } from './parts/missile.js';

/** Which way to turn, and the reasons. The library has this as `fixturnByDot`. */
function decide({ x, y, angle: heading, target }: Missile) {
  // The missile faces (cos, sin). Swapping the two and negating one of them makes a quarter turn.
  const left = { x: fixsin(heading), y: -fixcos(heading) };
  // A dot product is positive when its vectors are less than a quarter turn apart.
  const product = fixmul(left.x, target.x - x) + fixmul(left.y, target.y - y);
  return { left, product, turnsLeft: product > 0 };
}

export default defineScene({
  title: 'Homing by dot product',
  description: 'A missile learns which side its target is on from the sign of a dot product, with no angle to find.',
  fps: 100,
  frames: 1000,
  seekable: true,
  palette: MISSILE_PALETTE,
  params: MISSILE_PARAMS,
  adapt: ({ explain }) => explain && LESSON,
  setup: launch,
  update: (context) => fly(context, decide(context.state).turnsLeft),
  draw(screen, context) {
    if (context.params.explain) explainDot(screen, context.state, decide(context.state), context.params);
    else drawMissile(screen, context);
  },
});
