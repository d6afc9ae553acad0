import { createBitmap, defineScene, fixcos, fixdiv, fixmul, fixsin, fixtoi, flattenTilemap, getpixel } from 'putpixel';
import { animateTilemap, mode7, mode7Ceiling, putpixel, rectfill, tilemapFromText, wrap } from 'putpixel';
import type { Bitmap, Fixed, Mode7Camera, Mode7View, Tilemap } from 'putpixel';
import { EXPLAIN } from '../lessons/lesson.js';
import { explainFloor, LESSON } from '../lessons/mode7.js';
import { drawSquares, FLOOR_PALETTE } from './art.js';
import { board, PILOT_KEYS, steer, VIEW_PARAMS, viewFor } from './pilot.js';

/** `fixmul` without its limit of 32767, which a tall screen soon passes. */
const times = (a: Fixed, b: Fixed): Fixed => Math.floor((a * b) / 65536);

/** All of a row shows the ground at one depth, so it is a straight walk from (u, v), square to the line of sight. */
function walkOfRow(y: number, width: number, camera: Mode7Camera, view: Mode7View) {
  const [cos, sin] = [fixcos(camera.angle), fixsin(camera.angle)];
  const depth = Math.trunc(times(view.height, view.scaleY) / (y + view.horizon));
  const step = fixdiv(depth, view.scaleX);
  const [du, dv] = [fixmul(-sin, step), fixmul(cos, step)];
  // Go `depth` ahead of the camera, and then half a row to the left.
  const u = camera.x + times(depth, cos) - (width >> 1) * du;
  const v = camera.y + times(depth, sin) - (width >> 1) * dv;
  return { depth, step, u, v, du, dv };
}

/** What the library's `mode7` does, a pixel at a time. The horizon's own row is infinitely far, so it starts below. */
function mode7Plainly(screen: Bitmap, ground: Bitmap | Tilemap, camera: Mode7Camera, view: Mode7View): void {
  const texture = 'tiles' in ground ? flattenTilemap(ground) : ground;
  for (let y = Math.max(0, 1 - view.horizon); y < screen.height; y++) {
    const { u, v, du, dv } = walkOfRow(y, screen.width, camera, view);
    for (let x = 0; x < screen.width; x++) {
      const [column, row] = [fixtoi(u + x * du), fixtoi(v + x * dv)];
      putpixel(screen, x, y, getpixel(texture, wrap(column, texture.width), wrap(row, texture.height)));
    }
  }
}

export default defineScene({
  title: 'Mode 7',
  description: 'A flight over a floor in perspective, which is a rotozoom whose scale changes from row to row.',
  fps: 100,
  frames: 400,
  seekable: true,
  palette: FLOOR_PALETTE,
  params: {
    ...VIEW_PARAMS,
    map: {
      tilemap: (colors) => tilemapFromText('', { '#': drawSquares(colors) }),
      help: 'Tiles to fly over instead of the texture; they repeat',
    },
    animate: { default: false, help: "Play the map's tile animations" },
    plane: {
      default: 'floor',
      choices: ['floor', 'ceiling', 'wall'],
      help: 'A floor; a ceiling too, with the horizon midway between them; or the floor stood up as a wall',
    },
    plain: { default: false, help: 'Draw the same floor with a plain loop of getpixel and putpixel' },
    explain: EXPLAIN,
  },
  adapt: ({ explain }) => explain && LESSON,
  keys: PILOT_KEYS,
  script: '0-14:up 90-100:right 170-184:up 230-250:left 320-349:down',
  setup: board,
  update: ({ state, keys }) => steer(state, keys),
  draw(screen, { state: camera, params, frame, time, palette, width, height }) {
    const view = viewFor(params, params.explain ? 200 : height);
    const map = params.animate ? animateTilemap(params.map, time) : params.map;
    const ground = map.rows > 0 ? map : params.texture;
    const drawFloor = params.plain ? mode7Plainly : mode7;

    if (params.explain) {
      explainFloor(screen, frame, { ground, camera, view, palette }, (y) => walkOfRow(y, 320, camera, view));
    } else if (params.plane === 'floor') {
      drawFloor(screen, ground, camera, view);
    } else if (params.plane === 'ceiling') {
      // A row above the horizon has the depth of the row as far below it.
      const level = { ...view, horizon: -(height >> 1) };
      drawFloor(screen, ground, camera, level);
      mode7Ceiling(screen, ground, camera, level);
      // The farthest rows skip so many texels that they only shimmer, so they are blacked out.
      rectfill(screen, 0, 0.45 * height, width - 1, 0.55 * height, 0);
    } else {
      // On a wall it is each column that lies at one depth, so draw a floor and give the picture a quarter turn.
      const floor = createBitmap(height, width);
      drawFloor(floor, ground, camera, view);
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) putpixel(screen, x, y, getpixel(floor, height - 1 - y, x));
      }
    }
  },
});
