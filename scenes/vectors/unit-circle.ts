import {
  acos,
  atan,
  clamp,
  defineScene,
  degreesToRadians,
  dot,
  ease,
  hypot,
  Pen,
  rotate,
  toCartesian,
  toPolar,
} from 'putpixel';
import { PAGE } from '../art/page.js';
import { PALETTE } from '../art/palette.js';
import { drawDiagram, drawReadout, type Measures } from './parts/vector-diagram.js';

/** Frames for which the vector rests in each quadrant, and then takes to reach the next. */
const [REST, MOVE] = [40, 50];

export default defineScene({
  title: 'Anatomy of a vector',
  description: 'A turning vector as x and y and as length and angle, and why that angle needs atan2 rather than atan.',
  frames: 4 * (REST + MOVE),
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    x: { default: 3, min: -9, max: 9, help: "The vector's x at the start" },
    y: { default: 2, min: -9, max: 9, help: "The vector's y at the start, upwards" },
    other: { default: 75, min: 0, max: 360, help: 'Direction of the second vector, in degrees' },
  },
  setup: () => ({}) as Measures,
  update({ state, frame, params }) {
    const quadrant = Math.floor(frame / (REST + MOVE)) % 4;
    const eased = ease(((frame % (REST + MOVE)) - REST) / MOVE);
    const a = rotate({ x: params.x, y: params.y }, ((quadrant + eased) * Math.PI) / 2);
    const b = toCartesian({ angle: degreesToRadians(params.other), length: 1 });

    // `toPolar` is Pythagoras for the length and atan2 for the angle.
    const { angle, length } = toPolar(a);
    Object.assign(state, { a, b, angle, length });
    // Dividing loses the signs: (-3, -2) has the slope of (3, 2), so on the left atan is half a turn out.
    state.atanAngle = length === 0 ? 0 : atan(a.y / a.x);
    // The dot product is both lengths times the cosine of the angle between. Rounding can push that cosine past 1.
    state.between = length === 0 ? 0 : acos(clamp(dot(a, b) / (length * hypot(b.x, b.y)), -1, 1));
  },
  draw(screen, { state }) {
    const pen = new Pen(screen, PAGE);
    drawDiagram(pen, state);
    drawReadout(pen, state);
  },
});
