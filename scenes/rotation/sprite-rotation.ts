import {
  clearToColor,
  createBitmap,
  createBlendTable,
  defineScene,
  itofix,
  Pen,
  pivotSprite,
  putpixel,
  radiansFrom256ths,
  stretchSprite,
} from 'putpixel';
import type { Bitmap, Vector } from 'putpixel';
import { PAGE } from '../art/page.js';
import { BLUE, GREEN, OUTLINE, PALETTE, PURPLE, RED, SLATE, TEAL, WHITE } from '../art/palette.js';
import { drawFish } from './fish.js';
import { mapForward, markHoles } from './forward.js';

/** The side of the bitmap that the sprite turns in, and how much that is magnified. */
const STAGE = 38;
const MAGNIFIED = 3;
const FRAMES = 200;

export default defineScene({
  title: 'Sprite rotation',
  description:
    'Sending each sprite pixel to the screen leaves holes, while fetching one for each screen pixel leaves none.',
  frames: FRAMES,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    sprite: { image: drawFish, help: 'The image to turn; a large one is shrunk to fit' },
    opacity: { default: 0.5, min: 0, max: 1, help: 'How much of the translucent sprite shows' },
    highlight: { default: true, help: 'Colour the holes, rather than let the water show through them' },
    twice: { default: false, help: 'Also colour and count the pixels that are drawn twice' },
  },
  setup: ({ params, palette }) => ({ sprite: fitted(params.sprite), blend: createBlendTable(palette, params.opacity) }),
  draw(screen, { frame, params, state: { sprite, blend } }) {
    const pen = new Pen(screen, PAGE);
    // Each pose is held for five frames, long enough to see its holes.
    const turn = (((25 + frame - (frame % 5)) % FRAMES) * 256) / FRAMES;
    pen.band(pen.top, pen.bottom, SLATE[1]);

    const [forward, inverse] = [createBitmap(STAGE, STAGE), createBitmap(STAGE, STAGE)];
    const redrawn = mapForward(forward, sprite, itofix(turn));
    pivotSprite(inverse, sprite, { x: STAGE / 2, y: STAGE / 2, angle: itofix(turn) });
    const panels = [
      { x: 82, stage: forward, twice: redrawn, title: 'Forward: sprite to screen', color: RED[6] },
      { x: 238, stage: inverse, twice: [], title: 'Inverse: screen to sprite', color: GREEN[6] },
    ];
    for (const { x, stage, twice, title, color } of panels) {
      const holes = markHoles(stage, params.highlight ? TEAL[6] : 0);
      if (params.twice) for (const place of twice) putpixel(stage, place.x, place.y, PURPLE[5]);
      drawTank(pen, { x, y: 75 }, 150, 116);
      pen.sprite(stage, { x, y: 75 }, { scale: MAGNIFIED });
      pen.text(title, { x, y: 5 }, color, { align: 'center' });
      pen.text(`holes: ${holes}`, { x: x - 71, y: 122 }, holes > 0 ? TEAL[6] : WHITE);
      if (!params.twice) continue;
      pen.text(`twice: ${twice.length}`, { x: x + 72, y: 122 }, twice.length > 0 ? PURPLE[7] : WHITE, {
        align: 'right',
      });
    }

    // Once each screen pixel finds its own texel, every variation is a small change to that one look-up.
    const poses = {
      plain: { masked: false },
      masked: {},
      mirrored: { mirror: true },
      flipped: { flip: true },
      translucent: { blend },
    };
    Object.entries(poses).forEach(([label, pose], n) => {
      const place = { x: 35 + 62.5 * n, y: 162 };
      drawTank(pen, place, 56, 44);
      pen.sprite(sprite, place, { ...pose, radians: radiansFrom256ths(turn) });
      pen.text(label, { x: place.x, y: 188 }, WHITE, { align: 'center' });
    });
  },
});

/** The sprite, shrunk if need be until it can turn within the stage. */
function fitted(sprite: Bitmap): Bitmap {
  const { width, height } = sprite;
  const share = Math.min(1, STAGE / Math.sqrt(width * width + height * height));
  const small = createBitmap(Math.max(1, share * width), Math.max(1, share * height));
  // From here on index 0 is a hole, so where an opaque image uses it as a colour, the next darkest stands in.
  if (sprite.opaque) clearToColor(small, OUTLINE);
  stretchSprite(small, { ...sprite, opaque: false }, 0, 0, small.width, small.height);
  return small;
}

/** Framed, chequered water, against which holes and translucency show. */
function drawTank(pen: Pen, middle: Vector, width: number, height: number): void {
  const [left, top] = [Math.round(middle.x - width / 2), middle.y - height / 2];
  pen.box({ x: left - 1, y: top - 1 }, width + 2, height + 2, SLATE[6]);
  const [across, down] = [Math.round(width / 12), Math.round(height / 12)];
  for (let row = 0; row < down; row++) {
    for (let column = 0; column < across; column++) {
      const corner = { x: left + (column * width) / across, y: top + (row * height) / down };
      pen.box(corner, width / across, height / down, BLUE[2 + ((row + column) & 1)]);
    }
  }
}
