import { add, animateTilemap, createBitmap, defineScene, fixcartesian, fixtof, itofix, multiply, Pen } from 'putpixel';
import { radiansFrom256ths, rotate, rotozoom, wrap, type Bitmap, type Vector } from 'putpixel';
import { PAGE } from '../art/page.js';
import { OUTLINE, PALETTE, WHITE, YELLOW } from '../art/palette.js';
import { fighter } from '../art/ships.js';
import { buildCastle } from './castle.js';

/** The longer side of the overview. */
const OVERVIEW = 64;

export default defineScene({
  title: 'A rotating tilemap',
  description: 'A map turns about the middle of the screen, because each pixel looks up its own cell and its texel.',
  frames: 256,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    map: { tilemap: buildCastle, help: 'The tiles to turn, of any size; they repeat' },
    animate: { default: false, help: "Play the map's tile animations" },
    zoom: { default: 1.5, min: 0.1, max: 16, help: 'Pixels to a texel, on a screen 200 high' },
    orbit: { default: 56, min: 0, max: 10000, help: "How far the pivot circles from the map's middle, in texels" },
    overview: { default: true, help: 'Show the ship at the pivot, and the map unturned with the heading on it' },
  },
  setup({ params: { map } }) {
    const size = { x: map.columns * map.tileWidth, y: map.rows * map.tileHeight };
    const shrink = Math.max(size.x, size.y, 1) / OVERVIEW;
    const picture = createBitmap(Math.ceil(size.x / shrink), Math.ceil(size.y / shrink));
    rotozoom(picture, map, 0, itofix(shrink), { x: 0, y: 0, u: itofix(shrink / 4), v: itofix(shrink / 4) });
    return { size, shrink, picture };
  },
  draw(screen, { frame, time, params, state, width, height }) {
    const pen = new Pen(screen, PAGE);
    const angle = itofix(frame % 256);
    const spoke = fixcartesian({ angle, length: itofix(-params.orbit) });
    const [u, v] = [itofix(state.size.x / 2) + spoke.x, itofix(state.size.y / 2) + spoke.y];

    // The same walk as a plain rotozoom. Dividing a texel's place by the tile's size gives its cell,
    // and the remainder its place in that cell's tile, so the map is never drawn out in full.
    const map = params.animate ? animateTilemap(params.map, time) : params.map;
    rotozoom(screen, map, angle, itofix(1 / (params.zoom * pen.zoom)), { x: width >> 1, y: height >> 1, u, v });

    if (!params.overview || state.picture.pixels.length === 0) return;
    pen.sprite(fighter(), { x: 160, y: 100 }, { radians: -Math.PI / 2, scale: 2 });
    const pivot = { x: wrap(fixtof(u), state.size.x), y: wrap(fixtof(v), state.size.y) };
    drawOverview(pen, state.picture, multiply(pivot, 1 / state.shrink), radiansFrom256ths(fixtof(angle)));
  },
});

/** The map as it is stored, with an arrow from the pivot towards the top of the screen. */
function drawOverview(pen: Pen, picture: Bitmap, pivot: Vector, radians: number): void {
  const corner = { x: pen.right - picture.width - 8, y: pen.top + 8 };
  pen.box(add(corner, { x: -3, y: -3 }), picture.width + 6, picture.height + 16, OUTLINE);
  pen.sprite(picture, corner, { pivot: { x: 0, y: 0 }, masked: false });
  pen.text('map', add(corner, { x: picture.width / 2, y: picture.height + 2 }), WHITE, { align: 'center' });
  const dart = (size: number): Vector[] =>
    [0, 2.5, -2.5].map((turn) => add(add(corner, pivot), rotate({ x: 0, y: -size }, radians + turn)));
  pen.polygon(dart(7), OUTLINE);
  pen.polygon(dart(4.5), YELLOW[6]);
}
