import {
  add,
  degreesFrom256ths,
  fixsin,
  fixtof,
  formatNumber,
  itofix,
  Pen,
  radiansFrom256ths,
  type Bitmap,
  type Fixed,
} from 'putpixel';
import { ORANGE } from '../art/palette.js';
import { given, INK, lessonOf, ORIGIN, startLesson, term, turns, whole } from './lesson.js';
import { drawTurn, nameSides } from './triangle.js';

/** The lesson runs on for half a turn more than the program, one unit a frame. */
const LAST = 384;
export const LESSON = lessonOf(LAST + 56, { amplitude: whole(-60, 60, 'r'), step: whole(1, 64), cosine: {}, grid: {} });

/** The program's height in pixels at an angle. */
type Wave = (angle: Fixed) => number;

/** The wheel's radius on the page, at the greatest amplitude of the slider. */
const RADIUS = 42;
const TABLE = { x: 86, y: 129, row: 12 };
const AXIS = 80;

export function explainWave(
  screen: Bitmap,
  frame: number,
  { sine, cosine }: { sine: Wave; cosine: Wave },
  params: { amplitude: number; step: number; cosine: boolean; grid: boolean },
): void {
  const units = Math.min(frame % LESSON.frames, LAST);
  const angle = itofix(units);
  const size = Math.abs(params.amplitude) || 1;
  const page = startLesson(
    screen,
    'A sine wave is a circle, unrolled',
    units < 256
      ? "The wave plots the height of a turning radius against its angle. A turn has 256 units, and the screen's y points down."
      : 'After 256 units the radius is back where it began, so the wave repeats for ever.',
    { radius: INK.length, height: INK.y, angle: INK.angle },
  );
  const limit = Math.max(size, 60);
  const area = { x: 1, y: AXIS - 48, width: 98, height: 96 };
  const wheel = page.panel(area, { origin: { x: 46, y: 48 }, unit: RADIUS / limit });
  const graph = new Pen(page, { origin: { x: 102, y: AXIS }, unit: { x: 0.53125, y: RADIUS / limit } });

  graph.box({ x: 256, y: -limit }, LAST - 256, 2 * limit, INK.panel);
  const reach = params.grid ? limit : limit / 14;
  graph.grid(INK.guide, { x: [0, LAST], y: [-reach, reach], step: { x: 64, y: size } });
  graph.arrow({ x: 0, y: -limit }, { x: 0, y: 1.08 * limit }, INK.axis);
  graph.label('y', { x: 0, y: limit }, INK.y, { side: 'left', gap: 5 });
  graph.label('θ', { x: LAST + 10, y: 0 }, INK.angle, { gap: 5 });
  graph.arrow(ORIGIN, { x: LAST + 20, y: 0 }, INK.axis);
  wheel.circle(ORIGIN, size, INK.axis);
  wheel.line({ x: -size, y: 0 }, { x: size, y: 0 }, INK.guide);

  const tip = { x: cosine(angle) * Math.sign(params.amplitude), y: sine(angle) };
  const plotted = { x: units, y: tip.y };
  page.line(add(area, wheel.toPage(tip)), graph.toPage(plotted), INK.words, { dash: 2 });
  wheel.line({ x: tip.x, y: 0 }, tip, INK.y, { width: 2 });
  wheel.line(ORIGIN, tip, INK.length, { width: 2 });
  wheel.point(tip, INK.result);
  drawTurn(wheel, 0, Math.sign(params.amplitude) * radiansFrom256ths(units % 256), 9);
  nameSides(wheel, tip, ['', 'y', 'r']);
  graph.line(ORIGIN, { x: units, y: 0 }, INK.angle);
  graph.line({ x: units, y: 0 }, plotted, INK.y, { width: 2 });
  for (let at = 0; at <= itofix(LAST); at += itofix(params.step)) {
    const isPast = at <= angle;
    if (params.cosine) graph.point({ x: fixtof(at), y: cosine(at) }, isPast ? INK.x : ORANGE[1], 1);
    graph.point({ x: fixtof(at), y: sine(at) }, isPast ? INK.result : INK.guide, 1);
  }
  for (let key = 0; key <= LAST; key += 64) {
    const isReached = key <= units;
    if (isReached) graph.point({ x: key, y: sine(itofix(key)) }, INK.y);
    const column = [key, `${degreesFrom256ths(key)}°`, isReached ? formatNumber(fixtof(fixsin(itofix(key)))) : ''];
    const { x } = graph.toPage({ x: key, y: 0 });
    for (const [row, color] of [INK.angle, INK.words, INK.y].entries()) {
      page.text(column[row], { x, y: TABLE.y + row * TABLE.row }, isReached ? color : INK.axis, { align: 'center' });
    }
  }
  graph.point(plotted, INK.result);
  for (const [row, name] of ['θ in 256ths', 'in degrees', 'sin θ'].entries()) {
    page.text(name, { x: TABLE.x, y: TABLE.y + row * TABLE.row }, INK.words, { align: 'right' });
  }

  const [radius, factor] = [given(params.amplitude, INK.length), term(fixtof(fixsin(angle)), 3, INK.y)];
  page.text(['θ = ', turns(units)], { x: 8, y: 20 }, INK.words);
  page.text(['y = r × sin θ = ', radius, ' × ', factor, ' ≈ ', term(tip.y, 0, INK.y)], { x: 130, y: 20 }, INK.words);
  const ahead = params.cosine ? ' cos θ runs 64 ahead of sin θ.' : '';
  page.text(`Dots are step = ${params.step} apart.${ahead}`, { x: 160, y: 165 }, INK.words, { align: 'center' });
}
