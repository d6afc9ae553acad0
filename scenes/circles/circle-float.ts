import { cos, defineScene, putpixel, sin } from 'putpixel';
import { EXPLAIN } from '../lessons/lesson.js';
import { explainCircle, LESSON } from '../lessons/circle-float.js';

export default defineScene({
  title: 'A circle from sine and cosine',
  description: 'One length at every angle makes a circle: the cosine gives each dot its x, and the sine its y.',
  frames: 1,
  seekable: true,
  palette: ['#000', '#fff'],
  params: {
    radius: { default: 50, min: 0, max: 8192, help: 'Radius in pixels' },
    step: { default: 0.1, min: 0.0001, max: 7, help: 'Radians from one dot to the next' },
    swap: { default: false, help: 'Take x from the sine and y from the cosine' },
    negate: { default: 'none', choices: ['none', 'x', 'y', 'both'], help: 'Which coordinates change their sign' },
    explain: EXPLAIN,
  },
  adapt: ({ explain }) => explain && LESSON,
  setup({ params: { radius, step, swap, negate } }) {
    const dots = [];
    // Two habits of C decide where the dots land: a `float` angle has only 32 bits, and an `int` drops the fraction.
    for (let radians = 0; radians < 2 * Math.PI; radians = Math.fround(radians + Math.fround(step))) {
      let x = radius * cos(radians);
      let y = radius * sin(radians);

      if (swap) [x, y] = [y, x];
      if (negate === 'x' || negate === 'both') x = -x;
      if (negate === 'y' || negate === 'both') y = -y;
      dots.push({ radians, exact: { x, y }, x: Math.trunc(x), y: Math.trunc(y) });
    }
    return dots;
  },
  draw(screen, { state: dots, params, frame, width, height, makecol }) {
    if (params.explain) return explainCircle(screen, frame, dots, params);
    for (const { x, y } of dots) putpixel(screen, (width >> 1) + x, (height >> 1) + y, makecol('#fff'));
  },
});
