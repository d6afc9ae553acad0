import {
  add,
  AMIGA_PIXEL,
  clamp,
  defineScene,
  distance,
  fixtof,
  Pen,
  radiansFrom256ths,
  sineTable,
  tableSine,
  type Vector,
} from 'putpixel';
import { drawBall } from '../art/globe.js';
import { PAGE } from '../art/page.js';
import { BLUE, GREEN, ORANGE, PALETTE, PINK, PURPLE, WHITE, YELLOW } from '../art/palette.js';
import { drawDashboard } from '../art/panels.js';
import { alien } from '../art/ships.js';
import { drawStarfield } from '../art/starfield.js';

/** 256 directions, in which $4000 stands for 1. */
const SINES = sineTable(0x4000, 256);

/**
 * A speed in which $0400 is one pixel has 10 binary places, and a sine has 14. A shift by 8 leaves the 16 of fixed point.
 * The library has this as `amigaVelocity`.
 */
function velocityOf(direction: number, speed: number): Vector {
  return {
    x: (speed * tableSine(SINES, direction + 64)) >> 8,
    y: (speed * tableSine(SINES, direction)) >> 8,
  };
}

const CENTER = { x: 160, y: 92 };
const DASHBOARD = 184;
const PAINTS = [ORANGE, GREEN, PINK, PURPLE];
/** Frames from one squadron to the next, and from one ship to the next. */
const FRAMES = 150;
const DELAY = 11;
/** Long enough for the slowest spiral to leave the screen. */
const FLIGHT_FRAMES = 1024;

const hex = (value: number): string => `$${value.toString(16).toUpperCase().padStart(4, '0')}`;

/** A place for each frame of a ship that sets off from the centre, turns steadily and gathers speed. */
function fly(direction: number, { turn, boost }: { turn: number; boost: number }): Vector[] {
  let fixed = { x: 0, y: 0 };
  return Array.from({ length: FLIGHT_FRAMES }, (_, age) => {
    fixed = add(fixed, velocityOf(direction + turn * age, boost * age));
    return add(CENTER, { x: fixtof(fixed.x), y: fixtof(fixed.y) });
  });
}

export default defineScene({
  title: 'A spiral formation',
  description:
    "Ships that turn steadily while gathering speed spiral out from the centre, in the Amiga's integer arithmetic.",
  frames: FRAMES,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    arms: { default: 2, min: 1, max: 4, integer: true, help: 'Spirals that leave the centre' },
    ships: { default: 4, min: 1, max: 13, integer: true, help: 'Ships in each squadron' },
    turn: { default: 2, min: -3, max: 3, integer: true, help: '256ths of a turn each frame, clockwise' },
    boost: { default: 32, min: 16, max: 32, integer: true, help: 'Speed gained each frame, where 1024 is one pixel' },
  },
  setup: ({ params }) =>
    Array.from({ length: params.arms }, (_, arm) => {
      const direction = Math.floor((256 * arm) / params.arms);
      return { direction, path: fly(direction, params), paint: PAINTS[arm] };
    }),
  draw(screen, { frame, params: { ships, turn, boost }, state: arms }) {
    const pen = new Pen(screen, PAGE);
    const leaderAge = (frame % FRAMES) + 30;
    drawStarfield(pen, 6);
    for (const { path, paint } of arms) path.forEach((place) => pen.dot(place, paint[3]));

    for (const { direction, path, paint } of arms) {
      for (let lead = leaderAge - FRAMES; lead < FLIGHT_FRAMES; lead += FRAMES) {
        for (let age = lead - DELAY * (ships - 1); age <= lead; age += DELAY) {
          if (age < 0) continue;
          // Growing as they leave the centre, the ships seem to come nearer.
          const scale = clamp(distance(CENTER, path[age]) / 60, 0.3, 1.25);
          pen.sprite(alien(paint), path[age], { radians: radiansFrom256ths(direction + turn * age), scale });
        }
      }
    }

    drawBall(pen, CENTER, 11, BLUE);

    const speed = boost * leaderAge;
    const y = DASHBOARD + 5;
    drawDashboard(pen, DASHBOARD);
    pen.text('$0400 × $4000 >> 8 is one pixel', { x: 8, y }, WHITE);
    pen.text(`speed ${hex(speed)}`, { x: 210, y }, YELLOW[6]);
    pen.text(`= ${(speed / AMIGA_PIXEL).toFixed(1)}`, { x: 280, y }, YELLOW[6]);
  },
});
