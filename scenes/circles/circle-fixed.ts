import { defineScene, fixcos, fixsin, fixtoi, itofix, putpixel } from 'putpixel';
import { EXPLAIN } from '../lessons/lesson.js';
import { explainFixedCircle, LESSON } from '../lessons/circle-fixed.js';

export default defineScene({
  title: 'A circle in fixed point',
  description: 'The same circle from whole numbers alone, with 65536 standing for 1 and 256 units to a turn.',
  frames: 1,
  seekable: true,
  palette: ['#000', '#fff'],
  params: {
    radius: { default: 50, min: 0, max: 8192, help: 'Radius in pixels' },
    step: { default: 5, min: 0.5, max: 256, help: '256ths of a turn from one dot to the next' },
    explain: EXPLAIN,
  },
  adapt: ({ explain }) => explain && LESSON,
  setup({ params }) {
    const dots = [];
    for (let angle = 0; angle < itofix(256); angle += itofix(params.step)) {
      // A plain number times a fixed one is fixed. Only two fixed numbers need `fixmul`.
      const x = params.radius * fixcos(angle);
      const y = params.radius * fixsin(angle);
      dots.push({ angle, fixedX: x, x: fixtoi(x), y: fixtoi(y) });
    }
    return dots;
  },
  draw(screen, { state: dots, params, frame, width, height, makecol }) {
    if (params.explain) return explainFixedCircle(screen, frame, dots, params.radius);
    for (const { x, y } of dots) putpixel(screen, (width >> 1) + x, (height >> 1) + y, makecol('#fff'));
  },
});
