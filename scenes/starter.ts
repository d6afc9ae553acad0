import { circlefill, colorRamp, cos, defineScene, putpixel, sin, textout } from 'putpixel';

const TITLE = 'starter';
const FRAMES = 150;

// A pixel is an index into the palette. Here 0 is the night sky, and the rest warm up to white.
const PALETTE = colorRamp([0x0c0d1a, 0x3b1f6e, 0xc2357a, 0xf7862b, 0xfad23c, 0xffffff], 32);
const WHITE = PALETTE.length - 1;

export default defineScene({
  title: TITLE,
  size: [320, 200],
  frames: FRAMES,
  loop: true,
  palette: PALETTE,

  // Change these from the command line: --set comets=5
  params: {
    comets: { default: 3, min: 1, max: 12, integer: true, help: 'How many comets fly' },
    tail: { default: 90, min: 1, max: 400, integer: true, help: 'How many dots make a tail' },
  },

  // Runs once, and returns the state. To change the state on every frame, add update({ state }) { … }.
  setup({ width, height, random }) {
    const star = () => ({ x: random(width), y: random(height), phase: random(7) });
    return { stars: Array.from({ length: 120 }, star) };
  },

  // Runs for each frame, on a screen cleared to index 0.
  draw(screen, { frame, params, state, width, height }) {
    // One full turn over the whole animation, so that its end meets its start.
    const turn = (2 * Math.PI * (frame % FRAMES)) / FRAMES;

    for (const { x, y, phase } of state.stars) putpixel(screen, x, y, 8 + 5 * sin(2 * turn + phase));

    // From the tips of the tails to the heads, so that bright dots cover dim ones.
    for (let dot = 1; dot <= params.tail; dot++) {
      const heat = dot / params.tail;
      for (let comet = 0; comet < params.comets; comet++) {
        const radians = turn + (2 * Math.PI * comet) / params.comets - (params.tail - dot) / 60;
        // Once across for twice up and down makes a figure of eight. Try other whole numbers.
        const x = width * (0.5 + 0.4 * cos(radians));
        const y = height * (0.44 + 0.3 * sin(2 * radians));
        circlefill(screen, x, y, 1 + 7 * heat * heat, WHITE * heat);
      }
    }

    textout(screen, TITLE, width / 2, height - 28, WHITE, { align: 'center', scale: 2, shadow: 10 });
  },
});
