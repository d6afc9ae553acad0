// What the two homing lessons share: the missile in the middle of its view, its target, and the choice of a turn.
import { hypot, multiply, Pen, type Vector } from 'putpixel';
import { GREEN, GREY, PURPLE, SLATE } from '../art/palette.js';
import { missile } from '../art/ships.js';
import { drawCompass, given, INK, lessonWith, ORIGIN, whole } from './lesson.js';

/** The start of the same flight, at a tenth of its speed, so that each frame is one decision. */
export const LESSON = { frames: 125, fps: 10, ...lessonWith({ targets: {}, speed: { max: 5 }, turn: whole(0, 64) }) };

/** The ramps of the two ways to turn. */
export const [LEFT, RIGHT] = [GREEN, PURPLE];

/** Where the formulas start. */
export const COLUMN = 176;

/** A view that follows the missile. Its units are page pixels. */
export function followMissile(page: Pen): Pen {
  return page.panel({ x: 5, y: 19, width: 164, height: 152 }, { border: INK.guide, origin: { x: 82, y: 76 } });
}

/** Where the view shows a target that is so far from the missile. It zooms out as far as it must. */
export function placeTarget(gap: Vector, reach: number): Vector {
  return multiply(gap, Math.min(1.5, reach / hypot(gap.x, gap.y)));
}

export function drawChase(pen: Pen, radians: number, target: Vector, speed: number): void {
  drawCompass(pen, { x: 6, y: 6 });
  new Pen(pen).text(['speed = ', given(speed, INK.words)], { x: 3, y: 141 }, INK.words);
  pen.sprite(missile(GREY), ORIGIN, { radians });
  pen.circle(target, 4, INK.result);
  pen.point(target, INK.result, 1);
}

/** How the missile flies. */
export type Handling = Record<'speed' | 'turn', number>;

/** Both branches of the program's `if`, with the one that it takes lit. */
export function drawChoice(page: Pen, tests: readonly [string, string], turnsLeft: boolean, turn: number): void {
  [LEFT, RIGHT].forEach((ramp, n) => {
    const y = 138 + 12 * n;
    const words = `${tests[n]}: turn ${n === 0 ? 'left' : 'right'}`;
    const isTaken = turnsLeft === (n === 0);
    page.text(words, { x: COLUMN + 8, y }, isTaken ? ramp[6] : SLATE[5], { terms: {} });
    if (isTaken) page.text('→', { x: COLUMN - 3, y }, ramp[6]);
  });
  page.text(['by turn = ', given(turn, INK.words), '/256'], { x: COLUMN + 8, y: 162 }, INK.words);
}
