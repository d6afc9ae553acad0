import { blit, clamp, defineScene, paintBackdrop, Pen, sineTable, tableSine, wrap, type Bitmap } from 'putpixel';
import { PAGE } from '../art/page.js';
import { BLUE, PALETTE, RED, WHITE, YELLOW } from '../art/palette.js';
import { CAST } from './parts/creatures.js';
import { drawMeadow } from './parts/scenery.js';

/** Half the table is one hop. */
const HOP_SLOTS = 64;

/** The table's first half over and over, negated because y points down. The library has this as `hopOffset`. */
const hopAt = (table: Int32Array, slot: number): number => -table[wrap(Math.floor(slot), HOP_SLOTS)];

const FRAMES = 160;
const LEVELS = { turf: 72, roof: 110, floor: 191 };
/** Pixels that each animal covers in a loop, and so from one to the next of its kind. */
const RABBIT_LAP = 192;
const BOAR_LAP = 360;
const KNIGHT_X = 160;

/** The rabbit's pointer never stops: it starts the next hop as it ends one. */
const rabbitSlot = (x: number): number => KNIGHT_X - x;
/** The boar's waits at 0, runs through one hop as it passes the knight, and waits again. */
const boarSlot = (x: number): number => clamp(HOP_SLOTS / 2 + (KNIGHT_X - x) / 2, 0, HOP_SLOTS);

export default defineScene({
  title: 'Bounding on half a sine',
  description:
    'Half of a sine table is a hop, which a rabbit repeats and a charging boar uses once to clear the player.',
  frames: FRAMES,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    hop: { default: 20, min: 0, max: 32, integer: true, help: "The height of the rabbit's hop, in pixels" },
    leap: { default: 32, min: 0, max: 56, integer: true, help: "The height of the boar's leap, in pixels" },
    wrong: { default: true, help: 'Also trace the hop with its sine added to y, which sends it underground' },
  },
  setup: ({ params, width, height }) => ({
    backdrop: paintBackdrop({ width, height }, PAGE, (pen) => drawMeadow(pen, LEVELS)),
    hop: sineTable(params.hop),
    leap: sineTable(params.leap),
  }),
  draw(screen, { frame, params, state: { backdrop, hop, leap } }) {
    const pen = new Pen(screen, PAGE);
    const { turf, roof, floor } = LEVELS;
    const stand = (sprite: Bitmap, x: number, y: number): void =>
      pen.sprite(sprite, { x, y }, { pivot: { x: sprite.width >> 1, y: sprite.height - 1 } });

    blit(backdrop, screen, 0, 0, 0, 0, screen.width, screen.height);
    for (const x of pen.repeats(KNIGHT_X, 2)) {
      if (params.wrong) pen.dot({ x, y: turf + tableSine(hop, rabbitSlot(x) & (HOP_SLOTS - 1)) }, RED[4]);
      pen.dot({ x, y: turf - 1 + hopAt(hop, rabbitSlot(x)) }, BLUE[2]);
      pen.dot({ x, y: floor - 2 + hopAt(leap, boarSlot(x)) }, YELLOW[5]);
    }

    for (const x of pen.repeats(280 - (RABBIT_LAP * frame) / FRAMES, RABBIT_LAP)) {
      const y = hopAt(hop, rabbitSlot(x));
      stand(y < -params.hop / 3 ? CAST.leaping() : CAST.landing(), x, turf + y);
    }
    const boars = pen.repeats(280 - (BOAR_LAP * frame) / FRAMES, BOAR_LAP);
    stand(boars.some((x) => Math.abs(x - KNIGHT_X) < 48) ? CAST.ducking() : CAST.standing(), KNIGHT_X, floor);
    for (const x of boars) stand(CAST.boar(), x, floor + hopAt(leap, boarSlot(x)));

    pen.text('y − sine, slots 0 to 63, over and over', { x: 8, y: 6 }, WHITE);
    if (params.wrong) pen.text('y + sine digs: y points down', { x: 8, y: roof - 11 }, RED[6]);
    pen.text('The same slots, once', { x: KNIGHT_X, y: roof + 10 }, YELLOW[6], { align: 'center' });
  },
});
