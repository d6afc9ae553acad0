import { add, byteSineTable, defineScene, Pen, wrap, type Vector } from 'putpixel';
import { drawBall } from '../art/globe.js';
import { PAGE } from '../art/page.js';
import { BLUE, ORANGE, PALETTE, PINK, SLATE, TEAL, WHITE, YELLOW } from '../art/palette.js';
import { drawDashboard } from '../art/panels.js';

const CENTER = { x: 160, y: 92 };
const DASHBOARD = 184;
const FRAMES = 150;
/** Frames for which a pattern is in flight. */
const LIFE = 75;
const TYPO_SLOT = 21;

/** Each pattern gives every direction a speed, in 256ths of a table entry a frame. */
const PATTERNS = [
  { ramp: TEAL, speed: (): number => 3 },
  { ramp: PINK, speed: (table: Int8Array, direction: number): number => 3 + table[(6 * direction) & 255] / 160 },
  { ramp: ORANGE, speed: (_: Int8Array, direction: number): number => 2 + ((direction + 8) & 31) / 14 },
];

export default defineScene({
  title: 'A starburst from 320 bytes',
  description:
    'Pixels fired in 256 directions from an 8-bit sine table draw patterns, in which one mistyped entry shows as a stray.',
  frames: FRAMES,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    typo: { default: 48, min: -127, max: 64, integer: true, help: 'The error planted in entry 21; 0 mends the table' },
    stars: { default: 64, min: 0, max: 512, integer: true, help: 'Stars flying out behind the patterns' },
  },
  setup({ params, random }) {
    const table = byteSineTable();
    table[TYPO_SLOT] += params.typo;
    const stars = Array.from({ length: params.stars }, () => ({
      direction: random.int(0, 255),
      born: random.int(0, LIFE - 1),
    }));
    return { table, stars };
  },
  draw(screen, { frame, params, state: { table, stars } }) {
    const pen = new Pen(screen, PAGE);
    // The 64 repeated entries let the cosine be read without wrapping.
    const placeAt = (direction: number, travel: number): Vector =>
      add(CENTER, { x: (table[direction + 64] * travel) / 256, y: (table[direction] * travel) / 256 });

    [112, 72, 40].forEach((radius, n) => pen.disc(CENTER, radius, [SLATE[0], SLATE[1], BLUE[0]][n]));
    for (const { direction, born } of stars) {
      const age = wrap(frame - born, LIFE);
      const travel = 16 + (age * age) / 14;
      pen.line(placeAt(direction, 0.95 * travel), placeAt(direction, travel), SLATE[5 + Math.floor(age / 25)]);
    }

    PATTERNS.forEach(({ ramp, speed }, n) => {
      const age = wrap(frame + 40 - (n * FRAMES) / PATTERNS.length, FRAMES);
      if (age >= LIFE) return;
      const shade = Math.min(7, 1 + ((LIFE - age) >> 2));
      const pixelAt = (direction: number, time: number): Vector => placeAt(direction, time * speed(table, direction));
      for (let direction = 0; direction < 256; direction++) {
        pen.line(pixelAt(direction, 0.86 * age), pixelAt(direction, age), ramp[shade >> 1]);
      }
      for (let direction = 0; direction < 256; direction++) pen.dot(pixelAt(direction, age), ramp[shade]);
      if (params.typo === 0 || age < 20 || shade < 4) return;
      const stray = pixelAt(TYPO_SLOT, age);
      if (stray.y > DASHBOARD - 7) return;
      pen.disc(stray, 1, WHITE);
      pen.circle(stray, 5, YELLOW[5]);
      pen.text('stray', add(stray, { x: 9, y: -4 }), YELLOW[6]);
    });

    drawBall(pen, CENTER, 7, BLUE);
    drawDashboard(pen, DASHBOARD);
    pen.text('256 directions from 320 bytes', { x: 8, y: DASHBOARD + 5 }, WHITE);
    const verdict = params.typo === 0 ? 'no typo' : `typo: sine[${TYPO_SLOT}] = ${table[TYPO_SLOT]}`;
    pen.text(verdict, { x: 312, y: DASHBOARD + 5 }, YELLOW[6], { align: 'right' });
  },
});
