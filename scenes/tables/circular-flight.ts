import { defineScene, sineTable, tableSine, type Vector } from 'putpixel';
import { PALETTE } from '../art/palette.js';
import { drawPointers } from './parts/pointers.js';

/** A quarter of the table ahead, the sine is the cosine. The library has this as `circleOffset`. */
function onCircle(table: Int32Array, slot: number, lead: number): Vector {
  return { x: tableSine(table, slot + lead), y: tableSine(table, slot) };
}

const FIRST_SLOT = 108;

export default defineScene({
  title: 'A circle from one table',
  description: 'Two pointers 32 slots apart in a 128-entry sine table give the x and y of a circle.',
  frames: 128,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    radius: { default: 64, min: 0, max: 64, integer: true, help: "The amplitude of the ship's table, in pixels" },
    lead: {
      default: 32,
      min: 0,
      max: 127,
      integer: true,
      help: "Slots by which x's pointer leads; 32 is a quarter turn",
    },
    step: { default: 1, min: 1, max: 8, integer: true, help: 'Slots that both pointers advance each frame' },
  },
  setup: ({ params }) => ({ table: sineTable(params.radius), droneTable: sineTable(16) }),
  draw(screen, { frame, params: { radius, lead, step }, state: { table, droneTable } }) {
    const slot = (step * frame + FIRST_SLOT) % table.length;
    // The same two pointers, run backwards through a smaller table, keep a drone circling the ship.
    const drone = onCircle(droneTable, -2 * slot, lead);
    drawPointers(screen, { table, slot, lead, radius, offsetAt: (pointer) => onCircle(table, pointer, lead), drone });
  },
});
