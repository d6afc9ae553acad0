import {
  add,
  blit,
  defineScene,
  launchVelocity,
  multiply,
  paintBackdrop,
  Pen,
  stepProjectile,
  type Projectile,
  type Vector,
} from 'putpixel';
import { PAGE } from '../art/page.js';
import { BLUE, GREEN, PALETTE, WHITE, YELLOW } from '../art/palette.js';
import { drawCrosshair, drawJungle, drawSplash, drawStars, MONKEYS, RIVER } from './parts/jungle.js';
import { banana, monkey, monkeyThrowing } from './parts/sprites.js';

const TURN_FRAMES = 110;
const WIND_UP_FRAMES = 12;
const RULER = 183;

/** The monkeys take turns. Each falls short once, and then finds the other's head. */
const AIMS = [{ x: 222, y: RIVER }, { x: 92, y: RIVER }, ...MONKEYS.map(({ x, y }) => ({ x, y: y - 16 })).reverse()];
const HANDS = MONKEYS.map(({ x, y }, side) => ({ x: x + (side === 0 ? 10 : -10), y: y - 15 }));

const turnAt = (frame: number): number => Math.floor(frame / TURN_FRAMES) % AIMS.length;

export default defineScene({
  title: 'A banana duel',
  description: 'Two monkeys throw at aim points, and gravity bends each flight without touching its sideways speed.',
  frames: TURN_FRAMES * AIMS.length,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    gravity: { default: 0.15, min: 0, max: 0.5, help: 'Downward speed gained after each move, in pixels' },
    moves: { default: 65, min: 10, max: 80, integer: true, help: 'How many moves a throw takes' },
    guides: { default: true, help: 'Show the two parts of the velocity, and mark every fifth move on a ruler' },
  },
  setup: (size) => ({ backdrop: paintBackdrop(size, PAGE, drawJungle), flight: [] as Projectile[] }),
  update({ state, params, frame }) {
    const { flight } = state;
    const turn = turnAt(frame);
    if (frame % TURN_FRAMES === 0) {
      const position = HANDS[turn % 2];
      state.flight = [{ position, velocity: launchVelocity(position, AIMS[turn], params) }];
    } else if (frame % TURN_FRAMES > WIND_UP_FRAMES && flight.length <= params.moves) {
      flight.push(stepProjectile(flight[flight.length - 1], params.gravity));
    }
  },
  draw(screen, { state: { backdrop, flight }, params, frame }) {
    const pen = new Pen(screen, PAGE);
    const turn = turnAt(frame);
    const moves = flight.length - 1;
    const { position, velocity } = flight[moves];
    const sinceImpact = (frame % TURN_FRAMES) - WIND_UP_FRAMES - params.moves;
    const isHit = sinceImpact >= 0 && AIMS[turn].y !== RIVER;
    blit(backdrop, screen, 0, 0, 0, 0, screen.width, screen.height);

    MONKEYS.forEach((place, side) => {
      const isThrower = side === turn % 2;
      const hop = isThrower && isHit ? Math.abs((sinceImpact % 10) - 5) - 5 : 0;
      const lean = !isThrower && isHit ? (side === 0 ? -0.3 : 0.3) : 0;
      const sprite = isThrower && (moves < 12 || isHit) ? monkeyThrowing() : monkey();
      pen.sprite(sprite, add(place, { x: 0, y: hop }), { mirror: side === 1, radians: lean });
    });

    flight.forEach(({ position: place }, move) => {
      pen.dot(place, YELLOW[6]);
      if (move % 5 !== 0 || !params.guides) return;
      for (let y = RULER; y > place.y; y -= 4) pen.dot({ x: place.x, y }, BLUE[5]);
      pen.box({ x: place.x, y: RULER - 3 }, 1, 4, WHITE);
      if (move > 0) pen.disc(place, 1, WHITE);
    });

    if (isHit) drawStars(pen, AIMS[turn], sinceImpact);
    else if (sinceImpact >= 0) drawSplash(pen, AIMS[turn], sinceImpact);
    else {
      const tip = (part: Vector): Vector => add(position, multiply(part, 6));
      drawCrosshair(pen, AIMS[turn]);
      if (params.guides && moves > 0) {
        pen.arrow(position, tip({ x: velocity.x, y: 0 }), BLUE[6]);
        pen.arrow(position, tip({ x: 0, y: velocity.y }), GREEN[6]);
      }
      pen.sprite(banana(), position, { radians: moves * velocity.x * 0.08 });
    }
    pen.text(`across ${velocity.x.toFixed(2)}, never changing`, { x: 8, y: 189 }, BLUE[6]);
    pen.text(`up ${(-velocity.y).toFixed(2)}`, { x: 268, y: 189 }, GREEN[6]);
  },
});
