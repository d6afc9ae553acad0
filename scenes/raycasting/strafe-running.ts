import { add, defineScene, multiply, Pen, radiansToDegrees, rotate, sin, toPolar, type Vector } from 'putpixel';
import { PAGE } from '../art/page.js';
import { BLUE, GREEN, GREY, PALETTE, PINK, RED, SLATE, WHITE, YELLOW } from '../art/palette.js';
import { playhead, REWIND, REWIND_FRAMES } from '../art/rewind.js';
import { drawTrack, FINISH_X, LANE_HEIGHT, LANE_TOP, marine, START_X } from './racetrack.js';

/** Frames: the wait on the line, the time that running forward takes, and the whole race. */
const [READY, PLAIN_TIME, RACE] = [20, 125, 210];
const LENGTH = FINISH_X - START_X;

/** Each runner's move in its own terms: x is forward and y is to its right. */
function entrants(forward: number, strafe: number) {
  const both = { x: forward, y: strafe };
  return [
    { name: 'Forward only', armor: BLUE, move: { x: forward, y: 0 } },
    { name: 'Forward + strafe', armor: RED, move: both },
    { name: 'Corrected', armor: GREEN, move: multiply(both, forward / toPolar(both).length) },
  ];
}

export default defineScene({
  title: 'Strafe-running',
  description: "Doom adds a sideways step to a forward one, so a runner who faces off the track's line wins the race.",
  frames: RACE,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    forward: { default: 50, min: 10, max: 99, help: 'The forward speed' },
    strafe: { default: 40, min: 0, max: 99, help: 'The sideways speed' },
    rewind: REWIND,
  },
  adapt: ({ rewind }) => rewind && { frames: RACE + REWIND_FRAMES },

  setup: ({ params }) =>
    entrants(params.forward, params.strafe).map((entrant) => {
      const { angle, length } = toPolar(entrant.move);
      // Turning left by the move's own angle points the move straight down the track.
      return { ...entrant, sprite: marine(entrant.armor), facing: -angle, speed: length, covered: 0 };
    }),

  update({ state, params, frame }) {
    const pace = LENGTH / PLAIN_TIME / params.forward;
    const steps = Math.max(0, playhead(frame, RACE, params.rewind) + 1 - READY);
    for (const runner of state) {
      const step = rotate(runner.move, runner.facing).x * pace;
      runner.covered = Math.min(LENGTH, steps * step);
    }
  },

  draw(screen, { state, params: { forward, strafe } }) {
    const pen = new Pen(screen, PAGE);
    drawTrack(pen);
    pen.text('The diagonal is the longest side', { x: 160, y: 8 }, WHITE, { align: 'center' });
    pen.text(`forward ${forward}`, { x: 110, y: 188 }, YELLOW[5], { align: 'right' });
    pen.text(`strafe ${strafe}`, { x: 160, y: 188 }, PINK[5], { align: 'center' });
    pen.text('their sum', { x: 210, y: 188 }, WHITE);

    state.forEach(({ name, armor, move, sprite, facing, speed, covered }, lane) => {
      const top = LANE_TOP + lane * LANE_HEIGHT;
      const place = { x: START_X + covered, y: top + 34 };
      pen.text(name, { x: 4, y: top + 5 }, armor[6]);
      pen.text(speed.toFixed(2), { x: 4, y: top + 19 }, WHITE, { scale: 2 });
      pen.text(`turned ${radiansToDegrees(Math.abs(facing)).toFixed(2)}°`, { x: 4, y: top + 39 }, SLATE[7]);

      pen.box({ x: START_X, y: place.y - 1 }, covered, 3, armor[2]);
      const stride = 7 * sin(covered / 3);
      for (const side of [-1, 1]) pen.disc({ x: place.x + side * stride, y: place.y + side * 4 }, 3, GREY[3]);

      const tip = (part: Vector): Vector => add(place, multiply(rotate(part, facing), 56 / state[1].speed));
      if (covered < LENGTH - 1e-6) {
        const corner = tip({ x: move.x, y: 0 });
        pen.arrow(place, tip(move), WHITE);
        pen.arrow(place, corner, YELLOW[5]);
        if (move.y > 0) pen.arrow(corner, tip(move), PINK[5]);
      } else {
        const seconds = (PLAIN_TIME * forward) / speed / 50;
        pen.text(`${seconds.toFixed(2)} s`, { x: FINISH_X - 20, y: top + 10 }, armor[6], { align: 'right', scale: 2 });
      }
      pen.sprite(sprite, place, { radians: facing, scale: 1.4, pivot: { x: 9, y: 9 } });
    });
  },
});
