import { fixtof, multiply, Pen, radiansFrom256ths, subtract } from 'putpixel';
import type { Bitmap, Polar, Vector } from 'putpixel';
import { BACKGROUND, PINK, SLATE } from '../art/palette.js';
import { rallyCar } from '../steering/parts/circuit.js';
import { drawCompass, given, INK, lessonWith, ORIGIN, startLesson, term, turns, whole, writeLines } from './lesson.js';
import { drawLegs, drawTurn, nameSides } from './triangle.js';

/** The same drive, at half its speed. */
export const LESSON = {
  fps: 50,
  ...lessonWith({
    topSpeed: { min: 0.5, max: 3, label: 'top speed' },
    acceleration: { min: 0.001, max: 0.05 },
    turn: whole(0, 8),
  }),
};

/** All in fixed point. `steps` are the car's latest moves, this frame's last. */
interface Car extends Vector {
  velocity: Polar;
  steps: readonly Vector[];
}

type Keys = Readonly<Record<'up' | 'down' | 'left' | 'right', boolean>>;

const VIEW = { x: 5, y: 19, width: 164, height: 152 };
/** The arrow's length at the slider's greatest speed, in page pixels. */
const LONGEST = 72;

export function explainCar(
  screen: Bitmap,
  car: Car,
  keys: Keys,
  params: Record<'topSpeed' | 'acceleration' | 'turn', number>,
): void {
  const { topSpeed, acceleration, turn } = params;
  const page = startLesson(
    screen,
    'Steer in polar form, move in x and y',
    'The keys change only the speed and the angle. Cosine and sine turn those into the two steps that move the car.',
    { speed: INK.length, v: INK.length, angle: INK.angle, Cosine: INK.x, vx: INK.x, sine: INK.y, vy: INK.y },
  );
  const [speed, units] = [fixtof(car.velocity.length), fixtof(car.velocity.angle)];
  const radians = radiansFrom256ths(units);
  const steps = car.steps.map(({ x, y }) => ({ x: fixtof(x), y: fixtof(y) }));
  const step = steps[steps.length - 1];

  // The view follows the car, so its track is worked out backwards from here.
  const origin = { x: VIEW.width / 2, y: VIEW.height / 2 };
  const pen = page.panel(VIEW, { border: INK.guide, origin });
  const track = [ORIGIN];
  for (const past of [...steps].reverse()) track.push(subtract(track[track.length - 1], past));
  pen.path(track, SLATE[4]);
  pen.line(ORIGIN, { x: VIEW.width, y: 0 }, INK.guide);
  pen.sprite(greyCar(), ORIGIN, { radians });

  const times = Math.round(LONGEST / Math.max(topSpeed, 3));
  const tip = multiply(step, times);
  pen.circle(ORIGIN, topSpeed * times, PINK[3], { dash: 2 });
  drawLegs(pen, tip);
  pen.arrow(ORIGIN, tip, INK.length, { width: 2 });
  drawCompass(pen, { x: 6, y: 6 });
  drawTurn(pen, 0, radians, 17);
  nameSides(pen, tip, ['vx', 'vy', 'v']);

  drawKeys(page, 19, ['↑', keys.up], ['↓', keys.down], INK.length);
  page.text(['speed v = ', term(speed, 2, INK.length)], { x: 210, y: 22 }, INK.length);
  writeLines(page, { x: 178, y: 36 }, [
    ['by acceleration = ', given(acceleration, INK.words, 4)],
    [['up to top speed = ', PINK[4]], given(topSpeed, PINK[4])],
  ]);
  drawKeys(page, 63, ['←', keys.left], ['→', keys.right], INK.angle);
  page.text(['θ = ', turns(units)], { x: 210, y: 66 }, INK.angle);
  writeLines(page, { x: 178, y: 80 }, [
    ['by turn = ', given(turn, INK.words), '/256'],
    '',
    ['vx = v × cos θ = ', term(step.x, 2, INK.x)],
    ['vy = v × sin θ = ', term(step.y, 2, INK.y)],
    'Each frame adds them:',
    ['x + vx → ', term(fixtof(car.x), 2, INK.result)],
    ['y + vy → ', term(fixtof(car.y), 2, INK.result)],
  ]);
  page.text(`The arrow is ${times} × v long.`, { x: 178, y: 163 }, INK.axis);
}

/** The car in shades of slate, so that only the arrows have colour. Each ramp of the palette has eight shades. */
function greyCar(): Bitmap {
  const car = rallyCar();
  return { ...car, pixels: car.pixels.map((color) => color && SLATE[(color - SLATE[0]) % 8]) };
}

/** Two keys, each lit while it is held. */
function drawKeys(page: Pen, y: number, first: [string, boolean], second: [string, boolean], color: number): void {
  for (const [n, [arrow, isHeld]] of [first, second].entries()) {
    const x = 178 + 14 * n;
    page.box({ x, y }, 13, 13, isHeld ? color : SLATE[2]);
    page.text(arrow, { x: x + 6, y: y + 3 }, isHeld ? BACKGROUND : INK.words, { align: 'center', outline: undefined });
  }
}
