import { defineScene, putpixel } from 'putpixel';
import { EXPLAIN } from '../lessons/lesson.js';
import { explainOctants, LESSON } from '../lessons/circle-octants.js';

export default defineScene({
  title: 'A circle without trigonometry',
  description: 'Pythagoras picks the pixels of one eighth of a circle, and mirroring gives the other seven.',
  frames: 1,
  seekable: true,
  palette: ['#000', '#fff', '#f00', '#ff0'],
  params: {
    radius: { default: 50, min: 0, max: 8192, integer: true, help: 'Radius in pixels' },
    octants: { default: false, help: 'Colour the eight mirrored arcs red and yellow by turns' },
    explain: EXPLAIN,
  },
  adapt: ({ explain }) => explain && LESSON,
  setup({ params: { radius } }) {
    /** How far a pixel is from lying on the circle. Comparing squares saves taking a root. */
    const miss = (x: number, y: number): number => Math.abs(x * x + y * y - radius * radius);

    // From the axis to the diagonal, x grows on every step, and y shrinks whenever that keeps nearer the circle.
    const steps = [];
    for (let x = 0, y = radius; x <= y; x++) {
      const straight = miss(x + 1, y);
      const diagonal = miss(x + 1, y - 1);
      // prettier-ignore
      const mirrored = [[y, x], [x, y], [-x, y], [-y, x], [-y, -x], [-x, -y], [x, -y], [y, -x]];
      steps.push({ x, y, straight, diagonal, mirrored });
      if (diagonal < straight) y--;
    }
    return steps;
  },
  draw(screen, { state: steps, params, frame, width, height, makecol }) {
    if (params.explain) return explainOctants(screen, frame, steps, params);
    const colors = params.octants ? [makecol('#f00'), makecol('#ff0')] : [makecol('#fff')];
    for (const { mirrored } of steps) {
      for (const [octant, [x, y]] of mirrored.entries()) {
        putpixel(screen, (width >> 1) + x, (height >> 1) + y, colors[octant % colors.length]);
      }
    }
  },
});
