import { add, degreesFrom256ths, distance, fixcartesian, fixpolar, hypot, itofix, keyframes } from 'putpixel';
import { multiply, Pen, radiansFrom256ths, type Bitmap, type Fixed, type PenText, type Vector } from 'putpixel';
import { RED, SLATE } from '../art/palette.js';
import { given, INK, inPixels, lessonOf, ORIGIN, startLesson, term, turns, whole, writeLines } from './lesson.js';
import { name } from './names.js';
import { drawCross, drawTurn } from './triangle.js';

/** The program's point, its way to turn one, and whether it joins its four dots. */
interface Program {
  point: Vector;
  turn(point: Vector, angle: Fixed): Vector;
  outline: boolean;
}

/** The first part makes four quarter turns and rests after each. The second runs some laps beside a polar rival. */
const QUARTER_FRAMES = 100;
const [LAPS, LAP_FRAMES, REST_FRAMES] = [4, 32, 72];

export const LESSON = lessonOf(4 * QUARTER_FRAMES + LAPS * LAP_FRAMES + REST_FRAMES, {
  x: whole(-60, 60),
  y: whole(-60, 60),
  outline: {},
});

const SHORTCUTS = ['(−y, x)', '(−x, −y)', '(y, −x)', '(x, y)'];
const COLUMN = 174;
const POLAR = RED[5];

export function explainMatrix(screen: Bitmap, frame: number, program: Program): void {
  const time = frame % LESSON.frames;
  if (time < 4 * QUARTER_FRAMES) {
    const units = 64 * Math.floor(time / QUARTER_FRAMES) + Math.min(time % QUARTER_FRAMES, 64);
    explainColumns(screen, units, program);
  } else {
    const steps = keyframes(time - 4 * QUARTER_FRAMES, [[0, 0], [LAPS * LAP_FRAMES, LAPS * 256, 'linear']]); // prettier-ignore
    explainDrift(screen, Math.round(steps), program);
  }
}

/** Axes, and the program's four dots, of which `dot` is the first. The view zooms out only past the sliders' ends. */
function startDiagram(page: Pen, dot: Vector, outline: boolean): Pen {
  const view = { origin: { x: 79, y: 78 }, unit: 68 / Math.max(hypot(dot.x, dot.y), 85) };
  const pen = page.panel({ x: 1, y: 15, width: 169, height: 161 }, view);
  drawCross(pen, 76);
  const square = [dot, { x: -dot.y, y: dot.x }, multiply(dot, -1), { x: dot.y, y: -dot.x }];
  if (outline) pen.path([...square, dot], SLATE[4]);
  for (const corner of square) pen.point(corner, INK.words, 1);
  return pen;
}

