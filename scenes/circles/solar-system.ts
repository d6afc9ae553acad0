import { add, cos, defineScene, degreesToRadians, ellipse, Pen, sin, toCartesian, type Vector } from 'putpixel';
import { PAGE } from '../art/page.js';
import { GREY, PALETTE, SLATE, TEAL, WHITE, YELLOW } from '../art/palette.js';
import { drawBody, drawSpace, type Body } from './parts/planets.js';

const FRAMES = 250;
const SUN = { x: 160, y: 91 };

/** Whole laps, so that everything is back where it began when the animation ends. `start` is in turns. */
const ORBITS = {
  mercury: { radius: 34, laps: 3, start: 0.6 },
  venus: { radius: 50, laps: 2, start: 0.35 },
  earth: { radius: 92, laps: 1, start: 0.08 },
  saturn: { radius: 140, laps: 1, start: 0.56 },
};
type Orbit = typeof ORBITS.earth;

/** The vector from an orbit's centre to its body. */
function arm({ radius, laps, start }: Orbit, frame: number): Vector {
  return toCartesian({ angle: 2 * Math.PI * (start + ((laps * frame) % FRAMES) / FRAMES), length: radius });
}

export default defineScene({
  title: 'A solar system',
  description: "Each planet is one turning vector from the sun, and the moon adds a second to the end of the Earth's.",
  frames: FRAMES,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    months: { default: 5, min: 0, max: 13, integer: true, help: 'Laps of the moon to one of the Earth' },
    moonDistance: { default: 28, min: 14, max: 40, help: 'Pixels from the Earth to the moon' },
    tilt: { default: 56, min: 0, max: 80, help: 'Degrees by which the view leans from straight above' },
    vectors: { default: true, help: "Show the two vectors and the moon's trail" },
  },
  setup: () => ({ places: {} as Record<Body, Vector>, trail: [] as Vector[] }),
  update({ state, frame, params }) {
    const month = { radius: params.moonDistance, laps: params.months, start: 0.85 };
    // The moon's circle has a centre that moves: add its vector to the Earth's.
    const moonAt = (when: number): Vector => add(arm(ORBITS.earth, when), arm(month, when));
    state.places = {
      sun: { x: 0, y: 0 },
      mercury: arm(ORBITS.mercury, frame),
      venus: arm(ORBITS.venus, frame),
      earth: arm(ORBITS.earth, frame),
      saturn: arm(ORBITS.saturn, frame),
      moon: moonAt(frame),
    };
    state.trail = Array.from({ length: 120 }, (_, age) => moonAt(frame + FRAMES - age));
  },
  draw(screen, { state: { places, trail }, params }) {
    const pen = new Pen(screen, PAGE);
    const tilt = degreesToRadians(params.tilt);
    // From nearly above, the system must shrink to stay on the screen.
    const fit = Math.min(1, 80 / (ORBITS.saturn.radius * cos(tilt)));
    const seen = ({ x, y }: Vector): Vector => ({ x: SUN.x + x * fit, y: SUN.y + y * fit * cos(tilt) });

    drawSpace(pen, SUN);
    for (const { radius } of Object.values(ORBITS)) {
      const [across, down] = [1, cos(tilt)].map((share) => Math.round(radius * share * fit * pen.zoom));
      ellipse(screen, ...pen.at(SUN), across, down, SLATE[4]);
    }
    if (params.vectors) {
      for (const shade of [1, 2, 3]) pen.path(trail.slice(0, 160 - 40 * shade).map(seen), TEAL[shade + 1]);
      pen.line(SUN, seen(places.earth), YELLOW[5]);
      pen.line(seen(places.earth), seen(places.moon), TEAL[6]);
    }
    const farToNear = Object.entries(places).sort(([, a], [, b]) => a.y - b.y);
    for (const [body, { x, y }] of farToNear) {
      drawBody(pen, body as Body, seen({ x, y }), { x: -x, y: -y * cos(tilt), z: -y * sin(tilt) });
    }

    pen.text('moon  =', { x: 94, y: 188 }, WHITE, { align: 'right' });
    pen.text('sun → Earth', { x: 134, y: 188 }, YELLOW[5], { align: 'center' });
    pen.text('+', { x: 176, y: 188 }, GREY[6], { align: 'center' });
    pen.text('Earth → moon', { x: 187, y: 188 }, TEAL[6]);
  },
});
