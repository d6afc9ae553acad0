import { blit, defineScene, paintBackdrop, Pen, sineTable, tableSine } from 'putpixel';
import { PAGE } from '../art/page.js';
import { BLUE, GREEN, ORANGE, PALETTE, TEAL, WHITE } from '../art/palette.js';
import { drawDashboard } from '../art/panels.js';
import { alien } from '../art/ships.js';
import { AXES, drawChartAxes, drawPointer, drawTable } from './parts/chart.js';
import { drawMoonscape } from './parts/scenery.js';

/** A ship's y is its lane plus the entry under its pointer, which wraps. The library has this as `waveOffset`. */
const waveAt = (table: Int32Array, pointer: number): number => START.y + table[Math.floor(pointer) & 127];

const FRAMES = 128;
/** Pixels a frame, to the left. */
const SPEED = 2;
const START = { x: 110, y: 68 };
/** How many frames each ship flies behind the one before. */
const DELAY = 11;
const DASHBOARD = 146;

export default defineScene({
  title: 'A legion on a sine wave',
  description:
    'Each ship reads the same 128-entry sine table a few slots behind the one before, and so follows the leader.',
  frames: FRAMES,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    amplitude: { default: 32, min: 0, max: 64, integer: true, help: "The table's largest entry, in pixels" },
    step: { default: 2, min: 1, max: 8, integer: true, help: 'Slots that the pointer advances each frame' },
    ships: { default: 6, min: 1, max: 10, integer: true, help: 'Ships in the legion' },
    axes: AXES,
  },
  setup: ({ params, width, height }) => ({
    backdrop: paintBackdrop({ width, height }, PAGE, (pen) => drawMoonscape(pen, DASHBOARD)),
    table: sineTable(params.amplitude),
  }),
  draw(screen, { frame, params: { amplitude, step, ships, axes }, state: { backdrop, table } }) {
    const pen = new Pen(screen, PAGE);
    const chart = { origin: { x: 32, y: 180 }, slotWidth: 2, unit: 15 / Math.max(amplitude, 32) };
    blit(backdrop, screen, 0, 0, 0, 0, screen.width, screen.height);
    for (const x of pen.repeats(START.x, 2 * SPEED)) {
      pen.dot({ x, y: waveAt(table, (step * (START.x - x)) / SPEED) }, TEAL[4]);
    }
    drawDashboard(pen, DASHBOARD);
    drawTable(pen, chart, table, BLUE);
    if (axes) drawChartAxes(pen, chart);

    for (let rank = ships - 1; rank >= 0; rank--) {
      const time = frame - rank * DELAY;
      const paint = rank === 0 ? ORANGE : GREEN;
      for (const x of pen.repeats(START.x - SPEED * time, SPEED * FRAMES)) {
        pen.sprite(alien(paint), { x, y: waveAt(table, step * time) }, { mirror: true });
      }
      drawPointer(pen, chart, table, step * time, paint[5]);
    }

    const slot = (step * frame) % table.length;
    pen.text('One table, a pointer for each ship', { x: 8, y: 152 }, WHITE);
    pen.text(`sine${amplitude}[${slot}]`, { x: 280, y: 152 }, ORANGE[6], { align: 'right' });
    pen.text(`= ${tableSine(table, slot)}`, { x: 284, y: 152 }, ORANGE[6]);
  },
});