function explainColumns(screen: Bitmap, units: number, { point, turn, outline }: Program): void {
  const page = startLesson(
    screen,
    'The columns of the matrix are the turned axes',
    'Go x along the first turned axis, then y along the second.\nQuarter turns need only 0, 1 and −1.',
    { cos: INK.words, sin: INK.words, first: INK.x, second: INK.y },
  );
  const turned = (vector: Vector): Vector => inPixels(turn(vector, itofix(units)));
  const [start, end] = [inPixels(point), turned(point)];
  const [first, second] = [turned({ x: itofix(1), y: 0 }), turned({ x: 0, y: itofix(1) })];

  const pen = startDiagram(page, end, outline);
  const foot = multiply(first, start.x);
  pen.line(ORIGIN, foot, INK.x, { dash: 2 });
  pen.line(foot, end, INK.y, { dash: 2 });
  pen.arrow(ORIGIN, multiply(first, 24 / pen.unit.x), INK.x, { width: 2 });
  pen.arrow(ORIGIN, multiply(second, 24 / pen.unit.x), INK.y, { width: 2 });
  pen.circle(start, 3 / pen.unit.x, INK.words);
  pen.point(end, INK.result, 3);
  drawTurn(pen, 0, radiansFrom256ths(units), 11);
  name(pen, '(x, y)', start, start, INK.words);
  name(pen, '(x′, y′)', end, end, INK.result);
  name(pen, 'x', multiply(foot, 0.8), multiply(second, -start.y), INK.x);
  name(pen, 'y', multiply(add(foot, end), 0.5), foot, INK.y);

  page.text(['θ = ', turns(units), ` (${Math.round(degreesFrom256ths(units))}°)`], { x: COLUMN, y: 21 }, INK.words);
  drawMatrix(page, COLUMN, 66, ['cos θ', 'sin θ', '−sin θ', 'cos θ']);
  page.text('=', { x: COLUMN + 71, y: 43 }, INK.words, { align: 'center' });
  drawMatrix(
    page,
    COLUMN + 77,
    62,
    [first.x, first.y, second.x, second.y].map((entry) => term(entry, 2, 0)[0]),
  );
  const sum = (axis: 'x' | 'y'): PenText[] => [
    [[`${axis}′`, INK.result], ' = ', given(start.x, INK.x), ' × ', term(first[axis], 2, INK.x)],
    ['    + ', given(start.y, INK.y), ' × ', term(second[axis], 2, INK.y), ' = ', term(end[axis], 1, INK.result)],
  ];
  writeLines(page, { x: COLUMN, y: 67 }, [...sum('x'), ...sum('y')]);
  SHORTCUTS.forEach((shortcut, n) => {
    const [y, isReached] = [123 + 12 * n, units === 64 * (n + 1)];
    const [color, options] = isReached ? [INK.result, {}] : [SLATE[5], { terms: {} }];
    page.text(`${90 * (n + 1)}°`, { x: COLUMN + 22, y }, isReached ? INK.angle : color, { align: 'right' });
    page.text(`(x, y) → ${shortcut}`, { x: COLUMN + 32, y }, color, options);
  });
}

/** Four entries, a column at a time, between square brackets. */
function drawMatrix(page: Pen, left: number, width: number, entries: readonly string[]): void {
  for (const [x, inwards] of [[left, 2], [left + width, -2]]) {
    page.path([{ x: x + inwards, y: 34 }, { x, y: 34 }, { x, y: 59 }, { x: x + inwards, y: 59 }], INK.words);
  } // prettier-ignore
  entries.forEach((entry, n) => {
    const place = { x: n < 2 ? left + 29 : left + width - 3, y: 37 + 12 * (n % 2) };
    page.text(entry, place, n < 2 ? INK.x : INK.y, { align: 'right', terms: {} });
  });
}

function explainDrift(screen: Bitmap, steps: number, { point, turn, outline }: Program): void {
  const page = startLesson(
    screen,
    'A round trip through polar form drifts',
    'atan2 rounds the angle, and each step builds on the last.\nThe matrix turns the original point, so no error builds up.',
    { matrix: INK.result, polar: POLAR, atan2: POLAR, cos: INK.words, sin: INK.words },
  );
  let polar = point;
  for (let step = 1; step <= steps; step++) {
    const { angle, length } = fixpolar(polar);
    polar = fixcartesian({ angle: angle + itofix(1), length });
  }
  const [exact, drifted] = [inPixels(turn(point, itofix(steps))), inPixels(polar)];
  const pen = startDiagram(page, exact, outline);
  pen.circle(ORIGIN, hypot(exact.x, exact.y), INK.guide);
  for (const [end, color] of [[drifted, POLAR] as const, [exact, INK.result] as const]) {
    pen.line(ORIGIN, end, color);
    pen.point(end, color, 3);
  }
  name(pen, 'matrix', exact, exact, INK.result);
  name(pen, 'polar', drifted, drifted, POLAR);
  const pair = ({ x, y }: Vector, color: number): PenText => ['   (', term(x, 1, color), ', ', term(y, 1, color), ')'];
  writeLines(page, { x: COLUMN, y: 22 }, [
    [[`${steps} steps`, INK.angle], ' of 1/256 turn'],
    '',
    'By the matrix, all at once:',
    pair(exact, INK.result),
    '',
    'By polar form, each step:',
    '   r = the length of (x, y)',
    '   θ = atan2(y, x) + 1 step',
    '   (x, y) = r × (cos θ, sin θ)',
    pair(drifted, POLAR),
    '',
    [term(distance(exact, drifted), 1, POLAR), ' pixels apart'],
  ]);
}
