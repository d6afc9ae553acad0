import { arcPoints, fixcos, fixsin, fixtof, itofix, multiply, radiansFrom256ths, toCartesian } from 'putpixel';
import type { Bitmap, PenText, Vector } from 'putpixel';
import { GREEN, SLATE } from '../art/palette.js';
import { given, INK, lessonOf, ORIGIN, startLesson, term, turns, whole, writeLines } from './lesson.js';
import { name } from './names.js';
import { drawTurn } from './triangle.js';

export const LESSON = lessonOf(256, { radiusX: whole(0, 80), radiusY: whole(0, 80), planet: whole(0, 10), path: {} });

/** In page pixels from the centre: the slider's greatest radius, and the rails on which the two shadows run. */
const [REACH, RAIL] = [64, 72];

export function explainOrbit(
  screen: Bitmap,
  frame: number,
  planet: Vector,
  params: { radiusX: number; radiusY: number; planet: number; path: boolean },
): void {
  const { radiusX, radiusY } = params;
  const units = frame % 256;
  const radians = radiansFrom256ths(units);
  const isRound = radiusX === radiusY;
  const page = startLesson(
    screen,
    'An orbit is two swings at once',
    isRound
      ? "As the angle grows, the planet's x swings left and right by the cosine, and its y swings up and down by the sine."
      : "The same angle takes the planet's x from one circle and its y from another, which makes an ellipse.",
    { planet: GREEN[6], cosine: INK.x, sine: INK.y, radiusX: INK.length, radiusY: INK.length },
  );

  const unit = REACH / Math.max(radiusX, radiusY, 80);
  const pen = page.panel({ x: 1, y: 14, width: 202, height: 163 }, { origin: { x: 121, y: 72 }, unit });
  const onCircle = (length: number): Vector => toCartesian({ angle: radians, length });
  const longest = Math.max(radiusX, radiusY);
  pen.line(ORIGIN, { x: longest, y: 0 }, INK.guide);
  if (!isRound) for (const radius of [radiusX, radiusY]) pen.circle(ORIGIN, radius, SLATE[2]);
  const orbit = arcPoints(ORIGIN, 1, 0, 2 * Math.PI, 96).map(({ x, y }) => ({ x: radiusX * x, y: radiusY * y }));
  pen.path(orbit, params.path ? GREEN[4] : SLATE[5]);

  const rails = (['x', 'y'] as const).map((axis) => {
    const radius = axis === 'x' ? radiusX : radiusY;
    /** So many page pixels along the rail, and out from it. */
    const onRail = (along: number, out = 0): Vector =>
      multiply(axis === 'x' ? { x: along, y: RAIL + out } : { x: -RAIL - out, y: along }, 1 / unit);
    const shadow = onRail(planet[axis] * unit);
    pen.arrow(onRail(-REACH), onRail(REACH + 7), INK.axis);
    pen.label(axis, onRail(REACH + 7), INK[axis], { side: axis === 'x' ? 'right' : 'below', gap: 3 });
    for (const tick of [-radius * unit, radius * unit]) pen.line(onRail(tick, -3), onRail(tick, 3), INK.length);
    const across = axis === 'x' ? 'y' : 'x';
    for (const from of [planet, onCircle(radius)])
      pen.line(shadow, { ...shadow, [across]: from[across] }, INK[axis], { dash: 2 });
    pen.line(onRail(0), shadow, INK[axis], { width: 2 });
    pen.point(shadow, INK[axis], 3);
    return onRail(radius * unit * (axis === 'x' ? 1 : -1), 3);
  });
  pen.line(ORIGIN, onCircle(longest), INK.length, { width: 2 });
  pen.point(onCircle(radiusX), INK.x);
  pen.point(onCircle(radiusY), INK.y);
  pen.point(planet, GREEN[6], 4 + params.planet);
  name(pen, 'radiusX', rails[0], { x: 0, y: 1 }, INK.length);
  name(pen, 'radiusY', rails[1], { x: -1, y: 0 }, INK.length);
  drawTurn(pen, 0, radians);

  const working = (axis: 'x' | 'y', wave: string, radius: number, factor: number): PenText[] => {
    return [
      `${axis} = radius${axis.toUpperCase()} × ${wave} θ`,
      ['   = ', given(radius, INK.length), ' × ', term(fixtof(factor), 3, INK[axis])],
      ['   ≈ ', term(planet[axis], 0, INK[axis])],
    ];
  };
  writeLines(page, { x: 208, y: 36 }, [
    ['θ = ', turns(units)],
    '',
    ...working('x', 'cos', radiusX, fixcos(itofix(units))),
    '',
    ...working('y', 'sin', radiusY, fixsin(itofix(units))),
  ]);
}
