import { formatNumber, radiansToDegrees, toPolar, type Bitmap, type PenText, type Vector } from 'putpixel';
import {
  given,
  INK,
  lessonOf,
  ORIGIN,
  startLesson,
  stepAt,
  STEPPING_FRAMES,
  term,
  whole,
  writeLines,
} from './lesson.js';
import { drawCross, drawLegs, drawTurn, nameSides } from './triangle.js';

/** The largest radius that is drawn at its true size. */
const REACH = 66;

export const LESSON = lessonOf(STEPPING_FRAMES, {
  radius: whole(5, REACH, 'r'),
  step: { min: 0.05, max: 1.6 },
  swap: {},
  negate: {},
});

/** A dot's pixel, its angle, and its place before the fractions were dropped. */
interface Dot extends Vector {
  radians: number;
  exact: Vector;
}

interface Form {
  radius: number;
  swap: boolean;
  negate: string;
}

export function explainCircle(screen: Bitmap, frame: number, dots: readonly Dot[], form: Form): void {
  const { radius, swap, negate } = form;
  const placed = Math.floor(stepAt(frame, dots.length)) + 1;
  const dot = dots[placed - 1];
  const sign = { x: negate === 'x' || negate === 'both' ? -1 : 1, y: negate === 'y' || negate === 'both' ? -1 : 1 };
  const wave = swap ? { x: 'sin', y: 'cos' } : { x: 'cos', y: 'sin' };
  // A swap mirrors the picture, and so does each negation.
  const turning = sign.x * sign.y * (swap ? -1 : 1);
  const start = swap ? (sign.y > 0 ? 'at the bottom' : 'at the top') : sign.x > 0 ? 'on the right' : 'on the left';
  const way = turning > 0 ? 'clockwise' : 'anticlockwise';
  const caption = `${wave.x} gives x, and ${wave.y} gives y, which points down the screen. The dots start ${start} and run ${way}.`;
  const page = startLesson(screen, 'One length at every angle makes a circle', caption, {
    [wave.x]: INK.x,
    [wave.y]: INK.y,
  });

  const view = { origin: { x: 82, y: 79 }, unit: Math.min(1, REACH / radius) };
  const pen = page.panel({ x: 2, y: 15, width: 178, height: 162 }, view);
  const zero = toPolar(dots[0].exact).angle;
  drawCross(pen, 77);
  for (const later of dots.slice(placed)) pen.point(later, INK.guide, 1);
  drawLegs(pen, dot.exact);
  pen.line(ORIGIN, dot.exact, INK.length, { width: 2 });
  for (const earlier of dots.slice(0, placed - 1)) pen.point(earlier, INK.result, 1);
  pen.point(dot, INK.result, 3);
  drawTurn(pen, zero, zero + turning * dot.radians);
  nameSides(pen, dot.exact, ['x', 'y', 'r']);

  const working = (axis: 'x' | 'y'): PenText[] => {
    const [color, minus] = [INK[axis], sign[axis] < 0 ? '−' : ''];
    const factor = radius === 0 ? '…' : formatNumber((sign[axis] * dot.exact[axis]) / radius, 3);
    return [
      `${axis} = ${minus}r × ${wave[axis]} θ`,
      ['   = ', given(sign[axis] * radius, INK.length), ' × ', [factor, color]],
      ['   ≈ ', term(dot.exact[axis], 2, color)],
    ];
  };
  const degrees = formatNumber(radiansToDegrees(dot.radians));
  writeLines(page, { x: 186, y: 25 }, [
    `θ = ${placed - 1} × step`,
    ['   = ', [`${formatNumber(dot.radians, 2)} radians`, INK.angle], ` (${degrees}°)`],
    '',
    ...working('x'),
    '',
    ...working('y'),
    '',
    'Drop the fractions:',
    [['pixel', INK.result], ' (', term(dot.x, 0, INK.x), ', ', term(dot.y, 0, INK.y), ')'],
  ]);
}
