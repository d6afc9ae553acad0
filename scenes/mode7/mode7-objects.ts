import { defineScene, fixcos, fixdiv, fixmul, fixsin, fixtof, fixtoi, itofix, mode7, mode7Sprite } from 'putpixel';
import type { Mode7Camera, Mode7View } from 'putpixel';
import { EXPLAIN } from '../lessons/lesson.js';
import { explainObject, LESSON } from '../lessons/mode7-objects.js';
import { BALL_PALETTE, drawBall, FLOOR_PALETTE } from './art.js';
import { board, PILOT_KEYS, steer, VIEW_PARAMS, viewFor } from './pilot.js';

/** Where the ball stands on the ground, in texels. */
const PLACE = { x: itofix(160), y: itofix(100) };

/**
 * The floor goes from a row to its depth; a sprite goes the other way, from its depth to a pixel and a size.
 * The library's `mode7Sprite` works out the same, in arithmetic that is wide enough for any screen, and draws it.
 */
function sight(camera: Mode7Camera, view: Required<Omit<Mode7View, 'fog'>>, spriteWidth: number) {
  const [dx, dy] = [PLACE.x - camera.x, PLACE.y - camera.y];
  // The rotation matrix, by minus the camera's angle, gives the place as the camera sees it.
  const [cos, sin] = [fixcos(camera.angle), fixsin(camera.angle)];
  const depth = fixmul(dx, cos) + fixmul(dy, sin);
  const right = fixmul(dy, cos) - fixmul(dx, sin);
  // Perspective is a division by depth. Behind the camera that still has an answer, so there nothing is drawn.
  const x = 160 + fixtoi(fixmul(fixdiv(view.scaleX, depth), right));
  const y = Math.round((fixtof(view.height) * view.scaleY) / depth) - view.horizon;
  const size = fixtoi(spriteWidth * fixdiv(view.spriteScaleX, depth));
  return { dx, dy, depth, right, x, y, size };
}

export default defineScene({
  title: 'Mode 7 with an object',
  description: "A ball stands on a Mode 7 floor: its place is turned into the camera's frame and divided by its depth.",
  fps: 100,
  frames: 320,
  seekable: true,
  palette: [...FLOOR_PALETTE, ...BALL_PALETTE],
  params: {
    ...VIEW_PARAMS,
    sprite: { image: drawBall, help: 'The object to stand on the ground' },
    spriteSize: { default: 0.25, min: 0.01, max: 16, help: 'Texels of ground that one pixel of the sprite covers' },
    explain: EXPLAIN,
  },
  adapt: ({ explain }) => explain && LESSON,
  keys: PILOT_KEYS,
  // Up to the ball and back, twice, swinging it across the view.
  script: '0-14:up 10-15:right 80-109:down 96-101:right 160-189:up 173:left 232-261:down 244-247:left 305-319:up',
  setup: board,
  update: ({ state, keys }) => steer(state, keys),
  draw(screen, { state: camera, params, palette, height }) {
    const { texture: ground, sprite, spriteSize } = params;
    const floorView = viewFor(params, params.explain ? 200 : height);
    const spriteScale = floorView.scaleX * spriteSize;
    const view = { ...floorView, spriteScaleX: spriteScale, spriteScaleY: spriteScale };

    if (params.explain) {
      return explainObject(screen, { ground, camera, view, palette }, params, sight(camera, view, sprite.width));
    }
    mode7(screen, ground, camera, view);
    mode7Sprite(screen, sprite, PLACE, camera, view);
  },
});
