import {
  createBitmap,
  createBlendTable,
  createShadeTable,
  defineScene,
  degreesToRadians,
  raycast,
  sin,
  type Bitmap,
  type RaycastSprite,
} from 'putpixel';
import { BACKGROUND, PALETTE } from '../art/palette.js';
import { BANISHMENT, BURST, fight, startCombat } from './combat.js';
import { buildDungeon, LAIRS, propsIn, START, TOUR } from './dungeon.js';
import { drawFigures } from './figures.js';
import { drawBar, drawStaff, viewportOf } from './hud.js';
import { splitLevel } from './level.js';
import { beams, flagstones } from './textures.js';
import { enter, STRAFE_RUN, walk, WALK_KEYS } from './walker.js';

export default defineScene({
  title: 'Textured raycasting',
  description: 'One ray for each column of the screen finds a wall, and where it strikes picks a strip of texture.',
  frames: 500,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    sampling: { default: 'nearest', choices: ['nearest', 'smooth'], help: 'Take one texel, or mix the nearest four' },
    light: { default: 11, min: 2, max: 100, help: 'How far the light reaches, in cells' },
    fov: { default: 75, min: 20, max: 140, help: 'Field of view, in degrees' },
    map: { tilemap: buildDungeon, help: 'The level: each tile that is not ground is a wall' },
    walls: { image: () => createBitmap(0, 0), help: "One texture for every wall, in place of the map's tiles" },
    floor: { image: () => createBitmap(0, 0), help: "One cell of floor, in place of the map's ground or flagstones" },
    ceiling: { image: beams, help: 'The texture of one cell of ceiling' },
    strafeRun: STRAFE_RUN,
  },
  adapt: ({ strafeRun }) => strafeRun && { loop: false },
  keys: { ...WALK_KEYS, fire: 'cast a bolt' },
  script: TOUR,

  setup({ params: { map: level, walls, floor, sampling }, palette }) {
    const { map, ground } = splitLevel(level);
    return {
      floor: floor.width > 0 ? floor : (ground ?? flagstones()),
      map: walls.width > 0 ? { ...map, tiles: map.tiles.map(() => walls) } : map,
      walker: enter(map, START),
      combat: startCombat(map, LAIRS),
      props: propsIn(map),
      figures: drawFigures(),
      shades: createShadeTable(palette, { to: palette[BACKGROUND], levels: 32 }),
      smooth: sampling === 'smooth' ? createBlendTable(palette) : undefined,
    };
  },

  update({ state: { map, walker, combat, props }, keys, params }) {
    const standing = props.filter(({ lift }) => !lift);
    walk(walker, map, keys, params.strafeRun, standing);
    fight(combat, map, walker, keys.fire);
  },

  draw(screen, { state, params: { ceiling, light, fov }, frame }) {
    const { map, floor, walker, combat, props, figures, shades, smooth } = state;
    const animate = (frames: Bitmap[]): Bitmap => frames[Math.floor(frame / 5) % frames.length];
    const hover = 0.14 + 0.04 * sin(((frame % 50) / 25) * Math.PI);
    const spark = (height: number) => ({ bitmap: animate(figures.bolt), height, lift: 0.45 - height / 2, glows: true });

    const sprites: RaycastSprite[] = props.map((prop) => ({ ...prop, bitmap: animate(figures[prop.figure]) }));
    for (const { x, y } of combat.bolts) sprites.push({ x, y, ...spark(0.2) });
    for (const { x, y, away } of combat.monsters) {
      const burst = (BANISHMENT - away) / BURST;
      if (away === 0) sprites.push({ x, y, bitmap: animate(figures.watcher), height: 0.75, lift: hover });
      else if (burst < 1) sprites.push({ x, y, ...spark(0.3 + 0.7 * sin(burst * Math.PI)) });
    }

    const viewport = viewportOf(screen);
    const camera = { x: walker.x, y: walker.y, angle: degreesToRadians(walker.degrees), fov: degreesToRadians(fov) };
    raycast(viewport, map, camera, { floor, ceiling, sprites, shades, range: light, smooth });
    drawStaff(viewport, state);
    drawBar(screen, state);
  },
});
