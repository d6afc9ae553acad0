import { cos, defineScene, degreesToRadians, ease, Pen, rotate, sin, type Vector } from 'putpixel';
import { PAGE } from '../art/page.js';
import { PALETTE, WHITE, YELLOW } from '../art/palette.js';
import { drawAxes, drawBackdrop, drawTurntable, type Point } from './parts/axes.js';

const [REST, TURN] = [45, 155];
/** Pixels to a unit, at the origin's distance. */
const UNIT = 13;

/** X runs to the right and Z up in both systems. This is how far one step along Y takes you away from the viewer. */
const AWAY = { left: -1, right: 1 };

export default defineScene({
  title: 'Left- and right-handed axes',
  description: 'With X to the right and Z up, Y comes towards you in a left-handed world and goes away in a right one.',
  frames: REST + TURN,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    pitch: { default: 40, min: 10, max: 50, help: 'Degrees by which the camera looks down' },
    distance: { default: 26, min: 14, max: 200, help: 'Units from the camera to the origin; less is more perspective' },
    y: { default: 2, min: -3, max: 3, integer: true, help: "The ball's right-handed Y" },
  },
  // One ball in one place has two addresses, which differ only in the sign of Y.
  setup: ({ params }) => ({ left: { x: 3, y: -params.y, z: 3 }, right: { x: 3, y: params.y, z: 3 } }),
  draw(screen, { state, frame, params }) {
    const pen = new Pen(screen, PAGE);
    const yaw = -0.4 + 2 * Math.PI * ease(((frame % (REST + TURN)) - REST) / TURN);
    const pitch = degreesToRadians(params.pitch);

    /** Where a point with y away from the viewer is seen, with its distance from the camera as z. */
    function project({ x, y, z }: Point, origin: Vector, radians: number): Point {
      const ground = rotate({ x, y }, radians);
      const up = z * cos(pitch) + ground.y * sin(pitch);
      const depth = params.distance + ground.y * cos(pitch) - z * sin(pitch);
      // Perspective is a division by depth.
      const scale = (UNIT * params.distance) / depth;
      return { x: origin.x + ground.x * scale, y: origin.y - up * scale, z: depth };
    }

    drawBackdrop(pen);
    for (const hand of ['left', 'right'] as const) {
      const origin = { x: hand === 'left' ? 81 : 239, y: 105 };
      const { x, y, z } = state[hand];
      drawTurntable(pen, (point) => project(point, origin, 0));
      drawAxes(pen, (point) => project({ ...point, y: point.y * AWAY[hand] }, origin, yaw), state[hand]);
      const label = (text: string, top: number, color: number): void =>
        pen.text(text, { x: origin.x, y: top }, color, { align: 'center' });
      label(`${hand.toUpperCase()}-HANDED`, 7, WHITE);
      label(hand === 'left' ? 'X to Y is clockwise' : 'X to Y is anticlockwise', 175, WHITE);
      label(`ball at (${x}, ${y}, ${z})`, 187, YELLOW[6]);
    }
  },
});
