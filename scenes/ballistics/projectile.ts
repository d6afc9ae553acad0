import { add, defineScene, Pen, projectileAfter, type Projectile, type Vector } from 'putpixel';
import { PAGE } from '../art/page.js';
import { BLUE, GREEN, PALETTE, RED, WHITE, YELLOW } from '../art/palette.js';
import { playhead, REWIND, REWIND_FRAMES } from '../art/rewind.js';
import { drawGraphPaper, drawMoveTable, fitGraph } from './parts/graph-paper.js';
import { banana } from './parts/sprites.js';

/** Move first, and feel gravity after. Nothing changes the sideways speed. The library has this as `stepProjectile`. */
function step({ position, velocity }: Projectile, gravity: number): Projectile {
  return {
    position: { x: position.x + velocity.x, y: position.y + velocity.y },
    velocity: { x: velocity.x, y: velocity.y + gravity },
  };
}

const FRAMES = 300;
const FLIGHT_FRAMES = 242;

/** Every move from the launch until it is back on the ground. Up the screen is negative, so height is -y. */
function fly(velocity: Vector, gravity: number): Projectile[] {
  const flight = [{ position: { x: 0, y: 0 }, velocity }];
  do flight.push(step(flight[flight.length - 1], gravity));
  while (flight[flight.length - 1].position.y < 0);
  return flight;
}

export default defineScene({
  title: 'A projectile, step by step',
  description: 'Each move goes equally far sideways and a little less far up, and that is all that makes a parabola.',
  frames: FRAMES,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    across: { default: 2, min: 1, max: 8, integer: true, help: 'Squares a move sideways' },
    up: { default: 5, min: 1, max: 12, integer: true, help: 'Squares upwards on the first move' },
    gravity: { default: 1, min: 1, max: 4, integer: true, help: 'Upward speed lost after each move' },
    compare: { default: true, help: 'Also show the lower flight that comes of applying gravity before the move' },
    rewind: REWIND,
  },
  adapt: ({ rewind }) => rewind && { frames: FRAMES + REWIND_FRAMES },
  setup: ({ params: { across, up, gravity } }) => ({
    flight: fly({ x: across, y: -up }, gravity),
    // Gravity before the move is the same flight, launched with one helping of gravity already taken.
    early: fly({ x: across, y: gravity - up }, gravity),
  }),
  draw(screen, { state: { flight, early }, params: { gravity, compare, rewind }, frame }) {
    const pen = new Pen(screen, PAGE);
    const graph = fitGraph(flight);
    const moves = (flight.length - 1) * Math.min(1, playhead(frame, FRAMES, rewind) / FLIGHT_FRAMES);
    const done = Math.floor(moves);
    const placesOf = (steps: Projectile[]): Vector[] => steps.slice(0, done + 1).map((s) => graph.at(s.position));
    drawGraphPaper(pen, graph);
    drawMoveTable(pen, flight, done);

    pen.text('move, then gravity', { x: 22, y: 6 }, YELLOW[5]);
    if (compare) {
      pen.text('gravity, then move', { x: 242, y: 6 }, RED[5], { align: 'right' });
      pen.path(placesOf(early), RED[3]);
      for (const place of placesOf(early)) pen.disc(place, 1, RED[5]);
    }

    // Each move as its two parts: the finished ones dim, the one under way as arrows.
    flight.slice(0, Math.min(done + 1, flight.length - 1)).forEach(({ position, velocity }, move) => {
      const [from, to] = [graph.at(position), graph.at(add(position, velocity))];
      const corner = velocity.y < 0 ? { x: from.x, y: to.y } : { x: to.x, y: from.y };
      const [first, second] = velocity.y < 0 ? [GREEN, BLUE] : [BLUE, GREEN];
      if (move < done) {
        pen.line(from, corner, first[3]);
        pen.line(corner, to, second[3]);
      } else {
        pen.arrow(from, corner, first[6]);
        pen.arrow(corner, to, second[6]);
      }
    });

    const after = (share: number): Vector =>
      graph.at(projectileAfter(flight[0], { gravity, moves: moves * share }).position);
    const curve = Array.from({ length: 65 }, (_, n) => after(n / 64));
    pen.path(curve, YELLOW[5]);
    for (const place of placesOf(flight)) pen.disc(place, 2, WHITE);
    pen.sprite(banana(), after(1), { radians: (moves * 4 * Math.PI) / (flight.length - 1) });
  },
});
