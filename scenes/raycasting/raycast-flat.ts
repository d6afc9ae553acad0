import {
  add,
  blit,
  castRay,
  circlefill,
  createBitmap,
  createShadeTable,
  defineScene,
  degreesToRadians,
  line,
  multiply,
  radiansToDegrees,
  raycast,
  raycastDirection,
  textout,
  toPolar,
  vline,
  type Bitmap,
  type RaycastCamera,
  type Tilemap,
} from 'putpixel';
import { BACKGROUND, GREY, OUTLINE, PALETTE, SLATE, WHITE, YELLOW } from '../art/palette.js';
import { splitLevel } from './level.js';
import { buildMaze, START, TOUR } from './maze.js';
import { drawCells, fitOverhead, plainColors } from './overhead.js';
import { enter, STRAFE_RUN, walk, WALK_KEYS, wishOf } from './walker.js';

/** The map from above, with a few of the rays that make the view. */
function drawPlan(plan: Bitmap, map: Tilemap, camera: RaycastCamera, rays: number, wallColors: number[]): void {
  const overhead = fitOverhead(plan, map, camera, 4);
  const gap = overhead.cell > 3 ? 1 : 0;
  drawCells(plan, map, overhead, [SLATE[2]], gap);
  const hits = Array.from({ length: rays }, (_, ray) => {
    const direction = raycastDirection(camera, (2 * ray + 1) / rays - 1);
    const hit = castRay(map, camera, direction);
    const end = hit ?? add(camera, multiply(direction, map.columns + map.rows));
    line(plan, ...overhead.at(camera), ...overhead.at(end), YELLOW[4]);
    return hit;
  });
  drawCells(plan, map, overhead, [undefined, ...wallColors], gap);
  for (const hit of hits) if (hit) circlefill(plan, ...overhead.at(hit), overhead.cell / 10, WHITE);
  circlefill(plan, ...overhead.at(camera), overhead.cell / 4 + 1, OUTLINE);
  circlefill(plan, ...overhead.at(camera), overhead.cell / 4, WHITE);
}

export default defineScene({
  title: 'Raycasting',
  description: 'Rays fan out across a flat map, and the nearer the wall that each one meets, the taller its column.',
  frames: 480,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    fov: { default: 66, min: 20, max: 140, help: 'Field of view, in degrees' },
    rays: { default: 13, min: 1, max: 200, integer: true, help: 'How many of the rays the map shows' },
    light: { default: 20, min: 2, max: 100, help: 'How far the light reaches, in cells' },
    map: { tilemap: buildMaze, help: 'The maze: each tile that is not ground is a wall of its commonest colour' },
    strafeRun: STRAFE_RUN,
  },
  keys: WALK_KEYS,
  script: TOUR,

  setup({ params, palette }) {
    const { map } = splitLevel(params.map);
    const shades = createShadeTable(palette, { to: palette[BACKGROUND], levels: 32 });
    return { map, walker: enter(map, START), wallColors: plainColors(map), shades };
  },

  update: ({ state, keys, params }) => walk(state.walker, state.map, keys, params.strafeRun),

  draw(
    screen,
    { state: { map, walker, wallColors, shades }, params: { fov, rays, light, strafeRun }, keys, width, height },
  ) {
    const camera = { x: walker.x, y: walker.y, angle: degreesToRadians(walker.degrees), fov: degreesToRadians(fov) };
    const zoom = Math.floor(Math.min(width / 320, height / 180));
    const [margin, gap] = [20 * zoom, 4 * zoom];

    const plan = createBitmap(width * 0.375, height - 2 * margin);
    drawPlan(plan, map, camera, rays, wallColors);
    blit(plan, screen, 0, 0, gap, margin, plan.width, plan.height);

    const left = plan.width + 2 * gap;
    const view = createBitmap(width - left - gap, plan.height);
    raycast(view, map, camera, { wallColors, floor: GREY[2], ceiling: SLATE[3], shades, range: light });
    blit(view, screen, 0, 0, left, margin, view.width, view.height);

    const foot = height - margin;
    for (let ray = 0; ray < rays && zoom > 0; ray++) {
      vline(screen, left + (view.width * (ray + 0.5)) / rays, foot + zoom, foot + 4 * zoom - 1, YELLOW[4]);
    }
    const label = (text: string, x: number, y: number, color: number): void =>
      textout(screen, text, x, y, color, { align: 'center', scale: zoom });
    label('The map', gap + plan.width / 2, 7 * zoom, WHITE);
    label('The view: one ray a column', left + view.width / 2, 7 * zoom, WHITE);
    label(`${rays} of ${view.width} rays`, gap + plan.width / 2, foot + 8 * zoom, YELLOW[5]);
    const { angle, length } = toPolar(wishOf(keys, strafeRun));
    const pace = `speed ${(50 * length).toFixed(2)}, ${Math.abs(radiansToDegrees(angle)).toFixed(2)}° from ahead`;
    label(strafeRun ? pace : 'wall height = scale / depth', left + view.width / 2, foot + 8 * zoom, SLATE[7]);
  },
});
