import { defineScene, Pen, sineTable } from 'putpixel';
import { drawBall } from '../art/globe.js';
import { PAGE } from '../art/page.js';
import { BLUE, GREEN, PALETTE, PINK, PURPLE, RED, SLATE, WHITE, YELLOW } from '../art/palette.js';
import { drawPanel } from '../art/panels.js';
import { playhead, REWIND, REWIND_FRAMES } from '../art/rewind.js';
import { drawBar, drawPointer, drawTable } from './parts/chart.js';

const FRAMES = 256;

/** Two ways to store less than a turn: how many entries, which of them a slot reads, and the parts of the turn. */
const SAVINGS = {
  quarter: {
    entries: 33,
    entryAt: (slot: number) => Math.min(slot % 64, 64 - (slot % 64)),
    parts: [
      { label: 'stored', ramp: YELLOW, last: 32 },
      { label: 'backwards', ramp: BLUE, last: 64 },
      { label: 'negated', ramp: PURPLE, last: 96 },
      { label: 'both', ramp: PINK, last: 127 },
    ],
  },
  half: {
    entries: 64,
    entryAt: (slot: number) => slot % 64,
    parts: [
      { label: 'stored', ramp: YELLOW, last: 63 },
      { label: 'negated', ramp: PURPLE, last: 127 },
    ],
  },
};

/** All 128 values from the stored entries. The second half of a turn is the first, negated. */
function unfold(stored: Int32Array, entryAt: (slot: number) => number): Int32Array {
  return Int32Array.from({ length: 128 }, (_, slot) => (slot < 64 ? 1 : -1) * stored[entryAt(slot)]);
}

export default defineScene({
  title: 'Table precision',
  description:
    'A small table multiplied up moves in coarser steps than a large one, while a quarter of a table loses nothing.',
  frames: FRAMES,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    amplitude: { default: 16, min: 1, max: 32, integer: true, help: "The small table's largest entry" },
    factor: { default: 2, min: 1, max: 8, integer: true, help: 'What the small table is multiplied by' },
    stored: { default: 'quarter', choices: ['quarter', 'half'], help: 'How much of a turn the lower table stores' },
    rewind: REWIND,
  },
  adapt: ({ rewind }) => rewind && { frames: FRAMES + REWIND_FRAMES },
  setup({ params: { amplitude, factor, stored } }) {
    const fine = sineTable(amplitude * factor);
    const { entries, entryAt } = SAVINGS[stored];
    const coarse = sineTable(amplitude).map((entry) => entry * factor);
    return { coarse, fine, unfolded: unfold(fine.slice(0, entries), entryAt) };
  },
  draw(screen, { frame, params: { amplitude, factor, stored, rewind }, state: { coarse, fine, unfolded } }) {
    const pen = new Pen(screen, PAGE);
    const peak = amplitude * factor;
    const slot = playhead(frame, FRAMES, rewind) >> 1;
    pen.band(pen.top, pen.bottom, SLATE[1]);

    const rivals = [
      { label: `sine${amplitude} × ${factor}`, table: coarse, ramp: RED, left: 4 },
      { label: `sine${peak}`, table: fine, ramp: GREEN, left: 162 },
    ];
    for (const { label, table, ramp, left } of rivals) {
      const half = table.subarray(0, 64);
      const chart = { origin: { x: left + 6, y: 92 }, slotWidth: 2, unit: -64 / peak };
      drawPanel(pen, { x: left, y: 4 }, 154, 96);
      drawTable(pen, chart, half, ramp);
      drawPointer(pen, chart, half, slot, ramp[7]);
      // A rung for each height that the ball can take.
      for (const entry of half) pen.box({ x: left + 139, y: 92 + Math.round(entry * chart.unit) }, 9, 1, ramp[3]);
      drawBall(pen, { x: left + 143, y: 92 + half[slot % 64] * chart.unit }, 4, ramp);
      pen.text(label, { x: left + 6, y: 10 }, ramp[6]);
      pen.text(`${new Set(half).size} heights`, { x: left + 148, y: 10 }, WHITE, { align: 'right' });
    }

    const chart = { origin: { x: 32, y: 151 }, slotWidth: 2, unit: -28 / peak };
    drawPanel(pen, { x: 4, y: 104 }, 312, 92);
    const { entries, entryAt, parts } = SAVINGS[stored];
    unfolded.forEach((entry, at) => {
      const isKnown = at <= slot || at < entries;
      const ramp = parts.find(({ last }) => isKnown && at <= last)?.ramp ?? SLATE;
      drawBar(pen, chart, at, entry, [ramp[1 + (at & 1)], ramp[5]]);
    });
    const source = entryAt(slot);
    drawPointer(pen, chart, fine, source, YELLOW[6]);
    drawPointer(pen, chart, fine, slot, WHITE);
    parts.forEach(({ label, ramp }, n) => {
      const x = chart.origin.x + (256 * (n + 0.5)) / parts.length;
      pen.text(label, { x, y: x < 160 ? 157 : 138 }, ramp[6], { align: 'center' });
    });
    pen.text(`${entries} entries give all 128`, { x: 310, y: 110 }, WHITE, { align: 'right' });
    pen.text(`slot ${slot}`, { x: 10, y: 183 }, WHITE);
    pen.text(`reads entry ${source}`, { x: 56, y: 183 }, YELLOW[6]);
  },
});
