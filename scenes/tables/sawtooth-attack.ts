import {
  add,
  blit,
  defineScene,
  paintBackdrop,
  Pen,
  sineTable,
  subtract,
  tableSine,
  toPolar,
  wrap,
  type Vector,
} from 'putpixel';
import { drawExplosion } from '../art/explosion.js';
import { drawBall } from '../art/globe.js';
import { PAGE } from '../art/page.js';
import { BLUE, GREEN, PALETTE, PINK, WHITE, YELLOW } from '../art/palette.js';
import { drawDashboard } from '../art/panels.js';
import { AXES, drawChartAxes, drawPointer, drawTable } from './parts/chart.js';
import { serpentHead } from './parts/creatures.js';
import { drawDesert } from './parts/scenery.js';

/** One pointer drives both axes, to and fro on a diagonal. The library has this as `sawtoothOffset`. */
function strikeAt(table: Int32Array, pointer: number): Vector {
  const entry = tableSine(table, pointer);
  return { x: entry, y: entry };
}

const FRAMES = 128;
const START_X = 270;
const GROUND = 132;
const DASHBOARD = 142;
/** The slot of the table's largest entry, where a strike lands. */
const STRIKE = 32;
/** How many frames each segment flies behind the one before. */
const DELAY = 2;

export default defineScene({
  title: 'A sawtooth attack',
  description:
    'One pointer drives both axes along a diagonal, which a steady advance draws out into the teeth of a saw.',
  frames: FRAMES,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    amplitude: { default: 48, min: 0, max: 56, integer: true, help: "The table's largest entry, in pixels" },
    advance: { default: 1.75, min: 0.5, max: 4, help: 'Pixels that the serpent moves left each frame' },
    segments: { default: 16, min: 0, max: 32, integer: true, help: "Segments in the serpent's body" },
    axes: AXES,
  },
  setup: ({ params, width, height }) => ({
    backdrop: paintBackdrop({ width, height }, PAGE, (pen) => drawDesert(pen, GROUND)),
    table: sineTable(params.amplitude),
  }),
  draw(screen, { frame, params: { amplitude, advance, segments, axes }, state: { backdrop, table } }) {
    const pen = new Pen(screen, PAGE);
    const now = frame % FRAMES;
    const headAt = (time: number): Vector =>
      add({ x: START_X - advance * time, y: GROUND - 8 - amplitude }, strikeAt(table, time));
    // A new serpent follows each turn of the table, so there is one on every tooth.
    const placesAt = (time: number): Vector[] => {
      const { x, y } = headAt(time);
      return pen.repeats(x, advance * FRAMES).map((x) => ({ x, y }));
    };

    blit(backdrop, screen, 0, 0, 0, 0, screen.width, screen.height);
    for (let time = 0; time < table.length; time++) {
      for (const place of placesAt(time)) pen.dot(place, YELLOW[6]);
    }
    for (let segment = segments; segment > 0; segment--) {
      const radius = 7 - (3 * segment) / segments;
      for (const place of placesAt(now - DELAY * segment)) drawBall(pen, place, radius, GREEN);
    }
    const { angle } = toPolar(subtract(headAt(now - 3), headAt(now + 3)));
    for (const place of placesAt(now)) pen.sprite(serpentHead(), place, { radians: angle });
    const sinceStrike = wrap(now - STRIKE, table.length);
    for (const { x } of placesAt(now - sinceStrike)) drawExplosion(pen, { x, y: GROUND }, sinceStrike, 13);

    drawDashboard(pen, DASHBOARD);
    const shrink = 14 / Math.max(amplitude, 32);
    const chart = { origin: { x: 14, y: 178 }, slotWidth: 1, unit: shrink };
    drawTable(pen, chart, table, BLUE);
    if (axes) drawChartAxes(pen, chart);
    drawPointer(pen, chart, table, now, GREEN[6]);
    const onDiagonal = ({ x, y }: Vector): Vector => ({ x: 196 + shrink * x, y: 178 + shrink * y });
    pen.line(onDiagonal(strikeAt(table, -STRIKE)), onDiagonal(strikeAt(table, STRIKE)), YELLOW[6]);
    drawBall(pen, onDiagonal(strikeAt(table, now)), 3, GREEN);
    pen.arrow({ x: 298, y: 178 }, { x: 298 - 24 - 6 * advance, y: 178 }, PINK[5]);
    pen.text('one pointer', { x: 78, y: 149 }, WHITE, { align: 'center' });
    pen.text('drives x and y', { x: 196, y: 149 }, YELLOW[6], { align: 'center' });
    pen.text('+ advance', { x: 280, y: 149 }, PINK[6], { align: 'center' });
  },
});
