import {
  blit,
  circle,
  createBitmap,
  defineScene,
  extendTrail,
  fixcartesian,
  fixtoi,
  itofix,
  line,
  putpixel,
  wrap,
  wrapAngle,
  type Vector,
} from 'putpixel';
import { EXPLAIN } from '../lessons/lesson.js';
import { explainCar, LESSON } from '../lessons/racing-car.js';

export default defineScene({
  title: 'A racing car',
  description: 'Keys change the angle and length of a velocity, and sine and cosine turn those into movement.',
  fps: 100,
  frames: 1000,
  seekable: true,
  palette: ['#000', '#00f', '#f00', '#777'],
  params: {
    topSpeed: { default: 2, min: 0, max: 50, help: 'Pixels a frame at which the throttle gives out' },
    acceleration: { default: 0.005, min: 0.0001, max: 5, help: 'Speed gained or lost in a frame' },
    turn: { default: 1, min: 0, max: 64, help: '256ths of a turn steered in a frame' },
    trail: { default: false, help: 'Leave a track behind the car' },
    explain: EXPLAIN,
  },
  adapt: ({ explain }) => explain && LESSON,
  keys: { up: 'accelerate', down: 'brake', left: 'steer left', right: 'steer right' },
  script: '0-449:up 109-142:right 242-284:left 395-459:left 495-523:right 625-645:right 754-806:right 850-999:down',
  setup: ({ params, width, height }) => ({
    x: itofix(width >> 1),
    y: itofix(height >> 1),
    velocity: { angle: 0, length: 0 },
    trail: params.trail ? createBitmap(width, height) : undefined,
    steps: [] as Vector[],
  }),
  update({ state: car, keys, params, width, height, makecol }) {
    // Steering is easy in polar form: the pedals change only the length, and the wheel only the angle.
    const { velocity } = car;
    if (keys.up && velocity.length < itofix(params.topSpeed)) velocity.length += itofix(params.acceleration);
    if (keys.down && velocity.length > 0) velocity.length -= itofix(params.acceleration);
    if (keys.left) velocity.angle = wrapAngle(velocity.angle - itofix(params.turn));
    if (keys.right) velocity.angle = wrapAngle(velocity.angle + itofix(params.turn));

    // Moving is easy in Cartesian form: x is length times cosine, and y is length times sine.
    const step = fixcartesian(velocity);
    car.x = wrap(car.x + step.x, itofix(width));
    car.y = wrap(car.y + step.y, itofix(height));
    if (car.trail) putpixel(car.trail, fixtoi(car.x), fixtoi(car.y), makecol('#777'));
    if (params.explain) extendTrail(car.steps, step, 120);
  },
  draw(screen, { state, keys, params, width, height, makecol }) {
    if (params.explain) return explainCar(screen, state, keys, params);
    const { x, y, velocity, trail } = state;
    if (trail) blit(trail, screen, 0, 0, 0, 0, width, height);
    const nose = fixcartesian({ angle: velocity.angle, length: itofix(9) });
    circle(screen, fixtoi(x), fixtoi(y), 10, makecol('#00f'));
    line(screen, fixtoi(x), fixtoi(y), fixtoi(x + nose.x), fixtoi(y + nose.y), makecol('#f00'));
  },
});
