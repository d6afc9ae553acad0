import { defineScene, degreesToRadians, distance, flyMissile, launchMissile, radiansDifference } from 'putpixel';
import { radiansToDegrees, subtract, toPolar, type HomingMissile, type Vector } from 'putpixel';
import { PALETTE } from '../art/palette.js';
import { drawSalvo, FRAMES, moveRaiders, MUZZLE, raid, type Raider, type Shot } from './parts/salvo.js';

/** What a target costs a missile, by each rule. It takes the cheapest. */
const COSTS = {
  nearest: (missile: HomingMissile, target: Vector) => distance(missile, target),
  ahead: (missile: HomingMissile, target: Vector) =>
    Math.abs(radiansToDegrees(radiansDifference(missile.heading, toPolar(subtract(target, missile)).angle))),
};

function choose(shot: Shot, candidates: Raider[], rule: keyof typeof COSTS): void {
  const offers = candidates.map((raider) => ({ raider, cost: COSTS[rule](shot.missile, raider) }));
  offers.sort((a, b) => a.cost - b.cost);
  shot.target = offers.at(0)?.raider;
  shot.choice = { from: shot.missile, offers, age: 0 };
}

const GUIDANCE = { speed: 2, maxTurn: degreesToRadians(4), breakFrames: 14 };
/** Pixels that a missile flies forwards before it looks for a target. */
const RUN_OUT = 24;
const LAUNCHES = [6, 46, 86, 126];

export default defineScene({
  title: 'Choosing a target',
  description: 'Each missile takes the best target that no other has, or flies straight on until there is one.',
  frames: FRAMES,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    rule: { default: 'nearest', choices: ['nearest', 'ahead'], help: 'Prefer the least distance, or the least turn' },
    claim: { default: true, help: 'Pass over a target that another missile is chasing' },
  },
  setup: () => ({ raiders: raid(), shots: [] as Shot[] }),
  update({ state, params: { rule, claim }, frame }) {
    const time = frame % FRAMES;
    if (time === 0) Object.assign(state, { raiders: raid(), shots: [] });
    if (LAUNCHES.includes(time)) state.shots.push({ missile: launchMissile(MUZZLE, 0), trail: [], hitAge: -1 });
    const inView = moveRaiders(state.raiders, time);

    for (const shot of state.shots) {
      if (shot.choice) shot.choice.age++;
      if (shot.hitAge >= 0) {
        shot.hitAge++;
        continue;
      }
      if (shot.missile.flown >= RUN_OUT && (!shot.target || shot.target.isHit)) {
        const isTaken = (raider: Raider): boolean => claim && state.shots.some(({ target }) => target === raider);
        const free = inView.filter((raider) => !raider.isHit && !isTaken(raider));
        choose(shot, free, rule);
      }
      shot.missile = flyMissile(shot.missile, shot.target, GUIDANCE);
      shot.trail.push(shot.missile);
      if (shot.target && distance(shot.missile, shot.target) < 10) [shot.hitAge, shot.target.isHit] = [0, true];
    }
  },
  draw: (screen, { state, params, frame }) => drawSalvo(screen, state, params.rule, frame % FRAMES),
});
