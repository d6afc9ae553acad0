import { add, multiply, Pen, toCartesian, type Bitmap, type Vector } from 'putpixel';
import { BACKGROUND, GREEN, PURPLE, RED, SLATE, TEAL } from '../art/palette.js';
import { drawCompass, INK, lessonOf, ORIGIN, startLesson, stepAt, STEPPING_FRAMES, whole } from './lesson.js';
import { drawLegs, nameSides } from './triangle.js';

/** The largest radius that is drawn at its true size. */
const REACH = 64;

export const LESSON = lessonOf(STEPPING_FRAMES, { radius: whole(5, REACH, 'r'), octants: {} });

interface Form {
  radius: number;
  octants: boolean;
}

/** A pixel of the first octant, its eight mirror images, and by how much each of the two next pixels would miss. */
interface Step extends Vector {
  straight: number;
  diagonal: number;
  mirrored: number[][];
}

const CELL = 15;
const CELLS = { across: 11, down: 7 };
const LENS = { x: 146, y: 21, width: CELLS.across * CELL, height: CELLS.down * CELL };
const MIRRORS = [0, 1, 2, 3].map((eighths) => toCartesian({ angle: (eighths * Math.PI) / 4, length: 1 }));
const CHOICES = [
  { name: 'A', drop: 0, miss: 'straight', color: TEAL[6] },
  { name: 'B', drop: 1, miss: 'diagonal', color: PURPLE[6] },
] as const;

export function explainOctants(screen: Bitmap, frame: number, steps: readonly Step[], form: Form): void {
  const { radius } = form;
  const progress = stepAt(frame, steps.length);
  const done = steps.slice(0, Math.floor(progress) + 1);
  const step = done[done.length - 1];
  const next: Step | undefined = steps[done.length];
  const rule = next
    ? 'Step right, to whichever pixel misses the true circle by less.'
    : 'The steps end at the diagonal.';
  const page = startLesson(
    screen,
    'A circle without trigonometry',
    `${rule}\nFour mirrors turn this eighth into all the others.`,
    {
      'the true circle': INK.length,
      'Four mirrors': GREEN[5],
      'x²': INK.x,
      'y²': INK.y,
      'r²': INK.length,
    },
  );

  // The lens moves on in jumps, so that the eye follows the pixel and not the grid.
  const first = steps[Math.floor(step.x / 6) * 6];
  const corner = { x: first.x - 2.5, y: first.y + (first.x > radius / 2 ? 0.5 : 1.5) };
  drawWhole(page, done, form, corner);
  const origin = { x: -corner.x * CELL, y: corner.y * CELL };
  const lens = page.panel(LENS, { fill: INK.panel, border: INK.axis, origin, unit: CELL, y: 'up' });
  new Pen(lens, { unit: CELL }).grid(SLATE[2], { step: 1 });
  for (const [x, y] of done.flatMap(({ mirrored }) => mirrored)) fillCell(lens, { x, y }, SLATE[4]);
  for (const pixel of done) fillCell(lens, pixel, pixel === step ? INK.result : SLATE[7]);

  const choices = (next ? CHOICES : []).map((choice) => {
    const pixel = { x: step.x + 1, y: step.y - choice.drop };
    return { ...choice, pixel, isTaken: progress % 1 >= 0.4 && pixel.y === next?.y };
  });
  for (const { pixel, color, isTaken } of choices) {
    fillCell(lens, pixel, color);
    if (!isTaken) fillCell(lens, pixel, INK.panel, 2);
  }
  drawMirrors(lens, 2 * radius + CELLS.across);
  lens.arc(ORIGIN, radius, 0, 2 * Math.PI, INK.length);

  page.text('miss = |x² + y² − r²|', { x: LENS.x, y: 133 }, INK.words);
  for (const [n, { name, pixel, miss, color, isTaken }] of choices.entries()) {
    const look = { align: 'center', outline: isTaken ? color : INK.panel } as const;
    lens.text(name, add(pixel, { x: 0, y: 3 / CELL }), isTaken ? BACKGROUND : color, look);
    const working = [
      `${name}: |`,
      [`${pixel.x}²`, INK.x],
      ' + ',
      [`${pixel.y}²`, INK.y],
      ' − ',
      [`${radius}²`, INK.length],
      `| = ${step[miss]}`,
    ] as const;
    page.text([...working, [isTaken ? '  ←' : '', INK.result]], { x: LENS.x, y: 147 + 12 * n }, color);
  }
}

/** One magnified pixel, short of the grid's lines by `inset` page pixels. */
function fillCell(lens: Pen, { x, y }: Vector, color: number, inset = 1): void {
  const side = 1 - (2 * inset - 1) / CELL;
  lens.box({ x: x - 0.5 + inset / CELL, y: y - 0.5 + (inset - 1) / CELL }, side, side, color);
}

function drawMirrors(pen: Pen, reach: number): void {
  for (const way of MIRRORS) pen.line(multiply(way, -reach), multiply(way, reach), GREEN[3], { dash: 3 });
}

/** The circle so far, with its mirror lines, and a frame round what the lens shows. */
function drawWhole(page: Pen, done: readonly Step[], { radius, octants }: Form, lensCorner: Vector): void {
  const unit = Math.min(REACH / radius, 1);
  const pen = new Pen(page, { origin: { x: 72, y: 96 }, unit, y: 'up' });
  drawMirrors(pen, (REACH + 4) / unit);
  pen.circle(ORIGIN, radius, INK.guide);
  const shown = { ...pen.toPage(lensCorner), width: CELLS.across * unit, height: CELLS.down * unit };
  page.panel(shown, { border: INK.axis });
  page.line({ x: shown.x + shown.width, y: shown.y - 1 }, { x: LENS.x - 1, y: LENS.y - 1 }, INK.axis);
  const pixel = done[done.length - 1];
  drawLegs(pen, pixel, {});
  pen.line(ORIGIN, pixel, INK.length);
  const colors = octants ? [RED[5], INK.angle] : [GREEN[6]];
  for (const step of done) {
    for (const [octant, [x, y]] of step.mirrored.entries()) pen.dot({ x, y }, colors[octant % colors.length]);
  }
  for (const step of done) pen.dot(step, INK.result);
  drawCompass(page, { x: 8, y: 34 }, ['x', 'y'], 'up');
  nameSides(pen, pixel, ['x', 'y', 'r']);
}
