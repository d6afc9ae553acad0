import {
  add,
  blit,
  defineScene,
  dot,
  ease,
  extendTrail,
  multiply,
  paintBackdrop,
  Pen,
  subtract,
  type Vector,
  wrap,
} from 'putpixel';
import { PAGE } from '../art/page.js';
import { PALETTE } from '../art/palette.js';
import {
  BALL_RADIUS,
  collide,
  createCushions,
  heading,
  rackBalls,
  type Ball,
  type Bounce,
  type Cushion,
} from './parts/pool-balls.js';
import { drawAim, drawAngles, drawBalls, drawBounce, drawCue, drawTable, drawTrails } from './parts/pool-room.js';

/** A ball leaves as far to one side of the normal as it came from the other. The library has this as `reflectDegrees`. */
function reflect(degrees: number, normal: number): number {
  const cameFrom = degrees + 180;
  return wrap(normal + (normal - cameFrom), 360);
}

const FRAMES = 360;
/** The frame on which the cue strikes, and how many the balls take to return to their spots. */
const [STRIKE, RERACK] = [24, 30];
/** The share of its speed that a ball keeps from one frame to the next. */
const ROLL = 0.994;

/** The fault to avoid: at speed 2, every heading from 1° to 29° becomes the same flat run along the x axis. */
const wholePixels = ({ x, y }: Vector): Vector => ({ x: Math.trunc(x), y: Math.trunc(y) });

/** Moves a ball for one frame, and gives its bounce if it met a cushion. */
function move(ball: Ball, cushions: readonly Cushion[], truncate = false): Bounce | undefined {
  const velocity = multiply(heading(ball.degrees), ball.speed);
  ball.place = add(ball.place, truncate ? wholePixels(velocity) : velocity);
  let bounce: Bounce | undefined;
  for (const { start, normal } of cushions) {
    const overlap = BALL_RADIUS - dot(subtract(ball.place, start), heading(normal));
    if (overlap <= 0) continue;
    ball.place = add(ball.place, multiply(heading(normal), overlap));
    // A ball that is already leaving must not be turned back in.
    if (dot(heading(ball.degrees), heading(normal)) >= 0) continue;
    bounce = { place: ball.place, normal, before: ball.degrees, after: reflect(ball.degrees, normal) };
    ball.degrees = bounce.after;
  }
  return bounce;
}

/** The first bounce that a shot would make on an empty table. */
function foresee(degrees: number, cushions: readonly Cushion[]): Bounce {
  const ghost = { ...rackBalls(degrees)[0], speed: 1 };
  let bounce: Bounce | undefined;
  while (!bounce) bounce = move(ghost, cushions);
  return bounce;
}

export default defineScene({
  title: 'Bouncing off cushions',
  description:
    "A ball's velocity is an angle and a length, and a bounce mirrors that angle about the cushion's normal.",
  frames: FRAMES,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    angle: {
      default: 56,
      min: 0,
      max: 359,
      integer: true,
      help: "The white ball's heading, in degrees anticlockwise",
    },
    speed: { default: 4, min: 0.1, max: 6, help: 'Pixels a frame at which it leaves the cue' },
    slant: { default: 35, min: 10, max: 55, integer: true, help: 'Degrees by which the corner cushions slope' },
    truncate: { default: false, help: 'Cut velocity to whole pixels, which bends the balls off their angles' },
  },
  // The origin is the middle of the table and y is up. Only the drawing knows that the screen differs.
  setup({ params, width, height }) {
    const cushions = createCushions(params.slant);
    const aim = foresee(params.angle, cushions);
    const backdrop = paintBackdrop({ width, height }, PAGE, (pen) => drawTable(pen, cushions));
    return { cushions, aim, backdrop, balls: rackBalls(params.angle), bounce: aim };
  },
  update({ state, params, frame }) {
    const age = frame % FRAMES;
    if (age === 0) state.balls = rackBalls(params.angle);
    if (age === STRIKE) state.balls[0].speed = params.speed;
    state.balls.forEach((ball, n) => {
      for (const other of state.balls.slice(n + 1)) collide(ball, other);
      const bounce = move(ball, state.cushions, params.truncate);
      if (bounce && n === 0) state.bounce = bounce;
      ball.speed *= ROLL;
      extendTrail(ball.trail, ball.place, n === 0 ? 90 : 30);
    });
    if (age >= FRAMES - RERACK) state.bounce = state.aim;
  },
  draw(screen, { state: { backdrop, balls, bounce, aim }, frame }) {
    const pen = new Pen(screen, PAGE);
    const age = frame % FRAMES;
    const racked = ease((age - FRAMES + RERACK) / RERACK);
    blit(backdrop, screen, 0, 0, 0, 0, screen.width, screen.height);
    if (racked === 0) drawTrails(pen, balls);
    if (age < STRIKE || racked > 0) drawAim(pen, aim);
    drawBounce(pen, bounce);
    drawBalls(pen, balls, racked);
    drawCue(pen, aim.before, racked > 0 ? age - FRAMES - STRIKE : age - STRIKE);
    drawAngles(pen, bounce);
  },
});
