import { add, defineScene, hypot, multiply, Pen, toCartesian, type Vector } from 'putpixel';
import { drawGlobe } from '../art/globe.js';
import { PAGE } from '../art/page.js';
import { GREEN, PALETTE, RED, SLATE, WHITE, YELLOW } from '../art/palette.js';
import { drawBase, drawTurret } from './parts/turret.js';

const FRAMES = 150;
/** How far a bullet flies along an axis before it leaves the base. */
const RANGE = 68;

// prettier-ignore
const COMPASS = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

export default defineScene({
  title: 'Square and round bursts',
  description:
    'Full speed on both axes makes diagonal bullets √2 too fast, while an angle and a length keep all equal.',
  frames: FRAMES,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    speed: { default: 1, min: 0.5, max: 4, help: 'Pixels a frame that a bullet is meant to fly' },
    bursts: { default: 3, min: 1, max: 10, integer: true, help: 'Bursts in three seconds' },
    outline: { default: true, help: 'Join the bullets of each burst' },
  },
  setup: ({ params: { speed } }) => ({
    square: COMPASS.map(([x, y]) => ({ x: x * speed, y: y * speed })),
    octagon: COMPASS.map((_, n) => toCartesian({ angle: (n * Math.PI) / 4, length: speed })),
  }),
  draw(screen, { state, frame, params }) {
    const pen = new Pen(screen, PAGE);
    pen.band(pen.top, pen.bottom, SLATE[0]);
    // Starting part of the way in puts a burst in the air on the first frame.
    const newest = (((frame + 40) * params.bursts) % FRAMES) / params.bursts;

    function drawSide(center: Vector, velocities: Vector[], title: string, color: number): void {
      const speeds = velocities.map(({ x, y }) => hypot(x, y));
      drawBase(pen, center);
      for (let age = newest; age * params.speed < RANGE; age += FRAMES / params.bursts) {
        const bullets = velocities.map((velocity) => add(center, multiply(velocity, age)));
        if (params.outline) pen.path([...bullets, bullets[0]], color);
        for (const [n, bullet] of bullets.entries()) {
          const ramp = speeds[n] > 1.01 * params.speed ? RED : YELLOW;
          drawGlobe(pen, bullet, { radius: 3, surface: () => ramp, light: { x: 0, y: 0, z: 1 } });
        }
      }
      drawTurret(pen, center, newest * params.speed);
      pen.text(title, { x: center.x, y: 7 }, color, { align: 'center' });
      pen.text(`straight ${speeds[0].toFixed(2)}`, { x: center.x, y: 176 }, WHITE, { align: 'center' });
      pen.text(`diagonal ${speeds[1].toFixed(2)}`, { x: center.x, y: 187 }, color, { align: 'center' });
    }

    drawSide({ x: 81, y: 95 }, state.square, '±speed on each axis', RED[6]);
    drawSide({ x: 239, y: 95 }, state.octagon, 'speed × (cos θ, sin θ)', GREEN[6]);
  },
});
