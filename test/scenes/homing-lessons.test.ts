// Each lesson's numbers are read off its frames, and compared with the plain program's flight.
import { fixtof, fixturnByAtan2, fixturnByDot, runScene, subtract, wrap } from 'putpixel';
import { expect, test } from 'vitest';
import homingAtan2 from '../../scenes/homing/homing-atan2.js';
import homingDot from '../../scenes/homing/homing-dot.js';
import { numbersOn, startLesson } from '../support/lessons.js';

const set = { targets: '133,92 170,40' };

/** Calls `check` on each frame with a way to read the lesson, and with what the program holds and does next. */
function followFlight(scene, libraryTurn, check) {
  const [lesson, program] = [startLesson(scene, set), runScene(scene, { set })];
  const turns = new Set();
  program.step();
  for (let frame = 0; frame < 125; frame++) {
    const { angle, target } = program.state;
    const gap = subtract(target, program.state);
    program.step();
    const turn = wrap(fixtof(program.state.angle - angle) + 128, 256) - 128;
    expect(turn).toBe(3 * libraryTurn(angle, gap));
    // The arrow is written after the branch that it points to.
    const read = (pattern) => numbersOn(lesson, frame, pattern);
    expect(read(turn < 0 ? /left \| →.*turn = (\d)/ : /right \| →.*turn = (\d)/)).toEqual([3]);
    check(read, { heading: fixtof(angle), dx: fixtof(gap.x), dy: fixtof(gap.y), turn });
    turns.add(turn);
  }
  expect(turns).toEqual(new Set([-3, 3]));
}

test("homing-atan2 shows the program's heading and bearing, and the turn that it then makes", () => {
  followFlight(homingAtan2, fixturnByAtan2, (read, { heading, dx, dy, turn }) => {
    const [y, x, bearing, from, to, left] = read(
      /atan2\((\S+), ([-\d.]+)\) \| = (\S+) .*\((\S+) − (\S+)\) mod 256 \| = (\S+)/,
    );
    expect([from, to, left]).toEqual([heading, bearing, wrap(heading - bearing, 256)]);
    expect(Math.hypot(x - dx, y - dy)).toBeLessThan(0.08);
    // The table of tangents resolves half a unit.
    expect(Math.abs(wrap((Math.atan2(dy, dx) * 128) / Math.PI - bearing + 128, 256) - 128)).toBeLessThan(0.51);
    expect(left < 128).toBe(turn < 0);
  });
});

test("homing-dot shows the program's two vectors, their product, and the turn that it then makes", () => {
  followFlight(homingDot, fixturnByDot, (read, { heading, dx, dy }) => {
    const [sin, cos] = [Math.sin, Math.cos].map((wave) => wave((heading * Math.PI) / 128));
    const [angle, ...shown] = read(/θ = (\d+)\/256.*L · T = (\S+) × (\S+) \| \+ (\S+) × (\S+) \| ≈ (\S+)/);
    expect(angle).toBe(heading);
    [sin, dx, -cos, dy, sin * dx - cos * dy].forEach((value, n) =>
      expect(Math.abs(shown[n] - value)).toBeLessThan(n % 2 || n === 4 ? 0.052 : 0.0051),
    );
  });
});
