import {
  add,
  blit,
  defineScene,
  degreesToRadians,
  landOnTerrain,
  multiply,
  paintBackdrop,
  Pen,
  rollOnTerrain,
  stepProjectile,
  terrainHeight,
  toCartesian,
  type Projectile,
  type Roller,
  type Vector,
} from 'putpixel';
import { PAGE } from '../art/page.js';
import { BLUE, PALETTE, WHITE, YELLOW } from '../art/palette.js';
import { drawGlacier, MUZZLE, pileOffset, TERRAIN } from './parts/glacier.js';
import { ice } from './parts/sprites.js';

const FRAMES = 380;
const MELT_FRAMES = 20;
const AIM_DEGREES = -38;
const SPEED = 2.8;
const FRICTION = 0.035;

/** It flies until it has a roller, and rolls from then on. */
interface Pellet {
  flight: Projectile[];
  roller?: Roller;
}

function fan(count: number, spread: number): Pellet[] {
  return Array.from({ length: count }, (_, n) => {
    const angle = degreesToRadians(AIM_DEGREES + spread * ((n + 0.5) / count - 0.5));
    return { flight: [{ position: MUZZLE, velocity: toCartesian({ angle, length: SPEED }) }] };
  });
}

export default defineScene({
  title: 'A spray of ice',
  description: 'A polar fan of ice is bent by gravity, rolls down the slopes and comes to rest in the valleys.',
  frames: FRAMES,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    count: { default: 9, min: 1, max: 24, integer: true, help: 'Pellets in the fan' },
    spread: { default: 100, min: 0, max: 110, help: 'Width of the fan in degrees' },
    gravity: { default: 0.05, min: 0.03, max: 1, help: 'Downward speed gained after each move, in pixels' },
    restSpeed: { default: 0.55, min: 0, max: 5, help: 'Ice slower than this stops in a valley; with 0 it never does' },
  },
  setup: (size) => ({ backdrop: paintBackdrop(size, PAGE, drawGlacier), pellets: [] as Pellet[] }),
  update({ state, params: { count, spread, gravity, restSpeed }, frame }) {
    if (frame % FRAMES === 0) state.pellets = fan(count, spread);
    for (const pellet of state.pellets) {
      if (pellet.roller) {
        pellet.roller = rollOnTerrain(pellet.roller, TERRAIN, { gravity, friction: FRICTION, restSpeed });
        continue;
      }
      const next = stepProjectile(pellet.flight[pellet.flight.length - 1], gravity);
      if (next.position.y < terrainHeight(TERRAIN, next.position.x)) pellet.flight.push(next);
      else pellet.roller = landOnTerrain(next, TERRAIN);
    }
  },
  draw(screen, { state: { backdrop, pellets }, frame }) {
    const pen = new Pen(screen, PAGE);
    const left = Math.min(1, (FRAMES - (frame % FRAMES)) / MELT_FRAMES);
    blit(backdrop, screen, 0, 0, 0, 0, screen.width, screen.height);

    for (const { flight } of pellets) {
      const reach = Math.min(frame % FRAMES, 26) * left;
      for (let move = 0; move < reach; move++) pen.dot(add(MUZZLE, multiply(flight[0].velocity, move)), YELLOW[4]);
      const trail = flight.slice(Math.floor(flight.length * (1 - left))).map(({ position }) => position);
      pen.path(trail, BLUE[4]);
    }

    // Pellets pass through each other, so those that share a valley are only drawn as a pile.
    const piles = new Map<number, number>();
    for (const { flight, roller } of pellets) {
      let place: Vector = flight[flight.length - 1].position;
      if (roller) place = { x: roller.x, y: terrainHeight(TERRAIN, roller.x) - 4 };
      if (roller?.resting) {
        const below = piles.get(roller.x) ?? 0;
        piles.set(roller.x, below + 1);
        place = add(place, pileOffset(below));
      }
      pen.sprite(ice(), place, { radians: roller && !roller.resting ? roller.x / 4 : 0, scale: left });
    }
    for (const [x, count] of piles) pen.text(`${count} at rest`, { x, y: 188 }, WHITE, { align: 'center' });
    pen.text('the fan as fired', { x: 312, y: 7 }, YELLOW[5], { align: 'right' });
    pen.text('bent by gravity', { x: 312, y: 19 }, BLUE[6], { align: 'right' });
  },
});
