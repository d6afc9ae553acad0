import { add, dot, fixtof, multiply, radiansFrom256ths, subtract } from 'putpixel';
import type { Bitmap, Fixed, PenText, Vector } from 'putpixel';
import { SLATE, TEAL } from '../art/palette.js';
import type { Missile } from '../homing/parts/missile.js';
import { COLUMN, drawChase, drawChoice, followMissile, LEFT, placeTarget, RIGHT, type Handling } from './homing.js';
import { INK, inPixels, ORIGIN, startLesson, term, turns, writeLines } from './lesson.js';
import { name } from './names.js';
import { drawTurn } from './triangle.js';

interface Decision {
  left: Vector;
  product: Fixed;
  turnsLeft: boolean;
}

const NORMAL = TEAL[6];

export function explainDot(screen: Bitmap, missile: Missile, decision: Decision, { speed, turn }: Handling): void {
  const side = decision.turnsLeft ? LEFT : RIGHT;
  const page = startLesson(
    screen,
    'The sign of a dot product tells the side',
    "L is 1 long, and points to the missile's left. L · T is how far the target lies along L, so its sign tells the side.",
    { 'L · T': side[6], L: NORMAL, T: INK.length, sin: INK.words, cos: INK.words },
  );
  const [left, product] = [inPixels(decision.left), fixtof(decision.product)];
  const gap = inPixels(subtract(missile.target, missile));
  const radians = radiansFrom256ths(fixtof(missile.angle));
  const target = placeTarget(gap, 48);
  /** A place so far ahead of the missile, and so far to its left. */
  const at = (ahead: number, aside: number): Vector =>
    add(multiply({ x: -left.y, y: left.x }, ahead), multiply(left, aside));

  const pen = followMissile(page);
  for (const [ramp, far] of [[LEFT, 120] as const, [RIGHT, -120] as const]) {
    pen.polygon([at(-120, 0), at(120, 0), at(120, far), at(-120, far)], ramp[0]);
  }
  pen.line(at(-120, 0), at(120, 0), SLATE[5]);
  pen.arrow(ORIGIN, at(68, 0), INK.angle);
  pen.line(ORIGIN, { x: 30, y: 0 }, SLATE[5], { dash: 2 });
  pen.angle(ORIGIN, radians - Math.PI / 2, radians, SLATE[5], { square: true, radius: 9 });

  // The product is the target's distance from the line of flight.
  const foot = subtract(target, multiply(left, dot(left, target)));
  pen.line(foot, target, side[5], { width: 3 });
  pen.arrow(ORIGIN, target, INK.length, { width: 2 });
  pen.arrow(ORIGIN, at(0, 30), NORMAL, { width: 2 });
  drawChase(pen, radians, target, speed);
  drawTurn(pen, 0, radians, 16);
  name(pen, 'target', target, target, INK.result);
  name(pen, 'L', at(0, 30), left, NORMAL);
  name(pen, 'T', multiply(target, 0.6), at(0, decision.turnsLeft ? 1 : -1), INK.length);
  name(pen, 'L · T', multiply(add(foot, target), 0.5), foot, side[6]);
  name(pen, 'heading', at(62, 0), at(0, decision.turnsLeft ? -1 : 1), INK.angle);
  name(pen, 'left: +', at(-24, 44), left, LEFT[6]);
  name(pen, 'right: −', at(-24, -44), at(0, -1), RIGHT[6]);

  const times = (axis: 'x' | 'y'): PenText => [
    axis === 'x' ? 'L · T = ' : '        + ',
    term(left[axis], 2, NORMAL),
    ' × ',
    term(gap[axis], 1, INK.length),
  ];
  writeLines(page, { x: COLUMN, y: 22 }, [
    [['heading θ = ', INK.angle], turns(fixtof(missile.angle))],
    'L = (sin θ, −cos θ)',
    ['   = (', term(left.x, 2, NORMAL), ', ', term(left.y, 2, NORMAL), ')'],
    'T = target − missile',
    ['   = (', term(gap.x, 1, INK.length), ', ', term(gap.y, 1, INK.length), ')'],
    '',
    times('x'),
    times('y'),
    ['        ≈ ', term(product, 1, side[6])],
  ]);
  drawChoice(page, ['above 0', 'otherwise'], decision.turnsLeft, turn);
}
