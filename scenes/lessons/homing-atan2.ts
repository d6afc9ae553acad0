import { fixtof, radiansFrom256ths, subtract, toCartesian, wrap } from 'putpixel';
import type { Bitmap, Fixed, Pen, Vector } from 'putpixel';
import type { Missile } from '../homing/parts/missile.js';
import { COLUMN, drawChase, drawChoice, followMissile, LEFT, placeTarget, RIGHT, type Handling } from './homing.js';
import { given, INK, inPixels, ORIGIN, startLesson, term, turns, writeLines } from './lesson.js';
import { name } from './names.js';
import { drawLegs, nameSides } from './triangle.js';

interface Decision {
  bearing: Fixed;
  leftTurn: Fixed;
  turnsLeft: boolean;
}

const DIAL = 58;

const towards = (units: number, length: number): Vector => toCartesian({ angle: radiansFrom256ths(units), length });

export function explainAtan2(screen: Bitmap, missile: Missile, decision: Decision, { speed, turn }: Handling): void {
  const page = startLesson(
    screen,
    'Find the bearing, and turn the shorter way',
    'The missile can reach the bearing by turning left or right. Left is shorter if it is under half a turn, which is 128.',
    {
      left: LEFT[6],
      Left: LEFT[6],
      right: RIGHT[6],
      target: INK.result,
      heading: INK.angle,
      bearing: INK.length,
      dx: INK.x,
      dy: INK.y,
    },
  );
  const [heading, leftTurn] = [fixtof(missile.angle), fixtof(decision.leftTurn)];
  const bearing = wrap(fixtof(decision.bearing), 256);
  const gap = inPixels(subtract(missile.target, missile));
  const target = placeTarget(gap, DIAL - 18);

  const pen = followMissile(page);
  drawDial(pen);
  const drawArc = (units: number, ramp: readonly number[], isShorter: boolean): void => {
    const [from, to] = [heading, heading + units].map(radiansFrom256ths);
    pen.arc(ORIGIN, DIAL, from, to, ramp[isShorter ? 6 : 4], { width: isShorter ? 4 : 1 });
  };
  drawArc(-leftTurn, LEFT, decision.turnsLeft);
  drawArc(256 - leftTurn, RIGHT, !decision.turnsLeft);
  drawLegs(pen, target, {});
  pen.arrow(ORIGIN, towards(bearing, DIAL - 2), INK.length, { width: 2 });
  pen.arrow(ORIGIN, towards(heading, DIAL - 2), INK.angle, { width: 2 });
  drawChase(pen, radiansFrom256ths(heading), target, speed);

  // Each name stands on the far side from the other arrow, and keeps its side while the missile weaves on course.
  const away = decision.turnsLeft && leftTurn > 2 * turn ? 64 : -64;
  name(pen, 'heading', towards(heading, 32), towards(heading + away, 1), INK.angle);
  name(pen, 'bearing', towards(bearing, 32), towards(bearing - away, 1), INK.length);
  nameSides(pen, target, ['dx', 'dy']);

  const [from, to] = [given(heading, INK.angle), given(bearing, INK.length)];
  writeLines(page, { x: COLUMN, y: 20 }, [
    ['heading = ', turns(heading)],
    '',
    '(dx, dy) = target − missile',
    'bearing = atan2(dy, dx)',
    ['   = atan2(', term(gap.y, 1, INK.y), ', ', term(gap.x, 1, INK.x), ')'],
    ['   = ', to],
    '',
    'left = heading − bearing',
    ['   = (', from, ' − ', to, ') mod 256'],
    ['   = ', given(leftTurn, LEFT[6])],
  ]);
  drawChoice(page, ['under 128', 'otherwise'], decision.turnsLeft, turn);
}

function drawDial(pen: Pen): void {
  for (let units = 0; units < 256; units += 16) {
    pen.line(towards(units, DIAL), towards(units, DIAL + (units % 64 === 0 ? 5 : 3)), INK.axis);
    if (units % 64 === 0) pen.label(units, towards(units, DIAL), INK.axis, { side: towards(units, 1), gap: 7 });
  }
}
