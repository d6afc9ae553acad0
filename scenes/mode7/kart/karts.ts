import { createBitmap, drawSprite, ellipsefill, type Bitmap } from 'putpixel';
import { BLUE, GREEN, GREY, ORANGE, PINK, PURPLE, RED, SLATE, TEAL, YELLOW } from '../../art/palette.js';
import { renderModel, surfaceOf, type Part } from './model.js';
import { remembered } from './remembered.js';

/** The body and the helmet of each kart. The first is the player's. */
// prettier-ignore
export const LIVERIES = [[RED, YELLOW], [BLUE, GREY], [YELLOW, PURPLE], [PURPLE, GREEN], [TEAL, ORANGE], [PINK, BLUE]];

/** Sprite pixels to a texel of ground. */
export const KART_DETAIL = 3;

const VIEWS_IN_A_TURN = 40;
const SHOT = { width: 84, height: 72, ground: 56, pitch: 0.36 };

const [BODY, HELMET] = LIVERIES[0].map((ramp) => ramp.slice(2, 7));
const [RUBBER, STEEL, SUIT] = [GREY.slice(0, 4), GREY.slice(3), SLATE.slice(2, 7)];

const chassis = (): Part[] => [
  ...[-1, 1].flatMap((side): Part[] => [
    [[22 * side, 9, -15], [7, 9, 9], [2.5, 9, 9], RUBBER],
    [[28 * side, 9, -15], [1.5, 4, 4], 4, STEEL],
    [[19 * side, 7, 21], [5, 7, 7], [2, 7, 7], RUBBER],
    [[23 * side, 7, 21], [1.5, 3, 3], 3, STEEL],
    [[16 * side, 9, 3], [5, 4, 9], 3, BODY],
    [[10 * side, 11, -25], [2.5, 1.5, 1], 1, ORANGE.slice(5)],
    [[17 * side, 23, -23], [1, 3.5, 5], 1, HELMET],
  ]),
  [[0, 9, -2], [14, 5, 23], 4, BODY],
  [[0, 9, 24], [8, 4, 10], 4, BODY],
  [[0, 5, 32], [17, 1.5, 3], 1, HELMET],
  [[0, 5, -26], [14, 1.5, 2], 2, GREY.slice(2, 6)],
  [[0, 14, -21], [5.5, 6, 5], 1, GREY.slice(0, 3)],
  ...[10, 13, 16].map((y): Part => [[0, y, -22], [6, 0.6, 5], 0.6, GREY.slice(2, 6)]),
  [[0, 23, -23], [17, 1.5, 4], 1, BODY],
];

/** The head is `shift` pixels right of the kart's middle. */
const driver = (shift: number): Part[] => [
  ...[-1, 1].map((side): Part => [[10 * side + shift / 2, 25 - (side * shift) / 3, 3], [3.5, 3.5, 9], 4, SUIT]),
  [[shift / 2, 23, -3], [10, 9, 6], 6, SUIT],
  [[shift, 39, -2], [10.5, 10, 10.5], 11, HELMET],
  [[shift, 39, -2], [2.5, 10.6, 11.1], [0.5, 10.6, 11.1], BODY],
  [[shift, 38, 4], [8.5, 3.5, 6], [8, 2, 6], SLATE.slice(0, 5)],
];

const chassisSurface = remembered(() => chassis().map(surfaceOf));
const surface = remembered((lean: number) => chassisSurface().concat(driver(2.5 * lean).map(surfaceOf)));

const rendered = remembered((view: number, lean: number) => {
  const sprite = createBitmap(SHOT.width, SHOT.height);
  const yaw = (2 * Math.PI * view) / VIEWS_IN_A_TURN;
  ellipsefill(sprite, SHOT.width / 2, SHOT.ground + 1, 35, 12, SLATE[3]);
  drawSprite(sprite, renderModel(surface(lean), { ...SHOT, yaw, roll: 0.03 * lean }), 0, 0);
  return sprite;
});

const repainted = remembered((livery: number, view: number, lean: number) => {
  const [from, to] = [LIVERIES[0].flat(), LIVERIES[livery].flat()];
  const shade = Uint8Array.from({ length: 256 }, (_, color) => to[from.indexOf(color)] ?? color);
  const sprite = createBitmap(SHOT.width, SHOT.height);
  drawSprite(sprite, rendered(view, lean), 0, 0, { shade });
  return sprite;
});

/** A kart turned `radians` to the right of straight away, leaning from -1 (left) to 1. The bitmap is shared. */
export function kartSprite(livery: number, radians: number, leaning: number): Bitmap {
  return repainted(livery, Math.round((radians / (2 * Math.PI)) * VIEWS_IN_A_TURN), Math.round(2 * leaning));
}
