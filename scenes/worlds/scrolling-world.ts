import {
  add,
  clamp,
  createBitmap,
  defineScene,
  drawTilemap,
  isOnCamera,
  Pen,
  scrollCamera,
  shareSprites,
  stickFromKeys,
  subtract,
  toCartesian,
  toPolar,
  turnTowards,
  type Vector,
} from 'putpixel';
import { PAGE } from '../art/page.js';
import { GREY, PALETTE } from '../art/palette.js';
import { alien, fighter } from '../art/ships.js';
import { drawInstruments, drawMissing, drawNumber, SPRITE_PAINTS, VIEW } from './parts/instruments.js';
import { createIslands, MAP_SIZE } from './parts/islands.js';

const START = { x: 900, y: 60 };
const PATROL_FRAMES = 200;
const OBJECT_RADIUS = 10;

/** What each object circles. Two crowds lie on the default route. */
// prettier-ignore
const HOMES = [
  [800, 34], [1010, 100], [1140, 28], [1185, 100], [1240, 26], [1262, 118], [1330, 40], [1345, 108],
  [1470, 220], [1130, 284], [1085, 362], [1060, 280], [1020, 358], [990, 284], [950, 360], [915, 278],
].map(([x, y]) => ({ x, y }));

function patrol(frame: number): Vector[] {
  const angle = (2 * Math.PI * (frame % PATROL_FRAMES)) / PATROL_FRAMES;
  return HOMES.map((home, n) => add(home, toCartesian({ angle: angle + n, length: 8 })));
}

export default defineScene({
  title: 'A scrolling world',
  description: 'The camera follows a player across a large map, where 16 objects take turns with 5 sprites.',
  frames: 400,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    sprites: { default: 5, min: 1, max: 8, integer: true, help: 'How many sprites the objects share' },
    speed: {
      default: 4,
      min: 1,
      max: 16,
      integer: true,
      help: 'Pixels that the player flies in a frame, on each axis',
    },
  },
  keys: { up: 'fly north', down: 'fly south', left: 'fly west', right: 'fly east' },
  script: '1-125:right 101-165:down 141-325:left 301-365:up 341-400:right',
  setup: ({ params }) => ({
    ...createIslands(),
    player: { ...START, heading: 0 },
    camera: scrollCamera(START, VIEW, MAP_SIZE),
    objects: patrol(0),
    visible: [] as number[],
    owners: Array<number | null>(params.sprites).fill(null),
  }),
  update({ state, keys, params, frame }) {
    // First the player,
    const { player } = state;
    const stick = stickFromKeys(keys);
    player.x = clamp(player.x + stick.x * params.speed, OBJECT_RADIUS, MAP_SIZE.width - OBJECT_RADIUS);
    player.y = clamp(player.y + stick.y * params.speed, OBJECT_RADIUS, MAP_SIZE.height - OBJECT_RADIUS);
    if (stick.x || stick.y) player.heading = turnTowards(player.heading, toPolar(stick).angle, 0.2);

    // then the camera, which depends on the player,
    state.camera = scrollCamera(player, VIEW, MAP_SIZE);

    // and then the objects, whose sprites depend on the camera.
    state.objects = patrol(frame);
    state.visible = [...HOMES.keys()].filter((n) => isOnCamera(state.camera, state.objects[n], OBJECT_RADIUS));
    state.owners = shareSprites(state.owners, state.visible);
  },
  draw(screen, { state }) {
    const { map, player, camera, objects, visible, owners } = state;
    const view = new Pen(createBitmap(320, 200), PAGE);
    drawTilemap(view.screen, map, camera.x, camera.y);
    for (const n of visible) {
      const place = subtract(objects[n], camera);
      const sprite = owners.indexOf(n);
      if (sprite < 0) drawMissing(view, place);
      else view.sprite(alien(SPRITE_PAINTS[sprite]), place, { radians: toPolar(subtract(player, objects[n])).angle });
      drawNumber(view, place, n + 1);
    }
    view.sprite(fighter(GREY), subtract(player, camera), { radians: player.heading });
    drawInstruments(view, state);
    new Pen(screen, PAGE).sprite(view.screen, { x: 160, y: 100 });
  },
});
