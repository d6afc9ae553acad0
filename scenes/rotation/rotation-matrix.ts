import { defineScene, fixcos, fixmul, fixsin, fixtoi, itofix, line, putpixel, type Fixed, type Vector } from 'putpixel';
import { EXPLAIN } from '../lessons/lesson.js';
import { explainMatrix, LESSON } from '../lessons/rotation-matrix.js';

/** A point turned about the origin, all in fixed point. The library has this as `fixrotate`. */
function turn({ x, y }: Vector, angle: Fixed): Vector {
  const [cos, sin] = [fixcos(angle), fixsin(angle)];
  return {
    x: fixmul(x, cos) - fixmul(y, sin),
    y: fixmul(x, sin) + fixmul(y, cos),
  };
}

export default defineScene({
  title: 'The rotation matrix',
  description: 'Four multiplications turn a point about the origin, without ever finding its angle or its length.',
  fps: 100,
  frames: 256,
  loop: true,
  seekable: true,
  palette: ['#000', '#fff', '#555'],
  params: {
    x: { default: 50, min: -8192, max: 8192, help: 'Pixels from the centre to the first dot, rightwards' },
    y: { default: 50, min: -8192, max: 8192, help: 'Pixels from the centre to the first dot, downwards' },
    outline: { default: false, help: 'Join the dots into a square' },
    explain: EXPLAIN,
  },
  adapt: ({ explain }) => explain && LESSON,
  draw(screen, { frame, params, width, height, makecol }) {
    const [x, y] = [itofix(params.x), itofix(params.y)];
    if (params.explain) return explainMatrix(screen, frame, { point: { x, y }, turn, outline: params.outline });

    // At a quarter turn the cosine is 0 and the sine 1, so the matrix shrinks to (x, y) → (-y, x).
    // prettier-ignore
    const corners = [{ x, y }, { x: -y, y: x }, { x: -x, y: -y }, { x: y, y: -x }];
    const dots = corners
      .map((corner) => turn(corner, itofix(frame)))
      .map((dot) => ({ x: (width >> 1) + fixtoi(dot.x), y: (height >> 1) + fixtoi(dot.y) }));

    if (params.outline) {
      for (const [index, from] of dots.entries()) {
        const to = dots[(index + 1) % dots.length];
        line(screen, from.x, from.y, to.x, to.y, makecol('#555'));
      }
    }
    for (const dot of dots) putpixel(screen, dot.x, dot.y, makecol('#fff'));
  },
});
