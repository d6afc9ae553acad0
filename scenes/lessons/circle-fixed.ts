import { fixcos, fixtof, formatNumber, Pen, radiansFrom256ths, radiansToDegrees, toCartesian } from 'putpixel';
import type { Bitmap, Fixed, Vector } from 'putpixel';
import { BACKGROUND, GREEN, SLATE, TEAL } from '../art/palette.js';
import {
  drawCompass,
  given,
  INK,
  lessonOf,
  ORIGIN,
  startLesson,
  stepAt,
  STEPPING_FRAMES,
  term,
  turns,
  whole,
  writeLines,
} from './lesson.js';
import { drawLegs, drawTurn, nameSides } from './triangle.js';

export const LESSON = lessonOf(STEPPING_FRAMES, { radius: whole(5, 64, 'r'), step: whole(1, 64) });

/** A dot's pixel, its angle, and its x before it was rounded. */
interface Dot extends Vector {
  angle: Fixed;
  fixedX: Fixed;
}

const DIAL = 44;
const BITS = { x: 13, y: 148, cell: 9, gap: 7 };

export function explainFixedCircle(screen: Bitmap, frame: number, dots: readonly Dot[], radius: number): void {
  const placed = Math.floor(stepAt(frame, dots.length)) + 1;
  const dot = dots[placed - 1];
  const units = fixtof(dot.angle);
  const radians = radiansFrom256ths(units);
  const page = startLesson(
    screen,
    'A circle from whole numbers alone',
    'A turn has 256 units, and 65536 stands for 1: the top 16 bits are the whole part, and the low 16 the fraction.',
    { fixcos: INK.x, 'whole part': GREEN[6], fraction: TEAL[6] },
  );

  const center = { x: 74, y: 77 };
  drawDial(new Pen(page, { origin: center }));
  drawCompass(page, { x: 8, y: 20 });
  const pen = new Pen(page, { origin: center, unit: (DIAL - 3) / Math.max(radius, 64) });
  for (const [n, other] of dots.entries()) pen.dot(other, n < placed ? INK.result : SLATE[5]);
  drawLegs(pen, dot);
  pen.line(ORIGIN, dot, INK.length, { width: 2 });
  pen.point(dot, INK.result);
  drawTurn(pen, 0, radians, 8);
  nameSides(pen, dot, ['x', 'y', 'r']);

  const fixedX = Math.round(dot.fixedX);
  const [integer, fraction] = [fixedX >> 16, fixedX & 0xffff];
  writeLines(page, { x: 152, y: 20 }, [
    `θ = ${placed - 1} × step`,
    ['   = ', turns(units), ` (${formatNumber(radiansToDegrees(radians))}°)`],
    '',
    'fixcos θ = 65536 × cos θ',
    'x = r × fixcos θ',
    ['   = ', given(radius, INK.length), ' × ', term(fixcos(dot.angle), 0, INK.x)],
    ['   = ', term(fixedX, 0, INK.x)],
    '',
    ['which means ', term(integer, 0, GREEN[6]), ' + ', term(fixtof(fraction), 3, TEAL[6])],
    ['and rounds to pixel ', term(dot.x, 0, INK.result)],
  ]);
  drawHalf(page, BITS.x, integer, GREEN, `whole part: ${formatNumber(integer)}`);
  drawHalf(page, BITS.x + 16 * BITS.cell + BITS.gap, fraction, TEAL, `fraction: ${fraction} / 65536`);
  page.point({ x: BITS.x + 16 * BITS.cell + 2.5, y: BITS.y + 9 }, INK.result, 1);
  page.text('The 32 bits of x', { x: 160, y: BITS.y - 11 }, INK.words, { align: 'center' });
}

/** A tick at every 8 units, and a number at each quarter turn. */
function drawDial(pen: Pen): void {
  for (let units = 0; units < 256; units += 8) {
    const at = (length: number): Vector => toCartesian({ angle: radiansFrom256ths(units), length });
    const isQuarter = units % 64 === 0;
    if (isQuarter) pen.line(ORIGIN, at(DIAL), INK.guide);
    pen.line(at(DIAL), at(DIAL + (isQuarter ? 4 : 2)), isQuarter ? INK.angle : INK.axis);
    if (isQuarter) pen.label(units, at(DIAL + 4), INK.angle, { side: at(1), gap: 3 });
  }
}

/** Sixteen bits, the highest first, over what they mean. */
function drawHalf(page: Pen, left: number, value: number, ramp: readonly number[], meaning: string): void {
  for (let n = 0; n < 16; n++) {
    const bit = (value >> (15 - n)) & 1;
    const x = left + n * BITS.cell;
    page.box({ x, y: BITS.y }, BITS.cell - 1, 11, ramp[bit ? 6 : 1]);
    page.text(bit, { x: x + 4, y: BITS.y + 2 }, bit ? BACKGROUND : ramp[4], { align: 'center', outline: undefined });
  }
  page.text(meaning, { x: left + 8 * BITS.cell, y: BITS.y + 15 }, ramp[6], { align: 'center' });
}
