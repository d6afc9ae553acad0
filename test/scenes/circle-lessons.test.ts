// Each lesson's numbers are read off its frames, and compared with what the plain program draws or holds.
import { fixtof, getpixel, runScene } from 'putpixel';
import { expect, test } from 'vitest';
import circleFixed from '../../scenes/circles/circle-fixed.js';
import circleFloat from '../../scenes/circles/circle-float.js';
import circleOctants from '../../scenes/circles/circle-octants.js';
import orbit from '../../scenes/circles/orbit.js';
import sineWave from '../../scenes/circles/sine-wave.js';
import racingCar from '../../scenes/vectors/racing-car.js';
import { numbersOn, startLesson, writingOn } from '../support/lessons.js';

const framesUpTo = (end, step) => Array.from({ length: Math.ceil(end / step) }, (_, n) => n * step);

/** The lit pixels of a picture, as "x,y" from its middle. */
const litIn = ({ pixels }) =>
  [...pixels.keys()].filter((at) => pixels[at]).map((at) => `${(at % 320) - 160},${Math.floor(at / 320) - 100}`);

test.each([
  [{}, '50,0', '49,4', 'on the right and run clockwise'],
  [{ swap: true }, '0,50', '4,49', 'at the bottom and run anticlockwise'],
  [{ negate: 'x' }, '-50,0', '-49,4', 'on the left and run anticlockwise'],
  [{ swap: true, negate: 'y' }, '0,-50', '4,-49', 'at the top and run clockwise'],
])('circle-float with %j names every dot of the program, in order', (set, first, second, words) => {
  const lesson = startLesson(circleFloat, set);
  const named = framesUpTo(550, 5).map((frame) => {
    const pattern = /x = [^|]*\| = (\S+) × (\S+) \| ≈ (\S+) .*pixel \((\S+), (\S+)\)/;
    const [radius, factor, exact, x, y] = numbersOn(lesson, frame, pattern);
    expect(radius * factor).toBeCloseTo(exact, 1);
    expect(Math.abs(exact - x)).toBeLessThanOrEqual(1);
    return `${x},${y}`;
  });
  expect([...new Set(named)].slice(0, 2)).toEqual([first, second]);
  expect(new Set(named)).toEqual(new Set(litIn(runScene(circleFloat, { set }).draw())));
  expect(writingOn(lesson, 549).at(-1).words).toContain(words);
});

test("circle-fixed splits the program's own x, and its bits spell it", () => {
  const lesson = startLesson(circleFixed);
  const dots = runScene(circleFixed).state;
  for (const frame of framesUpTo(550, 20)) {
    const pattern =
      /= (\d+)\/256.* = 50 × (\S+) \| = (\S+) .*rounds to pixel (\S+) .*whole part: (\S+) .*fraction: (\d+)/;
    const [units, cosine, fixedX, x, whole, fraction] = numbersOn(lesson, frame, pattern);
    const bits = writingOn(lesson, frame).filter(({ words }) => /^[01]$/.test(words));
    const spelled =
      parseInt(
        bits
          .slice(0, 32)
          .map(({ words }) => words)
          .join(''),
        2,
      ) | 0;
    expect(dots[units / 5]).toMatchObject({ fixedX, x });
    expect([50 * cosine, 65536 * whole + fraction, spelled]).toEqual([fixedX, fixedX, fixedX]);
  }
});

test('circle-octants marks the smaller miss, and the program lights that pixel', () => {
  const lesson = startLesson(circleOctants);
  const lit = litIn(runScene(circleOctants).draw());
  const taken = new Set();
  for (const frame of framesUpTo(488, 6)) {
    const pattern = /A: \|(\d+)² \+ (\d+)² − 50²\| = (\d+).*B: \|\1² \+ (\d+)² − 50²\| = (\d+)/;
    const [x, yA, missA, yB, missB] = numbersOn(lesson, frame, pattern);
    expect([missA, missB]).toEqual([yA, yB].map((y) => Math.abs(x * x + y * y - 2500)));
    const marked = writingOn(lesson, frame).find(({ words }) => words.endsWith('←'));
    if (!marked) continue;
    expect(marked.words[0]).toBe(missB < missA ? 'B' : 'A');
    expect(lit).toContain(`${x},${-(missB < missA ? yB : yA)}`);
    taken.add(x);
  }
  expect(taken.size).toBe(35);
});

test("sine-wave gives the heights of the program's dots, and again after 256", () => {
  const lesson = startLesson(sineWave);
  const picture = runScene(sineWave, { set: { step: 1 } }).draw();
  for (const frame of framesUpTo(385, 12)) {
    const [units, y] = numbersOn(lesson, frame, /θ = (\d+)\/256 .* ≈ (\S+)/);
    expect([units, getpixel(picture, units % 256, 100 + y)]).toEqual([frame, 1]);
  }
  expect(numbersOn(lesson, 400, /90° \| (\S+) .*180° \| (\S+) .*270° \| (\S+) .*450° \| (\S+) /)).toEqual([
    1, 0, -1, 1,
  ]);
});

test.each([{}, { radiusX: 120 }])('orbit with %j gives the pixel that the program draws', (set) => {
  const [lesson, program] = [startLesson(orbit, set), runScene(orbit, { set })];
  for (const frame of framesUpTo(256, 15)) {
    const [units, ...place] = numbersOn(lesson, frame, /θ = (\d+)\/256 .*? ≈ (\S+) .* ≈ (\S+)/);
    expect([units, place.join()]).toEqual([frame, ...litIn(program.draw(frame))]);
  }
});

test("racing-car gives the program's velocity, and the step that it really took", () => {
  const [lesson, program] = [startLesson(racingCar), runScene(racingCar)];
  for (const frame of framesUpTo(1000, 83)) {
    while (program.frame < frame - 1) program.step();
    const before = { ...program.state };
    program.step();
    const { x, y, velocity } = program.state;
    const pattern = /v = (\S+) .*θ = (\d+)\/256.*cos θ = (\S+) .*sin θ = (\S+) .*vx → (\S+) .*vy → (\S+)/;
    const shown = numbersOn(lesson, frame, pattern);
    const held = [velocity.length, velocity.angle, x - before.x, y - before.y, x, y];
    held.forEach((value, n) => expect(Math.abs(shown[n] - fixtof(value))).toBeLessThan(0.0051));
  }
});
