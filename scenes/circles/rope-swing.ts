import {
  add,
  arcPoints,
  blit,
  cos,
  defineScene,
  degreesToRadians,
  hypot,
  lerp,
  paintBackdrop,
  Pen,
  rotate,
  toCartesian,
  type Vector,
} from 'putpixel';
import { PAGE } from '../art/page.js';
import { PALETTE, SAND, TEAL, WHITE, YELLOW } from '../art/palette.js';
import { EXPLORER, EXPLORER_HEIGHT } from './parts/explorer.js';
import { drawGorge, drawRope } from './parts/gorge.js';

/** Frames for the rope to swing across and back. */
const PERIOD = 200;
const ANCHOR = { x: 160, y: 24 };
const DOWN = Math.PI / 2;

export default defineScene({
  title: 'Swinging on a rope',
  description: 'Turning the vector from anchor to player a little on every frame makes a swing of constant length.',
  frames: PERIOD,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    length: { default: 112, min: 60, max: 120, help: 'Length of the rope in pixels' },
    swing: { default: 50, min: 25, max: 70, help: 'Degrees that the rope swings to each side' },
    guides: { default: true, help: "Show the rope's x, y and length, and the arc that it sweeps" },
  },
  setup({ params, width, height }) {
    const rope = toCartesian({ angle: DOWN + degreesToRadians(params.swing), length: params.length });
    const reach = { x: -rope.x, y: rope.y };
    const gorge = { anchor: ANCHOR, halfGap: reach.x - 5, ground: ANCHOR.y + reach.y + EXPLORER_HEIGHT };
    return { rope, reach, backdrop: paintBackdrop({ width, height }, PAGE, (pen) => drawGorge(pen, gorge)) };
  },
  update({ state, frame, params }) {
    if (frame === 0) return;
    const leanAt = (when: number): number => degreesToRadians(params.swing) * cos((2 * Math.PI * when) / PERIOD);
    // The rotation matrix turns x and y directly, with no trip through atan2 and a square root.
    state.rope = rotate(state.rope, leanAt(frame) - leanAt(frame - 1));
  },
  draw(screen, { state: { rope, reach, backdrop }, frame, params }) {
    const pen = new Pen(screen, PAGE);
    const end = add(ANCHOR, rope);
    const grip = ANCHOR.y + reach.y;
    blit(backdrop, screen, 0, 0, 0, 0, screen.width, screen.height);

    if (params.guides) {
      const swing = degreesToRadians(params.swing);
      const corner = { x: ANCHOR.x, y: end.y };
      for (const dot of arcPoints(ANCHOR, params.length, DOWN - swing, DOWN + swing)) pen.dot(dot, SAND[7]);
      pen.line(ANCHOR, corner, TEAL[6]);
      pen.line(corner, end, YELLOW[6]);
      pen.text(`x ${Math.round(rope.x)}`, { x: 68, y: 189 }, YELLOW[6]);
      pen.text(`y ${Math.round(rope.y)}`, { x: 110, y: 189 }, TEAL[6]);
      pen.text(`√(x² + y²) = ${hypot(rope.x, rope.y).toFixed(1)}`, { x: 152, y: 189 }, WHITE);
    }
    drawRope(pen, ANCHOR, end);

    // He crosses on the rope. While it swings back, he runs off to the right and comes in again from the left.
    const quarters = (4 * (frame % PERIOD)) / PERIOD;
    const runningAt = (x: number): Vector => ({ x, y: grip });
    let hands = end;
    if (quarters >= 3) hands = runningAt(lerp(pen.left - 8, ANCHOR.x - reach.x, quarters - 3));
    else if (quarters > 2) hands = runningAt(lerp(ANCHOR.x + reach.x, pen.right + 8, quarters - 2));
    const sprite = quarters > 2 ? EXPLORER.running[Math.floor(frame / 5) % 4]() : EXPLORER.hanging();
    // His body lies along the rope in mid-swing, and straightens for each platform.
    const radians = quarters > 2 ? 0 : (-rope.x / params.length) * (1 - Math.abs(rope.x) / reach.x) * 2;
    pen.sprite(sprite, hands, { pivot: { x: 9, y: 0 }, radians });
  },
});
