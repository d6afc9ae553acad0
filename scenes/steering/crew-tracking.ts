import { add, defineScene, degreesToRadians, distance, extendTrail, subtract, toCartesian } from 'putpixel';
import { toPolar, turnTowards, type Vector } from 'putpixel';
import { PALETTE } from '../art/palette.js';
import { crewAt, drawHunt, FRAMES, hatch, type Meanie } from './parts/hunt.js';

/** One frame of a meanie: find the nearest of the crew, turn towards its bearing, and move along the heading. */
function track(meanie: Meanie, crew: readonly Vector[], speed: number, maxTurn: number): void {
  meanie.prey = [...crew].sort((a, b) => distance(meanie.place, a) - distance(meanie.place, b)).at(0);
  if (meanie.prey) {
    const bearing = toPolar(subtract(meanie.prey, meanie.place)).angle;
    meanie.heading = turnTowards(meanie.heading, bearing, maxTurn);
  }
  meanie.place = add(meanie.place, toCartesian({ angle: meanie.heading, length: speed }));
  extendTrail(meanie.trail, meanie.place, FRAMES);
}

const CATCH_RADIUS = 10;

export default defineScene({
  title: 'Meanies tracking the crew',
  description: 'Each meanie keeps a heading and a speed, and turns towards whichever of the running crew is nearest.',
  frames: FRAMES,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    speed: { default: 1.3, min: 0.2, max: 3, help: 'Pixels that a meanie moves in a frame' },
    turn: { default: 2, min: 0.5, max: 45, help: 'Most degrees that it turns in a frame' },
  },
  setup: () => ({ meanies: hatch(), caught: [] as number[] }),
  update({ state, params: { speed, turn }, frame }) {
    const time = frame % FRAMES;
    if (time === 0) Object.assign(state, { meanies: hatch(), caught: [] });
    for (const meanie of state.meanies) {
      if (meanie.catchAge >= 0) {
        meanie.catchAge++;
        continue;
      }
      const crew = crewAt(time, state.caught);
      track(meanie, crew, speed, degreesToRadians(turn));
      const victim = crew.find((member) => distance(member, meanie.place) < CATCH_RADIUS);
      if (!victim) continue;
      state.caught.push(victim.number);
      meanie.catchAge = 0;
    }
  },
  draw: (screen, { state, frame }) => drawHunt(screen, state, frame % FRAMES),
});
